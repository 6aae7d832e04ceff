import { expect, test } from './support';
import { faultsOn } from './support/faults';
import { table } from './support/table';

test('an evening of play, by keyboard, with typed dice, an undo and a crash', async ({ linstock }) => {
  const { row, target, aloud, dialog, round, type, keys, add, clipboard } = table(linstock);
  await linstock.call('campaign.create', { name: 'Highmoor' });
  await linstock.call('rules.set', { key: 'tracking.supplies', value: true });
  const gunIds = [await add('culverin', 'Old Margery'), await add('saker', 'The Widow')];
  const pistol = await add('flintlock-pistol', 'Amber');
  const { id: thief } = await linstock.call('people.add', { name: 'Mirt' });
  await linstock.call('people.edit', { id: thief, characterClass: 'thief', level: 5 });
  await linstock.call('guns.transfer', { ids: [pistol], holder: 'Mirt' });
  const { id } = await linstock.call('batteries.create', { name: 'The train', gunIds });
  await linstock.call('batteries.man', { id, men: 'most', experienced: true });
  await linstock.call('stores.stock', { shots: 10 });

  await expect(linstock.page.getByRole('heading', { name: 'Armory' })).toBeVisible();
  await keys('ControlOrMeta+3');
  await expect(row('Old Margery')).toContainText('2 rounds');
  await keys('s');
  await expect(dialog().getByLabel('Points')).toHaveValue('40');
  await type('The siege');
  await dialog().getByLabel('Points').fill('20');
  await keys('Enter');
  await round(1);
  await expect(row('Old Margery')).toContainText('Loaded');
  const [crew, shotsLeft] = ['.crew', '.left'];
  const margery = (column) => row('Old Margery').locator(column);

  // She rolls 03 for the culverin, and the round is ended before she says that she meant the saker.
  await type('03');
  await keys('ArrowDown');
  await type('00 20');
  await keys('f');
  await expect(row('Old Margery')).toContainText('Wrecked');
  await expect(aloud()).toContainText('Old Margery bursts:');
  await expect(target('Curtain wall')).toContainText('18 of 20');
  await keys('e');
  await round(2);
  await keys('ControlOrMeta+z');
  await round(1);
  await expect(row('Old Margery')).toContainText('Loaded');
  await expect(margery(crew)).toHaveText('9');
  await expect(margery(shotsLeft)).toHaveText('10');
  await expect(target('Curtain wall')).toContainText('20 of 20');
  await expect(aloud()).not.toContainText('bursts');

  await type('03');
  await keys('ArrowUp');
  await type('50 21');
  await keys('f');
  await expect(row('Old Margery').getByRole('alert')).toHaveText('The d20 to hit cannot show 21.');

  // A goes to the d20, and keeps the die before it.
  await type('a6');
  await expect(row('Old Margery').getByRole('textbox')).toHaveValue('50 6');
  await keys('f');
  await expect(row('The Widow')).toContainText('Wrecked');
  await expect(aloud()).toContainText('1 miss');

  // The 6 was a 9. Both dice are changed afterwards, and the saker comes through after all.
  await keys('w');
  await expect(dialog().getByLabel(/Old Margery.*Burst d100/)).toBeFocused();
  await keys('Tab');
  await type('9\n');
  await expect(target('Curtain wall')).toContainText('16 of 20');
  await dialog().getByLabel('Gun to overrule').selectOption('The Widow');
  await dialog().getByRole('button', { name: 'Miss', exact: true }).press('Enter');
  await expect(row('The Widow')).toContainText('Loading: 2 rounds');
  await keys('Escape');
  await expect(linstock.page.getByRole('region', { name: 'The chosen row' })).toContainText('1 shot since service');
  await expect(margery(shotsLeft)).toHaveText('9');

  // Arrows kill three at the saker, and a man is moved across from the culverin.
  await keys('ArrowDown');
  await expect(row('The Widow')).toHaveAttribute('aria-current', 'true');
  await keys('-', '-', '-');
  await expect(row('The Widow')).toContainText('Loading: 6 rounds');
  await keys('m');
  await expect(dialog().getByLabel('Men', { exact: true })).toHaveValue('1');
  await keys('Enter');
  await expect(row('The Widow')).toContainText('Loading: 3 rounds');
  await expect(margery(crew)).toHaveText('8');
  await keys('n');
  await round(4);
  await keys('r');
  await expect(row('Old Margery').getByRole('button', { name: 'Chance of a misfire: 25%' })).toBeVisible();

  // The thief fires the pistol, with no battery set up.
  await keys('ControlOrMeta+k');
  await type('amber');
  await expect(dialog().getByRole('option').first()).toContainText('Amber');
  await keys('Enter');
  await expect(linstock.page.getByLabel('Holder', { exact: true })).toHaveValue('Mirt');
  await keys('f');
  await expect(dialog().getByRole('button', { name: 'Hits on: 12+' })).toBeVisible();
  await expect(dialog().getByLabel('Your dice')).toBeFocused();
  await expect(dialog().getByRole('button', { name: 'Chance of a misfire: 40%' })).toBeVisible();
  await type('41 12 5\n');
  await expect(dialog().getByRole('status')).toContainText('Amber hits: 5 damage');
  await expect(dialog().getByLabel('Your dice')).toBeFocused();
  expect(await faultsOn(linstock, 'Quick fire')).toEqual([]);
  await keys('Escape', 'ControlOrMeta+3');
  await round(4);

  for (let ended = 4; ended < 14; ended++) await keys('e');
  await round(14);
  await linstock.kill();
  await linstock.start();
  await round(14);
  await expect(target('Curtain wall')).toContainText('16 of 20');
  await expect(linstock.page.getByRole('checkbox', { name: 'Rain' })).toBeChecked();

  await keys('r');
  await expect(linstock.page.getByRole('checkbox', { name: 'Rain' })).not.toBeChecked();
  await type('99 3\n');
  await expect(target('Curtain wall')).toContainText('12 of 20');
  await expect(row('The Widow')).toContainText('Loaded');

  await keys('Shift+E');
  await expect(linstock.page.getByRole('article')).toContainText(
    /Shots 3\s*Powder 28 lb\s*Worth of powder and shot 492 gp 16 sp/,
  );
  await linstock.page.getByRole('button', { name: 'Copy for players' }).press('Enter');
  await expect.poll(clipboard).toContain('- Round 14. Old Margery');
  expect(await clipboard()).not.toMatch(/d100|of 20/);
  await linstock.page.getByRole('button', { name: 'Copy for the DM' }).press('Enter');
  await expect.poll(clipboard).toContain('burst d100: 99');
});

