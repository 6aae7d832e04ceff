import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { against, guns, number, repeat, typically } from '../support/figures.js';
import { GUN_ROW, LARGE } from '../support/ground.js';

const DAYS = 11;

const journalBytes = (app) => {
  const folder = join(app.profile, 'journal');
  return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
};

/** The database is sent the same text as the journal, so what the journal gains is what a commit writes to each. */
export function day(ground) {
  return ground.inArmory(LARGE, async (app) => {
    await app.rest();
    const before = journalBytes(app);
    const times = await repeat(DAYS, async () => {
      const { ms } = await app.timedCall('time.pass', { days: 1, overrule: true });
      await delay(500);
      return ms;
    });
    const kB = (journalBytes(app) - before) / DAYS / 1000;
    return [
      typically(`A day passing, ${guns(LARGE)}`, times, 100),
      { work: 'Written by that day', figure: `${number(kB, 1)} kB`, budget: '100 kB', met: kB < 100 },
      against('A year passing', (await app.timedCall('time.pass', { days: 360, overrule: true })).ms),
      against('Undo that year', (await app.timedCall('history.undo')).ms),
    ];
  });
}

export async function files(ground) {
  const path = await ground.file(LARGE);
  const what = `${guns(LARGE)} (${number(statSync(path).size / 2 ** 20)} MB)`;
  return ground.onEmptyProfile(async (app) => {
    await app.call('campaign.current');
    const imported = await app.timedCall('files.open', { path });
    await app.shows(GUN_ROW);
    await app.order('answerSave', ground.path('exported.linstock'));
    const exported = await app.timedCall('files.export');
    return [against(`Import ${what}`, imported.ms), against(`Export ${what}`, exported.ms)];
  });
}
