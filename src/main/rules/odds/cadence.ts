import type { Loading, Schedule } from '../firing/schedule';
import { clearedIn } from '../firing/timing';
import type { GunSpec } from '../gun-spec';
import type { RoundOutcome } from './gun-course';

/** Where a gun stands when the forecast begins. */
export interface OpeningState extends Loading {
  round: number;
  /** The first round in which it is free of chores. */
  freeIn: number;
}

/** One way that things may stand with a gun that has not burst. */
interface Branch extends Loading {
  shots: number;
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
  schedule: Schedule,
  start: OpeningState,
  misfire: (shots: number) => number,
): Generator<RoundOutcome[], void> {
  /** By the round in which each can next fire. */
  const due = new Map<number, Branch[]>();

  function wait(loading: Loading, shots: number, chance: number, until: number): void {
    const { emptied, firedOn } = loading;
    const round = schedule.nextRound(loading, until);
    const readyAt = Math.max(loading.readyAt, round);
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
    let loading: Loading = branch;
    let { shots, chance } = branch;
    const rest = (share: number, until: number): void => {
      if (share < FAR_FETCHED) return;
      outcomes.push({ from: branch.shots, to: shots, chance: share });
      wait(loading, shots, share, until);
    };
    for (const after of schedule.shotsIn(branch, round)) {
      const fails = misfire(shots);
      rest(chance * fails, clearedIn(spec, round));
      loading = after;
      shots += 1;
      chance *= 1 - fails;
    }
    rest(chance, round + 1);
  }

  wait(start, 0, 1, start.freeIn);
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
