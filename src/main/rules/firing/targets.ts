import { targetSchema, type Target, type TargetFacts } from '../../../shared/model/target';

export function freshTarget(id: string, facts: TargetFacts): Target {
  return targetSchema.parse({ ...facts, id, taken: 0, fallen: 0, alight: false, fires: [], shaken: null });
}

/** Breached, dismounted, or all fallen. */
export function isDown(target: Target): boolean {
  return target.kind === 'creature' ? target.fallen >= target.count : target.taken >= target.points;
}

/** How many of it are down. */
export function fallenOf(target: Target): number {
  return target.kind === 'creature' ? target.fallen : Number(isDown(target));
}

export function pointsLeft(target: Target): number {
  return isDown(target) ? 0 : target.points - target.taken;
}

/** The gun that it is, if it is one. */
export function gunIdOf(target: Target): string | null {
  return target.kind === 'gun' ? target.gunId : null;
}

/** Changes the target. One blow fells one creature at most, and what is left over is lost. */
export function harm(target: Target, points: number): void {
  if (isDown(target)) return;
  target.taken = Math.min(target.points, target.taken + points);
  if (target.kind !== 'creature' || target.taken < target.points) return;
  Object.assign(target, { fallen: target.fallen + 1, taken: 0, fires: [] });
}
