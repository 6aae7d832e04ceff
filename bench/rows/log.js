import { against, guns, number, repeat, time } from '../support/figures.js';
import { LARGE } from '../support/ground.js';
import { ENTRIES, GUNS } from '../support/play.js';

/** Words that nothing has, so that all is searched; a few scattered entries have; and many have. */
const SOUGHT = ['zeppelin', 'saker 77', 'wren', 'north tower', 'misfire', 'e'];
const LIMIT = 100;

/** From the page's call until it has the first page of what was found. */
export async function log(ground) {
  const search = async (app, text) => (await app.timedCall('log.page', { text, limit: LIMIT })).ms;
  const work = `Searching ${number((LARGE / GUNS) * ENTRIES)} log entries of ${guns(LARGE)}`;
  const cold = await ground.inArmory(LARGE, (app) => app.rest().then(() => search(app, SOUGHT[0])));
  const times = await ground.inArmory(LARGE, async (app) => {
    await app.goTo('Log');
    await app.rest();
    return repeat(SOUGHT.length, (n) => search(app, SOUGHT[n]));
  });
  return [{ ...against(work, Math.max(...times), 200), beside: `${time(cold)} before the Log has been opened` }];
}
