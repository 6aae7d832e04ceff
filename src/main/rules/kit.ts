import { sumOf } from '../../shared/lists';
import type { Rule } from '../../shared/rule';
import type { Era } from '../../shared/terms';
import type { Term, Total } from '../../shared/totals';
import { GP_WEIGHT_PER_LB, nearest } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import { weightOf } from './figures';
import type { GunSpec } from './gun-spec';
import type { Rules } from './rulebook/rules';
import { PHB, weakest } from './sources';
import { multiplier, plain, term } from './totals';

type Gear = keyof Rules['kit']['smallArm'];

const CLEANING: Gear[] = ['pouch', 'ramrod', 'scraper', 'extractor', 'rags', 'oil'];
const LOOSE_LOADING: Gear[] = ['flask', 'touchbox', ...CLEANING, 'mold', 'lead'];
const MATCH: Gear[] = ['matchcord', 'flintAndSteel'];

const BY_LOCK: Record<Era, Gear[]> = {
  early: [...LOOSE_LOADING, ...MATCH],
  matchlock: [...LOOSE_LOADING, ...MATCH],
  'wheel-lock': [...LOOSE_LOADING, 'spanner', 'pyrite'],
  flintlock: [...LOOSE_LOADING, 'flints'],
  'boot-hill': CLEANING,
};

export interface Kit {
  /** Each item by name, with its weight in pounds. */
  items: Term[];
  weightLb: number;
  /** It takes a second man to carry the rest and tend the fire. */
  helper: boolean;
  /** The gun and its kit together, in gold pieces of weight. */
  encumbrance: Total;
}

function gearOf({ pattern, rules }: GunSpec): Rule<number>[] {
  const { crewed, firearm, needsRest } = weaponKind(pattern);
  if (crewed && firearm) return Object.values(rules.kit.artillery);
  const gear: Gear[] = firearm ? BY_LOCK[pattern.era] : [];
  return [...gear, ...(needsRest ? (['rest'] as const) : [])].map((name) => rules.kit.smallArm[name]);
}

export function weightTerm(spec: GunSpec): Term {
  const { value, terms } = weightOf(spec);
  return plain(`The ${weaponKind(spec.pattern).engine ? 'engine' : 'gun'}, in pounds`, value, weakest(terms));
}

export function kitOf(spec: GunSpec): Kit {
  const items = gearOf(spec).map((rule) => term(rule));
  const weightLb = nearest(
    sumOf(items, (item) => item.value),
    100,
  );
  const gun = weightTerm(spec);
  const terms = [
    gun,
    ...(weightLb > 0 ? [plain('Its kit, in pounds', weightLb, weakest(items))] : []),
    multiplier('Gold pieces to the pound', GP_WEIGHT_PER_LB, PHB),
  ];
  return {
    items,
    weightLb,
    helper: weaponKind(spec.pattern).needsRest,
    encumbrance: { value: nearest((gun.value + weightLb) * GP_WEIGHT_PER_LB), terms },
  };
}
