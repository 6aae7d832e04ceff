import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { guns, inRatio, number } from '../support/figures.js';
import { LARGE, SIZES } from '../support/ground.js';

const SETTLE_MS = 3000;

const megabytes = (kB) => `${number(kB / 1024)} MB`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Electron's own list leaves out the zygotes. */
function family(pid) {
  const childrenOf = (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean);
  return [pid, ...readdirSync(`/proc/${pid}/task`).flatMap(childrenOf).flatMap(family)];
}

/** In kB, by kind. RSS counts a shared page in every process that has it, and PSS once. Only Linux gives PSS. */
async function memoryOf(program) {
  await delay(SETTLE_MS);
  if (process.platform !== 'linux') {
    return { RSS: sum((await program.order('metrics')).map(({ memory }) => memory.workingSetSize)) };
  }
  const rollups = family(program.process.pid).map((pid) => readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'));
  const total = (field) => sum(rollups.map((text) => Number(text.match(`\n${field}: +(\\d+)`)[1])));
  return { PSS: total('Pss'), RSS: total('Rss') };
}

/** Of all processes, shortly after the armory has opened. */
export async function memory(ground) {
  const bare = await ground.inBareWindow((window) => window.shows('p').then(() => memoryOf(window)));
  const used = [];
  for (const size of SIZES) used.push(await ground.inArmory(size, memoryOf));
  return Object.keys(bare).flatMap((kind) =>
    SIZES.map((size, n) => {
      const budget = { base: bare[kind], most: size === LARGE ? 2 : 1.5, show: megabytes };
      return inRatio(`Memory (${kind}), ${guns(size)}`, used[n][kind], budget);
    }),
  );
}
