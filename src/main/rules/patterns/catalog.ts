import { fold } from '../../../shared/format';
import type { FigureKey, Pattern } from '../../../shared/model/pattern';
import { ERAS } from '../../../shared/terms';
import type { Provenance } from '../../../shared/totals';
import { FIRE_POT } from '../rulebook/engines';
import type { Rules } from '../rulebook/rules';
import { CAMPAIGN, HOUSE, ruling } from '../sources';
import { ARTILLERY } from './artillery';
import { bookPattern, cite, variant, type BookPattern } from './book-pattern';
import { BOOT_HILL_GUNS } from './boot-hill';
import { ENGINES } from './engines';
import { SMALL_ARMS } from './small-arms';

const PRINTED = [...ARTILLERY, ...SMALL_ARMS];

/** A printed row's figures under another name, which makes none of them published. */
function borrowed(id: string, source: Provenance): BookPattern {
  const row = PRINTED.find(({ pattern }) => pattern.id === id);
  if (!row) throw new Error(`No printed pattern "${id}"`);
  return { pattern: row.pattern, source, sources: {} };
}

// prettier-ignore
const DESCRIBED: BookPattern[] = [
  variant(borrowed('demi-culverin', ruling('Reconstructed from the demi-culverin')), {
    id: 'dolphin', name: 'Dolphin',
    note: 'A reconstruction: the short list’s class between saker and culverin, with the demi-culverin’s figures.',
    sources: cite(ruling('Clowes, The Royal Navy, vol. I'), 'powderLb'),
  }),
  bookPattern(HOUSE, {
    name: 'Pot de fer', family: 'artillery', era: 'early', form: 'pot-de-fer', rangeUnit: 'yd', usualShot: 'bolt',
    note: 'An iron bottle that throws a great bolt.',
    figures: {
      cost: 100, weightLb: 25, lengthIn: 24, caliberIn: 1.5, shotLb: 1, powderLb: 0.25, leastRange: 10, longRange: 100,
      damageSM: '2d4', damageL: '2d6', roundsPerShot: 4, minCrew: 2, maxCrew: 3, wood: 0.5, defensivePoints: 0.5,
    },
  }),
  variant(borrowed('arquebus', HOUSE), {
    id: 'heavy-musket', name: 'Heavy musket', note: 'An enlarged arquebus that jumps in its rest.',
    figures: { cost: 650, damageSM: '2d6', damageL: '1d10', toHit: -1 },
  }),
  variant(borrowed('blunderbuss', HOUSE), {
    id: 'spring-gun', name: 'Spring gun', form: 'spring-gun',
    note: 'A blunderbuss on a swivel, with three or four trip-wires. By a house rule it attacks once, as level 0, at short range.',
  }),
  bookPattern(HOUSE, {
    name: 'Petard', family: 'charge', era: 'early', form: 'petard', rangeUnit: 'yd',
    note: 'A bucket of powder, hung on a gate by hand. If it goes off early, it catches the bearer.',
    figures: {
      cost: 200, weightLb: 30, lengthIn: 14, powderLb: 10, damageSM: '5d6', damageL: '5d6',
      wood: 12, earth: 2, softStone: 4, hardRock: 2,
    },
  }),
  bookPattern(HOUSE, {
    name: 'Greek fire', family: 'charge', era: 'early', form: 'fire-pot',
    note: 'It keeps burning, even on water. Only sand, vinegar or urine puts it out.',
    figures: {
      cost: FIRE_POT.cost, weightLb: 5, lengthIn: 9, shortRange: 1, mediumRange: 2, longRange: 3,
      damageSM: FIRE_POT.damage, damageL: FIRE_POT.damage, ...FIRE_POT.siege,
    },
  }),
];

const CATALOG = new Map(
  [...PRINTED, ...DESCRIBED, ...BOOT_HILL_GUNS, ...ENGINES].map((entry) => [entry.pattern.id, entry]),
);
const ORDER = new Map([...CATALOG.keys()].map((id, index) => [id, index]));

export const BOOK_PATTERNS: readonly Pattern[] = [...CATALOG.values()].map(({ pattern }) => pattern);

/** The pattern as shipped; undefined for one of the DM's own. */
export function bookPatternOf(id: string): Pattern | undefined {
  return CATALOG.get(id)?.pattern;
}

/** The order of the printed tables, then the DM's own patterns. */
export function inBookOrder(patterns: Iterable<Pattern>): Pattern[] {
  const place = ({ id }: Pattern): number => ORDER.get(id) ?? ORDER.size;
  return [...patterns].sort((a, b) => place(a) - place(b));
}

export function provenanceOf(pattern: Pattern, key: FigureKey): Provenance {
  const entry = CATALOG.get(pattern.id);
  if (entry?.pattern.figures[key] !== pattern.figures[key]) return CAMPAIGN;
  return entry.sources[key] ?? entry.source;
}

const OTHER_NAMES: Partial<Record<string, string[]>> = {
  caliver: ['caviler', 'matchlock musket'],
  dragon: ['dagg', 'horse pistol', 'wheel-lock pistol', 'dragon (dagg, horse pistol)'],
  'heavy-musket': ['heavy musket on a rest'],
};

/** Every name that a pattern answers to in a search or an import, folded. */
export function namesOf(pattern: Pattern): string[] {
  // One of the book's that has given up its name to the DM's own gives up the rest too.
  const asInBook = bookPatternOf(pattern.id)?.name === pattern.name;
  return [fold(pattern.name), ...(asInBook ? [pattern.id, ...(OTHER_NAMES[pattern.id] ?? [])] : [])];
}

const SHORT_LIST = ['handgun', 'ribald', 'serpentine', 'saker', 'dolphin', 'culverin', 'cannon', 'bombard'];
const LONG_LIST = ARTILLERY.map(({ pattern }) => pattern.id);

/** Why the shop does not offer a pattern, or null if it does. The DM can place one regardless. */
export function whyNotOffered(pattern: Pattern, { limits }: Rules): string | null {
  if (pattern.retired) return 'This pattern is retired.';
  if (ERAS.indexOf(pattern.era) > ERAS.indexOf(limits.ceiling.value)) return 'It is later than this campaign’s guns.';
  const [listed, other] = limits.shortList.value ? [SHORT_LIST, LONG_LIST] : [LONG_LIST, SHORT_LIST];
  if (listed.includes(pattern.id) || !other.includes(pattern.id)) return null;
  return limits.shortList.value ? 'It is not on the short list.' : 'It belongs to the short list.';
}
