import { sumOf } from '../../shared/lists';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Shot } from '../../shared/terms';
import type { Cost, Total } from '../../shared/totals';
import { copper, CP_PER } from '../../shared/units';
import { figure, powderOf, tableTerm } from './figures';
import { effects, type Piece } from './piece';
import type { Rules } from './rulebook/rules';
import { HOUSE } from './sources';
import { factor, multiplier, plain, total, type MaybeTerm } from './totals';
import { gradeRules } from './wear';

/** `value` is in gold pieces, and `cp` is that rounded once. */
export type Price = Cost & Total;

export function priced(terms: MaybeTerm[]): Price {
  const sum = total(terms);
  return { ...sum, cp: copper(sum.value) };
}

export function listPrice(piece: Piece): Price {
  const inDollars = piece.pattern.currency === 'dollar';
  return priced([
    tableTerm(piece, 'cost', inDollars ? 'List price in dollars' : 'List price'),
    inDollars && factor(piece.rules.limits.dollar),
  ]);
}

/** Of the gun when new. An overruled cost is the whole price. */
export function priceOf(piece: Piece, market = piece.rules.limits.market.value): Price {
  if (piece.gun.overrides.cost !== undefined) return listPrice(piece);
  return priced([
    ...listPrice(piece).terms,
    ...effects(piece, 'price').map(factor),
    { ...factor(piece.rules.limits.market), value: market },
  ]);
}

/** Of the gun as it is now. */
export function worthOf(piece: Piece): Price {
  const grade = gradeRules(piece);
  return priced([
    ...priceOf(piece).terms,
    grade && factor(grade.worth),
    piece.gun.wrecked && multiplier('Wrecked', 0, HOUSE),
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

const MADE_OF: Record<Shot, keyof Rules['shotPrice']> = {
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
export function shotPrice(rules: Rules, shot: Shot, pounds: number): Price {
  const rule = rules.shotPrice[MADE_OF[shot]];
  return priced([plain('Shot', (pounds * rule.value * CP_PER.sp) / CP_PER.gp, rule)]);
}

/** The powder and shot of one firing. */
export function costOfShot(piece: Piece, load: Load = USUAL_LOAD): Price {
  const { pattern, rules } = piece;
  const shotLb = figure(piece, 'shotLb') * figure(piece, 'barrels');
  return priced([
    ...powderPrice(rules, powderOf(piece, load).value).terms,
    ...shotPrice(rules, load.shot ?? pattern.usualShot, shotLb).terms,
  ]);
}

/** All that one firing uses up, in copper. A charge is gone with its powder. */
export function spentInFiring(piece: Piece, load: Load): number {
  return costOfShot(piece, load).cp + (piece.pattern.family === 'charge' ? priceOf(piece).cp : 0);
}
