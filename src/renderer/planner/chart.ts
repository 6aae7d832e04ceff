/** The chance at each whole step, from the chart's `first` on. */
export interface Curve {
  label: string;
  chances: number[];
  /** An index into `DASHES`. */
  line: number;
}

/** Curves differ by their dashes, not their color, so that they survive a monochrome printer. */
export const DASHES = ['none', '7 3', '1.5 3', '9 3 1.5 3', '3.5 3', '13 4', '8 2.5 1.5 2.5 1.5 2.5', '4 2 4 6'];

/** One column of a comparison. */
export interface Measure<Row> {
  label: string;
  of(row: Row): number | null;
  text(value: number): string;
}

/** For a `Table`. */
export const numberColumns = (of: { label: string }[]): Record<string, string> =>
  Object.fromEntries(of.map(({ label }) => [label, 'number']));
