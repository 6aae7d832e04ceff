import type { Gun } from '../../../shared/model/gun';
import { ERAS } from '../../../shared/terms';
import { ROUNDS_PER_DAY, ROUNDS_PER_TURN } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, weightOf } from '../figures';
import type { GunSpec } from '../gun-spec';

/** Where a gun stands in its loading. It may fire in the round in which `readyAt` falls. */
export interface Loading {
  readyAt: number;
  /** Shots gone from a gun that holds several. */
  emptied: number;
}

/** A third and two thirds must sum to a whole round. */
export function tidy(time: number): number {
  return Math.round(time * 1e9) / 1e9;
}

export function roundOf(time: number): number {
  return Math.floor(time + 1e-6);
}

/** After a shot in `round`, with `pace` rounds to a reload. A repeater with shots left in it is still ready. */
export function afterShot(spec: GunSpec, { readyAt, emptied }: Loading, round: number, pace: number): Loading {
  const holds = figure(spec, 'holds');
  if (emptied + 1 < holds) return { readyAt, emptied: emptied + 1 };
  const refill = holds > 1 ? spec.rules.repeater.refill.value : 0;
  return { readyAt: tidy(Math.max(readyAt, round) + pace + refill), emptied: 0 };
}

/** The most shots that it can fire in a round, if its loading allows. */
export function mostShots(spec: GunSpec, pace: number): number {
  return Math.max(figure(spec, 'shotsPerRound'), Math.ceil(1 / pace));
}

/** The round in which a gun that misfired in `round` can fire again. */
export function clearedIn({ rules }: GunSpec, round: number): number {
  return round + 1 + rules.misfire.clearing.value;
}

export function isSpentForDay(spec: GunSpec, day: number): boolean {
  const limit = figure(spec, 'shotsPerDay');
  const { firedOn } = spec.gun;
  return limit > 0 && firedOn?.day === day && firedOn.shots >= limit;
}

export function firedOnAfter(spec: GunSpec, day: number): Gun['firedOn'] {
  const { firedOn } = spec.gun;
  if (figure(spec, 'shotsPerDay') === 0) return firedOn;
  return { day, shots: (firedOn?.day === day ? firedOn.shots : 0) + 1 };
}

/** Whole days gone since a fight's first round. */
export function daysInto(round: number): number {
  return Math.floor((round - 1) / ROUNDS_PER_DAY);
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