test('a battery is formed and manned, and fights with the rarer rules', async ({ linstock }) => {
  test.slow();
  const { page } = linstock;
  const { row, target, aloud, dialog, keys, choose, chooseFor, pick, add } = table(linstock);
  const press = (name) => dialog().getByRole('button', { name, exact: true }).click();
  const call = (result) => page.getByLabel('Call its next shot').selectOption(result);
  await linstock.call('campaign.create', { name: 'The coast' });
  for (const [key, value] of Object.entries({ 'limits.powder': 'places', 'fussy.morale': true }))
    await linstock.call('rules.set', { key, value });
  await add('ribald', 'Organ');
  await add('saker', 'Widow');
  await add('derringer', 'Pip');

  await page.getByRole('button', { name: 'Fights', exact: true }).click();
  await page.getByRole('button', { name: 'New battery' }).click();
  await expect(dialog().getByText('Widow')).toBeVisible();
  await press('All');
  await press('Form battery');
  await page.getByRole('button', { name: 'Take Pip out' }).click();
  await expect(row('Pip')).toHaveCount(0);
  await page.getByRole('button', { name: 'Add guns', exact: true }).click();
  await dialog().getByText('Pip').click();
  await press('Add');
  await expect(row('Pip')).toBeVisible();
  await choose('Man every gun', 'With a full, experienced crew');
  await expect(row('Organ')).toContainText('8 rounds');
  await expect(page.getByText('Pay a month')).toHaveCount(0);
  await linstock.call('rules.set', { key: 'tracking.gold', value: true });
  await page.getByRole('button', { name: 'Crew and load of Widow' }).click();
  await dialog().getByLabel('Chief’s level').fill('5');
  await dialog().getByLabel('Each man’s pay').fill('10');
  await dialog().getByLabel('Shot', { exact: true }).selectOption('Heated shot');
  await press('Save');
  await expect(page.getByRole('button', { name: 'Pay a month: 67 gp' })).toBeVisible();
  await linstock.call('rules.set', { key: 'tracking.gold', value: false });

  const { ids } = await linstock.call('guns.add', { patternId: 'falcon', name: 'Their falcon' });
  await linstock.call('batteries.create', { name: 'The fort', gunIds: ids, foe: true });
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await dialog().getByLabel('Place').fill('Luskan');
  await dialog().getByRole('radio', { name: 'Creatures' }).check();
  await dialog().getByLabel('Called').fill('Orcs');
  await dialog().getByLabel('How many').fill('0');
  await press('Start');
  await expect(dialog().getByRole('alert')).toContainText('from 1 to 1,000');
  await dialog().getByLabel('How many').fill('30');
  await dialog().getByLabel('Hit points each').fill('2');
  await press('Start');
  await expect(row('Widow')).toContainText('Target too near');
  await expect(page.getByText('Powder is inert in Luskan. Every shot will be a dud.')).toBeVisible();
  await page.getByLabel('Let it burn here').click();

  await choose('More', 'Add a target');
  await dialog().getByRole('radio', { name: 'Creatures' }).check();
  await dialog().getByLabel('Called').fill('Goblins');
  await dialog().getByLabel('How many').fill('10');
  await dialog().getByLabel('Hit points each').fill('1');
  await press('Add');
  await row('Organ').getByRole('rowheader').click();
  await page.getByRole('button', { name: 'Load and modifier' }).click();
  await dialog().getByLabel('At Goblins').fill('4');
  await dialog().getByLabel('Modifier to hit').fill('20');
  await press('Save');
  await expect(row('Organ')).toContainText('+20 to hit');
  await call('No burst');
  await page.getByRole('button', { name: 'Fire alone' }).click();
  await expect(target('Orcs')).toContainText('22 of 30');
  await expect(target('Goblins')).toContainText('6 of 10');

  await row('Pip').getByRole('rowheader').click();
  await page.getByRole('button', { name: 'Hold fire' }).click();
  await expect(row('Pip')).toContainText('Holding fire');
  await call('Hit');
  await choose('More for Pip', 'Club with it');
  await expect(aloud()).toContainText('The butt of Pip cracks down on the Orcs');
  await choose('More', 'Roll initiative');
  await expect(aloud()).toContainText('Pip, then Organ and Widow');

  await choose('More', 'Place, ships and batteries');
  await press('Bring in The fort');
  await press('Close');
  await expect(row('Their falcon')).toContainText('4 of 4');
  await pick('Organ');
  await row('Organ').getByLabel('Target of Organ').selectOption('Their falcon');

  // Hail shot has no least range.
  await chooseFor('Widow', 'Load hail shot');
  await expect(row('Widow')).toContainText('Loaded');
  await choose('More for Widow', 'Load its usual shot');
  await expect(row('Widow')).toContainText('Target too near');

  await choose('More', 'Add a target');
  await dialog().getByLabel('Structure', { exact: true }).and(page.locator('select')).selectOption('Wooden door');
  await press('Add');
  await chooseFor('Wooden door', 'Call for surrender');
  await expect(aloud()).toContainText(/The garrison (holds out|yields)/);
  await pick('Widow');
  await row('Widow').getByLabel('Target of Widow').selectOption('Wooden door');
  await expect(row('Widow')).toContainText('Loaded');
  await row('Widow').getByLabel('Dice for Widow').fill('90 20');
  await keys('u');
  await expect(target('Wooden door')).toContainText('Breached');
  await chooseFor('Wooden door', 'Change name');
  await dialog().getByLabel('Points left').fill('½');
  await press('Save');
  await expect(row('Wooden door')).toContainText('½ of 1');

  await choose('More', 'Powder accident');
  await dialog().getByLabel('Chance').fill('100');
  await expect(dialog()).toContainText('10d6');
  await press('Roll');
  await expect(dialog()).toContainText('within 40 ft');
  await keys('Escape');

  await test.step('a target is removed, and then the fight', async () => {
    await chooseFor('Goblins', 'Remove');
    await expect(target('Goblins')).toHaveCount(0);
    await keys('Shift+E');
    await expect(page.getByRole('article')).toContainText('Rounds');
    await choose('More for this fight', 'Remove from this list');
    await expect.poll(() => linstock.call('fights.list')).toEqual([]);
  });

  await test.step('an ambush, with the other pieces of the sources', async () => {
    await linstock.call('campaign.create', { name: 'The pass', preset: 'fussy' });
    const gunIds = [];
    const pieces = 'spring-gun greek-fire dynamite petard gatling-gun canister-cannon pot-de-fer heavy-musket';
    for (const id of pieces.split(' ')) gunIds.push(await add(id));
    // No die is to stop a shot here.
    for (const id of gunIds)
      for (const key of ['burst', 'misfire']) await linstock.call('guns.override', { id, key, value: 0 });
    const { id } = await linstock.call('batteries.create', { name: 'The ambush', gunIds });
    await linstock.call('batteries.man', { id, experienced: true });
    await expect(page.getByRole('navigation')).toContainText('The pass');
    await page.getByRole('button', { name: 'Fights', exact: true }).click();
    await page.getByRole('button', { name: 'Start a fight' }).click();
    await expect(dialog().getByLabel('Points')).toHaveAccessibleDescription(/Published \(DMG\): 20/);
    await dialog().getByRole('radio', { name: 'Creatures' }).check();
    for (const [label, text] of Object.entries({ Called: 'Mammoth', 'Hit points each': '900', Range: '20' }))
      await dialog().getByLabel(label).fill(text);
    await dialog().getByLabel('Under fire').selectOption('Horses');
    await dialog().getByLabel('Surprise').selectOption('The enemy is surprised');
    await press('Start');
    await expect(dialog().getByRole('alert')).toContainText('The lit match of Pot de fer rules out surprise.');
    await press('Do it anyway');

    const strike = async (name, button = 'Fire alone') => {
      await pick(name);
      await call('Hit');
      await page.getByRole('button', { name: button }).click();
      await expect(aloud()).toContainText(`${name} hits`);
    };
    await expect(row('Spring gun')).toContainText('Set');
    await strike('Spring gun', 'Trip its wire');
    await expect(row('Spring gun')).toContainText('Sprung');
    await keys('w');
    await dialog()
      .getByLabel(/Bolting d100/)
      .fill('50');
    await keys('Enter');
    await keys('Escape');
    await pick('Mammoth');
    await expect(row('Mammoth')).toContainText('Fled');
    await keys('F2');
    await dialog().getByLabel('Conduct').selectOption('Steady');
    await dialog().getByLabel('Under fire').selectOption('Used to guns');
    await press('Save');
    await chooseFor('Mammoth', 'Turn our guns on Mammoth');

    await strike('Greek fire');
    await keys('e');
    await expect(aloud()).toContainText('The fire clings to Mammoth.');
    await pick('Mammoth');
    await expect(row('Mammoth')).toContainText('Burning');
    await chooseFor('Mammoth', 'Smother it: sand, vinegar or urine');
    await expect(row('Mammoth')).not.toContainText('Burning');
    for (const name of ['Dynamite', 'Petard', 'Canister cannon', 'Pot de fer', 'Heavy musket']) await strike(name);
    await pick('Petard');
    await expect(row('Petard')).toContainText('Used up');
    await pick('Gatling gun');
    await keys('Enter', 'e');
    await expect(row('Gatling gun')).toContainText('Loaded, 30 of 40');

    // Indoors, the musket's 20 yards are medium range.
    const hitsOn = (face) =>
      expect(row('Heavy musket').getByRole('button', { name: `Hits on: ${face}+` })).toBeVisible();
    await pick('Heavy musket');
    await hitsOn(12);
    await choose('More', 'Place, ships and batteries');
    for (const label of ['Indoors', 'On a parapet', 'Unarmored']) await dialog().getByLabel(label).click();
    await press('Close');
    await hitsOn(14);
    const [{ id: fightId }] = await linstock.call('fights.list');
    expect((await linstock.call('fights.get', { id: fightId })).positions).toMatchObject([
      { parapet: true, unarmored: true },
    ]);
  });
});

