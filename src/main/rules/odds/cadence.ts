import type { Gun } from '../../../shared/model/gun';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import {
  afterShot,
  clearedIn,
  daysInto,
  firedOnAfter,
  isSpentForDay,
  mostShots,
  roundOf,
  type Loading,
} from '../firing/timing';
import type { GunSpec } from '../gun-spec';
import type { RoundOutcome } from './gun-course';

/** Where a gun stands when the forecast begins. */
export interface OpeningState extends Loading {
  round: number;
  /** The day of the fight's first round. */
  day: number;
  /** The first round in which it is free of chores. */
  freeIn: number;
}

/** One way that things may stand with a gun that has not burst. */
interface Branch extends Loading {
  shots: number;
  firedOn: Gun['firedOn'];
  chance: number;
}

/** So long a run of misfires is not followed. */
const FAR_FETCHED = 1e-16;

/**
 * When a gun fires, round by round, if it does not burst. Only misfires make that uncertain: `misfire` gives the chance
 * of one, from 0 to 1, after so many shots.
 */
export function* cadence(
  spec: GunSpec,
  pace: number,
  start: OpeningState,
  misfire: (shots: number) => number,
): Generator<RoundOutcome[], void> {
  const once = weaponKind(spec.pattern).usedOnce || weaponKind(spec.pattern).trap;
  const most = once ? 1 : mostShots(spec, pace);
  const withCount = (firedOn: Gun['firedOn']): GunSpec => ({ ...spec, gun: { ...spec.gun, firedOn } });
  const limited = firedOnAfter(withCount(null), 0) !== null;
  /** By the round in which each can next fire. */
  const due = new Map<number, Branch[]>();

  function wait({ shots, emptied, firedOn, readyAt: loadedAt }: Branch, chance: number, until: number): void {
    const round = once && shots > 0 ? Infinity : Math.max(until, roundOf(loadedAt));
    const readyAt = Math.max(loadedAt, round);
    const branches = due.get(round) ?? [];
    due.set(round, branches);
    const same = branches.find(
      (other) =>
        other.shots === shots &&
        other.readyAt === readyAt &&
        other.firedOn?.day === firedOn?.day &&
        other.firedOn?.shots === firedOn?.shots,
    );
    if (same) same.chance += chance;
    else branches.push({ readyAt, emptied, shots, firedOn, chance });
  }

  function fire(branch: Branch, round: number, outcomes: RoundOutcome[]): void {
    const day = start.day + daysInto(round);
    let now = branch;
    const rest = (chance: number, until: number): void => {
      if (chance < FAR_FETCHED) return;
      outcomes.push({ from: branch.shots, to: now.shots, chance });
      wait(now, chance, until);
    };
    while (now.shots - branch.shots < most && roundOf(now.readyAt) <= round) {
      if (limited && isSpentForDay(withCount(now.firedOn), day)) {
        return rest(now.chance, (daysInto(round) + 1) * ROUNDS_PER_DAY + 1);
      }
      const fails = misfire(now.shots);
      rest(now.chance * fails, clearedIn(spec, round));
      const { readyAt, emptied } = afterShot(spec, now, round, pace);
      const firedOn = limited ? firedOnAfter(withCount(now.firedOn), day) : null;
      now = { readyAt, emptied, shots: now.shots + 1, firedOn, chance: now.chance * (1 - fails) };
    }
    rest(now.chance, round + 1);
  }

  const { readyAt, emptied } = start;
  wait({ readyAt, emptied, shots: 0, firedOn: spec.gun.firedOn, chance: 1 }, 1, Math.max(start.round, start.freeIn));
  for (let round = start.round; ; round++) {
    const acting = due.get(round);
    if (!acting) {
      yield [];
      continue;
    }
    due.delete(round);
    const idle = new Map<number, RoundOutcome>();
    for (const branches of due.values()) {
      for (const { shots, chance } of branches) {
        const outcome = idle.get(shots);
        if (outcome) outcome.chance += chance;
        else idle.set(shots, { from: shots, to: shots, chance });
      }
    }
    const outcomes = [...idle.values()];
    for (const branch of acting) fire(branch, round, outcomes);
    yield outcomes;
  }
}
