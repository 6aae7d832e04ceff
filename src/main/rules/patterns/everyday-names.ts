import { fold } from '../../../shared/format';
import type { Pattern } from '../../../shared/model/pattern';
import { MOST_ENCHANTMENT } from '../../../shared/terms';
import type { Rules } from '../rulebook/rules';
import { namesOf, whyNotOffered } from './catalog';

/** What people call guns. Of several patterns, the first that the campaign sells is meant. */
const EVERYDAY: Record<string, string[]> = {
  musket: ['flintlock-musket', 'heavy-musket'],
  pistol: ['flintlock-pistol', 'dragon'],
  flintlock: ['flintlock-musket'],
  matchlock: ['arquebus'],
  'wheel-lock': ['dragon'],
  harquebus: ['arquebus'],
  hackbut: ['arquebus'],
  'hand cannon': ['handgun'],
  handgonne: ['handgun'],
  musketoon: ['blunderbuss'],
  rifle: ['army-rifle'],
  carbine: ['civil-war-carbine'],
  revolver: ['single-action-revolver'],
  'six-shooter': ['single-action-revolver'],
  pepperbox: ['cap-and-ball-revolver'],
  gatling: ['gatling-gun'],
  'swivel gun': ['rabinet'],
  mortar: ['bombard'],
  'organ gun': ['ribald'],
};

export interface NamedPattern {
  pattern: Pattern;
  /** From `Caliver +1`. */
  enchantment: number;
  /** It is the pattern's own name, and no guess at what was meant. */
  exact: boolean;
}

function wordsOf(name: string): string[] {
  return fold(name).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for a singular and its plural. */
function stem(word: string): string {
  return word.replace(/e?s+(es)?$|e$/, '');
}

/** Ways to tell that two names are one, from the strictest. An empty key matches nothing. */
const KEYS: ((words: string[]) => string)[] = [
  (words) => words.join(''),
  (words) => stem(words.join('')),
  // As a list is filed: "Pistol, flintlock".
  (words) => words.map(stem).sort().join(''),
  // Period spellings differ in their vowels and doubled letters.
  (words) => {
    const consonants = stem(words.join(''))
      .replace(/(?!^)[aeiouy]/g, '')
      .replace(/[kq]/g, 'c')
      .replace(/(.)\1+/g, '$1');
    return consonants.length >= 4 ? consonants : '';
  },
];

/** Gives a function that finds the pattern that a name means, whatever its case, plural, hyphens or word order. */
export function patternFinder(patterns: readonly Pattern[], rules: Rules): (name: string) => NamedPattern | null {
  const inUse = patterns.filter(({ retired }) => !retired);
  const own = inUse.flatMap((pattern) => namesOf(pattern).map((name) => ({ name, pattern, exact: true })));
  const everyday = Object.entries(EVERYDAY).flatMap(([name, ids]) => {
    const meant = ids.flatMap((id) => inUse.find((pattern) => pattern.id === id) ?? []);
    const pattern = meant.find((one) => !whyNotOffered(one, rules)) ?? meant[0];
    return pattern ? { name, pattern, exact: false } : [];
  });
  // A later entry replaces an earlier, so a pattern's own name goes last.
  const entries = [...everyday, ...own.toReversed()];
  const indexes = KEYS.map((key) => ({ key, index: new Map(entries.map((one) => [key(wordsOf(one.name)), one])) }));

  const find = (name: string, enchantment: number, ways = indexes): NamedPattern | null => {
    const words = wordsOf(name);
    for (const [way, { key, index }] of ways.entries()) {
      const found = key(words) ? index.get(key(words)) : undefined;
      if (found) return { pattern: found.pattern, enchantment, exact: found.exact && way < KEYS.length - 1 };
    }
    return null;
  };
  return (name) => {
    const plus = /(?:^|\s|(?=\+))([+-]\d)(?=\s|$)/.exec(name);
    const enchantment = Number(plus?.[1] ?? 0);
    if (!plus || Math.abs(enchantment) > MOST_ENCHANTMENT) return find(name, 0);
    // A pattern of the DM's own may have a plus in its name.
    return find(name, 0, indexes.slice(0, 1)) ?? find(name.replace(plus[0], ' '), enchantment);
  };
}
