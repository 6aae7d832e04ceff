import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import writeXlsx from 'write-excel-file/node';
import { expect, runCli, test } from './support';
import { controls } from './support/controls';
import { faultsOn } from './support/faults';

const SAMPLE = resolve('samples/armory.csv');
const names = async (linstock) => (await linstock.call('guns.list')).map((gun) => gun.name);
const press = (linstock, name) => controls(linstock.page).press(name);

async function begin(linstock, guns) {
  await linstock.call('campaign.create', { name: 'Karsk' });
  for (const name of guns) await linstock.call('guns.add', { patternId: 'saker', name });
  await expect(linstock.page.getByRole('navigation').first()).toBeVisible();
}

test('a CSV file is previewed, corrected, imported as one step and exported for players or the DM', async ({
  linstock,
}) => {
  const { page, profile } = linstock;
  const [file, out] = [join(profile, 'guns.csv'), join(profile, 'out.csv')];
  await begin(linstock, []);
  writeFileSync(file, readFileSync(SAMPLE, 'utf8').replace('Culverin,1', 'Culverin,one'));
  await linstock.answerOpen(file);
  await linstock.menu('file.import');
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(/Row 5.*“one”/);
  await expect(page.getByRole('button', { name: 'Import 14 guns, skip 1 row' })).toBeVisible();
  expect(await names(linstock)).toEqual([]);

  writeFileSync(file, readFileSync(SAMPLE));
  await press(linstock, 'Read again');
  await press(linstock, 'Import 15 guns');
  await expect.poll(() => names(linstock)).toHaveLength(15);

  await linstock.answerSave(out);
  for (const forDm of [false, true]) {
    await linstock.menu('file.exportCsv');
    if (forDm) await page.getByRole('dialog').getByText('DM', { exact: true }).click();
    await press(linstock, 'Save…');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(readFileSync(out, 'utf8')).toMatch(/Černá vdova([,;])Dragon\1(?:1)\1Baron Ötvös/);
    expect(readFileSync(out, 'utf8').includes('Stolen from the temple')).toBe(forDm);
  }

  await linstock.call('history.undo');
  expect(await names(linstock)).toEqual([]);
});

test('a DM’s own sheets, a workbook and pasted rows all get in as they are', async ({ linstock }) => {
  const { page } = linstock;
  const { field, dialog, radio } = controls(page);
  const faults = [];
  async function open(name, path = resolve('e2e/fixtures/sheets', name)) {
    await linstock.answerOpen(path);
    await linstock.menu('file.import');
    await expect(dialog).toContainText(name);
  }
  async function accept(label) {
    await press(linstock, label);
    await expect(dialog).toBeHidden();
  }
  await begin(linstock, []);

  await open('everyday-names.csv');
  await field('Pattern for “Musket”').selectOption('Heavy musket');
  await expect(dialog.getByRole('row', { name: /^2 Heavy musket/ })).toBeVisible();
  faults.push(...(await faultsOn(linstock, 'names')));
  await press(linstock, 'Take the nearest');
  await accept('Import 32 guns');

  await open('inventory-other-headings.csv');
  await field('Read “Notes” as').selectOption('Secret notes');
  await accept('Import 3 guns');
  await open('leading-quote.csv');
  await accept('Import 4 guns');

  // Each of these has the gate gun again, now with a holder and a note.
  await open('utf8-one-accent.csv');
  await radio('Update').check();
  await accept('Import 1 gun, update 1 gun');
  for (const [encoding, label, name] of [
    ['windows-1250', 'Central European', 'Černá vdova'],
    ['windows-1251', 'Cyrillic', 'Единорог'],
  ]) {
    await open(`${encoding}.csv`);
    await field('Encoding').selectOption(`${label} (${encoding})`);
    await expect(dialog.getByRole('list', { name: 'Words that depend on the encoding' })).toHaveText(name);
    await accept('Import 1 gun');
  }

  await open('kinds.csv');
  await field('Fill out “Dwarven thunderpipe” from').selectOption('Blunderbuss');
  faults.push(...(await faultsOn(linstock, 'kinds')));
  await accept('Import 4 patterns');
  await expect(page.getByRole('main')).toContainText('Dwarven thunderpipe');

  const workbook = join(linstock.profile, 'loot.xlsx');
  await writeXlsx([
    ['Weapon', 'Kind'],
    ['Grudge', 'Dwarven thunderpipes'],
  ]).toFile(workbook);
  await open('loot.xlsx', workbook);
  await accept('Import 1 gun');

  await linstock.electron.evaluate(({ clipboard }) => clipboard.writeText('Mons Peg\tBombard\r\n'));
  await page.keyboard.press('ControlOrMeta+V');
  await accept('Import 1 gun');

  expect((await names(linstock)).slice(32)).toEqual([
    ...['Old Bess', 'Gate gun 1', 'Gate gun 2', 'Long Meg', '"Ironmouth" the elder', 'Gate gun', 'Wall gun'],
    ...['Dicke Bärbel', 'Černá vdova', 'Единорог', 'Grudge', 'Mons Peg'],
  ]);
  expect(faults).toEqual([]);
});

