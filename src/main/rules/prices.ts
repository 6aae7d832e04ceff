import { count } from '../../shared/format';
import { sumOf } from '../../shared/lists';
import type { Gun } from '../../shared/model/gun';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import { isFirePot, type GunShot } from '../../shared/terms';
import type { Cost, Total } from '../../shared/totals';
import { copper, CP_PER } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure, powderOf, tableTerm } from './figures';
import { effects, type GunSpec } from './gun-spec';
import type { Rules } from './rulebook/rules';
import { HOUSE, weakest } from './sources';
import { factor, multiplier, plain, term, total, type MaybeTerm } from './totals';
import { gradeRules, yearsOld } from './wear';

/** `value` is in gold pieces, and `cp` is that rounded once. */
export type Price = Cost & Total;

export function priced(terms: MaybeTerm[]): Price {
  const sum = total(terms);
  return { ...sum, cp: copper(sum.value) };
}

export function listPrice(spec: GunSpec): Price {
  const inDollars = spec.pattern.currency === 'dollar';
  return priced([
    tableTerm(spec, 'cost', inDollars ? 'List price in dollars' : 'List price'),
    inDollars && factor(spec.rules.limits.dollar),
  ]);
}

/** Of the gun when new. An overruled cost is the whole price. */
export function priceOf(spec: GunSpec): Price {
  if (spec.gun.overrides.cost !== undefined) return listPrice(spec);
  return priced([
    ...listPrice(spec).terms,
    ...effects(spec, 'price').map(factor),
    !weaponKind(spec.pattern).engine && factor(spec.rules.limits.market),
  ]);
}

/** Only such a gun gains value with age. */
export const isOrnate = (gun: Gun): boolean => gun.choices.ornament !== 'plain';

function antiqueTerm(spec: GunSpec, newGp: number): MaybeTerm {
  const { after, yearly, most } = spec.rules.antique;
  const years = yearsOld(spec);
  if (!isOrnate(spec.gun) || years <= after.value) return null;
  const percent = Math.min(most.value, (years - after.value) * yearly.value);
  return plain(`Antique, ${count(years, 'year')} old`, (newGp * percent) / 100, weakest([after, yearly, most]));
}

/** Of the gun as it is now. */
export function worthOf(spec: GunSpec): Price {
  const grade = gradeRules(spec);
  const { terms, value } = priceOf(spec);
  return priced([
    ...terms,
    grade && factor(grade.worth),
    spec.gun.wrecked ? multiplier('Wrecked', 0, HOUSE) : antiqueTerm(spec, value),
  ]);
}

/** The ingredients of so much powder. */
export function powderPrice(rules: Rules, pounds: number): Price {
  const ingredients = Object.values(rules.ingredient);
  const parts = sumOf(ingredients, ({ share }) => share.value);
  return priced(
    ingredients.map(({ share, price }) => plain(price.label, (pounds * share.value * price.value) / parts, price)),
  );
}

const MADE_OF: Record<GunShot, keyof Rules['shotPrice']> = {
  stone: 'stone',
  iron: 'iron',
  lead: 'lead',
  pellets: 'lead',
  scrap: 'stone',
  bolt: 'iron',
  heated: 'iron',
  hollow: 'iron',
};

/** Of so many pounds of shot. Scrap is as cheap as stone. */
export function shotPrice(rules: Rules, shot: GunShot, pounds: number): Price {
  const rule = rules.shotPrice[MADE_OF[shot]];
  return priced([plain('Shot', (pounds * rule.value * CP_PER.sp) / CP_PER.gp, rule)]);
}

/** The powder and shot of one firing. */
export function costOfShot(spec: GunSpec, load: Load = USUAL_LOAD): Price {
  const { pattern, rules } = spec;
  const shotLb = figure(spec, 'shotLb') * figure(spec, 'barrels');
  const shot = load.shot ?? pattern.usualShot;
  return priced([
    ...powderPrice(rules, powderOf(spec, load).value).terms,
    ...(isFirePot(shot) ? [shot === 'greekFire' && term(rules.firePot.cost)] : shotPrice(rules, shot, shotLb).terms),
  ]);
}

/** All that one firing uses up, in copper. A charge is gone with its powder. */
export function spentInFiring(spec: GunSpec, load: Load): number {
  return costOfShot(spec, load).cp + (weaponKind(spec.pattern).usedOnce ? priceOf(spec).cp : 0);
}
