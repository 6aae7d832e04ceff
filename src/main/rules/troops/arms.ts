import { spelled } from '../../../shared/format';
import type { NamedPattern, patternFinder } from '../patterns/everyday-names';

// Counts and guns as they are typed.

export const MOST_GUNS_EACH = 10;

export type Arms = NamedPattern & { count: number };
export type Finder = ReturnType<typeof patternFinder>;

const COUNTS = new Map([
  ...Array.from({ length: 99 }, (_, index): [string, number] => [spelled(index + 1), index + 1]),
  ...Object.entries({ a: 1, an: 1, the: 1, their: 1, pair: 2, brace: 2, dozen: 12, score: 20 }),
]);

/** `6 bandits`, `six bandits`, `a brace of pistols`, `bandit x6` */
export function counted(clause: string): { count: number | null; text: string } {
  const figures =
    /^(?<count>-?\d+)(?:\s*[x×](?=\s)|\s*×)?\s*(?<text>.*)$/i.exec(clause) ??
    /^(?<text>.+?)\s+[x×]\s*(?<count>\d+)$/i.exec(clause);
  if (figures?.groups) return { count: Number(figures.groups.count), text: figures.groups.text ?? '' };
  const [, word = '', text = ''] = /^(?:a (?=pair|brace|dozen|score))?(\S+) (?:of )?(.+)$/i.exec(clause) ?? [];
  const count = COUNTS.get(word.toLowerCase());
  return count ? { count, text } : { count: null, text: clause };
}

export function armsIn(clause: string, find: Finder): Arms | null {
  const whole = find(clause);
  if (whole) return { ...whole, count: 1 };
  const { count, text } = counted(clause);
  const named = find(text);
  return named && { ...named, count: count ?? 1 };
}
