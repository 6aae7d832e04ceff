import { diceText } from '../../../shared/dice';
import type { Load } from '../../../shared/model/load';
import type { Size } from '../../../shared/terms';
import type { Total } from '../../../shared/totals';
import { FEET_PER_BLAST_INCH } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { rollWound, siegeValue, woundOf, type Wound } from '../damage';
import type { Dice } from '../dice';
import { figure, isHail } from '../figures';
import type { GunSpec } from '../gun-spec';
import { isFlaming, isGreekFire } from '../loads';
import { bandOf, yardsTo, type SightedStructure, type SightedTarget } from './aiming';
import { afterSave } from './blast';

/** What a hit does. */
export interface Strike {
  /** Points off a structure or a gun. */
  siege: number;
  /** Hit points off creatures, a barrel at a time. */
  wounds: number[];
  /** Hollow shot or dynamite. `damage` is the roll before any save. */
  explosion?: { damage: number; radiusFt: number };
  /** Greek fire's rounds still to come. */
  burning?: { rounds: number; damage: string };
  kindled?: boolean;
  infected?: boolean;
}

interface Hit {
  spec: GunSpec;
  load: Load;
  sighted: SightedTarget;
  /** Of the creature that each barrel strikes. */
  sizes: Size[];
}

/** How many wounds a hit can deal: one a barrel, or as many as hail shot spreads to. */
export function mostStruck(spec: GunSpec, load: Load): number {
  const { lbEach, most } = spec.rules.hail;
  const spread = isHail(spec, load) ? Math.min(most.value, Math.ceil(figure(spec, 'shotLb') / lbEach.value)) : 1;
  return Math.max(figure(spec, 'barrels'), spread);
}

/** Keeps a total for the workings. */
export type Note = (label: string, sum: Total) => void;

function noteWound({ perDie, share, bonus }: Wound, note: Note): void {
  if (perDie.terms.length) note('Added to each damage die', perDie);
  if (share.terms.length > 1) note('Share of the damage', share);
  if (bonus.terms.length) note('Added to damage', bonus);
}

function rollWounds({ spec, load, sighted, sizes }: Hit, save: number, dice: Dice, note: Note): Strike {
  const { gun, pattern, rules } = spec;
  const woundOn = (size: Size): Wound => woundOf(spec, size !== 'man', load, bandOf(spec, sighted, load));
  noteWound(woundOn(sighted.size), note);
  const strike: Strike = { siege: 0, wounds: sizes.map((size) => rollWound(woundOn(size), dice, gun.id)) };
  if (weaponKind(pattern).explodes) {
    const [damage = 0] = strike.wounds;
    strike.explosion = { damage, radiusFt: rules.dynamite.radius.value * FEET_PER_BLAST_INCH };
    if (rules.dynamite.allowsSave.value) strike.wounds[0] = afterSave(dice, gun.id, damage, save);
  }
  if (isGreekFire(spec, load) && rules.greekFire.rounds.value > 1) {
    strike.burning = { rounds: rules.greekFire.rounds.value - 1, damage: diceText(woundOn(sighted.size).dice) };
  }
  if (load.rusty && (load.shot ?? pattern.usualShot) === 'scrap') {
    strike.infected = dice.under(gun.id, 'infection', rules.shot.infection.value);
  }
  return strike;
}

function batter({ spec, load }: Hit, sighted: SightedStructure, dice: Dice, note: Note): Strike {
  const siege = siegeValue(spec, sighted.material, load, yardsTo(sighted));
  note('Siege damage', siege);
  const wooden = sighted.material === 'wood';
  const heated =
    wooden &&
    load.shot === 'heated' &&
    (sighted.hull || dice.under(spec.gun.id, 'kindling', spec.rules.shot.kindling.value));
  return { siege: siege.value, wounds: [], kindled: heated || (wooden && isFlaming(spec, load)) };
}

export function rollStrike(hit: Hit, dice: Dice, note: Note): Strike {
  const { spec, load, sighted } = hit;
  const { gun, rules } = spec;
  const living = sighted.kind === 'creature';
  const strike = living ? rollWounds(hit, sighted.save, dice, note) : batter(hit, sighted, dice, note);
  if (load.shot === 'hollow' && dice.under(gun.id, 'shell', rules.shot.hollowExplodes.value)) {
    const damage = dice.sum(gun.id, 'explosion', rules.blast.damage.value);
    strike.explosion = { damage, radiusFt: rules.blast.radius.value * FEET_PER_BLAST_INCH };
    if (living) strike.wounds[0] = (strike.wounds[0] ?? 0) + afterSave(dice, gun.id, damage, sighted.save);
  }
  return strike;
}
