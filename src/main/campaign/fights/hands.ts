import type { Combatant } from '../../../shared/model/combatant';
import type { FightGun } from '../../../shared/model/fight';
import { roundOf } from '../../rules/firing/timing';
import { isCreature } from './field';

// One pair of hands, or one crew, works on one gun at a time.

/** Of the next so many rounds, those that a gun will wait with work undone. */
export type Wait = (rounds: number) => number;

export const NO_WAIT: Wait = () => 0;

export function isLoading({ emptied }: FightGun, readyAt: number, round: number): boolean {
  return emptied === 0 && roundOf(readyAt) > round;
}

/** Rounds of loading, clearing or cleaning still to be done, this one included. */
export function workLeft(station: FightGun, readyAt: number, round: number): number {
  const loaded = isLoading(station, readyAt, round) ? roundOf(readyAt) : 0;
  return Math.max(0, Math.max(loaded, station.chore?.until ?? 0) - round);
}

/**
 * How long each of one bearer's guns waits. This round goes to the gun that he fired, as its rate allows for, or to
 * nothing if he moved. After it he finishes whichever is nearest to ready. In melee he does nothing.
 */
export function waitsOf(bearer: Combatant, guns: { work: number; fired: boolean }[]): Wait[] {
  if (isCreature(bearer) && bearer.melee) return guns.map(({ work }) => (work ? (rounds) => rounds : NO_WAIT));
  const byWork = guns.filter(({ work }) => work > 0).sort((a, b) => a.work - b.work);
  const inHand = bearer.moved > 0 ? undefined : (guns.find(({ fired }) => fired) ?? byWork[0]);
  const rest = (gun: (typeof guns)[number]): number => gun.work - Number(gun === inHand);
  const waits = new Map<unknown, Wait>();
  let from = 1;
  for (const gun of byWork.sort((a, b) => rest(a) - rest(b))) {
    const [begins, done] = [from, Number(gun === inHand)];
    if (rest(gun) > 0) waits.set(gun, (rounds) => Math.min(rounds, begins) - done);
    from += rest(gun);
  }
  return guns.map((gun) => waits.get(gun) ?? NO_WAIT);
}
