import type { Gun } from '../../../shared/model/gun';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { isTrap } from '../firing/aiming';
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
import type { Piece } from '../piece';
import type { Step } from './gun-course';

/** Where a gun stands when the forecast begins. */
export interface Start extends Loading {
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
const FAR_FETCHED = 1e-18;

/**
 * When a gun fires, round by round, if it does not burst. Only misfires make that uncertain: `misfire` gives the chance
 * of one, from 0 to 1, after so many shots.
 */
export function* cadence(
  piece: Piece,
  pace: number,
  start: Start,
  misfire: (shots: number) => number,
): Generator<Step[], void> {
  const once = piece.pattern.family === 'charge' || isTrap(piece);
  const withCount = (firedOn: Gun['firedOn']): Piece => ({ ...piece, gun: { ...piece.gun, firedOn } });
  const limited = firedOnAfter(withCount(null), 0) !== null;
  /** By the round in which each can next fire. */
  const due = new Map<number, Map<string, Branch>>();

  function wait(branch: Branch, until: number): void {
    if (branch.chance < FAR_FETCHED) return;
    const round = once && branch.shots > 0 ? Infinity : Math.max(until, roundOf(branch.readyAt));
    const readyAt = Math.max(branch.readyAt, round);
    const branches = due.get(round) ?? new Map<string, Branch>();
    const key = `${branch.shots} ${readyAt} ${branch.emptied} ${branch.firedOn?.day} ${branch.firedOn?.shots}`;
    due.set(round, branches.set(key, { ...branch, readyAt, chance: branch.chance + (branches.get(key)?.chance ?? 0) }));
  }

  function fire(branch: Branch, round: number, steps: Step[]): void {
    const day = start.day + daysInto(round);
    let now = branch;
    const rest = (chance: number, until: number): void => {
      if (chance < FAR_FETCHED) return;
      steps.push({ from: branch.shots, to: now.shots, chance });
      wait({ ...now, chance }, until);
    };
    const most = once ? 1 : mostShots(piece, pace);
    while (now.shots - branch.shots < most && roundOf(now.readyAt) <= round) {
      if (limited && isSpentForDay(withCount(now.firedOn), day)) {
        return rest(now.chance, (daysInto(round) + 1) * ROUNDS_PER_DAY + 1);
      }
      const fails = misfire(now.shots);
      rest(now.chance * fails, clearedIn(piece, round));
      now = {
        ...afterShot(piece, now, round, pace),
        shots: now.shots + 1,
        firedOn: limited ? firedOnAfter(withCount(now.firedOn), day) : null,
        chance: now.chance * (1 - fails),
      };
    }
    rest(now.chance, round + 1);
  }

  const { readyAt, emptied } = start;
  wait({ readyAt, emptied, shots: 0, firedOn: piece.gun.firedOn, chance: 1 }, Math.max(start.round, start.freeIn));
  for (let round = start.round; ; round++) {
    const acting = due.get(round);
    if (!acting) {
      yield [];
      continue;
    }
    due.delete(round);
    const idle = new Map<number, number>();
    for (const branches of due.values()) {
      for (const { shots, chance } of branches.values()) idle.set(shots, (idle.get(shots) ?? 0) + chance);
    }
    const steps = [...idle].map(([shots, chance]) => ({ from: shots, to: shots, chance }));
    for (const branch of acting.values()) fire(branch, round, steps);
    yield steps;
  }
}
