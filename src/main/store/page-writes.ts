import { bareLine, endOf, indexOf, isRemoval, keyOf, runsOf, tableOf, tagPrefix, tagsOf, valueOf } from './lines';
import { addSums, charsOf, isLong, hasStubs, linesByKey, makePage, pageAt, pagesFor, stubOf } from './pages';
import type { RowPage, PageTables, PageWrite } from './pages';

const PAGE_CHARS = 8000;

type Lines = Map<string, string>;

/** Puts the changed lines of one table into `write`, and gives the changes that its tag index needs. */
async function planTable(db: PageTables, write: PageWrite, table: string, changes: Lines): Promise<Lines> {
  const { tallies, size } = write.summary;
  const index: Lines = new Map();
  const note = (line: string, present: boolean): void => {
    for (const tag of tagsOf(line)) {
      const key = tagPrefix(table, tag) + keyOf(line).slice(table.length);
      index.set(key, bareLine(key, present));
    }
  };
  const edit = (page: RowPage, keys: string[]): string[] => {
    const lines = linesByKey(page);
    for (const key of keys) {
      const old = lines.get(key);
      const line = changes.get(key) as string;
      if (old) note(old, false);
      if (old && hasStubs(old)) write.longValues.set(key, undefined);
      lines.delete(key);
      if (size) size.now -= charsOf(old);
      if (isRemoval(line)) continue;
      note(line, true);
      if (isLong(line)) write.longValues.set(key, valueOf(line));
      lines.set(key, isLong(line) ? stubOf(line, valueOf(line)) : line);
      if (size) size.now += charsOf(lines.get(key));
    }
    return [...lines.keys()].sort().map((key) => lines.get(key) as string);
  };

  const keys = [...changes.keys()].sort();
  const blank: RowPage = { from: table, to: endOf(table), text: '', sum: 0 };
  const touched: [RowPage, string[]][] = table in tallies ? await pagesFor(db, table, keys) : [[blank, keys]];
  let tally = tallies[table] ?? 0;
  /** Where a run of emptied pages began: the next page takes over their keys. */
  let vacated: string | undefined;
  for (let at = 0; at < touched.length; at++) {
    const [page, own] = touched[at] as [RowPage, string[]];
    const lines = edit(page, own);
    const from = vacated ?? page.from;
    tally = addSums(tally, -page.sum);
    write.pages.set(page.to, undefined);
    vacated = lines.length === 0 && page.to !== blank.to ? from : undefined;
    if (vacated !== undefined) {
      if (touched[at + 1]?.[0].from !== page.to) touched.splice(at + 1, 0, [await pageAt(db, table, page.to), []]);
    } else if (lines.length === 0 && from === table) {
      // The table is empty. A tally that is not nought now stays, as evidence of damage.
      if (tally === 0) Reflect.deleteProperty(tallies, table);
      return index;
    } else {
      for (const made of split(from, page.to, lines)) {
        write.pages.set(made.to, made);
        tally = addSums(tally, made.sum);
      }
    }
  }
  tallies[table] = tally;
  return index;
}

function split(from: string, to: string, lines: string[]): RowPage[] {
  const size = lines.reduce((sum, line) => sum + line.length, 0);
  const runs = size > PAGE_CHARS * 1.5 ? [...runsOf(lines, PAGE_CHARS)] : [lines];
  const bounds = [from, ...runs.slice(1).map((run) => keyOf(run[0] as string)), to];
  return runs.map((run, at) => makePage(bounds[at] as string, bounds[at + 1] as string, run));
}

/** Works out every page that the changed lines touch. It only reads; the caller saves `write` in one transaction. */
export async function planWrite(db: PageTables, write: PageWrite, changes: Lines): Promise<void> {
  const tables = new Map<string, Lines>();
  for (const [key, line] of changes) {
    const table = tableOf(key);
    tables.set(table, (tables.get(table) ?? new Map<string, string>()).set(key, line));
  }
  const plans = [...tables].map(async ([table, lines]) => {
    const index = await planTable(db, write, table, lines);
    if (index.size > 0) await planTable(db, write, indexOf(table), index);
  });
  await Promise.all(plans);
  const { size } = write.summary;
  if (size) size.peak = Math.max(size.peak, size.now);
}