test('fussy guns in the smallest window: emplacing, smoke, fouling, refilling and a player’s dice', async ({
  linstock,
}) => {
  test.slow();
  const { page } = linstock;
  const { row, aloud, dialog, round, type, keys, choose, add } = table(linstock);
  await linstock.call('campaign.create', { name: 'The marsh' });
  for (const key of ['fussy.emplacing', 'fussy.fouling', 'smoke.gathers', 'tracking.supplies'])
    await linstock.call('rules.set', { key, value: true });
  const gunIds = [
    await add('flintlock-musket', 'Bess'),
    await add('single-action-revolver', 'Colt'),
    await add('falcon', 'Hawk'),
  ];
  const { id } = await linstock.call('batteries.create', { name: 'The picket', gunIds });
  await linstock.call('batteries.man', { id, experienced: true });
  await linstock.call('stores.stock', { shots: 20 });
  await linstock.call('guns.edit', { ids: [gunIds[1]], carried: 20 });
  await page.setViewportSize({ width: 1000, height: 620 });

  await page.getByRole('button', { name: 'Fights', exact: true }).click();
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await dialog().getByRole('radio', { name: 'Creatures' }).check();
  await dialog().getByLabel('Called').fill('Hydra');
  await dialog().getByLabel('Hit points each').fill('200');
  await dialog().getByLabel('Range').fill('100');
  await dialog().getByLabel('Guns must be emplaced').check();
  const faults = await faultsOn(linstock, 'Start a fight');
  await dialog().getByRole('button', { name: 'Start', exact: true }).click();
  await expect(row('Hawk')).toContainText('Emplacing: 10 rounds');

  // The d20 and the damage, as a total and then face by face.
  await type('11 13\n');
  await expect(row('Bess').getByRole('alert')).toHaveText('The 3d4 damage cannot show 13.');
  await page.getByLabel('Dice for Bess').fill('11 12');
  await keys('Enter');
  await expect(row('Hydra')).toContainText('188 of 200');
  await keys('e');
  await expect(page.getByText('Smoke: 1 band further')).toBeVisible();
  await type('13 1+2+4\n');
  await expect(row('Hydra')).toContainText('181 of 200');
  await keys('e', 'Enter', 'e', 'Enter', 'e');
  await round(5);
  await expect(row('Bess').getByRole('button', { name: 'Chance of a misfire: 2%' })).toBeVisible();
  expect((await row('Bess').getByTitle('Bess', { exact: true }).boundingBox()).width).toBeGreaterThan(90);
  faults.push(...(await faultsOn(linstock, 'The fight')));
  await type('02 20\n');
  await expect(aloud()).toContainText('Bess misfires.');
  await keys('ControlOrMeta+z');
  await expect(row('Bess')).toContainText('Loaded');
  await choose('More for Bess', 'Clean it');
  await expect(row('Bess')).toContainText('Cleaning: 10 rounds');

  await keys('f', 'e');
  await expect(row('Colt')).toContainText('Loaded, 3 of 6');
  await row('Colt').getByRole('rowheader').click();
  await choose('More for Colt', 'Refill it');
  await keys('e');
  await expect(row('Colt')).toContainText('Loaded, 6 of 6');
  await keys('Shift+H');
  await expect(row('Colt')).toContainText('Holding fire');
  await expect(row('Hawk')).toContainText('holds');

  for (const key of ['w', 'o', 'm', 't', 'p', 'l', 'F2', 'v']) {
    await keys(key);
    await expect(dialog()).toBeVisible();
    faults.push(...(await faultsOn(linstock, `The dialog on ${key}`)));
    await keys('Escape');
    await expect(dialog()).toHaveCount(0);
  }
  expect(faults).toEqual([]);
});

