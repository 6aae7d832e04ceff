import { join } from 'node:path';
import { expect, test } from './support';
import { controls } from './support/controls';
import { faultsOn } from './support/faults';
import { readPdf } from './support/pdf';

test('a castle is armed, breached, printed and rebuilt, and a ship is overloaded', async ({ linstock }) => {
  test.slow();
  await linstock.call('campaign.create', { name: 'The March' });
  let ui = controls(linstock.page);
  const row = (name) => linstock.page.getByRole('row', { name: new RegExp(`^${name}`) });
  const keyed = (name) => linstock.page.getByRole('button', { name }).click();
  await ui.screen('Walls & ships');
  await keyed('New stronghold');
  await ui.field('Name').fill('Karsk');
  await ui.field('Enemy').check();
  await ui.press('Add');

  await ui.press('Mount guns on West wall');
  await ui.field('How many').fill('2');
  await ui.press('Mount new guns');
  await ui.more('Change its size', 'More for West wall');
  await ui.enter('Thickness', '15');
  await linstock.page.getByTitle('West wall: click').click({ position: { x: 5, y: 50 } });
  await expect(ui.field('Damage to West wall')).toBeFocused();
  await ui.enter('Damage to West wall', '12.5');
  await expect(row('West wall')).toContainText(/47½ of\s+60/);
  await ui.enter('Damage to West wall', '50');
  await expect(row('West wall')).toContainText('Breached');
  await ui.more('Move to Keep', 'Saker 1 (silenced)');
  await expect(row('Keep')).toContainText('Saker 1');
  const faults = await faultsOn(linstock, 'A stronghold');

  await keyed('Record sheet');
  const path = join(linstock.profile, 'karsk.pdf');
  await linstock.answerSave(path);
  await keyed('Save as PDF…');
  await expect(ui.toasts).toContainText('karsk.pdf');
  const { pages, text } = await readPdf(path);
  expect(pages).toHaveLength(1);
  expect(text).toMatch(/West wall\s+breached/);
  expect(text).not.toMatch(/Saker|60|points/);

  await linstock.restart();
  ui = controls(linstock.page);
  await ui.screen('Walls & ships');
  const [{ look }] = await linstock.call('platforms.list');
  expect(look.parts[1]).toMatchObject({ ruin: 1, scars: [1, 0, 0, 0, 0] });
  await linstock.call('time.pass', { days: 7 });
  await expect(row('West wall')).toContainText(/20 of\s+60/);

  await keyed('New ship');
  await linstock.page.getByRole('radio', { name: 'Small galley' }).check();
  await ui.field('Name', ui.dialog).fill('Sea Wolf');
  await ui.press('Add');
  await ui.press('Mount guns: port');
  await ui.field('How many').fill('3');
  await ui.press('Mount new guns');
  await expect(ui.dialog).toContainText('guns do not go to sea');
  await ui.dialog.getByRole('button', { name: 'anyway' }).click();
  await expect(ui.pageOf('Sea Wolf')).toContainText('She is overloaded');
  await ui.enter('Damage', '4');
  await expect(ui.pageOf('Sea Wolf')).toContainText('Needs a port');
  expect([...faults, ...(await faultsOn(linstock, 'A ship'))]).toEqual([]);
});
