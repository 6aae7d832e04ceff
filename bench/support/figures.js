/**
 * @typedef {object} Line One line of the table.
 * @property {string} work
 * @property {string} figure
 * @property {number} [ms] The figure, if it is to be set against the baseline.
 * @property {string} [ratio] To what it is compared with.
 * @property {string} [beside] Anything else worth knowing.
 * @property {string} [budget]
 * @property {boolean} [met]
 */

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

export const number = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
export const time = (ms) => (ms < 1000 ? `${number(ms, ms < 20 ? 1 : 0)} ms` : `${number(ms / 1000, 2)} s`);
export const guns = (count) => `${number(count)} guns`;

/** Measures `count` times, one after another. */
export async function repeat(count, measure) {
  const values = [];
  for (let n = 0; n < count; n++) values.push(await measure(n));
  return values;
}

/** @returns {Line} A time against a budget in milliseconds, if it has one. */
export function against(work, ms, budgetMs) {
  return { work, ms, figure: time(ms), ...(budgetMs && { budget: `${number(budgetMs)} ms`, met: ms <= budgetMs }) };
}

/** @returns {Line} The median of some times against a budget, and the worst of them. */
export function typically(work, times, budgetMs) {
  return { ...against(work, median(times), budgetMs), beside: `worst ${time(Math.max(...times))}` };
}

/** @returns {Line} A figure against a budget that is a multiple of another. */
export function inRatio(work, value, { base, of = 'bare', most, show = time }) {
  return {
    work,
    figure: show(value),
    ratio: `${number(value / base, 2)}× ${of} ${show(base)}`,
    ...(most && { budget: `${most}×`, met: value / base <= most }),
  };
}
