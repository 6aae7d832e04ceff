import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { EVENT_CHANNEL } from '../../src/main/shell/channels';
import { controls } from './controls';
import { plugInPrinter } from './printer';

/** Opens each of the app's dialogs on the sample campaign, and has `look` see it. */
export async function visitDialogs(linstock, look) {
  const { page } = linstock;
  const { press, screen, tab, more, rows, field } = controls(page);
  const open = page.locator('dialog[open]');
  const named = (name) => page.getByRole('button', { name }).first().click();

  /** `within` goes on to the dialogs that this one leads to. */
  async function visit(name, show, within) {
    const before = await open.count();
    await show();
    await open.nth(before).waitFor();
    await look(name);
    await within?.();
    await page.keyboard.press('Escape');
    await expect(open, name).toHaveCount(before);
  }
  async function each(show, ...names) {
    for (const name of names) await visit(String(name), () => show(name));
  }
  const menu = (id) => linstock.menu(id);

  // A real import would be over before it could be looked at.
  const progress = (progress) =>
    linstock.electron.evaluate(
      ({ webContents }, message) => webContents.getAllWebContents().forEach((one) => one.send(...message)),
      [EVENT_CHANNEL, { type: 'progress', id: -1, progress }],
    );
  await progress({ doing: 'Saving', share: 0.5, cancellable: true, opening: 'Karsk.linstock' });
  await open.waitFor();
  await look('an import');
  await progress(null);
  await expect(open).toHaveCount(0);

  await screen('Armory');
  await tab('Guns');
  await each(menu, 'gun.add', 'palette', 'shortcuts', 'about', 'campaign.new', 'backups');
  await each(menu, 'export.notes', 'export.foundry', 'export.rpgCards', 'export.png', 'file.exportCsv');
  await each(menu, 'export.statLine', 'export.statBlock');
  await linstock.answerOpen(resolve('samples/armory.csv'));
  await each(menu, 'file.import');

  await page.getByRole('searchbox').fill('Last Word');
  await rows.filter({ hasText: 'Last Word' }).click();
  await each(named, 'Arm a force…', 'Correct shots and wear', 'Players’ view', /^Fire/, 'Service…');
  await each((name) => more(name, 'Care'), 'Test-fire…', 'Set or reroll its quirks…');
  await each((name) => more(name), 'Transfer…', 'Sell…', 'Lose…', 'Capture…');

  await screen('Workshop');
  await tab('Build');
  await each(press, 'Browse the patterns', 'Odds');
  await tab('Gunsmiths');
  await each(named, 'Hire a gunsmith…');

  await screen('Stores');
  await linstock.call('stores.correct', { item: { type: 'good', good: 'willow' }, amount: 2 });
  await tab('Powder');
  await each(
    named,
    'Stock shots…',
    'It got wet…',
    'Buy powder…',
    'Mix powder…',
    'Correct sulphur',
    'Burn to charcoal…',
  );
  await visit(
    'Powder accident',
    () => press('Roll for an accident…'),
    async () => {
      await press('Roll');
      await expect(open.getByRole('button', { name: 'Cancel' })).toHaveCount(0);
      await look('What the accident did');
    },
  );
  await tab('Shot');
  await each(named, 'Buy shot…', 'Cast lead balls…');
  await tab('Treasury');
  await each(named, 'Deposit…');

  await screen('Patterns');
  for (const name of ['Handgun', 'Ribald', 'Rabinet']) await field(`Compare ${name}`).check();
  await each(named, /^Compare/);

  await screen('Rules');
  await linstock.answerOpen(resolve('e2e/fixtures/format-1/mirewood-house-rules.json'));
  await each((name) => more(name, 'House rules'), 'Import house rules…');

  await plugInPrinter(linstock, 'Scriptorium');
  await screen('Print');
  await each(named, 'Print…');

  await screen('Fights');
  await page.getByRole('rowheader', { name: 'Old Margery' }).click();
  await each(named, 'Load and modifier', 'Move men', /^Dice/);
  await each((name) => more(name, 'More for Old Margery'), 'Change name or figures…', 'Move along the line…');
  await each((name) => more(name), 'Shots a day', 'Storm the breach…', 'Call out the garrison…', /^Move .*guns…/);
  await each((name) => more(name), 'Type the initiative dice…', 'Close the range…', 'Bring in people', 'Add a target…');
  await each((name) => more(name), 'Place, ships and batteries…');
  await visit(
    'The record',
    () => more('The record so far…'),
    () => each(named, 'Every die and modifier'),
  );

  await press('Other fights and batteries');
  await each(named, 'Crew and load of Old Margery', 'New battery');
  await named('New skirmish');
  await each(named, 'Edit the party…');
  await field('Enemies').fill('6 bandits, arquebus');
  await field('Enemies').press('Enter');
  await page.getByRole('rowheader', { name: 'Bandits' }).click();
  await each(named, /^Charge/);
  const { id } = (await linstock.call('fights.list')).at(-1);
  const bandits = (await linstock.call('fights.get', { id })).combatants.find(({ foe }) => foe);
  await linstock.call('fights.harm', { id, combatantId: bandits.id, points: 20 });
  await page.getByRole('rowheader', { name: 'Quill' }).click();
  await each((name) => more(name, 'More for Quill'), 'Pick up a gun…');

  await screen('Walls & ships');
  await each(named, 'New stronghold', 'New ship', 'Mount guns on Keep');
  await each((name) => more(name, 'More for Keep'), 'Change');
  await named(/^Grey Heron/);
  await visit('Start a fight', () => named('Fight at sea'));
  await named('Fight at sea');
  await press('Start');
  await expect(open).toHaveCount(0);
  await each((name) => more(name), 'Come about…');

  await visit(
    'Let time pass',
    () => menu('time.pass'),
    async () => {
      await press('Let it pass');
      await open.getByRole('button', { name: 'Done' }).waitFor();
      await look('What the days brought');
    },
  );
  await visit(
    'Campaigns',
    () => menu('campaign.switch'),
    async () => {
      await press('Delete');
      await visit('Remove for good', () => press('Remove for good…'));
    },
  );
}
