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
  grenade: ['greek-fire'],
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

/** `Caliver +1` as a name and an enchantment. */
export function withoutPlus(name: string): [string, number] {
  const plus = /,?(?:^|\s|(?=[+(]))\(?([+-]\d)\)?(?=\s|$)/.exec(name.replace('−', '-'));
  const enchantment = Number(plus?.[1] ?? 0);
  if (!plus || enchantment === 0 || Math.abs(enchantment) > MOST_ENCHANTMENT) return [name, 0];
  return [`${name.slice(0, plus.index)} ${name.slice(plus.index + plus[0].length)}`.trim(), enchantment];
}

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
    const [bare, enchantment] = withoutPlus(name);
    if (enchantment === 0) return find(name, 0);
    // A pattern of the DM's own may have a plus in its name.
    return find(name, 0, indexes.slice(0, 1)) ?? find(bare, enchantment);
  };
}

/** Gives a function that lists the patterns with all of a name's words in one of their own: `Musket` fits three. */
export function patternsFitting(patterns: readonly Pattern[]): (name: string) => Pattern[] {
  const stems = (name: string): string[] => wordsOf(name).map(stem);
  const all = patterns.map((pattern) => ({ pattern, names: namesOf(pattern).map(stems) }));
  return (name) => {
    const words = stems(name);
    const fits = (own: string[]): boolean => words.length > 0 && words.every((word) => own.includes(word));
    return all.flatMap(({ pattern, names }) => (names.some(fits) ? pattern : []));
  };
}

/** Under this share of their pairs of letters, two names are not alike. */
const ALIKE = 0.55;
/** What is listed beside guns, and named after them. */
const GEAR =
  /\b(balls?|shot|bullets?|powder|cartridges?|ammo|ammunition|horns?|flasks?|cases?|holsters?|rests?|mou?lds?)( ?\(.*\))?$/i;
const POUNDER = /\b(\d+)[ -]?(pounder|pdr)/i;

/** The patterns that a name which fits none may mean, the likeliest first. None for a rope or a potion. */
export function patternsLike(patterns: readonly Pattern[], name: string): Pattern[] {
  if (GEAR.test(name)) return [];
  const pounds = Number(POUNDER.exec(name)?.[1]);
  if (pounds > 0) {
    const apart = ({ figures }: Pattern): number => Math.abs(figures.shotLb - pounds);
    return patterns.filter(({ form }) => form === 'cannon').sort((a, b) => apart(a) - apart(b));
  }
  const pairsOf = (text: string): Set<string> =>
    new Set(wordsOf(text).flatMap((word) => [...word].map((_, at) => ` ${word}`.slice(at, at + 2))));
  const [wanted, stems] = [
    pairsOf(name),
    wordsOf(name)
      .map(stem)
      .filter((word) => word !== 'gun'),
  ];
  const likeness = (own: string): number => {
    const pairs = [...pairsOf(own)];
    const spelling = (2 * pairs.filter((pair) => wanted.has(pair)).length) / (pairs.length + wanted.size);
    // The last word says what it is, so a `Brace of pistols` is like every pistol, and a `Light mace` like no light gun.
    return spelling + (stems.includes(stem(wordsOf(own).at(-1) ?? '')) ? ALIKE : 0);
  };
  const everydayNames = ({ id }: Pattern): string[] =>
    Object.entries(EVERYDAY).flatMap(([everyday, ids]) => (ids.includes(id) ? everyday : []));
  return patterns
    .map((pattern) => ({ pattern, like: Math.max(...[...namesOf(pattern), ...everydayNames(pattern)].map(likeness)) }))
    .filter(({ like }) => like >= ALIKE)
    .sort((a, b) => b.like - a.like)
    .map(({ pattern }) => pattern);
}
