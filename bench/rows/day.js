import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { guns, number, repeat, typically } from '../support/figures.js';
import { LARGE } from '../support/ground.js';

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
    ];
  });
}
