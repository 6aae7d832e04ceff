import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { getDocumentProxy } from 'unpdf';
import { electronPath } from '../../e2e/support/launch.js';
import { SANDBOX_SWITCHES } from '../../scripts/setup/electron.js';
import { ROOT } from '../../scripts/setup/process.js';
import { inRatio, median, number, repeat } from '../support/figures.js';

const USUAL = 900;
/** Ten times the usual is past the limit of one job, so it is printed as two. */
const HALF_OF_TENFOLD = 4500;
const RUNS = 7;
const CARDS_A_PAGE = 9;

/** Start to exit. The PDF must have room for a front and a back of every card. */
async function timed(args, pdf, cards) {
  const began = performance.now();
  await promisify(execFile)(electronPath(), [...SANDBOX_SWITCHES, ...args]);
  const ms = performance.now() - began;
  const { numPages } = await getDocumentProxy(new Uint8Array(readFileSync(pdf)));
  if (numPages < (2 * cards) / CARDS_A_PAGE) throw new Error(`${pdf} has only ${numPages} pages.`);
  return ms;
}

/** Prints in turns with the bare program, and gives the times of each. */
async function jobs(ground, cards, count) {
  const pdf = ground.path('cards.pdf');
  const ours = [ROOT, 'export', await ground.file(cards), '--as', 'cards', '--paper', 'a4', '--out', pdf];
  const bare = [join(ROOT, 'bench/bare/cards.js'), String(cards), ground.folder];
  const turns = await repeat(count, async () => [
    await timed(ours, pdf, cards),
    await timed(bare, ground.path('bare.pdf'), cards),
  ]);
  return [0, 1].map((side) => turns.map((turn) => turn[side]));
}

export async function cards(ground) {
  const [usual, bareUsual] = (await jobs(ground, USUAL, RUNS)).map(median);
  const [tenfold, bareTenfold] = (await jobs(ground, HALF_OF_TENFOLD, 2)).map(([first, second]) => first + second);
  const many = `${number(2 * HALF_OF_TENFOLD)} cards`;
  return [
    inRatio(`${USUAL} cards to PDF`, usual, { base: bareUsual, most: 3 }),
    inRatio(`${many} to PDF, in two jobs`, tenfold, { base: bareTenfold, most: 3 }),
    inRatio(`${many} against ${USUAL}`, tenfold, { base: usual, of: `${USUAL} cards`, most: 10 }),
  ];
}
