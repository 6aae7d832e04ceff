// IndexedDB is slow for each record and each index entry, so neighbouring rows share a page of a few kilobytes.
// A table's pages cover its keys without a gap, and their checksums add up to a tally kept with the head. So a page
// that is lost, altered or out of date is noticed, where a missing row would not be.
import type { RowsSize } from './database';
import { DatabaseFault } from './faults';
import { endOf, FIELD_BREAK, joinLines, keyOf, splitLines, valueOf, withValue, type Head } from './lines';

/** The rows with keys from `from` up to, but not including, `to`. It is filed under `to`. */
export interface RowPage {
  from: string;
  to: string;
  text: string;
  sum: number;
}

export interface Summary {
  format: number;
  /** Null while the database is being filled. */
  head: Head | null;
  /** By table, the sum of its pages' checksums. */
  tallies: Record<string, number>;
  /** Of the rows in the pages. A database that was made in format 1 has none. */
  size?: RowsSize;
  /** The commits that are not in the pages yet. */
  unsorted: { count: number; chars: number; sum: number };
}

/** One transaction. `undefined` deletes. */
export interface PageWrite {
  summary: Summary;
  pages: Map<string, RowPage | undefined>;
  longValues: Map<string, string | undefined>;
}

/** The little that pages need from Dexie. */
export interface PageTables {
  summary(): Promise<Summary | undefined>;
  /** The last first, the pages filed after `key` and no later than `upTo`. */
  pagesBack(key: string, upTo: string, limit: number): Promise<RowPage[]>;
  /** In order, the pages filed after `key` and no later than `upTo`. */
  pagesAfter(key: string, upTo: string, limit: number): Promise<RowPage[]>;
  longValues(keys: string[]): Promise<(string | undefined)[]>;
  write(change: PageWrite): Promise<void>;
}

const LONG_CHARS = 4000;
const LONG_MARK = '@';
const PROBES = 64;

export const damaged = (what: string): DatabaseFault => new DatabaseFault('damaged', what);

/** FNV-1a, since a sandboxed preload has no synchronous digest. */
export function hash(text: string, seed = 0x811c9dc5): number {
  // In halves, since V8 would put a 32-bit sum on the heap at each character.
  let high = seed >>> 16;
  let low = seed & 0xffff;
  // It also keeps strings in many shapes, so asking one for its method or length each time is slow.
  const { length } = text;
  for (let at = 0; at < length; at++) {
    const sum = Math.imul(((high << 16) | low) ^ String.prototype.charCodeAt.call(text, at), 0x01000193);
    high = sum >>> 16;
    low = sum & 0xffff;
  }
  return ((high << 16) | low) >>> 0;
}

export const addSums = (a: number, b: number): number => (a + b) >>> 0;

export function makePage(from: string, to: string, lines: string[]): RowPage {
  const text = joinLines(lines);
  return { from, to, text, sum: hash(text, hash(from + to)) };
}

export const isSound = (page: RowPage): boolean =>
  typeof page.text === 'string' && page.sum === hash(page.text, hash(page.from + page.to));

export function checked(page: RowPage | undefined): RowPage {
  if (!page || !isSound(page)) throw damaged('a page is missing or altered');
  return page;
}

export const linesByKey = (page: RowPage): Map<string, string> =>
  new Map(splitLines(page.text).map((line) => [keyOf(line), line]));

/** A long value is kept apart from its page, so that writing its neighbours does not write it again. */
export const isLong = (line: string): boolean => line.length > LONG_CHARS;
export const hasStubs = (text: string): boolean => text.includes(FIELD_BREAK + LONG_MARK);
export const stubOf = (line: string, value: string): string =>
  withValue(line, `${LONG_MARK}${hash(value)}:${value.length}`);
/** A long value's checksum and, since format 2, its length. */
const stubParts = (line: string): number[] => valueOf(line).slice(LONG_MARK.length).split(':').map(Number);
/** The characters that a page's line stands for. */
export const charsOf = (line = ''): number => line.length + (hasStubs(line) ? (stubParts(line)[1] ?? 0) : 0);

/** The lines with their long values put back, or `undefined` where one is lost or altered. */
export async function unstub(db: PageTables, lines: string[]): Promise<(string | undefined)[]> {
  const stubs = lines.filter(hasStubs);
  if (stubs.length === 0) return lines;
  const values = await db.longValues(stubs.map(keyOf));
  let next = 0;
  return lines.map((line) => {
    if (!hasStubs(line)) return line;
    const value = values[next++];
    return typeof value === 'string' && hash(value) === stubParts(line)[0] ? withValue(line, value) : undefined;
  });
}

export async function pageAt(db: PageTables, table: string, key: string): Promise<RowPage> {
  const page = checked((await db.pagesAfter(key, endOf(table), 1))[0]);
  if (page.from > key) throw damaged('a page is missing');
  return page;
}

/** The pages that hold these sorted keys, in order, each with its share of them. */
export async function pagesFor(db: PageTables, table: string, keys: string[]): Promise<[RowPage, string[]][]> {
  if (keys.length === 0) return [];
  // Probes spread over the keys and sent together: neither a request for each key nor a wait for each page.
  const step = Math.ceil(keys.length / Math.min(PROBES, Math.ceil(Math.sqrt(keys.length))));
  const probes = keys.filter((_, at) => at % step === 0);
  const pages = await Promise.all(probes.map((key) => pageAt(db, table, key)));
  const found: [RowPage, string[]][] = [];
  const gaps: string[][] = [];
  let at = 0;
  const takeBefore = (bound: string): string[] => {
    const start = at;
    while (at < keys.length && (keys[at] as string) < bound) at++;
    return keys.slice(start, at);
  };
  for (const page of new Map(pages.map((each) => [each.to, each])).values()) {
    gaps.push(takeBefore(page.from));
    found.push([page, takeBefore(page.to)]);
  }
  gaps.push(keys.slice(at));
  const rest = await Promise.all(gaps.map((gap) => pagesFor(db, table, gap)));
  return [...found, ...rest.flat()].sort(([a], [b]) => (a.to < b.to ? -1 : 1));
}
