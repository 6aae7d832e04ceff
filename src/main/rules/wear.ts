import type { Gun } from '../../shared/model/gun';
import type { Grade, Keeping } from '../../shared/terms';
import { nearest } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import type { GunSpec } from './gun-spec';
import type { Rules } from './rulebook/rules';

/** A day at any of the book's rates is a whole number of these. */
export const PARTS_PER_WEAR = 360_000;
const MOST_WEAR = 100;
const WORST_FIRST = ['relic', 'rotten', 'pitted', 'worn'] as const;

export function wearOf(gun: Gun): number {
  return gun.wearParts / PARTS_PER_WEAR;
}

/** To a tenth. It is never rounded up to a whole point, which could read as a grade that the gun has not reached. */
export function shownWear(parts: number): number {
  const wear = parts / PARTS_PER_WEAR;
  return Math.min(nearest(wear, 10), (Math.floor(wear) * 10 + 9) / 10);
}

/** In whole years. */
export function yearsOld({ gun, rules, today = gun.madeDay }: GunSpec): number {
  return Math.floor((today - gun.madeDay) / rules.calendar.year.value);
}

export function gradeAt(wear: number, rules: Rules): Grade {
  return WORST_FIRST.find((grade) => wear >= rules.grade[grade].from.value) ?? 'sound';
}

export function gradeOf({ gun, rules }: GunSpec): Grade {
  return gradeAt(wearOf(gun), rules);
}

/** What the gun's grade does to it; null while it is sound. */
export function gradeRules(spec: GunSpec): Rules['grade']['worn'] | null {
  const grade = gradeOf(spec);
  return grade === 'sound' ? null : spec.rules.grade[grade];
}

export function inService(gun: Gun | undefined): gun is Gun {
  return gun?.status === 'held' && !gun.wrecked;
}

export function addWear(gun: Gun, parts: number): void {
  gun.wearParts = Math.min(MOST_WEAR * PARTS_PER_WEAR, gun.wearParts + parts);
  gun.worstWearParts = Math.max(gun.worstWearParts, gun.wearParts);
}

/** The daily rate is what is rounded, so that short spans sum exactly to a long one. */
export function wearFromTime(days: number, keeping: Keeping, rules: Rules): number {
  const yearly = rules.wear.yearly[keeping].value * PARTS_PER_WEAR;
  return Math.round(days * Math.ceil(yearly / rules.calendar.year.value - 1e-9));
}

/** Changes the gun. */
export function weather(gun: Gun, days: number, keeping: Keeping, rules: Rules): void {
  addWear(gun, wearFromTime(days, keeping, rules));
}

/** Changes the gun: counts shots that it came through whole. */
export function countSafeShots(gun: Gun, shots: number, rules: Rules): void {
  const points = (count: number): number => Math.floor(count / rules.wear.shots.value);
  addWear(gun, (points(gun.shots + shots) - points(gun.shots)) * PARTS_PER_WEAR);
  gun.shots += shots;
  gun.shotsSinceService += shots;
  gun.shotsSinceCleaning += shots;
  gun.proven ||= shots > 0;
}

/** Steps of fouling: 0 unless the fussy rule is on. */
export function foulingSteps({ gun, pattern, rules }: GunSpec): number {
  if (!rules.fussy.fouling.value || !weaponKind(pattern).smallBore) return 0;
  const firelock = pattern.era === 'wheel-lock' || pattern.era === 'flintlock';
  const every = (firelock ? rules.fouling.firelockShots : rules.fouling.shots).value;
  const grace = gun.choices.stock === 'curved' ? rules.choice.stock.curved.foulsLater.value : 0;
  return Math.max(0, Math.floor((gun.shotsSinceCleaning - grace) / every));
}
