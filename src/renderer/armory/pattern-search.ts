import type { PatternListing } from '../../shared/contract/patterns';
import { fold } from '../../shared/format';

/** The best match first: `cannon` finds the cannon before the demi-cannon. Those not for sale come last. */
export function patternsMatching(patterns: PatternListing[], text: string): PatternListing[] {
  const wanted = fold(text);
  const rank = ({ names, hidden }: PatternListing): number =>
    names.includes(wanted) ? 0 : (names.some((name) => name.startsWith(wanted)) ? 1 : 3) + Number(!!hidden);
  return patterns
    .filter(({ retired, names }) => !retired && wanted.split(' ').every((word) => names.join(' ').includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}
