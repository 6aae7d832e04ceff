import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LOG_BYTES, logError } from './error-log';

test('the log keeps the latest errors, with their causes, in two files', () => {
  const profile = mkdtempSync(join(tmpdir(), 'linstock-log-'));
  onTestFinished(() => rmSync(profile, { recursive: true }));
  for (const letter of 'xyz') logError(profile, letter.repeat(LOG_BYTES));
  logError(profile, new Error('Wet powder', { cause: new Error('Rain') }));

  const logs = join(profile, 'logs');
  expect(readdirSync(logs).sort()).toEqual(['errors.log', 'errors.old.log']);
  expect(readFileSync(join(logs, 'errors.log'), 'utf8')).toMatch(/^\S+ Error: Wet powder.*Rain/s);
  expect(readFileSync(join(logs, 'errors.old.log'), 'utf8')).toMatch(/^\S+ z+\n$/);
});
