// Saves the sample campaign, as a file and as a journal, for the tests that today's format stays readable.
// Run it with `node scripts/run.js drive scripts/make-fixture.js`, after a build. A released format's fixture is never made again.
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Linstock } from '../e2e/support/launch.js';
import { ROOT } from './setup/process.js';

const folder = join(ROOT, 'e2e/fixtures/format-1');
const linstock = await new Linstock().start();
try {
  const journal = join(linstock.profile, 'journal');
  await linstock.call('campaign.sample');
  await linstock.quit();
  // A rebuilt journal begins with a snapshot, so the fixture gets both kinds of file.
  rmSync(journal, { recursive: true });
  await linstock.start();
  await linstock.call('rules.set', { key: 'burst.base', value: 7 });

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await linstock.answerSave(join(folder, 'karsk.linstock'));
  await linstock.call('files.export');
  await linstock.quit();
  cpSync(journal, join(folder, 'journal'), { recursive: true });
} finally {
  await linstock.dispose();
}
