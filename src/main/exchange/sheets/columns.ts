import { loosely } from '../../../shared/format';
import { readNumber } from '../../../shared/read-number';
import { COLUMNS_OF, type Column, type SheetKind } from '../../../shared/sheets';
import { COINS, DISTANCES, readDamage, readEnchantment, readMeasure, readStage, readStatus, WEIGHTS } from './cells';
import { headingOf } from './headings';
import { withoutSections } from './sections';
import type { Table } from './table';

/** A table, and what each of its columns is read as. */
export interface Layout extends Table {
  kind: SheetKind;
  columns: (Column | null)[];
}

type Test = (cell: string) => unknown;

const SAMPLE_ROWS = 200;
const isNumber: Test = (cell) => !Number.isNaN(readNumber(cell));

/** Everyday headings that may mean something else, so that some cell must bear them out. */
const BORNE_OUT: Partial<Record<Column, (cell: string, heading: string) => unknown>> = {
  status: readStatus,
  stage: readStage,
  enchantment: (cell) => readEnchantment(cell) !== undefined,
};

/** What can be told from its cells alone. */
const TELLS: [Column, Test][] = [
  ['damage', (cell) => /d/i.test(cell) && readDamage(cell)],
  ['cost', (cell) => readMeasure(cell, COINS, '')],
  ['weight', (cell) => readMeasure(cell, WEIGHTS, '')],
  ['range', (cell) => readMeasure(cell.replace(/.*\//, ''), DISTANCES, '')],
];

/** The filled cells at the top of each column. */
export function samplesOf({ headings, rows, width }: Table): string[][] {
  const widest = width ?? rows.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const samples = Array.from({ length: widest }, (): string[] => []);
  for (const { cells } of rows) {
    for (const [at, sample] of samples.entries()) if (cells[at] && sample.length < SAMPLE_ROWS) sample.push(cells[at]);
  }
  return samples;
}

const shareOf = (cells: string[], test: Test): number => cells.filter(test).length / (cells.length || 1);
const numbersRows = (cells: string[]): boolean =>
  cells.length > 1 && cells.every((cell, at) => at === 0 || Number(cell) > Number(cells[at - 1]));

/** `No.` may number the rows. In the first column it rises; further along, counts may well rise too. */
function isSerial({ at, text, cells }: { at: number; text: string; cells: string[] }): boolean {
  if (!/^[n#]/i.test(text)) return false;
  if (at === 0) return cells.length === 1 || numbersRows(cells);
  return numbersRows(cells) && (cells.length > 3 || cells.every((cell, row) => Number(cell) === row + 1));
}

/** The rule books' letters mean nothing but by their neighbours: `S, M, L` are ranges, and `L` after `S-M` is damage. */
function spelledOut(headings: string[]): string[] {
  const letters = headings.map(loosely);
  const bands = letters.findIndex((_, at) => letters.slice(at, at + 3).join() === 's,m,l');
  return headings.map((text, at) => {
    const band = bands >= 0 && ['short range', 'medium range', 'long range'][at - bands];
    if (band) return band;
    return letters[at] === 'l' && headingOf(headings[at - 1] ?? '')?.column === 'damage' ? 'damage L' : text;
  });
}

/** Headings in words that Linstock does not know are told by standing over a column of numbers or figures. */
function withHeadings(table: Table, namesPattern: Test): Table {
  const [first, ...rows] = table.rows;
  if (table.headings.length > 0 || !first || first.cells.some(namesPattern)) return table;
  const isFigure: Test = (cell) => /^\D?\d/.test(cell);
  const heads = samplesOf({ ...table, rows }).some((cells) => shareOf(cells, isFigure) === 1);
  return heads && !first.cells.some(isFigure) ? { ...table, headings: first.cells, rows } : table;
}

/** Matches columns by their headings, and then by what they hold. `kind` is guessed unless the DM has said. */
export function layOut(whole: Table, namesPattern: Test, chosenKind?: SheetKind): Layout {
  const table = withHeadings(withoutSections(whole, namesPattern), namesPattern);
  const samples = samplesOf(table);
  const headings = spelledOut(table.headings);
  const all = samples.map((cells, at) => {
    const text = headings[at] ?? '';
    return { at, cells, text, heading: headingOf(text), patterns: shareOf(cells, namesPattern) };
  });
  type Candidate = (typeof all)[number];
  const found = new Map<Column, Candidate>();
  const free = (): Candidate[] => all.filter((one) => !one.heading && ![...found.values()].includes(one));
  const give = (column: Column, one: Candidate | undefined): unknown =>
    one && !found.has(column) && found.set(column, one);

  for (const one of all.toSorted((a, b) => (a.heading?.rank ?? 0) - (b.heading?.rank ?? 0))) {
    if (!one.heading) continue;
    const { column } = one.heading;
    const test = BORNE_OUT[column];
    const serial = column === 'count' && isSerial(one);
    if (!serial && (!test || one.cells.length === 0 || one.cells.some((cell) => test(cell, one.text))))
      give(column, one);
  }
  for (const [column, test] of TELLS)
    give(
      column,
      free().find(({ cells }) => shareOf(cells, test) > 0.5),
    );

  // `Type` may hold “Martial”, and `Item` the patterns.
  const [headed, named] = [found.get('pattern'), found.get('name')];
  if (headed?.heading?.rank !== 0 && (headed?.patterns ?? 0) < 0.5) {
    // Beside `Name`, `Weapon` holds them.
    const spare = all.filter((one) => one.heading?.column === 'name' && one !== named);
    const best = [spare.filter(({ patterns }) => patterns >= 0.5), named ?? [], free()]
      .flat()
      .toSorted((a, b) => b.patterns - a.patterns)[0];
    const outdoes = best && best.patterns > (headed?.patterns ?? 0) && (best === named || best.patterns >= 0.5);
    const pattern = outdoes ? best : (headed ?? spare[0] ?? named);
    if (pattern) found.set('pattern', pattern);
    if (pattern === named) found.delete('name');
  }
  if (found.size > 0 && !all.some(({ heading }) => heading)) {
    const lastName = found.get('pattern')?.at ?? 1;
    give(
      'name',
      free().find(({ at, cells }) => at < lastName && shareOf(cells, isNumber) < 0.5),
    );
    const numbers = free().filter(({ cells }) => shareOf(cells, (cell) => /^\d{1,3}$/.test(cell)) === 1);
    if (numbers.length === 1 && !numbersRows(numbers[0]?.cells.slice(0, 3) ?? [])) give('count', numbers[0]);
  }

  const has = (...columns: Column[]): boolean => columns.some((column) => found.has(column));
  const pattern = found.get('pattern');
  const ofGuns =
    pattern?.heading?.rank === 0 && pattern.heading.column === 'pattern'
      ? true
      : has('count', 'holder', 'shots fired', 'place', 'status') || (has('name') && (pattern?.patterns ?? 0) >= 0.5);
  const kind = chosenKind ?? (has('damage', 'range') && !ofGuns ? 'patterns' : 'guns');
  if (kind === 'patterns') give('name', pattern);

  const columns: Layout['columns'] = all.map(() => null);
  for (const column of COLUMNS_OF[kind]) {
    const one = found.get(column);
    if (one) columns[one.at] = column;
  }
  return { ...table, kind, columns };
}
