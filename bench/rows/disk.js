import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { guns, number } from '../support/figures.js';
import { SIZES } from '../support/ground.js';
import { LINSTOCK, Program } from '../support/program.js';

const MB = 2 ** 20;
const PLAYED = 1000;
const DAYS = 250;
const BUDGET = { times: 3, undoBytes: 50 * MB };

const megabytes = (bytes) => `${number(bytes / MB, 1)} MB`;

/** The whole profile, Chromium's own files too, but for the backups. */
function bytesOf(profile) {
  const names = readdirSync(profile, { recursive: true }).filter((name) => !name.startsWith('backups'));
  return names
    .map((name) => statSync(join(profile, name)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}

function line(work, profile, file) {
  const bytes = bytesOf(profile);
  const fileBytes = statSync(file).size;
  const most = BUDGET.times * fileBytes + BUDGET.undoBytes;
  const beside = `its file ${megabytes(fileBytes)}`;
  return { work: `On disk, ${work}`, figure: megabytes(bytes), beside, budget: megabytes(most), met: bytes <= most };
}

/** Each is weighed once the program has rested and quit. */
export async function disk(ground) {
  const lines = [];
  for (const size of SIZES) lines.push(line(guns(size), await ground.profile(size), await ground.file(size)));

  const file = ground.path('exported.linstock');
  const played = await ground.inArmory(PLAYED, async (app) => {
    for (let day = 0; day < DAYS; day++) await app.call('time.pass', { days: 1, overrule: true });
    await app.order('answerSave', file);
    await app.call('files.export');
    await app.rest();
    return app.profile;
  });
  lines.push(line(`${guns(PLAYED)} after ${DAYS} single days`, played, file));

  await Program.run(LINSTOCK, played, async (app) => {
    const { id } = await app.call('campaign.current');
    await app.call('campaign.delete', { id });
    await app.call('campaign.erase', { id });
    await app.rest();
  });
  const figure = megabytes(bytesOf(played));
  const unused = await ground.onEmptyProfile((app) => app.rest().then(() => app.profile));
  const beside = `a new profile ${megabytes(bytesOf(unused))}`;
  return [...lines, { work: 'On disk, that campaign removed for good', figure, beside }];
}
