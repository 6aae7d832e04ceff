// A commit is first saved as one record, whatever it touches, and sorted into the pages later with others.
// So its cost depends neither on the size of the campaign nor on how scattered its rows are.
import type { Dump, Tables } from './database';
import {
  chunksOf,
  EMPTY,
  isIndex,
  isRemoval,
  joinLines,
  keyOf,
  overlay,
  prefixOf,
  splitLines,
  STORE_FORMAT,
  tableOf,
  withoutRemovals,
  type Head,
} from './lines';
import { readChunks } from './page-reads';
import { planWrite } from './page-writes';
import { addSums, damaged, hash, isSound, unstub, type PageTables, type PageWrite, type Summary } from './pages';
import type { RowQuery } from './rows';
import { Selection } from './select';

const LAST_KEY = '\uffff\uffff';
const PAGES_A_DUMP = 256;
/** Unsorted commits are worth sorting in a quiet moment past the first size, and at once past the second. */
const UNSORTED_CHARS = { quiet: 64 * 1024, most: 2 * 1024 * 1024 };
/** So are this many removals, which are short but may free much. */
const REMOVALS_TO_SORT = 16;
const NONE_UNSORTED = { count: 0, chars: 0, sum: 0 };
const BLANK: Summary = {
  format: STORE_FORMAT,
  head: EMPTY,
  tallies: {},
  size: { now: 0, peak: 0 },
  unsorted: NONE_UNSORTED,
};

/** They are kept among the long values, under keys that no row can have. */
const unsortedKey = (at: number): string => `\x02${at}`;

export function pagedTables(db: PageTables, limits = UNSORTED_CHARS): Tables {
  let summary = BLANK;
  let unsorted = new Map<string, string>();
  /** Of the unsorted commits that were really there. */
  let unsortedSum = 0;
  let held: string[] = [];

  const unsortedKeys = (): string[] => Array.from({ length: summary.unsorted.count }, (_, at) => unsortedKey(at));

  function checkUnsorted(): void {
    if (unsortedSum !== summary.unsorted.sum) throw damaged('a recent commit is missing or altered');
  }

  async function append(text: string, head: Head | null): Promise<void> {
    const { count, chars, sum } = summary.unsorted;
    const next = {
      ...summary,
      format: STORE_FORMAT,
      head,
      unsorted: { count: count + 1, chars: chars + text.length, sum: addSums(sum, hash(text)) },
    };
    await db.write({ summary: next, pages: new Map(), longValues: new Map([[unsortedKey(count), text]]) });
    summary = next;
    unsortedSum = next.unsorted.sum;
    overlay(unsorted, text);
  }

  async function sort(chunks: string[], head: Head | null): Promise<void> {
    const changes = new Map(unsorted);
    for (const chunk of chunks) overlay(changes, chunk);
    const write: PageWrite = {
      summary: { ...structuredClone(summary), format: STORE_FORMAT, head, unsorted: NONE_UNSORTED },
      pages: new Map(),
      longValues: new Map(unsortedKeys().map((key) => [key, undefined])),
    };
    await planWrite(db, write, changes);
    await db.write(write);
    summary = write.summary;
    unsorted = new Map();
    unsortedSum = 0;
  }

  async function read(query: RowQuery): Promise<string[]> {
    checkUnsorted();
    const table = prefixOf(query.scope, query.table);
    const newer = [...unsorted.values()].filter((line) => line.startsWith(table));
    if (newer.length === 0) return readChunks(db, summary, query);
    // Each newer line may knock one of the last rows out, so that many more are needed.
    const last = query.last === undefined ? undefined : query.last + newer.length;
    const ids = query.ids?.filter((id) => !unsorted.has(table + id));
    const older = await readChunks(db, summary, { ...query, ids, last });
    return [...chunksOf(new Selection(query).add(older.flatMap(splitLines)).add(newer).lines())];
  }

  async function dump(after: string): Promise<Dump> {
    const pages = await db.pagesAfter(after, LAST_KEY, PAGES_A_DUMP);
    if (pages.length === 0) return { chunks: [...chunksOf(withoutRemovals(unsorted))], sum: unsortedSum };
    const lines: string[] = [];
    let sum = 0;
    for (const page of pages.filter(isSound)) {
      const current = splitLines(page.text).filter((line) => !unsorted.has(keyOf(line)));
      const own = isIndex(tableOf(page.from)) ? [] : await unstub(db, current);
      lines.push(...own.filter((line) => line !== undefined));
      if (!own.includes(undefined)) sum = addSums(sum, page.sum);
    }
    return { chunks: [...chunksOf(lines)], sum, next: pages.at(-1)?.to };
  }

  return {
    async open() {
      held = [];
      const saved = await db.summary();
      if (saved && saved.format > STORE_FORMAT) return { format: saved.format, head: null, sum: 0, blank: false };
      const blank = !saved && (await db.pagesAfter('', LAST_KEY, 1)).length === 0;
      summary = saved ?? { ...BLANK, head: blank ? EMPTY : null };
      const texts = (await db.longValues(unsortedKeys())).filter((text) => typeof text === 'string');
      unsorted = new Map();
      for (const text of texts) overlay(unsorted, text);
      unsortedSum = texts.reduce((sum, text) => addSums(sum, hash(text)), 0);
      const sum = Object.values(summary.tallies).reduce(addSums, summary.unsorted.sum);
      return { format: summary.format, head: summary.head, sum, blank };
    },
    hold(chunks) {
      held.push(...chunks);
      return Promise.resolve();
    },
    async apply(rest, head) {
      const chunks = [...held.splice(0), ...rest];
      checkUnsorted();
      const chars = chunks.reduce((sum, chunk) => sum + chunk.length, summary.unsorted.chars);
      await (chars > limits.most ? sort(chunks, head) : append(joinLines(chunks.filter(Boolean)), head));
    },
    async tidy() {
      checkUnsorted();
      // One of format 1 stays as it is until its first commit. It kept no count, so all of it may then be waste.
      if (!summary.size) return { now: 0, peak: summary.format < STORE_FORMAT ? 0 : Infinity };
      const removals = [...unsorted.values()].filter(isRemoval).length;
      if (summary.unsorted.chars > limits.quiet || removals >= REMOVALS_TO_SORT) await sort([], summary.head);
      return summary.size;
    },
    read,
    verify: async (query) => void (await read(query)),
    dump,
  };
}
