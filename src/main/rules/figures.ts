import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { FigureKey, Figures } from '../../shared/model/pattern';
import type { Shot } from '../../shared/terms';
import type { Term, Total } from '../../shared/totals';
import { nearest } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import { provenanceOf } from './patterns/catalog';
import { effects, type GunSpec } from './gun-spec';
import { HOUSE } from './sources';
import { factor, multiplier, plain, setByDm, term, total, type MaybeTerm } from './totals';

export type NumberKey = Exclude<FigureKey, 'damageSM' | 'damageL'>;

export const isLoose = (shot: Shot | null): shot is 'pellets' | 'scrap' => shot === 'pellets' || shot === 'scrap';

/** The load's shot, if it is not what the pattern's figures already allow for. */
export function unusualShot({ pattern }: GunSpec, load: Load): Shot | null {
  const usual = load.shot === pattern.usualShot || (isLoose(load.shot) && isLoose(pattern.usualShot));
  return usual ? null : load.shot;
}

/** Pellets or scrap from a gun made for ball. */
export function scatterLoad(spec: GunSpec, load: Load): boolean {
  return isLoose(unusualShot(spec, load));
}

/** Pellets or scrap from artillery. */
export function isHail(spec: GunSpec, load: Load): boolean {
  return weaponKind(spec.pattern).crewed && scatterLoad(spec, load);
}

/** The figure as the table has it, or as the DM has overruled it. */
export function tableTerm({ gun, pattern }: GunSpec, key: NumberKey, label = pattern.name): Term {
  const override = gun.overrides[key];
  if (override !== undefined) return setByDm(override);
  return plain(label, pattern.figures[key], provenanceOf(pattern, key));
}

function individual({ gun }: GunSpec, what: 'weight' | 'length' | 'range' | 'bore'): MaybeTerm {
  return gun.variation && multiplier('This one gun', 1 + gun.variation[what] / 100, HOUSE);
}

/** Rounded once, after all its factors. An untouched figure stays as printed, and an override replaces the build. */
function scaled(spec: GunSpec, key: NumberKey, parts: number, built: MaybeTerm[], loaded: MaybeTerm[] = []): Total {
  const { value, terms } = total([
    tableTerm(spec, key),
    ...(spec.gun.overrides[key] === undefined ? built : []),
    ...loaded,
  ]);
  return { value: terms.length > 1 && value > 0 ? Math.max(1 / parts, nearest(value, parts)) : value, terms };
}

export function weightOf(spec: GunSpec): Total {
  const parts = spec.pattern.figures.weightLb < 50 ? 10 : 1;
  return scaled(spec, 'weightLb', parts, [...effects(spec, 'weight').map(factor), individual(spec, 'weight')]);
}

export function lengthOf(spec: GunSpec): Total {
  return scaled(spec, 'lengthIn', 1, [...effects(spec, 'length').map(factor), individual(spec, 'length')]);
}

export function boreOf(spec: GunSpec): Total {
  return scaled(spec, 'caliberIn', 100, [individual(spec, 'bore')]);
}

/** In the pattern's unit: whole yards, or half game inches, which the table itself uses. */
export function rangeOf(
  spec: GunSpec,
  key: 'shortRange' | 'mediumRange' | 'longRange',
  load: Load = USUAL_LOAD,
): Total {
  const { rules, pattern } = spec;
  return scaled(
    spec,
    key,
    pattern.rangeUnit === 'yd' ? 1 : 2,
    [...effects(spec, 'range').map(factor), individual(spec, 'range')],
    [
      load.charge === 'light' && factor(rules.charge.light.range),
      scatterLoad(spec, load) && factor(rules.shot.scatterRange),
    ],
  );
}

/** The powder for one shot, in pounds. */
export function powderOf(spec: GunSpec, load: Load = USUAL_LOAD): Total {
  if (load.shot === 'incendiary') return total([term(spec.rules.firePot.powder)]);
  const charge = load.charge !== 'standard' && factor(spec.rules.charge[load.charge].powder);
  return scaled(spec, 'powderLb', 1000, [], [charge]);
}

/** A figure that building does not scale. */
export function figure<Key extends FigureKey>({ gun, pattern }: GunSpec, key: Key): Figures[Key] {
  return (gun.overrides as Partial<Figures>)[key] ?? pattern.figures[key];
}

/** A pattern can be changed to have fewer than the least crew that the DM set for one of its guns. */
export function fullCrew(spec: GunSpec): number {
  return Math.max(figure(spec, 'minCrew'), figure(spec, 'maxCrew'));
}

/** Draft horses to haul it. A small arm or a charge is carried. */
export function horsesFor(spec: GunSpec): number {
  if (!weaponKind(spec.pattern).crewed) return 0;
  return Math.ceil(weightOf(spec).value / spec.rules.hauling.perHorse.value);
}
