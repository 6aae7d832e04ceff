import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { FigureKey, Figures } from '../../shared/model/pattern';
import type { Shot } from '../../shared/terms';
import type { Term, Total } from '../../shared/totals';
import { nearest } from '../../shared/units';
import { provenanceOf } from './patterns/catalog';
import { effects, type Piece } from './piece';
import { HOUSE } from './sources';
import { factor, multiplier, plain, setByDm, total, type MaybeTerm } from './totals';

export type NumberKey = Exclude<FigureKey, 'damageSM' | 'damageL'>;

/** The load's shot, if it is not what the pattern's figures already allow for. */
export function unusualShot({ pattern }: Piece, load: Load): Shot | null {
  const scatters = (shot: Shot | null): boolean => shot === 'pellets' || shot === 'scrap';
  const usual = load.shot === pattern.usualShot || (scatters(load.shot) && scatters(pattern.usualShot));
  return usual ? null : load.shot;
}

/** Pellets or scrap from a gun made for ball. */
export function scatterLoad(piece: Piece, load: Load): boolean {
  const shot = unusualShot(piece, load);
  return shot === 'pellets' || shot === 'scrap';
}

/** The figure as the table has it, or as the DM has overruled it. */
export function tableTerm({ gun, pattern }: Piece, key: NumberKey, label = pattern.name): Term {
  const override = gun.overrides[key];
  if (override !== undefined) return setByDm(override);
  return plain(label, pattern.figures[key], provenanceOf(pattern, key));
}

function individual({ gun }: Piece, what: 'weight' | 'length' | 'range' | 'bore'): MaybeTerm {
  return gun.variation && multiplier('This one gun', 1 + gun.variation[what] / 100, HOUSE);
}

/** Rounded once, after all its factors. An untouched figure stays as printed, and an override replaces the build. */
function scaled(piece: Piece, key: NumberKey, parts: number, built: MaybeTerm[], loaded: MaybeTerm[] = []): Total {
  const { value, terms } = total([
    tableTerm(piece, key),
    ...(piece.gun.overrides[key] === undefined ? built : []),
    ...loaded,
  ]);
  return { value: terms.length > 1 && value > 0 ? Math.max(1 / parts, nearest(value, parts)) : value, terms };
}

export function weightOf(piece: Piece): Total {
  const parts = piece.pattern.figures.weightLb < 50 ? 10 : 1;
  return scaled(piece, 'weightLb', parts, [...effects(piece, 'weight').map(factor), individual(piece, 'weight')]);
}

export function lengthOf(piece: Piece): Total {
  return scaled(piece, 'lengthIn', 1, [...effects(piece, 'length').map(factor), individual(piece, 'length')]);
}

export function boreOf(piece: Piece): Total {
  return scaled(piece, 'caliberIn', 100, [individual(piece, 'bore')]);
}

/** In the pattern's unit: whole yards, or half game inches, which the table itself uses. */
export function rangeOf(piece: Piece, key: 'shortRange' | 'mediumRange' | 'longRange', load: Load = USUAL_LOAD): Total {
  const { rules, pattern } = piece;
  return scaled(
    piece,
    key,
    pattern.rangeUnit === 'yd' ? 1 : 2,
    [...effects(piece, 'range').map(factor), individual(piece, 'range')],
    [
      load.charge === 'light' && factor(rules.charge.light.range),
      scatterLoad(piece, load) && factor(rules.shot.scatterRange),
    ],
  );
}

/** The powder for one shot, in pounds. */
export function powderOf(piece: Piece, load: Load = USUAL_LOAD): Total {
  const charge = load.charge !== 'standard' && factor(piece.rules.charge[load.charge].powder);
  return scaled(piece, 'powderLb', 1000, [], [charge]);
}

/** A figure that building does not scale. */
export function figure<Key extends FigureKey>({ gun, pattern }: Piece, key: Key): Figures[Key] {
  return (gun.overrides as Partial<Figures>)[key] ?? pattern.figures[key];
}

export function fullCrew(piece: Piece): number {
  return Math.max(figure(piece, 'minCrew'), figure(piece, 'maxCrew'));
}

/** Draft horses to haul it. A small arm or a charge is carried. */
export function horsesFor(piece: Piece): number {
  if (piece.pattern.family !== 'artillery') return 0;
  return Math.ceil(weightOf(piece).value / piece.rules.hauling.perHorse.value);
}
