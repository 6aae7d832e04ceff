import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { saveWhole } from './disk';

vi.mock('node:fs/promises', { spy: true });

let folder, path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'linstock-save-'));
  path = join(folder, 'armory.csv');
  writeFileSync(path, 'old', { mode: 0o600 });
});
afterEach(() => {
  vi.mocked(rename).mockReset();
  rmSync(folder, { recursive: true });
});
const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));

it('says that a file is open elsewhere, as Windows reports it, and leaves it', async () => {
  vi.mocked(rename).mockRejectedValue({ code: 'EPERM' });
  await expect(saveWhole(path, 'new')).rejects.toThrow('open in another program');
  expect(contents()).toEqual(['old']);
});

it('waits for a file that is locked for a moment', async () => {
  vi.mocked(rename).mockRejectedValueOnce({ code: 'EBUSY' });
  await saveWhole(path, 'new');
  expect(contents()).toEqual(['new']);
});

it.skipIf(process.platform === 'win32')('writes through a link, and keeps a private file private', async () => {
  symlinkSync(path, join(folder, 'link.csv'));
  await saveWhole(join(folder, 'link.csv'), 'new');
  expect([contents(), statSync(path).mode & 0o777]).toEqual([['new', 'new'], 0o600]);
});
