import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { usualSettings } from '../../shared/model/printing';
import { duplexOf, spool } from './spooler';

const jobOf = (document, settings = {}) => ({
  document: { title: 'Cards; $(x)', ...document },
  settings: { ...usualSettings('a4'), ...settings },
});

test.each([
  [{ kind: 'cards' }, 'long-edge', 'longEdge'],
  [{ kind: 'cards' }, 'short-edge', 'shortEdge'],
  [{ kind: 'cards' }, 'fold', 'simplex'],
  [{ kind: 'cards' }, 'fronts', 'simplex'],
  [{ kind: 'alignment' }, 'fronts', 'longEdge'],
  [{ kind: 'sheet', pages: 2 }, 'short-edge', 'longEdge'],
  [{ kind: 'sheet' }, 'long-edge', 'simplex'],
])('%o with the sides %s is printed %s', (document, sides, duplex) => {
  expect(duplexOf(jobOf(document, { sides }))).toBe(duplex);
});

test.skipIf(process.platform === 'win32')('the spooler gets the PDF, its paper and sides, and no scaling', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'linstock-lp-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const lp = `[ "$2" = Attic ] || { echo 'No such printer.' >&2; exit 1; }; { printf '%s|' "$@"; cat; } > ${folder}/job`;
  writeFileSync(join(folder, 'lp'), `#!/bin/sh\n${lp}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  const send = (printer) => spool(Buffer.from('%PDF'), jobOf({ kind: 'cards' }), { printer, copies: 2 });

  await send('Attic');
  expect(readFileSync(join(folder, 'job'), 'utf8')).toBe(
    '-d|Attic|-n|2|-t|Cards; $(x)|-o|media=A4|-o|sides=two-sided-long-edge|-o|print-scaling=none|-o|collate=true|%PDF',
  );
  await expect(send('Cellar')).rejects.toThrow('It could not be printed: No such printer. You can still');
});
