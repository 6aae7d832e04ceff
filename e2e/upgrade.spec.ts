import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, Linstock, removeFolder, test } from './support';
import { controls } from './support/controls';

const FIXTURE = resolve('e2e/fixtures/format-1');
const FILES = { 'The Siege of Karsk': 'karsk', Mirewood: 'mirewood', 'The abandoned march': 'march' };
const campaignIn = (path) => JSON.parse(readFileSync(path, 'utf8')).campaign;

/** A profile as the release of format 1 left it, less any parts named. */
function oldProfile(...without) {
  const linstock = new Linstock();
  cpSync(join(FIXTURE, 'profile'), linstock.profile, { recursive: true });
  for (const part of without) removeFolder(join(linstock.profile, part));
  return linstock;
}

async function exported(linstock) {
  const path = join(linstock.profile, 'out.linstock');
  await linstock.answerSave(path);
  await linstock.call('files.export');
  return campaignIn(path);
}

/** What each step makes of the fights and the log is tested below the window. */
async function expectWhole(linstock, file) {
  const { fights, log, printed, patterns, ruleValues, ...unchanged } = campaignIn(join(FIXTURE, `${file}.linstock`));
  const ids = (rows) => rows.map(({ id }) => ({ id }));
  const now = await exported(linstock);
  // The engines have become patterns of the book, and taken their rules with them.
  const kept = Object.fromEntries(Object.entries(ruleValues).filter(([key]) => !key.startsWith('yardstick.engine.')));
  expect(now).toMatchObject({ ...unchanged, ruleValues: kept, fights: ids(fights), log: ids(log) });
  expect(now.patterns.filter(({ family }) => family !== 'engine')).toMatchObject(patterns);
}

for (const [copy, other] of [
  ['its journal', 'Partitions'],
  ['its database', 'journal'],
]) {
  test(`a profile of format 1 opens whole from ${copy} alone, and goes on`, async () => {
    const linstock = oldProfile(other);
    try {
      const { page } = await linstock.start();
      const { toasts, screen } = controls(page);
      await expect(toasts).toContainText('“The Siege of Karsk” was upgraded');
      const campaigns = await linstock.call('campaign.list');
      expect(campaigns.map(({ deleted }) => deleted)).toEqual([false, true, false]);
      for (const { id, name } of campaigns) {
        await linstock.call('campaign.open', { id });
        await expectWhole(linstock, FILES[name]);
      }

      const upgraded = await exported(linstock);
      const [fight] = await linstock.call('fights.list');
      await linstock.call('people.add', { name: 'A newcomer' });
      await page.keyboard.press('Control+z');
      await expect.poll(async () => (await exported(linstock)).people).toEqual(upgraded.people);
      await screen('Fights');
      await expect(page.locator('main')).toContainText('Sappers');
      await page.keyboard.press('f');
      await expect
        .poll(async () => (await exported(linstock)).log.findLast(({ fightId }) => fightId))
        .toMatchObject({ fightId: fight.id, text: expect.stringContaining('Round 5') });
      expect(await linstock.call('backups.take')).toEqual({ fresh: true });

      const backups = (await linstock.call('backups.list')).filter(
        ({ summary }) => summary.name === upgraded.header.name,
      );
      await linstock.call('backups.restore', backups.at(-1));
      expect((await linstock.call('fights.list'))[0].round).toBe(4);
      await linstock.call(
        'backups.restore',
        backups.find(({ beforeUpgrade }) => beforeUpgrade),
      );
      await linstock.restart();
      expect(await exported(linstock)).toEqual({ ...upgraded, counters: expect.anything() });
      expect(linstock.pageErrors).toEqual([]);
    } finally {
      await linstock.dispose();
    }
  });
}

test('kills during an upgrade lose nothing', async () => {
  const linstock = oldProfile();
  try {
    await linstock.start();
    const campaigns = await linstock.call('campaign.list');
    for (const { id } of campaigns.filter(({ open }) => !open)) {
      // First as its backup is being written, then as soon as that is done and the commit is under way.
      const folder = join(linstock.profile, 'backups', id);
      const before = readdirSync(folder).length;
      const backedUp = () => readdirSync(folder).some((name) => name.endsWith('before-upgrade.linstock'));
      for (const reached of [() => readdirSync(folder).length > before, backedUp]) {
        linstock.call('campaign.open', { id }).catch(() => undefined);
        while (!reached()) await delay(1);
        await linstock.kill();
        await linstock.start();
      }
    }
    for (const { id, name } of campaigns) {
      await linstock.call('campaign.open', { id });
      await expectWhole(linstock, FILES[name]);
    }
    expect((await linstock.call('backups.list')).filter(({ beforeUpgrade }) => beforeUpgrade)).toHaveLength(3);
  } finally {
    await linstock.dispose();
  }
});

test('a note and a log entry being typed outlast a crash, and a deleted campaign can be removed for good', async ({
  linstock,
}) => {
  await linstock.call('files.open', { path: join(FIXTURE, 'march.linstock') });
  const notes = async () => (await exported(linstock)).guns[0].notes;
  await controls(linstock.page).tab('Notes');
  const field = linstock.page.getByRole('textbox', { name: 'Notes', exact: true });
  await field.click();
  for (const [typed, whole] of [
    ['Cracked', 'Cracked'],
    [' at the breech', 'Cracked at the breech'],
  ]) {
    await field.pressSequentially(typed);
    await expect.poll(notes).toBe(whole);
  }
  await controls(linstock.page).screen('Log');
  await linstock.page.getByLabel('What happened').pressSequentially('They parleyed');
  await expect.poll(() => linstock.call('log.unfinished')).toMatchObject({ text: 'They parleyed' });
  await linstock.call('backups.take');
  await linstock.kill();
  await linstock.start();
  await controls(linstock.page).screen('Log');
  const entry = linstock.page.getByLabel('What happened');
  await expect(entry).toHaveValue('They parleyed');
  await entry.press('Enter');
  await expect.poll(() => linstock.call('log.unfinished')).toBeNull();
  expect(await linstock.call('history.undo')).toEqual({ label: 'Write in the log' });
  expect(await notes()).toBe('Cracked at the breech');
  await linstock.call('history.undo');
  expect(await notes()).toBe('');

  const { id } = await linstock.call('campaign.current');
  await linstock.call('campaign.copy', { id });
  const { press, dialog } = controls(linstock.page);
  await linstock.menu('campaign.switch');
  await press('Delete', dialog.getByRole('row').filter({ has: linstock.page.getByRole('button', { name: 'Open' }) }));
  await press('Remove for good…');
  await expect(dialog.last()).toContainText('Day 1 · 2 guns · changed');
  await press('Remove for good');
  await expect(dialog.getByRole('row')).toHaveCount(1);
  expect(existsSync(join(linstock.profile, 'backups', id))).toBe(false);
});
