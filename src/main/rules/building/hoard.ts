import type { HoardOrder } from '../../../shared/contract/building';
import type { Gun } from '../../../shared/model/gun';
import type { Pattern } from '../../../shared/model/pattern';
import { CHOICE_NAMES, ERAS, SKILLS, type Keeping } from '../../../shared/terms';
import { copper } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { aged } from '../ageing/age';
import type { Happening } from '../ageing/history';
import { Dice } from '../dice';
import { namingFor } from '../lore/names';
import { Teller } from '../lore/teller';
import { whyNotOffered } from '../patterns/catalog';
import { standardSpec, type GunSpec } from '../gun-spec';
import { priceOf, worthOf } from '../prices';
import type { Rules } from '../rulebook/rules';
import { fitChoices, optionsFor } from './choices';
import { applyRolls, rollOne, rollsThatApply } from './rolls';

export interface Find {
  spec: GunSpec;
  history: Happening[];
}

/** For color, not rules: the years and keepings that each kind of find draws from. */
const AGES: Record<Exclude<HoardOrder['age'], 'new'>, { years: [number, number]; keepings: Keeping[] }> = {
  used: { years: [4, 16], keepings: ['store', 'field', 'field'] },
  old: { years: [20, 60], keepings: ['store', 'store', 'field', 'damp', 'buried'] },
  antique: { years: [60, 250], keepings: ['armory', 'armory', 'store'] },
};
/** A sealed gun was in use for no longer than this. */
const YEARS_IN_USE = 8;
/** The least and the most shots that lie with each gun. */
const SHOTS_FOUND = [2, 12] as const;
/** Draws that may prove too dear before the plainest gun is tried. */
const TRIES = 12;

/** The era that was asked for takes the place of the campaign's ceiling. */
function patternsFor(patterns: Pattern[], rules: Rules, { earlier, family, ...order }: HoardOrder): Pattern[] {
  const era = order.era ?? rules.limits.ceiling.value;
  const limits = { ...rules.limits, ceiling: { ...rules.limits.ceiling, value: era } };
  return patterns.filter(
    (pattern) =>
      whyNotOffered(pattern, { ...rules, limits }) === null &&
      (family ? pattern.family === family : weaponKind(pattern).firearm) &&
      (earlier || pattern.era === era),
  );
}

function randomGun(plain: GunSpec, order: HoardOrder, fancy: boolean, dice: Dice): Find {
  const { pattern, rules } = plain;
  const wanted = CHOICE_NAMES.filter(() => fancy && dice.between(1, 3) === 1).map((name) => [
    name,
    dice.pick(optionsFor(pattern, name, 'iron')),
  ]);
  // Nobody keeps a plain gun for centuries.
  if (fancy && order.age === 'antique') wanted.push(['ornament', dice.pick(['engraved', 'engraved', 'princely'])]);
  const today = plain.gun.madeDay;
  const facts: Partial<Gun> = {
    choices: fitChoices(pattern, Object.fromEntries(wanted)),
    madeDay: today,
    seed: dice.drawingSeed(),
    ...(order.sealed && { keeping: 'sealed' }),
  };
  const spec = { ...standardSpec(pattern, rules, facts), today };
  spec.gun.makerSkill = dice.pick(SKILLS);
  for (const name of rollsThatApply(spec, true)) applyRolls(spec.gun, { [name]: rollOne(name, spec, dice) });
  if (order.age === 'new') return { spec, history: [] };
  const { years, keepings } = AGES[order.age];
  const past = { years: dice.between(...years), keeping: dice.pick(keepings), experienced: true };
  const shots = Math.round(Math.min(past.years, YEARS_IN_USE) * rules.ageing.shotsPerYear.value);
  return aged(spec, { ...past, ...(order.sealed && { keeping: 'sealed', shots }), mode: 'survived' }, dice, dice);
}

/** Guns whose worth, as they are now, is within the budget. It is empty if no pattern is that cheap. */
export function rollHoard(patterns: Pattern[], rules: Rules, today: number, order: HoardOrder): Find[] {
  const dice = Dice.seeded(order.seed);
  const teller = new Teller(dice);
  const plain = patternsFor(patterns, rules, order)
    .map((pattern) => standardSpec(pattern, rules, { madeDay: today }))
    .sort((a, b) => priceOf(a).cp - priceOf(b).cp);
  const finds: Find[] = [];
  let left = copper(order.budgetGp);

  const draw = (): Find | undefined => {
    // Each era is as likely as another, or the long table of early guns would crowd out the rest.
    const within = plain.filter((spec) => priceOf(spec).cp <= left);
    const eras = ERAS.filter((era) => within.some(({ pattern }) => pattern.era === era));
    for (let tried = 0; tried <= TRIES && plain[0]; tried++) {
      const era = tried < TRIES && eras.length > 0 && dice.pick(eras);
      const base = era ? dice.pick(within.filter(({ pattern }) => pattern.era === era)) : plain[0];
      const find = randomGun(base, order, tried < TRIES, dice);
      if (worthOf(find.spec).cp <= left) return find;
    }
    return undefined;
  };

  while (finds.length < order.most) {
    const find = draw();
    if (!find) break;
    Object.assign(find.spec.gun, namingFor(find.spec.pattern, teller));
    left -= worthOf(find.spec).cp;
    finds.push(find);
  }
  for (const { spec } of finds) if (weaponKind(spec.pattern).firearm) spec.gun.carried = dice.between(...SHOTS_FOUND);
  return finds;
}
