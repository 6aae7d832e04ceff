import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, runCli, test } from './support';
import { controls } from './support/controls';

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
  writeFileSync(file, readFileSync(SAMPLE, 'utf8').replace('Culverin', 'Culverine'));
  await linstock.answerOpen(file);
  await linstock.menu('file.import');
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(/Row 5.*Culverine/);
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
    expect(readFileSync(out, 'utf8')).toContain('Černá vdova,Dragon,1,Baron Ötvös,40,3,');
    expect(readFileSync(out, 'utf8').includes('Stolen from the temple')).toBe(forDm);
  }

  await linstock.call('history.undo');
  expect(await names(linstock)).toEqual([]);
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

  writeFileSync(bad, 'pattern\nSaker\nDeath ray\n');
  expect(await convert(bad, `${bad}.out`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Row 3.*Death ray/),
  });
  expect(existsSync(`${bad}.out`)).toBe(false);
});
