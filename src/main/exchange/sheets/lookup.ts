import { fold } from '../../../shared/format';
import { LIMITS } from '../../../shared/limits';
import type { Pattern } from '../../../shared/model/pattern';
import type { Campaign } from '../../campaign/campaign';
import { inBookOrder } from '../../rules/patterns/catalog';
import { patternFinder, patternsFitting, patternsLike, withoutPlus } from '../../rules/patterns/everyday-names';
import { withoutCount } from './cells';

/** What a name in a sheet comes to. */
export interface Meaning {
  /** Without its plus or its count. */
  name: string;
  count?: number;
  enchantment: number;
  /** Undefined until the DM has chosen, where several patterns fit or none does. */
  pattern?: Pattern;
  fits: Pattern[];
  /** It is no pattern's own name, so the DM is shown what it was taken for. */
  asks: boolean;
}

export interface Lookup {
  offered: Pattern[];
  find(written: string): Meaning;
  nearest(name: string): Pattern[];
}

const MOST_NEAREST = 5;

/** `chosen` has the DM's word on a name, by the name folded. */
export function lookupIn({ patterns, rules }: Campaign, chosen: Record<string, string | null>): Lookup {
  const all = inBookOrder(patterns.all());
  const offered = all.filter(({ retired }) => !retired);
  // A retired pattern still has guns, which are exported under its name.
  const retiredToo = patternFinder(
    all.map((pattern) => ({ ...pattern, retired: false })),
    rules,
  );
  const [named, fitting] = [patternFinder(offered, rules), patternsFitting(offered)];
  const byName = new Map(all.map((pattern) => [pattern.name, pattern]));
  const choices = new Map(Object.entries(chosen));

  function meaningOf(written: string): Meaning {
    const own = retiredToo(written);
    const sure = byName.get(written) ?? (own?.exact ? patterns.get(own.pattern.id) : undefined);
    const [name, enchantment] =
      sure && (byName.has(written) || !own?.enchantment) ? [written, 0] : withoutPlus(written);
    const guess = sure ?? named(name)?.pattern;
    const fits = sure ? [sure] : [...new Set([guess ?? [], fitting(name)].flat())];
    const choice = choices.get(fold(name));
    const pattern = choice === undefined ? (fits.length === 1 ? guess : undefined) : patterns.find(choice ?? '');
    return { name, enchantment, pattern, fits, asks: !sure };
  }

  function countedMeaningOf(written: string): Meaning {
    const [whole, [name, count]] = [meaningOf(written), withoutCount(written)];
    return whole.asks && count ? { ...meaningOf(name), count } : whole;
  }

  const meanings = new Map<string, Meaning>();
  function find(written: string): Meaning {
    const meaning = meanings.get(written) ?? countedMeaningOf(written.slice(0, LIMITS.nameLength));
    meanings.set(written, meaning);
    return meaning;
  }
  const nearest = (name: string): Pattern[] => {
    const { fits } = find(name);
    return (fits.length > 0 ? fits : patternsLike(offered, name)).slice(0, MOST_NEAREST);
  };
  return { offered, find, nearest };
}
