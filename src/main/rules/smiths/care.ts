import type { Gun } from '../../../shared/model/gun';
import type { Rule } from '../../../shared/rule';
import type { CareKind, Skill, TraitKind } from '../../../shared/terms';
import { gold } from '../../../shared/units';
import type { Dice } from '../dice';
import { weightOf } from '../figures';
import type { Piece } from '../piece';
import { listPrice, priced, worthOf, type Price } from '../prices';
import { HOUSE } from '../sources';
import { factor, plain } from '../totals';
import { PARTS_PER_WEAR } from '../wear';

/** What a gun can hide from its owner. */
export type Hidden = TraitKind | 'alloy';

export function careDays(piece: Piece, kind: CareKind): number {
  const { care } = piece.rules;
  if (kind === 'service') return Math.ceil(weightOf(piece).value / care.serviceLb.value);
  return (kind === 'refit' ? care.refitDays : care.examineDays).value;
}

/** The gun's wear after a refit, in parts. */
export function refittedWear({ gun, rules }: Piece): number {
  const floor = Math.ceil((gun.worstWearParts * rules.care.refitFloor.value) / 100);
  return Math.min(gun.wearParts, Math.max(floor, gun.wearParts - rules.care.refitWear.value * PARTS_PER_WEAR));
}

function shareOfList(piece: Piece, share: Rule<number>): Price {
  return priced([...listPrice(piece).terms, { ...factor(share), value: share.value / 100 }]);
}

export function carePrice(piece: Piece, kind: CareKind): Price {
  const least = shareOfList(piece, piece.rules.care[`${kind}Cost`]);
  if (kind !== 'refit') return least;
  const restored = worthOf({ ...piece, gun: { ...piece.gun, wearParts: refittedWear(piece) } }).cp - worthOf(piece).cp;
  return restored > least.cp ? priced([plain('Value restored', gold(restored), HOUSE)]) : least;
}

export function hiddenIn(gun: Gun): Hidden[] {
  const traits = gun.traits.filter(({ found }) => !found).map(({ kind }) => kind);
  return gun.alloy && !gun.alloy.found ? [...traits, 'alloy'] : traits;
}

/** Changes the gun. Gives what the smith found in it. */
export function careFor(piece: Piece, kind: CareKind, skill: Skill, dice: Dice): Hidden[] {
  const { gun, rules } = piece;
  if (kind === 'refit') {
    gun.wearParts = refittedWear(piece);
    return [];
  }
  if (kind === 'service') gun.shotsSinceService = gun.shotsSinceCleaning = 0;
  const found = hiddenIn(gun).filter(() => dice.under(gun.id, 'search', rules.skill[skill].finds.value));
  for (const trait of gun.traits) trait.found ||= found.includes(trait.kind);
  if (gun.alloy) gun.alloy.found ||= found.includes('alloy');
  return found;
}
