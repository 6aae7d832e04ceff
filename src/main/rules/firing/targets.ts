import type { Target, TargetFacts } from '../../../shared/model/target';

export function freshTarget(id: string, facts: TargetFacts): Target {
  const count = facts.kind === 'creature' ? facts.count : 1;
  return { ...facts, id, count, fallen: 0, taken: 0, alight: false, fires: [], shaken: null };
}

/** Breached, dismounted, or all fallen. */
export function isDown({ fallen, count }: Target): boolean {
  return fallen >= count;
}

export function pointsLeft(target: Target): number {
  return isDown(target) ? 0 : target.points - target.taken;
}

/** Changes the target. One blow fells one creature at most, and what is left over is lost. */
export function harm(target: Target, points: number): void {
  if (isDown(target)) return;
  if (target.taken + points < target.points) {
    target.taken += points;
    return;
  }
  target.fallen += 1;
  target.taken = 0;
  target.fires = [];
}
