import { diceOf, spanText, type DiceSpec } from '../../shared/dice';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Rule } from '../../shared/rule';
import { isFirePot, type Band, type Material } from '../../shared/terms';
import type { Total } from '../../shared/totals';
import { weaponKind } from '../../shared/weapon-kinds';
import type { Dice } from './dice';
import { figure, scatterLoad, tableTerm } from './figures';
import { bandTerm } from './hitting';
import type { GunSpec } from './gun-spec';
import { DMG, HOUSE } from './sources';
import { factor, multiplier, plain, term, total } from './totals';

/** One ball's damage to a creature. Dice never explode. */
export interface Wound {
  dice: DiceSpec;
  perDie: Total;
  /** Halvings for a light charge or scatter shot. They apply to the dice, before the bonus. */
  share: Total;
  bonus: Total;
  least: number;
}

/** The dice that take the place of the table's, where dynamite allows a save. */
export function savedDamage({ pattern, rules }: GunSpec): Rule<string> | null {
  return weaponKind(pattern).explodes && rules.dynamite.allowsSave.value ? rules.dynamite.savedDamage : null;
}

export function woundOf(spec: GunSpec, large: boolean, load: Load = USUAL_LOAD, band?: Band): Wound {
  const { gun, rules } = spec;
  const instead = isFirePot(load.shot) ? rules.firePot.damage : savedDamage(spec);
  return {
    dice: diceOf(instead?.value ?? figure(spec, large ? 'damageL' : 'damageSM')),
    perDie: total([
      load.powder !== 'standard' && term(rules.powder[load.powder].perDie),
      (load.charge === 'heavy' || load.charge === 'double') && term(rules.charge[load.charge].perDie),
    ]),
    share: total([
      plain('Full damage', 1, HOUSE),
      load.charge === 'light' && factor(rules.charge.light.damage),
      scatterLoad(spec, load) && factor(rules.shot.scatterDamage),
    ]),
    bonus: total([plain('Enchantment', gun.enchantment, DMG), bandTerm(spec, band, 'damage')]),
    least: rules.aim.leastDamage.value,
  };
}

/** What one face counts for. */
function dieValue(wound: Wound, face: number): number {
  return Math.max(1, face + wound.perDie.value);
}

/** The damage, from the sum of the dice's values. */
export function woundValue(wound: Wound, sum: number): number {
  return Math.max(wound.least, Math.floor((sum + wound.dice.bonus) * wound.share.value) + wound.bonus.value);
}

/** The way the books print it: `4-32`. */
export function woundText(wound: Wound): string {
  const { count, sides } = wound.dice;
  return spanText(woundValue(wound, count), woundValue(wound, count * sides));
}

export function rollWound(wound: Wound, dice: Dice, gunId: string): number {
  let sum = 0;
  for (let die = 0; die < wound.dice.count; die++) sum += dieValue(wound, dice.roll(gunId, 'damage', wound.dice.sides));
  return woundValue(wound, sum);
}

/** The points that a hit takes off a structure, rounded down to a half. */
export function siegeValue(spec: GunSpec, material: Material, load: Load = USUAL_LOAD, yards = 0): Total {
  const { laying, charge, firePot } = spec.rules;
  const tooFar = laying.closeSiege.value && yards > laying.closeSiegeYd.value;
  const { value, terms } = total([
    isFirePot(load.shot) ? term(firePot.siege[material]) : tableTerm(spec, material),
    load.charge !== 'standard' && factor(charge[load.charge].siege),
    scatterLoad(spec, load) && multiplier('Pellets or scrap', 0, HOUSE),
    tooFar && multiplier(`Beyond ${laying.closeSiegeYd.value} yd`, 0, laying.closeSiegeYd),
  ]);
  return { value: Math.floor(value * 2 + 1e-9) / 2, terms };
}
