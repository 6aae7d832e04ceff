import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BackupFolder } from './backup-folder';
import { outdated } from './rotation';
import { tryReading } from './reader/reader';

// These backups are a few letters each.
vi.mock('./reader/reader');

let userData, folder;
beforeEach(() => {
  userData = mkdtempSync(join(tmpdir(), 'linstock-backups-'));
  folder = new BackupFolder(userData);
});
afterEach(() => rmSync(userData, { recursive: true }));

const at = (day, hour, year = 2030) => new Date(year, 0, day, hour).getTime();
const add = (text, now) => folder.add('c', Buffer.from(text), now);
const kept = async () => (await folder.list('c')).map((backup) => readFileSync(folder.pathOf(backup), 'utf8'));

it('keeps the latest ten and the last of earlier days, even if the clock goes back', async () => {
  const times = [[1, 10], [1, 11], ...Array.from({ length: 12 }, (_, hour) => [3, hour]), [2, 5]];
  for (const [day, hour] of times) await add(`${day}/${hour}`, at(day, hour));
  expect((await kept()).join(' ')).toBe('2/5 3/11 3/10 3/9 3/8 3/7 3/6 3/5 3/4 3/3 1/11');
});

it.each([2031, 2001])('loses no history to one backup taken with the clock in %i', async (year) => {
  const evenings = Array.from({ length: 20 }, (_, week) => 1 + week * 7);
  await add('wrong', at(1, 12, year));
  for (const day of evenings) for (const hour of [18, 19, 20, 21, 22]) await add(`${day}/${hour}`, at(day, hour));
  const lastTwo = [134, 127].flatMap((day) => [22, 21, 20, 19, 18].map((hour) => `${day}/${hour}`));
  const earlier = evenings.slice(6, 18).map((day) => `${day}/22`);
  expect(await kept()).toEqual([...lastTwo, ...earlier.reverse(), '29/22', 'wrong']);
  expect((await folder.list('c'))[0].takenAt).toBe(at(134, 22));
});

it('thins old days to months, and huge backups to three', () => {
  const daily = (bytes) =>
    Array.from({ length: 90 }, (_, ago) => ({ takenAt: new Date(2030, 2, 31 - ago).getTime(), bytes }));
  expect(90 - outdated(daily(1)).length).toBe(14 + 2);
  expect(90 - outdated(daily(2 ** 30)).length).toBe(3);
});

it('keeps the backup from before an upgrade once, and for good', async () => {
  for (const hour of [0, 1]) await folder.keep('c', Buffer.from('old'), at(1, hour));
  for (let hour = 2; hour < 20; hour++) await add(`1/${hour}`, at(1, hour));
  expect((await kept()).slice(9)).toEqual(['1/10', 'old']);
  expect((await folder.listAll()).filter((backup) => backup.beforeUpgrade)).toMatchObject([{ takenAt: at(1, 0) }]);
});

it('erases the backups of one campaign and no other', async () => {
  for (const id of ['c', 'd']) await folder.keep(id, Buffer.from('old'), at(1, 0));
  await folder.erase('c');
  await expect(folder.erase('..')).rejects.toThrow('no such backup');
  expect(readdirSync(join(userData, 'backups'))).toEqual(['d']);
});

it('lets no older backup go for one that the reader refuses', async () => {
  for (let hour = 0; hour < 10; hour++) await add(`1/${hour}`, at(1, hour));
  const before = await kept();
  vi.mocked(tryReading).mockImplementationOnce((await vi.importActual('./reader/reader')).tryReading);
  const lacking = '{"format":"linstock","version":1,"campaign":{}}';
  await expect(add(lacking, at(1, 11))).rejects.toThrow('would not open again');
  expect(await kept()).toEqual(before);
});

it('sweeps away unfinished saves, and nothing else', async () => {
  await add('one', at(1, 0));
  const [{ id }] = await folder.list('c');
  for (const name of ['.linstock-0123abcd-1.tmp', `${id}.tmp-1234567890abcdef`, 'notes.tmp']) {
    writeFileSync(join(userData, 'backups', 'c', name), 'half');
  }
  await folder.sweep();
  expect(readdirSync(join(userData, 'backups', 'c')).sort()).toEqual([id, 'notes.tmp']);
});