test('guns leave by the Export menu for Obsidian, Foundry and the clipboard', async ({ linstock }) => {
  const { page, profile } = linstock;
  const { more, radio, dialog, toasts, rows } = controls(page);
  const [vault, items] = [join(profile, 'vault'), join(profile, 'items')];
  await begin(linstock, []);
  const { ids } = await linstock.call('guns.add', { patternId: 'caliver', name: 'Old Bess', holder: 'Aldo' });
  await linstock.call('guns.edit', { ids, secretNotes: 'Cursed' });
  const hidden = await linstock.call('guns.add', { patternId: 'saker', name: 'Ambusher' });
  await linstock.call('guns.reveal', { ids: hidden.ids, stage: 'unknown' });
  await rows.filter({ hasText: 'Old Bess' }).click();

  await linstock.answerOpen(vault);
  await linstock.menu('export.notes');
  await press(linstock, 'Choose a folder…');
  await expect(toasts).toContainText(/Saved 2 notes in .*Left out: 1 gun/);
  const note = readFileSync(join(vault, 'Old Bess.md'), 'utf8');
  expect(note).toContain('holder: "[[Aldo]]"');
  expect(note).not.toContain('Cursed');

  await linstock.answerOpen(items);
  await more('Items for Foundry', 'Export');
  await radio('5e').check();
  await radio('DM').check();
  await press(linstock, 'Choose a folder…');
  await expect(toasts).toContainText('Saved 1 item');
  const item = JSON.parse(readFileSync(join(items, 'Old Bess (DM).json'), 'utf8'));
  expect(item.system.description.value).toMatch(/DM only.*Cursed/);
  const widthOf = (src) =>
    new Promise((resolve) =>
      Object.assign(new Image(), { src, onload: (event) => resolve(event.target.width), onerror: () => resolve(0) }),
    );
  expect(await page.evaluate(widthOf, item.img)).toBe(256);

  await more('Copy stat line', 'Export');
  await radio('Old-School Essentials').check();
  await radio('The whole armory').check();
  await expect(dialog).toContainText('Old Bess: 1d8+1; missile');
  expect(await faultsOn(linstock, 'stat line')).toEqual([]);
  await press(linstock, 'Copy');
  await expect(dialog).toBeHidden();
  expect(await linstock.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /^Old Bess: 1d8\+1;.*; burst \d+%; misfire \d+% \(in rain\)$/,
  );
});

test('a file dropped on the window, or named at the start, is previewed and can begin a campaign', async ({
  linstock,
}) => {
  await expect(linstock.page.getByRole('button', { name: 'Create campaign' })).toBeVisible();
  const session = await linstock.electron.context().newCDPSession(linstock.page);
  const data = { items: [], files: [SAMPLE], dragOperationsMask: 1 };
  const drag = (type) => session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(linstock.page.getByText('Drop to import')).toBeVisible();
  await drag('drop');
  await press(linstock, 'Cancel');
  expect(await linstock.call('campaign.current')).toBeNull();

  await linstock.quit();
  await linstock.start([SAMPLE]);
  await press(linstock, 'Import 15 guns');
  await expect.poll(() => linstock.call('campaign.current')).toMatchObject({ name: 'armory' });
  expect(await names(linstock)).toHaveLength(15);
});

test('an exported campaign imports beside the one that has moved on, and a cut-off one is refused', async ({
  linstock,
}) => {
  const file = join(linstock.profile, 'karsk.linstock');
  await begin(linstock, ['The Lion']);
  await linstock.answerSave(file);
  await linstock.menu('file.export');
  await expect(linstock.page.getByText('Saved the whole campaign')).toBeVisible();
  await linstock.call('guns.add', { patternId: 'saker', name: 'Old Margery' });

  await linstock.answerOpen(file);
  await linstock.menu('file.import');
  await expect(linstock.page.getByText('Imported as “Karsk (imported)”')).toBeVisible();
  expect(await names(linstock)).toEqual(['The Lion']);

  writeFileSync(file, readFileSync(file).subarray(0, 5000));
  await linstock.menu('file.import');
  await expect(linstock.page.getByText('is cut off or damaged')).toBeVisible();
  expect(await linstock.call('campaign.list')).toHaveLength(2);
});

test('a backup is taken on leaving, restored from the list, and the restore undone after a restart', async ({
  linstock,
}) => {
  await begin(linstock, ['The Lion']);
  await linstock.restart();
  await linstock.call('guns.add', { patternId: 'saker', name: 'Old Margery' });
  await expect(linstock.page.getByRole('navigation').first()).toBeVisible();
  await linstock.menu('backups');
  await linstock.page.getByRole('button', { name: 'Restore' }).last().click();
  await expect.poll(() => names(linstock)).toEqual(['The Lion']);
  await linstock.restart();
  await linstock.call('history.undo');
  expect(await names(linstock)).toEqual(['The Lion', 'Old Margery']);
});

test('the command line writes the DM’s CSV while the app is open, and names bad rows', async ({ linstock }) => {
  const [first, second, bad] = ['first', 'second', 'bad'].map((name) => join(linstock.profile, `${name}.csv`));
  const convert = (input, out) => runCli(['export', input, '--as', 'csv', '--out', out]);
  expect(await convert(SAMPLE, first)).toMatchObject({ code: 0 });
  await convert(first, second);
  expect(readFileSync(first, 'utf8')).toContain('Air hole behind the touchhole');
  expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));

  // A worksheet this large is unzipped in a worker, which must survive bundling.
  const [workbook, folder] = [join(linstock.profile, 'loot.xlsx'), join(linstock.profile, 'items')];
  const padding = Array.from({ length: 6000 }, (_, row) => [row, row, row, row]);
  await writeXlsx([
    { sheet: 'Sums', data: padding },
    {
      sheet: 'Guns',
      data: [
        ['Weapon', 'Kind'],
        ['Grudge', 'Sakers'],
      ],
    },
  ]).toFile(workbook);
  expect(await runCli(['export', workbook, '--as', 'foundry-ose', '--out', folder])).toMatchObject({ code: 0 });
  expect(readdirSync(folder)).toEqual(['Grudge.json']);

  writeFileSync(bad, 'pattern\nSaker\nDeath ray\n');
  expect(await convert(bad, `${bad}.out`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Row 3.*Death ray/),
  });
  expect(existsSync(`${bad}.out`)).toBe(false);
});
