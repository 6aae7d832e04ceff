import { cpus, totalmem, type } from 'node:os';
import { findElectron } from '../../scripts/setup/electron.js';
import { number } from './figures.js';

const HEADINGS = ['Work', 'Linstock', 'Ratio', 'Beside it', 'Budget', 'Result'];

/**
 * Markdown, so that it can be pasted into the docs.
 * @param {import('./figures.js').Line[]} lines
 */
export function tableOf(lines) {
  const rows = lines.map(({ work, figure, ratio = '', beside = '', budget = '', met }) => {
    return [work, figure, ratio, beside, budget, budget && (met ? 'met' : '**missed**')];
  });
  const widths = HEADINGS.map((heading, at) => Math.max(heading.length, ...rows.map((row) => row[at].length)));
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}

/** @param {number} load The load average before the run. */
export function machine(load) {
  const cores = `${cpus().length} cores of ${cpus()[0].model.trim()}`;
  const memory = `${number(totalmem() / 2 ** 30)} GB`;
  return `${type()}, ${cores}, ${memory}, Electron ${findElectron().version}. Load average before the run: ${number(load, 1)}.`;
}
