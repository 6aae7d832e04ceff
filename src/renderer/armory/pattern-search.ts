import type { PatternListing } from '../../shared/contract/patterns';
import { fold, wordsSought } from '../../shared/format';

/** Every word must be found, in any order. */
export function answersTo({ names }: PatternListing, text: string): boolean {
  return wordsSought(text).every((word) => names.join(' ').includes(word));
}

/** The best match first: `cannon` finds the cannon before the demi-cannon. Those not for sale come last. */
export function patternsMatching(patterns: PatternListing[], text: string): PatternListing[] {
  const wanted = fold(text);
  const rank = ({ names, hidden }: PatternListing): number =>
    names.includes(wanted) ? 0 : (names.some((name) => name.startsWith(wanted)) ? 1 : 3) + Number(!!hidden);
  return patterns.filter((pattern) => !pattern.retired && answersTo(pattern, text)).sort((a, b) => rank(a) - rank(b));
}
