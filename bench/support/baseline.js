import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ROOT } from '../../scripts/setup/process.js';
import { median, number, repeat, time } from './figures.js';
import { Program } from './program.js';

const SAVER = join(ROOT, 'bench/bare/saver.js');
const KEYS = 21;
const GAP_MS = 80;

/** From a key going down in a bare window, through one flushed write, until the result is on the screen. */
function baseline(ground) {
  return Program.run(SAVER, ground.path('profile-saver'), async (window) => {
    await window.shows('p');
    return median(await repeat(KEYS, () => delay(GAP_MS).then(() => window.timedKey('f', 'p'))));
  });
}

/**
 * Gives each time that has no comparison of its own as a ratio to the baseline, measured just after it.
 * @param {import('./figures.js').Line[]} lines
 */
export async function withBaseline(ground, lines) {
  if (!lines.some(({ ms }) => ms)) return lines;
  const base = await baseline(ground);
  return lines.map((line) =>
    line.ms
      ? { ...line, ratio: `${number(line.ms / base, line.ms < 10 * base ? 2 : 0)}× baseline ${time(base)}` }
      : line,
  );
}
