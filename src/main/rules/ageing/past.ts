import type { Gun } from '../../../shared/model/gun';
import type { Keeping } from '../../../shared/terms';
import { burstChance } from '../bursting';
import type { Dice } from '../dice';
import type { GunSpec } from '../gun-spec';
import { countSafeShots, gradeOf, weather } from '../wear';

/** The shots are spread evenly over the days. */
export interface Past {
  days: number;
  shots: number;
  keeping: Keeping;
  experienced: boolean;
  /** Null for never. */
  serviceEvery: number | null;
}

/** This far overdue, no chance is still climbing or falling, whatever the rules' numbers. */
const SETTLED_AFTER = 1000;

/** The count since servicing once so many of the past's shots are fired. An overdue gun is serviced first. */
function countAfter(gun: Gun, { serviceEvery }: Past, shots: number): number {
  if (serviceEvery === null) return gun.shotsSinceService + shots;
  return ((gun.shotsSinceService < serviceEvery ? gun.shotsSinceService : 0) + shots) % serviceEvery;
}

/** Changes the gun: all of the days, and the shots that it came through. */
export function liveThrough({ gun, rules }: GunSpec, past: Past, shots: number, days = past.days): void {
  const count = countAfter(gun, past, shots);
  weather(gun, days, past.keeping, rules);
  countSafeShots(gun, shots, rules);
  if (shots === 0 || count === gun.shotsSinceService) return;
  gun.shotsSinceService = count;
  gun.shotsSinceCleaning = count;
}

/** The gun as it stands when it has fired so many of the past's shots. */
export function specAfter(spec: GunSpec, past: Past, shots: number): GunSpec {
  const later = { ...spec, gun: { ...spec.gun } };
  liveThrough(later, past, shots, (past.days * shots) / past.shots);
  later.gun.shotsSinceService = countAfter(spec.gun, past, shots);
  return later;
}

/** A run of shots whose percent chances of bursting repeat. */
interface Stretch {
  from: number;
  shots: number;
  cycle: number[];
}

/** Wear only grows, so the shot at which the grade changes can be found by halving. */
function endOfGrade(spec: GunSpec, past: Past, from: number): number {
  const grade = gradeOf(specAfter(spec, past, from));
  let [same, other] = [from, past.shots];
  while (other - same > 1) {
    const middle = Math.floor((same + other) / 2);
    if (gradeOf(specAfter(spec, past, middle)) === grade) same = middle;
    else other = middle;
  }
  return other;
}

/** There are only a few, so a million shots cost no more than a hundred. */
function* stretches(spec: GunSpec, past: Past): Generator<Stretch> {
  const settled = spec.rules.burst.safeShots.value + SETTLED_AFTER;
  for (let from = 0; from < past.shots;) {
    const { gun } = specAfter(spec, past, from);
    const climbing = past.serviceEvery === null ? Math.max(0, settled - gun.shotsSinceService) : 0;
    const inGrade = gun.proven ? endOfGrade(spec, past, from) - from : 1;
    const shots = Math.min(inGrade, climbing || Infinity);
    const cycle = Array.from({ length: Math.min(shots, climbing || (past.serviceEvery ?? 1)) }, (_, shot) => {
      const shotsSinceService = countAfter(gun, past, shot);
      return burstChance({ ...spec, gun: { ...gun, shotsSinceService } }, past).value;
    });
    yield { from, shots, cycle };
    from += shots;
  }
}

export interface Survival {
  /** The chance as a power of ten, since it is often too small for a number to hold. */
  log10: number;
  /** The first shot that is certain to burst the gun. */
  doomedAt: number | null;
}

export function survivalOf(spec: GunSpec, past: Past): Survival {
  let log10 = 0;
  for (const { from, shots, cycle } of stretches(spec, past)) {
    const certain = cycle.indexOf(100);
    if (certain >= 0) return { log10: -Infinity, doomedAt: from + certain + 1 };
    cycle.forEach(
      (percent, shot) => (log10 += Math.ceil((shots - shot) / cycle.length) * Math.log10(1 - percent / 100)),
    );
  }
  return { log10, doomedAt: null };
}

/** Rolls each shot. Gives the one that burst the gun, counted from 1, or null. */
export function rollShots(spec: GunSpec, past: Past, dice: Dice): number | null {
  for (const { from, shots, cycle } of stretches(spec, past)) {
    if (cycle.every((percent) => percent === 0)) continue;
    for (let shot = 0; shot < shots; shot++) {
      if (dice.under(spec.gun.id, 'burst', cycle[shot % cycle.length] ?? 0)) return from + shot + 1;
    }
  }
  return null;
}
