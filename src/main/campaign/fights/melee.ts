import { sumOf } from '../../../shared/lists';
import type { Combatant, Creature } from '../../../shared/model/combatant';
import type { Lottery } from '../../rules/firing/asks';
import { isCreature, isFallen, type Field } from './field';
import { bodyOf } from './sighting';

/** One creature that a shot may find. */
export interface Victim {
  target: Combatant;
  /** Left out, the foremost. */
  member?: number;
}

export interface Melee extends Lottery {
  /** Each with its share of the die's faces, in the order of the fight. */
  victims: (Victim & { faces: number })[];
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** All who are still fighting in the melee that this one is in. */
export function meleeOf(field: Field, one: Combatant): Creature[] {
  if (!isCreature(one) || !one.melee) return [];
  return field.fight.combatants
    .filter(isCreature)
    .filter((other) => other.melee && other.at === one.at && !field.isOut(other));
}

/** The melee that a shot from outside it must take its chance with. */
export function meleeAround(field: Field, target: Combatant, shooter: Combatant): Melee | undefined {
  const fighting = meleeOf(field, target);
  if (fighting.length < 2 || fighting.some((one) => one === shooter)) return undefined;
  const shares = field.campaign.rules.melee;
  const isLarge = (one: Combatant): boolean => isCreature(one) && bodyOf(field, one).size !== 'man';
  const victims = fighting.flatMap((one) => {
    const share = shares[isLarge(one) ? 'large' : one.kind === 'troop' && one.small ? 'small' : 'man'].value;
    const faces = Math.round(share * 2);
    return field.healthsOf(one).flatMap((health, member) => (isFallen(health) ? [] : { target: one, member, faces }));
  });
  const unit = victims.reduce((common, { faces }) => gcd(common, faces), 0);
  for (const victim of victims) victim.faces /= unit;
  const mixed = fighting.some((one) => isLarge(one) !== isLarge(target));
  return { victims, mixed, sides: sumOf(victims, ({ faces }) => faces) };
}

export function victimOn({ victims }: Melee, face: number): Victim | undefined {
  let passed = 0;
  return victims.find(({ faces }) => (passed += faces) >= face);
}

/** A melee is over when one side has no one left in it. */
export function endSpentMelees(field: Field): void {
  const locked = field.fight.combatants.filter(isCreature).filter(({ melee }) => melee);
  const free = locked.filter((one) => new Set(meleeOf(field, one).map(({ foe }) => foe)).size < 2);
  for (const one of free) one.melee = false;
}
