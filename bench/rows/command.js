import { against, guns, inRatio, percentile, repeat } from '../support/figures.js';
import { LARGE, SIZES, SMALL } from '../support/ground.js';

const TURNS = 20;
/** Spaced, the screen answers each command before the next comes, as it would between a DM's. */
const GAPS_MS = { spaced: 50, 'back to back': 0 };

/** Runs in the page, so that nothing comes between one command's answer and the next but the gap. */
async function timeEach(commands, gapMs) {
  const times = [];
  for (const [name, input] of commands) {
    if (gapMs > 0) await new Promise((resolve) => setTimeout(resolve, gapMs));
    const began = performance.now();
    const { error } = await globalThis.linstock.call(name, input);
    times.push(performance.now() - began);
    if (error) throw new Error(`${name}: ${error.message}`);
  }
  return times;
}

async function mixedCommands(app, gapMs) {
  const all = await app.call('guns.list');
  await app.rest();
  const turns = await repeat(TURNS, (n) => {
    const { id, patternId } = all[Math.floor((n * all.length) / TURNS)];
    return [
      ['guns.edit', { ids: [id], notes: `Seen to on day ${n}.` }],
      ['guns.transfer', { ids: [id], place: 'The south tower' }],
      ['guns.add', { patternId }],
      ['shots.fire', { gunId: id, overrule: true }],
      ['history.undo', {}],
    ];
  });
  return percentile(await app.evaluate(timeEach, turns.flat(), gapMs), 0.95);
}

/** From the page's call until it hears that the change is on disk, with the armory open. */
export async function command(ground) {
  const lines = [];
  for (const [pace, gapMs] of Object.entries(GAPS_MS)) {
    const times = await repeat(SIZES.length, (n) => ground.inArmory(SIZES[n], (app) => mixedCommands(app, gapMs)));
    lines.push(
      ...SIZES.map((size, n) => against(`Commands ${pace}, ${guns(size)}`, times[n], 16)),
      inRatio(`Commands ${pace}, ${guns(LARGE)} against ${SMALL}`, times.at(-1), {
        base: times[0],
        of: guns(SMALL),
        most: 1.5,
      }),
    );
  }
  return lines;
}
