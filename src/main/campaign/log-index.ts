// The log is too long to read for a search, so the gist of each entry is stored beside it. A change saves its gists
// as loose rows, and now and then those are packed into compressed blocks of neighbouring entries.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { groupBy } from '../../shared/lists';
import type { LogEntry } from '../../shared/model/log';
import { each, inSteps, type Steps } from '../long-work';
import type { Row, RowQuery } from '../store/rows';
import type { NewRow } from './changes';
import { gistOf, idIn, type Gist } from './gists';
import { LOG_TABLE } from './log';

export const INDEX_TABLE = 'logIndex';

/** What the ids of its rows begin with, in the order in which they sort. */
const [LOOSE, BLOCK] = ['a', 'b'];
/** An index without this row may lack entries, and must be made anew. */
const WHOLE = 'whole';
/** The campaign's own ids that begin with the same four characters number 1,296. */
const BLOCK_PREFIX = /^.{0,4}/su;
/** Loose rows are packed each time that this many ids have been given out. */
const PACK_EVERY = 256;
/** Room for most blocks in one buffer, since each costs more than filling it does. */
const INFLATING = { chunkSize: 64 * 1024 };

type IndexReader = (query: Pick<RowQuery, 'ids' | 'before'>) => Promise<Row[]>;

/** Gists with their entries' ids, of which the later stands. An entry that has been struck out has an empty one. */
type Gists = [string, Gist][];

const blockOf = (id: string): string => BLOCK + (BLOCK_PREFIX.exec(id)?.[0] ?? '');
const indexRow = (id: string, value: string | null): NewRow => ({ table: INDEX_TABLE, id, value });
const packed = (gists: Gist[]): string => deflateRawSync(gists.join('\n')).toString('base64');

/** Gives none if the block lacks a word that is needed. */
function unpacked(block: string, needed: string[]): Gist[] {
  const bytes = inflateRawSync(Buffer.from(block, 'base64'), INFLATING);
  return needed.every((word) => bytes.includes(word)) ? bytes.toString().split('\n') : [];
}

const valuesOf = (rows: Row[]): Map<string, string> => new Map(rows.map(({ id, value }) => [id, value as string]));

const looseIn = (rows: Map<string, string>): Gists =>
  [...rows].filter(([id]) => id.startsWith(LOOSE)).map(([id, value]) => [id.slice(LOOSE.length), value]);

const byBlock = (gists: Gists): Map<string, Gists> => groupBy(gists, ([id]) => blockOf(id));

/** A block's gists as they stand after newer ones, in the order of their ids. */
function gistsIn(block: string | undefined, newer: Gists | undefined, needed: string[] = []): Gist[] {
  const gists = block ? unpacked(block, needed) : [];
  if (!newer) return gists;
  const latest = new Map(newer);
  return [...gists.filter((gist) => !latest.has(idIn(gist))), ...latest.values()].filter(Boolean).sort();
}

function blockRows(newer: Map<string, Gists>, stored: Map<string, string>): Steps<NewRow[]> {
  return each([...newer], ([id, own]) => {
    const gists = gistsIn(stored.get(id), own);
    return indexRow(id, gists.length > 0 ? packed(gists) : null);
  });
}

/** The whole index of a log. */
export function* indexRowsOf(log: readonly LogEntry[]): Steps<NewRow[]> {
  const gists = yield* each(log, (entry): [string, Gist] => [entry.id, gistOf(entry)]);
  return [...(yield* blockRows(byBlock(gists), new Map())), indexRow(WHOLE, '')];
}

/** The open campaign's index. Its rows are read by the first search, and then kept. */
export class LogIndex {
  private held: Map<string, string> | undefined;

  constructor(private readonly read: IndexReader) {}

  /** Gives false if it has to be made anew. */
  async load(): Promise<boolean> {
    this.held ??= valuesOf(await this.read({}));
    return this.held.has(WHOLE);
  }

  /** What replaces all that has been loaded. */
  async rowsAnew(log: readonly LogEntry[]): Promise<NewRow[]> {
    return [...[...(this.held?.keys() ?? [])].map((id) => indexRow(id, null)), ...(await inSteps(indexRowsOf(log)))];
  }

  /** What to save with these changes, which take the campaign's next id from one count to another. */
  async rowsFor(changes: readonly NewRow[], from: number, to: number): Promise<NewRow[]> {
    const written = changes.filter(({ table }) => table === LOG_TABLE);
    const gists = await inSteps(
      each(written, ({ id, value }): [string, Gist] => [id, value ? gistOf(value as LogEntry) : '']),
    );
    if (gists.length < PACK_EVERY && Math.floor(from / PACK_EVERY) === Math.floor(to / PACK_EVERY)) {
      return gists.map(([id, gist]) => indexRow(LOOSE + id, gist));
    }
    const loose = valuesOf(await this.read({ before: BLOCK }));
    const newer = byBlock([...looseIn(loose), ...gists]);
    const blocks = await inSteps(blockRows(newer, valuesOf(await this.read({ ids: [...newer.keys()] }))));
    return [...[...loose.keys()].map((id) => indexRow(id, null)), ...blocks];
  }

  /** For its rows, once they are saved. */
  apply(rows: readonly NewRow[]): void {
    for (const { id, value } of rows) {
      if (value === null) this.held?.delete(id);
      else this.held?.set(id, value as string);
    }
  }

  /** The ids of the entries before this one whose gists pass, latest first, a block at a time. None passes without the `needed` words. */
  *passing(before: string | undefined, needed: string[], passes: (gist: Gist) => boolean): Generator<string[]> {
    const held = new Map(this.held);
    const newer = byBlock(looseIn(held));
    const blocks = new Set([...held.keys(), ...newer.keys()].filter((id) => id.startsWith(BLOCK)));
    for (const block of [...blocks].sort().reverse()) {
      if (before !== undefined && block > blockOf(before)) continue;
      const ids = gistsIn(held.get(block), newer.get(block), needed).filter(passes).map(idIn);
      yield ids.filter((id) => before === undefined || id < before).reverse();
    }
  }
}
