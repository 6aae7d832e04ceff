import { setTimeout as delay } from 'node:timers/promises';
import { against, guns, inRatio, percentile, repeat } from '../support/figures.js';
import { LARGE, SIZES, SMALL } from '../support/ground.js';

const TURNS = 20;
/** The screen answers each command before the next comes, as it would between a DM's. */
const GAP_MS = 50;

async function mixedCommands(app) {
  const all = await app.call('guns.list');
  await app.rest();
  const turns = await repeat(TURNS, (n) => {
    const { id, patternId } = all[Math.floor((n * all.length) / TURNS)];
    const commands = [
      ['guns.edit', { ids: [id], notes: `Seen to on day ${n}.` }],
      ['guns.transfer', { ids: [id], place: 'The south tower' }],
      ['guns.add', { patternId }],
      ['shots.fire', { gunId: id, overrule: true }],
      ['history.undo', {}],
    ];
    return repeat(commands.length, async (at) => {
      await delay(GAP_MS);
      return (await app.timedCall(...commands[at])).ms;
    });
  });
  return percentile(turns.flat(), 0.95);
}

/** From the page's call until it hears that the change is on disk, with the armory open. */
export async function command(ground) {
  const times = await repeat(SIZES.length, (n) => ground.inArmory(SIZES[n], mixedCommands));
  return SIZES.map((size, n) => {
    const work = `Command, 95th percentile, ${guns(size)}`;
    if (size !== LARGE) return against(work, times[n], 16);
    return inRatio(work, times[n], { base: times[0], of: guns(SMALL), most: 2 });
  });
}
