import { against, guns, number, repeat, time } from '../support/figures.js';
import { LARGE } from '../support/ground.js';
import { ENTRIES, GUNS } from '../support/play.js';

/** Words that nothing has, so that all is searched; that large entries nearly have, or have; that a few have; and that many have. */
const SOUGHT = ['zeppelin', 'saker 77', 'bailiff lettice', 'fifty guns', 'wren', 'north tower', 'misfire', 'e'];
const LIMIT = 100;

/** From the page's call until it has the first page of what was found. The first is the run's first use of the log. */
export async function log(ground) {
  const work = `Searching ${number((LARGE / GUNS) * ENTRIES)} log entries of ${guns(LARGE)}`;
  const times = await ground.inArmory(LARGE, async (app) => {
    await app.rest();
    return repeat(SOUGHT.length, async (n) => (await app.timedCall('log.page', { text: SOUGHT[n], limit: LIMIT })).ms);
  });
  return [{ ...against(work, Math.max(...times), 200), beside: `first ${time(times[0])}` }];
}
