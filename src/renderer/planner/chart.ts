/** The chance at each whole step, from the chart's `first` on. */
export interface Curve {
  label: string;
  chances: number[];
  /** An index into `DASHES`. */
  line: number;
}

/** Curves differ by their dashes, not their color, so that they survive a monochrome printer. */
export const DASHES = ['none', '7 3', '1.5 3', '9 3 1.5 3', '3.5 3', '13 4', '8 2.5 1.5 2.5 1.5 2.5'];

/** How many steps show all that happens, with a little of the flat after it. */
export function telling(curves: readonly Curve[]): number {
  const settled = curves.map(({ chances }) => {
    const last = chances.at(-1) ?? 0;
    return chances.findIndex((chance) => chance >= last * 0.995) + 1;
  });
  const longest = Math.max(...curves.map(({ chances }) => chances.length));
  return Math.min(longest, Math.max(10, Math.ceil(Math.max(...settled) * 1.15)));
}

/** To so many decimal places. */
export function rounded(value: number, places = 1): number {
  return Number(value.toFixed(places));
}

/** One column of a comparison. */
export interface Measure<Row> {
  label: string;
  of(row: Row): number | null;
  text(value: number): string;
}
