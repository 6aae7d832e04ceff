import { expect, test } from './support';
import { faultsOn } from './support/faults';
import { table } from './support/table';

const PARTY = [
  { name: 'Brand', characterClass: 'fighter', hitPoints: 60, armorClass: 2 },
  { name: 'Mirt', characterClass: 'thief', hitPoints: 50, armorClass: 7 },
  { name: 'Ana', characterClass: 'cleric', hitPoints: 50, armorClass: 4 },
  { name: 'Ysolde', characterClass: 'magicUser', hitPoints: 50, armorClass: 10 },
];

test('an ambush, by keyboard, from a saved party to the loot', async ({ linstock }) => {
  test.slow();
  const { page } = linstock;
  const { row, target, aloud, dialog, round, type, keys, pick, chooseFor, add } = table(linstock);
  await linstock.call('campaign.create', { name: 'The north road' });
  for (const person of PARTY) await linstock.call('people.add', { ...person, level: 5, playerCharacter: true });
  await linstock.call('guns.transfer', { ids: [await add('flintlock-musket', 'Bess')], holder: 'Mirt' });
  await expect(page.getByRole('option', { name: /Bess/ })).toBeVisible();

  // A step is a key, a click, or a run of typing.
  let steps = 0;
  const press = (key) => (steps++, keys(key));
  const write = (text) => (steps++, type(text));
  const fight = async () =>
    linstock.call('fights.get', await linstock.call('fights.list').then(([{ id }]) => ({ id })));
  const places = async () => (await fight()).combatants.map(({ at }) => at);

  await test.step('the first shot is at most 8 steps away', async () => {
    await press('ControlOrMeta+3');
    await expect(page.getByLabel('Enemies')).toBeFocused();
    await write('6 bandits, arquebus, hp 6; captain, 2 flintlock pistols, hp 30');
    await press('Tab');
    await write('60');
    await press('Enter');
    await round(1);
    await press('i');
    await expect(page.getByText(/^Initiative \d/)).toHaveCount(2);
    // The dice are the test's to choose: the bandits win, and no arquebus bursts.
    const { id, rows } = await fight();
    await linstock.call('history.amend', { dice: { [`${id}/our side/0`]: 2, [`${id}/the foe/0`]: 5 } });
    for (const { gunId } of rows) await linstock.call('guns.override', { id: gunId, key: 'burst', value: 0 });
    for (const { gunId } of rows) await linstock.call('guns.override', { id: gunId, key: 'misfire', value: 0 });
    await expect(page.getByRole('button', { name: 'Enemy fires 6' })).toBeVisible();
    await press('f');
    await expect(aloud().getByRole('log')).toContainText('the bandits');
    expect(steps).toBeLessThanOrEqual(8);
    await expect(row('Bandits')).toContainText('Loading');
    await expect(row('Mirt')).toContainText('Loaded');
  });

  await test.step('it all fits the window', async () => {
    await expect(row('Captain')).toBeInViewport({ ratio: 0.95 });
    const pane = page.getByRole('table', { name: 'Combatants' }).locator('..');
    expect(await pane.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
    expect(await faultsOn(linstock, 'The ambush')).toEqual([]);
  });

  await test.step('the thief’s own dice wait for her, and drop her man', async () => {
    await keys('ArrowDown');
    await type('20 12');
    await keys('ControlOrMeta+9');
    await expect(page.getByRole('heading', { name: 'Log' })).toBeVisible();
    await keys('ControlOrMeta+3');
    await expect(page.getByLabel('Dice for Mirt')).toHaveValue('20 12');
    await keys('Enter');
    await expect(aloud().getByRole('log')).toContainText(/Mirt.*the bandits/s);
    await expect(row('Bandits')).toContainText('5 of 6 up');
    await expect(target('Bandits')).toContainText('5 of 6');
    await pick('Bandits');
    await keys('ArrowRight');
    await expect(row('Bandits 1')).toContainText('Down');
    await expect(row('Bandits 1').getByRole('textbox')).toHaveCount(0);
    await keys('ArrowLeft');
  });

  await test.step('the fighter charges, and a wound takes 3 steps', async () => {
    await keys('Home', 'j');
    await expect(dialog()).toBeVisible();
    await type('c');
    await keys('Enter');
    await expect(row('Captain')).toContainText('Melee');
    steps = 1;
    await row('Captain').getByRole('button', { name: 'Hit points' }).click();
    await write('9');
    await press('Enter');
    await expect(row('Captain')).toContainText('21 of 30');
    expect(steps).toBeLessThanOrEqual(3);
    // What cannot be read stays in its field, to be typed over.
    await type('x2d6\n');
    await expect(page.getByText('Type a number, such as 7 or 4+5, not “2d6”.').first()).toBeVisible();
    await type('-2\n');
    await expect(row('Captain')).toContainText('23 of 30');
    await keys('ControlOrMeta+z');
    await expect(row('Captain')).toContainText('21 of 30');
  });

  await test.step('a side closes in one step, and one is dragged', async () => {
    await keys('e');
    await round(2);
    await page.getByRole('button', { name: 'Close 40 yd: Our side' }).click();
    await expect.poll(places).toEqual([60, 40, 40, 40, 60, 60]);
    await pick('Ana');
    await keys('c');
    await type('5\n');
    await expect.poll(places).toEqual([60, 45, 45, 45, 60, 60]);
    await expect(dialog()).toHaveCount(0);
    await target('Ysolde').hover();
    const { x, y, width } = await target('Ysolde').boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 200, y + 40, { steps: 4 });
    const to = parseInt(await target('Ysolde').textContent());
    await page.mouse.up();
    expect(to).toBeLessThan(40);
    await expect.poll(places).toEqual([60, 45, 45, to, 60, 60]);
  });

  await test.step('dice that were typed for another target are refused', async () => {
    await keys('k');
    await expect(dialog().getByLabel('Troops')).toBeFocused();
    expect(await faultsOn(linstock, 'Reinforcements')).toEqual([]);
    await type('ogre\n');
    await pick('Mirt');
    await page.getByLabel('Target of Mirt').selectOption('Bandits');
    await expect(row('Mirt')).toContainText('Loaded');
    await type('20 12');
    await page.getByLabel('Target of Mirt').selectOption('Captain');
    await expect(page.getByLabel('Dice for Mirt')).toHaveAttribute('aria-invalid', 'true');
    await keys('d', 'Enter');
    await expect(page.getByText('Mirt now needs other dice than were typed')).toBeVisible();
    await expect(row('Mirt')).toContainText('Loaded');
    await keys('Backspace', 'Escape');
  });

  await test.step('a spell fells several, morale falls due, and the dying are aided', async () => {
    await pick('Bandits');
    await keys('ArrowRight', 'ArrowDown', 'ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown');
    await type('x5+6\n');
    await expect(aloud().getByRole('log')).toContainText('Three of the bandits');
    await keys('ArrowLeft');
    await expect(row('Bandits')).toContainText(/2 of 6 up.*Morale 35%/s);
    await keys('q');
    await expect(aloud().getByRole('log')).toContainText('Morale.');
    const troops = (await fight()).combatants.filter(({ foe }) => foe);
    await linstock.call('history.amend', { dice: Object.fromEntries(troops.map(({ id }) => [`${id}/morale/0`, 1])) });
    await expect(aloud().getByRole('log')).toContainText('The bandits, the captain and the ogre stand firm.');
    await expect(aloud().getByRole('button', { name: 'Check morale' })).toHaveCount(0);

    await pick('Ana');
    const { left } = (await fight()).combatants[2];
    await type(`x${left + 1}\n`);
    await expect(row('Ana')).toContainText('Dying');
    await keys('b', 'e');
    await round(3);
    await expect(row('Ana')).toContainText(/−1 of 50.*Down/s);
  });

  await test.step('points that are changed are saved as they are shown', async () => {
    await pick('Captain');
    await keys('F2');
    await dialog().getByLabel('Hit points when whole').fill('40');
    await expect(dialog().getByLabel('Hit points left')).toHaveValue('21');
    await keys('Enter');
    await expect(row('Captain')).toContainText('21 of 40');
  });

  await test.step('one of a troop goes apart, and a fallen man’s gun is picked up', async () => {
    await pick('Bandits');
    await keys('ArrowRight');
    await pick('Bandits 6');
    await type('v');
    await type('70\n');
    await expect(target('One of the bandits')).toBeVisible();
    await chooseFor('Ysolde', 'Pick up a gun…');
    await dialog().getByRole('button', { name: 'Pick it up' }).click();
    await expect(row('Ysolde')).toContainText('Arquebus');
    await keys('ControlOrMeta+z');
    await expect(row('Ysolde')).not.toContainText('Arquebus');
    await keys('ControlOrMeta+z');
    await expect(target('One of the bandits')).toHaveCount(0);
  });

  await test.step('only what is looted enters the armory, and wounds last', async () => {
    await keys('Shift+E');
    const loot = page.getByRole('region', { name: 'Loot' });
    await loot.getByLabel('Arquebus from Bandits', { exact: true }).fill('2');
    await loot.getByLabel(/^Flintlock pistol from Captain/).fill('1');
    expect(await faultsOn(linstock, 'The loot')).toEqual([]);
    await loot.getByRole('button', { name: 'Take 3 guns' }).press('Enter');
    const patterns = async () => (await linstock.call('guns.list')).map(({ patternId }) => patternId).sort();
    await expect.poll(patterns).toEqual(['arquebus', 'arquebus', 'flintlock-musket', 'flintlock-pistol']);
    expect((await linstock.call('people.list')).find(({ name }) => name === 'Ana').left).toBe(-1);
  });
});
