import type { RowProblem } from '../../shared/contract/files';
import { number } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import type { Pattern } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import { namesOf } from '../rules/patterns/catalog';
import { loosely, wholeNumber, type CsvColumn } from './csv-cells';
import { readTable, type CsvRow } from './csv-table';

/** One sound row: `count` guns alike. */
export interface CsvLot {
  row: number;
  name: string;
  pattern: Pattern;
  count: number;
  holder: string;
  shots: number;
  shotsSinceService: number;
  notes: string;
  secretNotes: string;
}

export interface Armory {
  lots: CsvLot[];
  /** A row with any of these makes no lot. */
  problems: RowProblem[];
  ignoredColumns: string[];
}

const MOST_SHOTS = 1e15;
const QUOTED_CHARS = 40;

const quoted = (text: string): string => `“${text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text}”`;

/** Finds a pattern by its exact name, or else by any name that it answers to. A retired one comes last. */
function patternFinder(patterns: readonly Pattern[]): (name: string) => Pattern | undefined {
  const byRank = patterns.toSorted((a, b) => Number(b.retired) - Number(a.retired));
  const exact = new Map(byRank.map((pattern) => [pattern.name, pattern]));
  const loose = new Map([
    ...byRank.flatMap((pattern) => namesOf(pattern).map((name): [string, Pattern] => [loosely(name), pattern])),
    ...byRank.map((pattern): [string, Pattern] => [loosely(pattern.name), pattern]),
  ]);
  loose.delete('');
  return (name) => exact.get(name) ?? loose.get(loosely(name));
}

function unknownPattern(name: string, patterns: readonly Pattern[]): string {
  if (!name) return 'The pattern is missing.';
  const start = loosely(name).slice(0, 4);
  const near = start.length > 2 && patterns.find((pattern) => loosely(pattern.name).startsWith(start));
  return `There is no pattern called ${quoted(name)}.${near ? ` Did you mean “${near.name}”?` : ''}`;
}

function readLot({ row, cells }: CsvRow, pattern: Pattern | undefined, faults: string[]): CsvLot | undefined {
  const text = (column: CsvColumn, most: number): string => {
    const value = cells[column] ?? '';
    if (value.length > most) faults.push(`“${column}” can have at most ${number(most)} characters.`);
    return value;
  };
  const whole = (column: CsvColumn, least: number, blank: number): number => {
    const value = cells[column] ? wholeNumber(cells[column]) : blank;
    if (value !== undefined && value >= least && value <= MOST_SHOTS) return value;
    faults.push(`“${column}” must be a whole number, ${least} or more, not ${quoted(cells[column] ?? '')}.`);
    return blank;
  };
  const count = whole('count', 1, 1);
  const shotsSinceService = whole('shots since service', 0, 0);
  const facts = {
    row,
    count,
    name: text('name', LIMITS.nameLength),
    holder: text('holder', LIMITS.nameLength),
    shots: whole('shots fired', 0, shotsSinceService),
    shotsSinceService,
    notes: text('notes', LIMITS.noteLength),
    secretNotes: text('secret notes', LIMITS.noteLength),
  };
  return pattern && faults.length === 0 ? { ...facts, pattern, name: facts.name || pattern.name } : undefined;
}

/** Reads a CSV file of guns. `path` is only for messages. */
export function readArmory(bytes: Buffer, path: string, patterns: readonly Pattern[]): Armory {
  const find = patternFinder(patterns);
  const lots: CsvLot[] = [];
  const problems: RowProblem[] = [];
  let guns = 0;
  const ignoredColumns = readTable(bytes, path, (line) => {
    const name = line.cells.pattern ?? '';
    const pattern = find(name);
    const faults = line.fault ? [line.fault] : pattern ? [] : [unknownPattern(name, patterns)];
    const lot = line.fault ? undefined : readLot(line, pattern, faults);
    if (lot) lots.push(lot);
    problems.push(...faults.map((message) => ({ row: line.row, message })));
    guns += lot?.count ?? 1;
    if (guns > LIMITS.guns) {
      throw new Refusal(
        'limit',
        `A campaign can have at most ${number(LIMITS.guns)} guns, and the file passes that at row ${line.row}.`,
      );
    }
  });
  return { lots, problems, ignoredColumns };
}
