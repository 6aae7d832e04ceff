import type { Loading } from '../firing/schedule';
import type { Rules } from '../rulebook/rules';
import type { Gunfire } from './gun-course';
import type { Bombardment, ForecastFire } from './gunfire';

// The search for a battery needs the exact sum, so it takes a day as one step and allows for the nights beforehand.

function shotsADay({ schedule, due }: ForecastFire, light: number): number {
  let loading: Loading = { readyAt: 1, emptied: 0, firedOn: null };
  let [round, shots] = [0, 0];
  for (;;) {
    round = schedule.nextRound(loading, Math.max(round + 1, due?.[shots] ?? Infinity));
    if (round > light) return Math.min(shots, due?.length ?? 0);
    const fired = schedule.shotsIn(loading, round);
    loading = fired.at(-1) ?? loading;
    shots += fired.length;
  }
}

/** A gun's fire with a day to each step. */
export function byDays(fire: ForecastFire, { siege }: Rules): Gunfire {
  const shots = shotsADay(fire, siege.light.value);
  return {
    halves: fire.halves,
    shot: (index) => fire.shot(index),
    *rounds() {
      for (let from = 0; ; from += shots) yield [{ from, to: from + shots, chance: 1 }];
    },
  };
}

/** The damage that makes a breach in so many days, if each day does as much as the next and each night takes some back. */
export function withShoring(points: number, days: number, { shoring }: Bombardment, { siege }: Rules): number {
  const kept = 1 - siege.shored.value / 100;
  return Math.min(points + shoring * (days - 1), (points * days) / (1 + (days - 1) * kept));
}