test('the sample’s bombardment runs on the guide’s keys, and a second quick shot is ranged in', async ({
  linstock,
}) => {
  const { page } = linstock;
  const { row, target, aloud, dialog, type, keys, pick } = table(linstock);
  await page.getByRole('button', { name: 'Open the sample siege' }).click();
  const clock = page.getByRole('status').filter({ hasText: 'Day 2' });
  await expect(clock).toHaveText('Day 2, round 1');
  const [{ id }] = await linstock.call('fights.list');
  const { rows, combatants } = await linstock.call('fights.get', { id });
  const wall = combatants.find(({ name }) => name === 'West wall');
  await linstock.call('fights.edit', { id, combatantIds: [wall.id], left: 34 });
  // No die is to stop a shot here, and the garrison keeps its head down.
  for (const { gunId } of rows)
    for (const key of ['burst', 'misfire']) await linstock.call('guns.override', { id: gunId, key, value: 0 });
  await linstock.call('fights.order', {
    id,
    combatantIds: combatants.flatMap(({ id, foe }) => (foe ? id : [])),
    hold: true,
  });

  await keys('h');
  await expect(row('Old Margery')).toContainText('Holding fire');
  await keys('g');
  const aim = row('Old Margery').getByRole('combobox').locator(':checked');
  await expect(aim).not.toHaveText('West wall');
  await keys('ControlOrMeta+z', 'h');
  await expect(aim).toHaveText('West wall');
  await expect(row('Old Margery')).toContainText('Loaded');
  await type('a20\n');
  await expect(target('Karsk')).toContainText(`West wall: 30 of ${wall.points}`);
  await keys('f');
  await expect(row('The Lion')).toContainText('Loading');
  await keys('n');
  await expect(clock).toHaveText('Day 2, round 2');
  await keys('u');
  await expect(page.getByText(/^Stopped in round \d+: the west wall went down/)).toBeVisible();
  await expect(aloud()).toContainText('west wall');

  // On a French keyboard the key of the 6 gives a minus. It is a die, and costs no man.
  await pick('The Lion');
  await keys('g');
  await expect(row('The Lion').getByRole('textbox')).toBeVisible();
  const french = (key, code) => page.locator(':focus, main').last().dispatchEvent('keydown', { key, code });
  await french('-', 'Digit6');
  await french('-', 'Digit6');
  await expect(row('The Lion').getByRole('textbox')).toHaveValue('66');
  await keys('Escape');
  await french(')', 'Minus');
  await expect(row('The Lion').locator('.crew')).toHaveText('14');
  await keys('Shift+E');
  await expect(page.getByRole('article')).toContainText('Worth of powder and shot');

  await keys('ControlOrMeta+k');
  await type('sister 1');
  await expect(dialog().getByRole('option').first()).toContainText('Sister 1');
  await keys('Enter');
  await expect(page.getByLabel('Holder', { exact: true })).toBeVisible();
  await keys('f');
  await expect(dialog().getByLabel('Your dice')).toBeFocused();
  await expect(dialog().getByLabel('Ranged in')).not.toBeChecked();
  await type('20\n');
  await expect(dialog().getByLabel('Ranged in')).toBeChecked();
});
