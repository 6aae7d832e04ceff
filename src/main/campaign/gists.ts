import { fold } from '../../shared/format';
import type { LogEntry, Mention } from '../../shared/model/log';

/**
 * Enough of a log entry to tell whether it is worth reading, as one line: its id, its marks and day, its words as they
 * were written, its guns and, after an empty field, all whom its words name. A search meets every one, so they are read in place.
 */
export type Gist = string;

const BREAK = '\t';

/** A word that is searched for, folded, and the guns and people that have it in their names. */
export interface Sought {
  word: string;
  called: ReadonlySet<string>;
}

const givesNames = ({ form, ids }: Mention): boolean =>
  form === 'spoken' || form === 'roll' || (form !== 'count' && ids.length === 1);

export function gistOf({ id, day, notable, backstory, text, secret = '', gunIds = [], mentions = [] }: LogEntry): Gist {
  const named = new Set(mentions.filter(givesNames).flatMap(({ ids }) => ids));
  const marked = `${notable ? 'n' : '-'}${backstory ? 'b' : '-'}${day}`;
  // A file may name a gun that is gone by any id.
  return [id, marked, fold(`${text} ${secret}`), ...gunIds, '', ...named, ''].join(BREAK).replaceAll('\n', ' ');
}

const marksAt = (gist: Gist): number => gist.indexOf(BREAK) + 1;
const wordsAt = (gist: Gist): number => gist.indexOf(BREAK, marksAt(gist)) + 1;

export const idIn = (gist: Gist): string => gist.slice(0, marksAt(gist) - 1);
export const isNotable = (gist: Gist): boolean => gist[marksAt(gist)] === 'n';
export const isBackstory = (gist: Gist): boolean => gist[marksAt(gist) + 1] === 'b';
export const dayIn = (gist: Gist): number => Number(gist.slice(marksAt(gist) + 2, wordsAt(gist) - 1));

/** Whether it has the word among its own, or has the id of any who are called by it. */
function touches(gist: Gist, { word, called }: Sought): boolean {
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

/** Whether its words might hold all that is sought, with the name of at most one of its guns to help. */
export function tellsOf(gist: Gist, sought: Sought[]): boolean {
  for (const one of sought) if (!touches(gist, one)) return false;
  if (sought.length === 1) return true;
  const [, , words = '', ...ids] = gist.split(BREAK);
  const named = ids.splice(ids.indexOf(''));
  const missing = sought.filter(({ word, called }) => !words.includes(word) && !named.some((id) => called.has(id)));
  return missing.length === 0 || ids.some((id) => missing.every(({ called }) => called.has(id)));
}
