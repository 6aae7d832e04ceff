// A row as one line of text. The journal, the IPC messages and the database's pages all hold this form, so a value is
// written as JSON once and parsed only when it is read.
import { Refusal } from '../../shared/result';
import type { Row } from './rows';

// JSON escapes every control character, so these never occur inside a value.
const KEY_BREAK = '\x1f';
export const FIELD_BREAK = '\t';
const ROW_BREAK = '\x1e';

const REMOVED = 'null';
const CHUNK_CHARS = 128 * 1024;

/** Where a copy of the rows stands. The stamp is random, so two histories of the same length are told apart. */
export interface Head {
  revision: number;
  stamp: string;
}

export const EMPTY: Head = { revision: 0, stamp: '' };
export const STORE_FORMAT = 2;

/** What every key of a table starts with. */
export const prefixOf = (scope: string, table: string): string => scope + KEY_BREAK + table + KEY_BREAK;
export const tableOf = (key: string): string => key.slice(0, key.indexOf(KEY_BREAK, key.indexOf(KEY_BREAK) + 1) + 1);
export const tableNameOf = (key: string): string => tableOf(key).split(KEY_BREAK)[1] ?? '';
/** The first key past all those with this prefix. */
export const endOf = (prefix: string): string => `${prefix.slice(0, -1)} `;

/** A table's tags are indexed in a table of their own, under a name that no caller can use. */
export const indexOf = (table: string): string => `${table.slice(0, -1)}\x01${KEY_BREAK}`;
export const isIndex = (table: string): boolean => table.endsWith(`\x01${KEY_BREAK}`);
export const tagPrefix = (table: string, tag: string): string => indexOf(table) + JSON.stringify(tag) + KEY_BREAK;
export const tagPrefixOf = (key: string): string => key.slice(0, key.lastIndexOf(KEY_BREAK) + 1);

export const keyOf = (line: string): string => line.slice(0, line.indexOf(FIELD_BREAK));
const valueAt = (line: string): number => line.indexOf(FIELD_BREAK, line.indexOf(FIELD_BREAK) + 1) + 1;
export const valueOf = (line: string): string => line.slice(valueAt(line));
export const withValue = (line: string, value: string): string => line.slice(0, valueAt(line)) + value;
export const isRemoval = (line: string): boolean => valueOf(line) === REMOVED;
export const bareLine = (key: string, present: boolean): string =>
  key + FIELD_BREAK + FIELD_BREAK + (present ? '1' : REMOVED);

export function tagsOf(line: string): string[] {
  const tags = line.slice(line.indexOf(FIELD_BREAK) + 1, valueAt(line) - 1);
  return tags ? (JSON.parse(tags) as string[]) : [];
}

export function toLine({ scope, table, id, tags, value, json = JSON.stringify(value ?? null) }: Row): string {
  if (/[\p{Cc}\p{Cs}]/u.test(scope + table + id)) {
    throw new Refusal('bad-input', `The id ${JSON.stringify(id)} holds a character that cannot be saved.`);
  }
  return prefixOf(scope, table) + id + FIELD_BREAK + (tags?.length ? JSON.stringify(tags) : '') + FIELD_BREAK + json;
}

export function toRow(line: string, scope: string, table: string): Row {
  const id = line.slice(scope.length + table.length + 2, line.indexOf(FIELD_BREAK));
  // A sliced string keeps the whole message that it came in alive; parsing gives a copy.
  const row: Row = { scope, table, id: JSON.parse(JSON.stringify(id)) as string, value: JSON.parse(valueOf(line)) };
  const tags = tagsOf(line);
  return tags.length > 0 ? { ...row, tags } : row;
}

/** For a line of any table. */
export function rowOf(line: string): Row {
  const [scope = '', table = ''] = tableOf(line).split(KEY_BREAK);
  return toRow(line, scope, table);
}

export const joinLines = (lines: string[]): string => lines.join(ROW_BREAK);
export const splitLines = (chunk: string): string[] => (chunk ? chunk.split(ROW_BREAK) : []);

/** The lines of a chunk in UTF-8, but for those of some tables, which are not even decoded. */
export function linesBut(chunk: Buffer, tables: ReadonlySet<string>): string[] {
  const [keyBreak, rowBreak] = [KEY_BREAK.charCodeAt(0), ROW_BREAK.charCodeAt(0)];
  const lines: string[] = [];
  for (let start = 0, end; start < chunk.length; start = end + 1) {
    end = chunk.indexOf(rowBreak, start);
    if (end < 0) end = chunk.length;
    const from = chunk.indexOf(keyBreak, start) + 1;
    const table = chunk.toString('utf8', from, chunk.indexOf(keyBreak, from));
    if (!tables.has(table)) lines.push(chunk.toString('utf8', start, end));
  }
  return lines;
}

/** Lines in runs of about `chars` characters. */
export function* runsOf(lines: Iterable<string>, chars: number): Generator<string[]> {
  let run: string[] = [];
  let size = 0;
  for (const line of lines) {
    run.push(line);
    size += line.length;
    if (size < chars) continue;
    yield run;
    run = [];
    size = 0;
  }
  if (run.length > 0) yield run;
}

/** Lines joined into pieces small enough to handle without holding up anything else. */
export function* chunksOf(lines: Iterable<string>): Generator<string> {
  for (const run of runsOf(lines, CHUNK_CHARS)) yield joinLines(run);
}

/** Lays a chunk over what came before it: the last line for a key wins, removals included. */
export function overlay(lines: Map<string, string>, chunk: string): void {
  for (const line of splitLines(chunk)) lines.set(keyOf(line), line);
}

export function* withoutRemovals(lines: Map<string, string>): Generator<string> {
  for (const line of lines.values()) if (!isRemoval(line)) yield line;
}
