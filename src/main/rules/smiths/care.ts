import type { Gun } from '../../../shared/model/gun';
import type { Rule } from '../../../shared/rule';
import type { CareKind, Skill, TraitKind } from '../../../shared/terms';
import { gold } from '../../../shared/units';
import type { Dice } from '../dice';
import { weightOf } from '../figures';
import type { GunSpec } from '../gun-spec';
import { listPrice, priced, worthOf, type Price } from '../prices';
import { HOUSE } from '../sources';
import { factor, plain } from '../totals';
import { PARTS_PER_WEAR } from '../wear';

/** What a gun can hide from its owner. */
export type Hidden = TraitKind | 'alloy';

export function careDays(spec: GunSpec, kind: CareKind): number {
  const { care } = spec.rules;
  if (kind === 'service') return Math.ceil(weightOf(spec).value / care.serviceLb.value);
  return (kind === 'refit' ? care.refitDays : care.examineDays).value;
}

/** The gun's wear after a refit, in parts. */
export function refittedWear({ gun, rules }: GunSpec): number {
  const floor = Math.ceil((gun.worstWearParts * rules.care.refitFloor.value) / 100);
  return Math.min(gun.wearParts, Math.max(floor, gun.wearParts - rules.care.refitWear.value * PARTS_PER_WEAR));
}

function shareOfList(spec: GunSpec, share: Rule<number>): Price {
  return priced([...listPrice(spec).terms, { ...factor(share), value: share.value / 100 }]);
}

export function carePrice(spec: GunSpec, kind: CareKind): Price {
  const least = shareOfList(spec, spec.rules.care[`${kind}Cost`]);
  if (kind !== 'refit') return least;
  const restored = worthOf({ ...spec, gun: { ...spec.gun, wearParts: refittedWear(spec) } }).cp - worthOf(spec).cp;
  return restored > least.cp ? priced([plain('Value restored', gold(restored), HOUSE)]) : least;
}

export function hiddenIn(gun: Gun): Hidden[] {
  const traits = gun.traits.filter(({ found }) => !found).map(({ kind }) => kind);
  return gun.alloy && !gun.alloy.found ? [...traits, 'alloy'] : traits;
}

/** Changes the gun. Gives what the smith found in it. */
export function careFor(spec: GunSpec, kind: CareKind, skill: Skill, dice: Dice): Hidden[] {
  const { gun, rules } = spec;
  if (kind === 'refit') {
    gun.wearParts = refittedWear(spec);
    return [];
  }
  if (kind === 'service') gun.shotsSinceService = gun.shotsSinceCleaning = 0;
  const found = hiddenIn(gun).filter(() => dice.under(gun.id, 'search', rules.skill[skill].finds.value));
  for (const trait of gun.traits) trait.found ||= found.includes(trait.kind);
  if (gun.alloy) gun.alloy.found ||= found.includes('alloy');
  return found;
}
