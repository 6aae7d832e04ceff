import type { Load } from '../../../shared/model/load';
import type { Total } from '../../../shared/totals';
import { FEET_PER_BLAST_INCH } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Dice } from '../dice';
import type { GunSpec } from '../gun-spec';
import type { Rules } from '../rulebook/rules';
import { HOUSE } from '../sources';
import { bounded, plain, term, total } from '../totals';

export interface Blast {
  damage: number;
  /** 0 where it reaches the firer alone. */
  radiusFt: number;
  /** The gun's own men who stood within it. */
  caught: number;
  /** Null where they are characters, whose hit points the players keep. */
  killed: number | null;
}

export function afterSave(dice: Dice, subject: string, damage: number, needed: number): number {
  return dice.roll(subject, 'save', 20) >= needed ? Math.floor(damage / 2) : damage;
}

/** Whether a burst reaches all who are near, and not the firer alone. */
export function burstsFully({ pattern, rules }: GunSpec): boolean {
  return !weaponKind(pattern).smallBore || rules.blast.fullForSmallArms.value;
}

/** What a burst does to those who serve the gun. */
export function rollBlast(spec: GunSpec, load: Load, men: number, characters: boolean, dice: Dice): Blast {
  const { blast } = spec.rules;
  const { id } = spec.gun;
  const full = burstsFully(spec);
  const damage = dice.sum(id, 'blast', (full ? blast.damage : blast.smallArmDamage).value);
  const caught = load.train || weaponKind(spec.pattern).trap ? 0 : full ? men : Math.min(1, men);
  const radiusFt = full ? blast.radius.value * FEET_PER_BLAST_INCH : 0;
  if (characters && caught > 0) return { damage, radiusFt, caught, killed: null };
  let killed = 0;
  for (let man = 0; man < caught; man++) {
    const taken = full ? afterSave(dice, id, damage, blast.crewSave.value) : damage;
    if (taken >= dice.sum(id, 'hit points', blast.crewHitPoints.value)) killed += 1;
  }
  return { damage, radiusFt, caught, killed };
}

/** How many d6 so much powder does when it goes up, and within how many game inches. */
export function accidentOf({ accident }: Rules, pounds: number): { dice: Total; inches: Total } {
  const measures = (each: number): number => Math.floor(pounds / each + 1e-9);
  const dice = total([term(accident.dice), plain('Weight of powder', measures(accident.lbPerDie.value), HOUSE)]);
  return {
    dice: bounded(dice, 1, accident.mostDice.value, accident.mostDice),
    inches: total([term(accident.radius), plain('Weight of powder', measures(accident.lbPerInch.value), HOUSE)]),
  };
}
