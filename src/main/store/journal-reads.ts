import { chunksIn } from './journal';
import { isRemoval, keyOf, prefixOf, splitLines, tagsOf } from './lines';
import type { RowQuery } from './rows';
import { currentFiles, listFiles } from './survey';

/** Answers a query by going through the whole journal. Slow, but it needs no room on the disk. */
export async function readJournal(folder: string, upTo: number, query: RowQuery): Promise<string[]> {
  const table = prefixOf(query.scope, query.table);
  const [ids, tags] = [query.ids && new Set(query.ids), query.tags && new Set(query.tags)];
  const lines = new Map<string, string>();
  for await (const chunk of chunksIn(currentFiles(await listFiles(folder)), upTo)) {
    for (const line of splitLines(chunk).filter((each) => each.startsWith(table))) {
      const id = keyOf(line).slice(table.length);
      if ((ids && !ids.has(id)) || (query.before !== undefined && id >= query.before)) continue;
      if (isRemoval(line) || (tags && !tagsOf(line).some((tag) => tags.has(tag)))) lines.delete(id);
      else lines.set(id, line);
    }
  }
  const sorted = [...lines.keys()].sort().slice(Math.max(0, lines.size - (query.last ?? Infinity)));
  return sorted.map((id) => lines.get(id) as string);
}
