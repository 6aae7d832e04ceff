import { expect, test } from './support';
import { controls } from './support/controls';
import { faultsOn } from './support/faults';

/** The fight's own parts, on the page as it is now. */
function fightOn({ page }) {
  const table = page.getByRole('table', { name: 'Combatants' });
  return {
    ...controls(page),
    key: (key) => page.keyboard.press(key),
    keyed: (name) => page.getByRole('button', { name: new RegExp(`^${name}`) }).click(),
    ground: page.getByRole('region', { name: 'The field' }),
    report: page.getByRole('region', { name: 'The day’s report' }),
    aloud: page.getByRole('log', { name: 'The latest line' }),
    clock: page.locator('header .round'),
    async row(name) {
      // Only the rows near the eye are on the page.
      const row = table
        .locator('[data-row]')
        .filter({ has: page.getByTitle(name, { exact: true }).and(page.locator('.serif')) });
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await page.locator('main h1').click();
      await page.keyboard.press('Home');
      for (let step = 0; step < 30 && (await row.and(page.locator('.selected')).count()) === 0; step++) {
        await page.keyboard.press('ArrowDown');
      }
      return row;
    },
  };
}

/** No gun bursts, ours always hit and the foe's never, so that the days can be counted. */
async function fixDice(linstock, foeHits = false) {
  const [{ id }] = await linstock.call('fights.list');
  const { combatants, rows } = await linstock.call('fights.get', { id });
  for (const { gunId, burst } of rows) {
    if (burst.value > 0) await linstock.call('guns.override', { id: gunId, key: 'burst', value: 0 });
  }
  for (const foe of [false, true]) {
    const gunIds = combatants.flatMap((one) => (one.foe === foe ? one.gunIds : []));
    await linstock.call('fights.order', { id, gunIds, needed: foe && !foeHits ? 60 : -20 });
  }
  return id;
}

test('Karsk is bombarded for three days, across a restart, and its breach is stormed', async ({ linstock }) => {
  test.slow();
  await linstock.call('campaign.create', { name: 'The March' });
  await linstock.call('guns.add', { patternId: 'culverin', count: 2 });
  await linstock.call('people.add', { name: 'Sir Aldous', playerCharacter: true, hitPoints: 200 });
  let ui = fightOn(linstock);
  await ui.screen('Walls & ships');
  await ui.keyed('New stronghold');
  await ui.field('Name').fill('Karsk');
  await ui.press('Add');
  await ui.press('Mount guns on West wall');
  await ui.field('How many').fill('2');
  await ui.press('Mount new guns');
  await ui.more('Change its size', 'More for West wall');
  await ui.enter('Thickness', '50');

  await ui.keyed('Lay siege');
  await ui.press('Choose guns…');
  await ui.press('All');
  await ui.press('Form battery');
  await ui.press('Make Karsk the enemy');
  await ui.field('Batter').selectOption('West wall');
  const faults = await faultsOn(linstock, 'Starting a siege');
  await ui.press('Start');
  await expect(ui.clock).toHaveText('Day 1, round 1');
  const id = await fixDice(linstock);

  await ui.more('Odds from here');
  await expect(linstock.page.getByRole('region', { name: 'Forecast' })).toContainText('falls within 3 days');
  await ui.press('Back to the fight');

  // Twenty hits take 80 of its 200 points, and a night gives back 10.
  await ui.keyed('Bombard until dusk');
  await expect(ui.report).toContainText(/20 shots and 20 hits.*Shored up: West wall by 10/s);
  await expect(ui.ground).toContainText('130 of 200');
  await ui.keyed('Undo');
  await expect(ui.clock).toHaveText('Day 1, round 1');
  await linstock.call('history.redo');
  await expect(ui.clock).toHaveText('Day 2, round 1');
  await ui.key('s');
  await expect(ui.ground).toContainText('60 of 200');
  faults.push(...(await faultsOn(linstock, 'A day of siege')));

  await linstock.restart();
  ui = fightOn(linstock);
  await expect(ui.clock).toHaveText('Day 3, round 1');
  await expect(ui.report).toContainText('Night 2');
  await ui.key('s');
  await expect(ui.report).toContainText('West wall is breached');
  expect(await linstock.call('campaign.current')).toMatchObject({ day: 3 });
  await expect(await ui.row('Saker 1')).toContainText('Silenced');
  faults.push(...(await faultsOn(linstock, 'A breach')));

  await ui.keyed('Move silenced guns');
  await ui.field('To').selectOption('Gatehouse');
  faults.push(...(await faultsOn(linstock, 'Moving guns')));
  await ui.press('Move');
  await expect(await ui.row('Saker 2')).toContainText('Gatehouse');

  await ui.keyed('Storm the breach');
  await ui.field('Stormers').fill('30 soldiers');
  await ui.field('Sir Aldous').check();
  faults.push(...(await faultsOn(linstock, 'Storming')));
  await ui.press('Storm it');
  await expect(ui.aloud).toContainText('100 defenders turn out. 2 guns load hail shot.');
  const { combatants } = await linstock.call('fights.get', { id });
  const sakers = combatants.filter(({ foe, kind }) => foe && kind === 'gun').map((one) => one.id);
  await linstock.call('fights.order', { id, combatantIds: sakers, needed: -20 });
  const saker = await ui.row('Saker 1');
  await expect(saker).toContainText('scrap');
  await ui.field('Target of Saker 1').selectOption({ label: combatants.find(({ count }) => count === 30).name });
  while (!(await saker.innerText()).includes('Loaded')) {
    const round = await ui.clock.innerText();
    await ui.keyed('End round');
    await expect(ui.clock).not.toHaveText(round);
  }
  await ui.keyed('Fire alone');
  await expect(ui.ground).toContainText(/[12]\d of 30/);
  faults.push(...(await faultsOn(linstock, 'The assault')));

  await ui.more('End the fight');
  await ui.screen('Walls & ships');
  await expect(linstock.page.getByRole('row', { name: /^West wall/ })).toContainText('Breached');
  expect(faults).toEqual([]);
});

