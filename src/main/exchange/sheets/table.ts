import { number } from '../../../shared/format';
import { LIMITS, TOO_MANY } from '../../../shared/limits';
import { Refusal } from '../../../shared/result';
import { unguarded } from '../csv-cells';
import { headingOf } from './headings';

export interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
}

/** The rows of one worksheet or text that have anything in them. */
export interface Table {
  /** The worksheet's name. */
  tab: string;
  /** Empty if no row reads as headings. */
  headings: string[];
  rows: Row[];
  /** Set where cells are split at a mark that text also uses, so that a row with too many has slipped. */
  width?: number;
}

export const HEADINGS_WITHIN_ROWS = 200;
const MOST_COLUMNS = 100;
const RULED_LINE = /^:?[-=_]{2,}:?$|^```\w*$|^$/;

/** Adds the row unless it is empty, or a line drawn under the headings. */
export function addRow(rows: Row[], row: number, raw: string[]): void {
  const cells = raw.map((cell) => unguarded(cell.trim()));
  if (cells.every((cell) => RULED_LINE.test(cell))) return;
  if (cells.findLastIndex(Boolean) >= MOST_COLUMNS) {
    throw new Refusal('limit', `A sheet can have at most ${MOST_COLUMNS} columns, and row ${number(row)} has more.`);
  }
  if (rows.push({ row, cells: cells.slice(0, MOST_COLUMNS) }) > LIMITS.guns + HEADINGS_WITHIN_ROWS) {
    throw new Refusal('limit', `${TOO_MANY.guns} This sheet has more rows than that.`);
  }
}

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;

/** The row with the most headings that Linstock knows, and how many. */
export function findHeadings(rows: Row[]): { at: number; known: number } {
  let best = { at: -1, known: 0 };
  for (const [at, row] of rows.slice(0, HEADINGS_WITHIN_ROWS).entries()) {
    const headings = row.cells.flatMap((cell) => headingOf(cell) ?? []);
    const known = new Set(headings.map(({ column }) => column)).size;
    const own = headings.some(({ column, rank }) => column === 'pattern' && rank === 0);
    // One such word may be a title, or a cell of a row. Linstock's own heading outweighs a title.
    const sure = own || known > 1 || (at === 0 && filled(row) >= filled(rows[1] ?? row));
    const weight = known + (own ? 0.5 : 0);
    if (sure && weight > best.known) best = { at, known: weight };
  }
  return best;
}

export function tableOf(tab: string, all: Row[], mayHaveSlipped = false): Table {
  const { at } = findHeadings(all);
  const headings = all[at]?.cells ?? [];
  // Sheets pasted one below another repeat their headings.
  const repeats = ({ cells }: Row): boolean =>
    at >= 0 && headings.every((heading, index) => heading.toLowerCase() === (cells[index] ?? '').toLowerCase());
  const rows = all.slice(at + 1).filter((row) => !repeats(row));
  return { tab, headings, rows, width: mayHaveSlipped && at >= 0 ? headings.length : undefined };
}
