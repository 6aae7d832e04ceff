import { sumOf } from './lists';
import type { GunStatus } from './terms';

export type Fate = 'transfer' | 'sell' | 'lose' | 'capture' | 'recover' | 'duplicate' | 'muster';

/** The guns that each can befall. Main passes over the rest, and the window does not count them. */
export const BEFALLS: Record<Fate, GunStatus[]> = {
  transfer: ['held', 'ordered'],
  sell: ['held'],
  lose: ['held'],
  capture: ['held', 'sold', 'lost', 'troop'],
  recover: ['sold', 'lost'],
  duplicate: ['held', 'sold', 'lost'],
  muster: ['held', 'ordered'],
};

export type StatusCounts = Partial<Record<GunStatus, number>>;

export function befallen(fate: Fate, counts: StatusCounts): number {
  return sumOf(BEFALLS[fate], (status) => counts[status] ?? 0);
}