test('a galley burns an overloaded merchantman under a shore battery, and a gun goes through the deck', async ({
  linstock,
}) => {
  test.slow();
  const { page } = linstock;
  await linstock.call('campaign.create', { name: 'The Narrows' });
  await linstock.call('rules.set', { key: 'ship.mishap', value: 100 });
  const { ids: gunIds } = await linstock.call('guns.add', { patternId: 'saker', name: 'Mole gun' });
  await linstock.call('batteries.create', { name: 'The mole', gunIds });
  const gull = await linstock.call('ships.create', { name: 'Gull' });
  const wolf = await linstock.call('ships.create', { name: 'Sea Wolf', hull: 'large-galley', foe: true });
  const mount = (ship, side, patternId, count) =>
    linstock.call('ships.mount', { ...ship, side, add: { patternId, count }, overrule: true });
  await mount(gull, 'port', 'culverin', 3);
  await mount(gull, 'stern', 'falcon', 1);
  await mount(wolf, 'bow', 'light-catapult', 1);
  const ui = fightOn(linstock);
  await ui.screen('Walls & ships');
  await expect(ui.pageOf('Gull')).toContainText('She is overloaded');

  await ui.keyed('Fight at sea');
  await expect(ui.field('Sea Wolf', ui.dialog)).toBeChecked();
  await ui.field('The mole').check();
  await ui.field('Range').fill('400');
  await ui.press('Start');
  await expect(ui.dialog).toContainText('guns do not go to sea');
  await ui.dialog.getByRole('button', { name: 'anyway' }).click();
  await expect(ui.clock).toHaveText('Round 1');
  await fixDice(linstock, true);
  await ui.field('The sea').selectOption('Strong wind');
  await ui.field('The sea').blur();

  await ui.row('Culverin 1');
  await ui.field('Call its next shot').selectOption('miss');
  await ui.keyed('Fire alone');
  await expect(ui.aloud).toContainText('Aboard the Gull');
  await ui.key('w');
  const die = ui.dialog.getByLabel(/which mishap/i);
  await die.fill('2');
  await die.press('Enter');
  await ui.press('Close');
  await expect(ui.aloud).toContainText('the deck gives way');
  await expect(await ui.row('Culverin 1')).toContainText('Lost');

  await ui.key('y');
  await expect(ui.radio('Stern, 1 gun')).toBeChecked();
  const faults = await faultsOn(linstock, 'Coming about');
  await ui.press('Come about', ui.dialog);
  await expect(await ui.row('Gull')).toContainText('Coming about: 3 rounds');

  await expect(await ui.row('Light catapult')).toContainText('Out of range');
  await ui.key('o');
  await ui.field('Shot').selectOption('Greek fire');
  await ui.press('Save');
  await ui.row('Sea Wolf');
  await ui.key('c');
  await expect(ui.field('Each goes')).toHaveValue('116');
  await ui.enter('Each goes', '110');
  await expect(await ui.row('Light catapult')).toContainText('Loaded');
  await ui.keyed('Fire alone');
  await expect(ui.aloud).toContainText('A fire check of');
  faults.push(...(await faultsOn(linstock, 'A ship on fire')));

  await ui.row('Mole gun');
  await ui.keyed('Fire alone');
  await expect(ui.ground).toContainText('4 of 10');
  await ui.row('Sea Wolf');
  await ui.key('x');
  await page.keyboard.type('4\n');
  await expect(ui.ground).toContainText('Sinking');
  faults.push(...(await faultsOn(linstock, 'A ship sinking')));
  await ui.more('End the fight');
  await ui.screen('Walls & ships');
  await expect(page.getByRole('button', { name: /^Sea Wolf/ })).toContainText('Sunk');
  expect(faults).toEqual([]);
});
