import { chunksOf, EMPTY, isIndex, overlay, splitLines, STORE_FORMAT, tableOf, type Head } from './lines';
import { readLines } from './page-reads';
import { planWrite } from './page-writes';
import { addSums, damaged, isSound, unstub, type Shelf, type ShelfWrite, type Summary } from './pages';
import type { RowQuery } from './rows';

/** A stretch of everything that can still be read. */
export interface Dump {
  chunks: string[];
  /** Of the pages that were read whole. */
  sum: number;
  /** Where to go on from, if anywhere. */
  next?: string;
}

export interface DatabaseState {
  format: number;
  /** Null if there are rows but no telling which revision they are of. */
  head: Head | null;
  /** What the sums of a whole dump come to. */
  sum: number;
}

/** What the store's window does for main. Calls are made one at a time, `open` first. */
export interface Tables {
  open(): Promise<DatabaseState>;
  apply(chunks: string[], head: Head | null): Promise<void>;
  read(query: RowQuery): Promise<string[]>;
  dump(after: string): Promise<Dump>;
}

/** The database as main sees it. Every failure is a `DatabaseFault`. */
export interface Database extends Tables {
  /** Deletes everything, and opens it again empty. */
  reset(): Promise<void>;
  /** Copies its files, as they are, into a folder. */
  copyTo(folder: string): Promise<void>;
  close(): void;
}

const LAST_KEY = '\uffff\uffff';
const PAGES_A_DUMP = 256;

export function pagedTables(shelf: Shelf): Tables {
  let summary: Summary = { format: STORE_FORMAT, head: EMPTY, tallies: {} };
  return {
    async open() {
      const saved = await shelf.summary();
      const blank = !saved && (await shelf.pagesAfter('', LAST_KEY, 1)).length === 0;
      summary = saved ?? { format: STORE_FORMAT, head: blank ? EMPTY : null, tallies: {} };
      if (summary.format > STORE_FORMAT) return { format: summary.format, head: null, sum: 0 };
      if (!summary.tallies || summary.head === undefined) throw damaged('the summary is altered');
      return { format: summary.format, head: summary.head, sum: Object.values(summary.tallies).reduce(addSums, 0) };
    },

    async apply(chunks, head) {
      const changes = new Map<string, string>();
      for (const chunk of chunks) overlay(changes, chunk);
      const write: ShelfWrite = {
        summary: { format: STORE_FORMAT, head, tallies: { ...summary.tallies } },
        pages: new Map(),
        longValues: new Map(),
      };
      await planWrite(shelf, write, changes);
      await shelf.write(write);
      summary = write.summary;
    },

    read: async (query) => [...chunksOf(await readLines(shelf, summary, query))],

    async dump(after) {
      const pages = await shelf.pagesAfter(after, LAST_KEY, PAGES_A_DUMP);
      const lines: string[] = [];
      let sum = 0;
      for (const page of pages.filter(isSound)) {
        const own = isIndex(tableOf(page.from)) ? [] : await unstub(shelf, splitLines(page.text));
        lines.push(...own.filter((line) => line !== undefined));
        if (!own.includes(undefined)) sum = addSums(sum, page.sum);
      }
      return { chunks: [...chunksOf(lines)], sum, next: pages.at(-1)?.to };
    },
  };
}
