import { guns, inRatio, median, repeat } from '../support/figures.js';
import { GUN_ROW, LARGE, SIZES } from '../support/ground.js';
import { LINSTOCK, Program } from '../support/program.js';

const RUNS = 5;

/** From starting the process until the armory's rows are on the screen. */
export async function start(ground) {
  const starts = [() => ground.inBareWindow((bare) => bare.shows('p'))];
  for (const size of SIZES) {
    const profile = await ground.profile(size);
    starts.push(() => Program.run(LINSTOCK, profile, (app) => app.shows(GUN_ROW)));
  }
  // In turns, so that a busy moment falls on all alike. The first turn only warms the caches.
  const [, ...turns] = await repeat(1 + RUNS, () => repeat(starts.length, (n) => starts[n]()));
  const [base, ...times] = starts.map((_, n) => median(turns.map((turn) => turn[n])));
  return SIZES.map((size, n) => inRatio(`Start, ${guns(size)}`, times[n], { base, most: size === LARGE ? 3 : 1.8 }));
}
