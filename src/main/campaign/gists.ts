import { fold } from '../../shared/format';
import type { LogEntry } from '../../shared/model/log';

/**
 * Enough of a log entry to tell whether it is worth reading, as one line: its id, its marks and day, its words as they
 * were written, and its guns and all whom it mentions. A search meets every one, so they are read in place.
 */
export type Gist = string;

const BREAK = '\t';

export function gistOf({ id, day, notable, backstory, text, secret = '', gunIds = [], mentions = [] }: LogEntry): Gist {
  const ids = new Set([...gunIds, ...mentions.flatMap((mention) => mention.ids)]);
  const marked = `${notable ? 'n' : '-'}${backstory ? 'b' : '-'}${day}`;
  // A file may name a gun that is gone by any id.
  return [id, marked, fold(`${text} ${secret}`), ...ids, ''].join(BREAK).replaceAll('\n', ' ');
}

const marksAt = (gist: Gist): number => gist.indexOf(BREAK) + 1;
const wordsAt = (gist: Gist): number => gist.indexOf(BREAK, marksAt(gist)) + 1;

export const idIn = (gist: Gist): string => gist.slice(0, marksAt(gist) - 1);
export const isNotable = (gist: Gist): boolean => gist[marksAt(gist)] === 'n';
export const isBackstory = (gist: Gist): boolean => gist[marksAt(gist) + 1] === 'b';
export const dayIn = (gist: Gist): number => Number(gist.slice(marksAt(gist) + 2, wordsAt(gist) - 1));

/** Whether it has a folded word among its own, or names any of those who are called by that word. */
export function tellsOf(gist: Gist, word: string, called: ReadonlySet<string>): boolean {
  const from = wordsAt(gist);
  const at = gist.indexOf(word, from);
  if (at < 0 && called.size === 0) return false;
  let end = gist.indexOf(BREAK, from);
  if (at >= 0 && at < end) return true;
  while (end < gist.length - 1) {
    const start = end + 1;
    end = gist.indexOf(BREAK, start);
    if (called.has(gist.slice(start, end))) return true;
  }
  return false;
}
