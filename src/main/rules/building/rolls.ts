import type { RollName, Rolls } from '../../../shared/contract/building';
import type { Gun } from '../../../shared/model/gun';
import { FLAWS, VIRTUES, type Flaw, type TraitKind } from '../../../shared/terms';
import type { Total } from '../../../shared/totals';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Dice } from '../dice';
import { figure } from '../figures';
import type { GunSpec } from '../gun-spec';
import { HOUSE } from '../sources';
import { bounded, factor, term, total } from '../totals';

const MEASURES = ['weight', 'length', 'range', 'bore'] as const;
export const ROLL_NAMES = [...MEASURES, 'flaws', 'virtues', 'alloy'] as const satisfies RollName[];

/** A hooped barrel has no casting to trap air, and an early gun has no lock. */
export function possibleFlaws({ gun, pattern }: GunSpec): Flaw[] {
  if (!weaponKind(pattern).firearm) return [];
  return FLAWS.filter(
    (flaw) =>
      !(flaw === 'airHole' && gun.choices.making === 'hooped') && !(flaw === 'weakSpring' && pattern.era === 'early'),
  );
}

/** In percent. */
export function flawChance(spec: GunSpec): Total {
  const { building } = spec.rules;
  const heavy = spec.gun.choices.making === 'cast' && figure(spec, 'shotLb') > building.heavyShot.value;
  return bounded(
    total([term(spec.rules.skill[spec.gun.makerSkill].flaw), heavy && factor(building.heavyCasting)]),
    0,
    100,
    HOUSE,
  );
}

export function rollsThatApply({ gun, pattern }: GunSpec, individual: boolean): RollName[] {
  if (!weaponKind(pattern).firearm) return [];
  return ROLL_NAMES.filter((name) =>
    name === 'alloy' ? gun.choices.metal === 'guessed' : individual && !(name === 'bore' && gun.standardCaliber),
  );
}

function pick<Kind>(dice: Dice, { id }: Gun, purpose: string, kinds: readonly Kind[]): Kind[] {
  if (kinds.length === 0) return [];
  const face = dice.roll(id, `which ${purpose}`, kinds.length);
  return kinds.slice(face - 1, face);
}

/** One of the flaws or virtues that the gun can have, or null if it `had` them all. */
export function anotherTrait(name: 'flaws' | 'virtues', spec: GunSpec, had: TraitKind[], dice: Dice): TraitKind | null {
  const kinds: readonly TraitKind[] = name === 'flaws' ? possibleFlaws(spec) : VIRTUES;
  const others = kinds.filter((kind) => !had.includes(kind));
  return pick(dice, spec.gun, name, others)[0] ?? null;
}

export function rollOne(name: RollName, spec: GunSpec, dice: Dice): Rolls[RollName] {
  const { gun, rules } = spec;
  const oneOf = <Kind>(purpose: string, percent: number, kinds: readonly Kind[]): Kind[] =>
    dice.under(gun.id, purpose, percent) ? pick(dice, gun, purpose, kinds) : [];
  if (name === 'alloy') return dice.roll(gun.id, name, 3);
  if (name === 'flaws') return oneOf('flaw', flawChance(spec).value, possibleFlaws(spec));
  if (name === 'virtues') return oneOf('virtue', rules.skill[gun.makerSkill].virtue.value, VIRTUES);
  const spread = (name === 'bore' ? rules.building.boreSpread : rules.building.spread).value;
  return dice.roll(gun.id, name, 2 * spread + 1) - spread - 1;
}

export function rollsOf(gun: Gun): Rolls {
  const has = (kind: TraitKind): boolean => gun.traits.some((trait) => trait.kind === kind);
  return {
    ...(gun.variation ?? { weight: 0, length: 0, range: 0, bore: 0 }),
    flaws: FLAWS.filter(has),
    virtues: VIRTUES.filter(has),
    alloy: gun.alloy?.roll ?? 1,
  };
}

/** Changes the gun. What is new is hidden; what was found and is still there stays found. */
export function applyRolls(gun: Gun, given: Partial<Rolls>): void {
  const { flaws, virtues, alloy, ...variation } = { ...rollsOf(gun), ...given };
  if (MEASURES.some((name) => name in given)) gun.variation = variation;
  if (given.flaws || given.virtues) {
    const found = gun.traits.filter((trait) => trait.found).map(({ kind }) => kind);
    gun.traits = [...new Set([...flaws, ...virtues])].map((kind) => ({ kind, found: found.includes(kind) }));
  }
  if (given.alloy && alloy !== gun.alloy?.roll) gun.alloy = { roll: alloy, found: false };
}

/** The set rolls that this gun can have. */
export function fitRolls(spec: GunSpec, names: RollName[], set: Partial<Rolls>): Partial<Rolls> {
  const fitted: Partial<Rolls> = Object.fromEntries(
    names.flatMap((name) => (set[name] === undefined ? [] : [[name, set[name]]])),
  );
  if (fitted.flaws) fitted.flaws = fitted.flaws.filter((flaw) => possibleFlaws(spec).includes(flaw));
  return fitted;
}
