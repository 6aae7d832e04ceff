import { ERAS } from '../../../shared/terms';
import { ROUNDS_PER_TURN } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, weightOf } from '../figures';
import type { GunSpec } from '../gun-spec';

/** A third and two thirds must sum to a whole round. */
export function tidy(time: number): number {
  return Math.round(time * 1e9) / 1e9;
}

export function roundOf(time: number): number {
  return Math.floor(time + 1e-6);
}

/** The round in which a gun that misfired in `round` can fire again. */
export function clearedIn({ rules }: GunSpec, round: number): number {
  return round + 1 + rules.misfire.clearing.value;
}

function isFussyArtillery({ pattern, rules }: GunSpec): boolean {
  return rules.fussy.emplacing.value && weaponKind(pattern).crewed;
}

export function emplacingRounds(spec: GunSpec): number {
  if (!isFussyArtillery(spec)) return 0;
  const { emplacing } = spec.rules;
  const { mount } = spec.gun.choices;
  const turns = Math.ceil(weightOf(spec).value / emplacing.perTurn.value);
  return Math.ceil(tidy(turns * ROUNDS_PER_TURN * (mount === 'bed' ? 1 : emplacing[mount].value)));
}

export function bearingRounds(spec: GunSpec): number {
  return isFussyArtillery(spec) && spec.gun.choices.mount === 'bed' ? spec.rules.emplacing.bearing.value : 0;
}

export function followsMovement(spec: GunSpec): boolean {
  return !isFussyArtillery(spec) || spec.pattern.figures.weightLb <= spec.rules.emplacing.followsLb.value;
}

/** A gun that is fired by a lit match gives its side away, and cannot be carried ready. */
export function burnsMatch({ pattern }: GunSpec): boolean {
  const { firearm, trap } = weaponKind(pattern);
  return firearm && !trap && ERAS.indexOf(pattern.era) < ERAS.indexOf('wheel-lock');
}

/** On tied initiative: any Boot Hill gun before any earlier one, then the lower weapon speed. */
export function firingOrder(a: GunSpec, b: GunSpec): number {
  const early = ({ pattern }: GunSpec): number => Number(pattern.era !== 'boot-hill');
  const speed = (spec: GunSpec): number => figure(spec, 'speed') || Number.MAX_SAFE_INTEGER;
  return early(a) - early(b) || speed(a) - speed(b);
}
