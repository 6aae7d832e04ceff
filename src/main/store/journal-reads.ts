import { chunksIn } from './journal';
import { splitLines } from './lines';
import type { RowQuery } from './rows';
import { Selection } from './select';
import { currentFiles, listFiles } from './survey';

/** Answers a query by going through the whole journal. Slow, but it needs no room on the disk. */
export async function readJournal(folder: string, upTo: number, query: RowQuery): Promise<string[]> {
  const selection = new Selection(query);
  for await (const chunk of chunksIn(currentFiles(await listFiles(folder)), upTo)) selection.add(splitLines(chunk));
  return selection.lines();
}
