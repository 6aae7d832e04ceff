import { chunksOf, endOf, indexOf, joinLines, keyOf, prefixOf, splitLines, tagPrefix, tagPrefixOf } from './lines';
import { addSums, checked, damaged, hasStubs, linesByKey, pageAt, pagesFor, unstub } from './pages';
import type { PageTables, RowPage, Summary } from './pages';
import type { RowQuery } from './rows';
import { lastOf } from './select';

const PAGES_A_REQUEST = 128;
const PAGES_BACK = 32;
/** For more, it is quicker to read all of the index that lies between them. */
const TAGS_ONE_BY_ONE = 300;

async function wholeTable(db: PageTables, table: string, tally: number | undefined): Promise<string[]> {
  const texts: string[] = [];
  let sum = 0;
  const after = async (key = endOf(table)): Promise<RowPage[]> =>
    key < endOf(table) ? db.pagesAfter(key, endOf(table), PAGES_A_REQUEST) : [];
  for (let pages = await after(table); pages.length > 0;) {
    // The next are fetched while these are checked.
    const next = after(pages.at(-1)?.to);
    for (const page of pages) {
      texts.push(checked(page).text);
      sum = addSums(sum, page.sum);
    }
    pages = await next;
  }
  if (sum !== (tally ?? 0)) throw damaged('a table does not add up');
  return texts;
}

/** The last `count` lines with keys from `from` up to `to`, walking back by more and more pages at a time. */
async function lastLines(db: PageTables, table: string, from: string, to: string, count: number): Promise<string[]> {
  const runs: string[][] = [];
  let found = 0;
  let ahead: RowPage[] = [];
  async function pageFiled(key: string): Promise<RowPage> {
    if (ahead.length === 0) ahead = await db.pagesBack(table, key, Math.min(PAGES_BACK, runs.length + 1));
    const next = ahead.shift();
    return checked(next?.to === key ? next : undefined);
  }
  let page = await (to === endOf(table) ? pageFiled(to) : pageAt(db, table, to));
  for (;;) {
    const run = splitLines(page.text).filter((line) => keyOf(line) >= from && keyOf(line) < to);
    runs.push(run);
    found += run.length;
    if (found >= count || page.from <= from) return lastOf(runs.reverse().flat(), count);
    page = await pageFiled(page.from);
  }
}

async function taggedIds(db: PageTables, table: string, query: RowQuery): Promise<string[]> {
  const prefixes = new Set(query.tags?.map((tag) => tagPrefix(table, tag)));
  if (prefixes.size > TAGS_ONE_BY_ONE) {
    const sorted = [...prefixes].sort();
    const lines = await lastLines(db, indexOf(table), sorted[0] as string, endOf(sorted.at(-1) as string), Infinity);
    return lines.map(keyOf).flatMap((key) => {
      const prefix = tagPrefixOf(key);
      return prefixes.has(prefix) ? key.slice(prefix.length) : [];
    });
  }
  const count = query.ids ? Infinity : (query.last ?? Infinity);
  const lists = [...prefixes].map(async (prefix) => {
    const to = query.before === undefined ? endOf(prefix) : prefix + query.before;
    return (await lastLines(db, indexOf(table), prefix, to, count)).map((line) => keyOf(line).slice(prefix.length));
  });
  return (await Promise.all(lists)).flat();
}

async function linesFor(db: PageTables, table: string, ids: string[]): Promise<string[]> {
  const keys = ids.map((id) => table + id);
  return (await pagesFor(db, table, keys)).flatMap(([page, own]) => {
    const lines = linesByKey(page);
    return own.flatMap((key) => lines.get(key) ?? []);
  });
}

async function matchingLines(db: PageTables, { tallies }: Summary, query: RowQuery): Promise<string[]> {
  const { ids, tags, last, before } = query;
  const table = prefixOf(query.scope, query.table);
  if (!((tags ? indexOf(table) : table) in tallies)) return [];
  if (!ids && !tags) {
    return lastLines(db, table, table, before === undefined ? endOf(table) : table + before, last ?? Infinity);
  }
  const tagged = tags && new Set(await taggedIds(db, table, query));
  const wanted = [...new Set(ids ?? tagged)]
    .filter((id) => (!tagged || tagged.has(id)) && (before === undefined || id < before))
    .sort();
  return lastOf(await linesFor(db, table, tagged ? lastOf(wanted, last) : wanted), last);
}

async function withLongValues(db: PageTables, chunk: string): Promise<string> {
  if (!hasStubs(chunk)) return chunk;
  const lines = await unstub(db, splitLines(chunk));
  if (!lines.every((line) => line !== undefined)) throw damaged('a long row is missing or altered');
  return joinLines(lines);
}

export async function readChunks(db: PageTables, summary: Summary, query: RowQuery): Promise<string[]> {
  const table = prefixOf(query.scope, query.table);
  const chunks = [query.ids, query.tags, query.last, query.before].every((limit) => limit === undefined)
    ? await wholeTable(db, table, summary.tallies[table])
    : [...chunksOf(await matchingLines(db, summary, query))];
  return Promise.all(chunks.map((chunk) => withLongValues(db, chunk)));
}
