import type { Outlook } from '../../../shared/contract/planner';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { Stores } from '../../../shared/model/stores';
import { worthOf } from '../prices';
import { gunfireOf, type ForecastGun, type Ground, type LikeGuns } from './gunfire';
import type { Checkpoint } from './chain';
import { siegeOdds, type Outlay } from './siege';
import { playedOdds, type PlayedOdds } from './trials';

/** A gun's record without what has no bearing on its fire or its worth. */
export function factsOf(gun: Gun): object {
  const { id, name, alias, description, notes, secretNotes, tags, place, maker, mark, motto, ...facts } = gun;
  return { ...facts, seed: 0, madeDay: 0, holderId: null };
}

export function kindsOf(guns: readonly ForecastGun[], ground: Ground): LikeGuns[] {
  const kinds = groupBy(guns, (gun) => JSON.stringify({ ...gun, spec: factsOf(gun.spec.gun) }));
  return [...kinds.values()].map((like) => ({ guns: like, fire: gunfireOf(like[0], ground) }));
}

/** The first round or day by which the chance is reached, counted from 1. */
export function roundReaching(breachedBy: readonly number[], chance: number): number | null {
  const index = breachedBy.findIndex((reached) => reached >= chance - 1e-12);
  return index < 0 ? null : index + 1;
}

/** So rare a want of powder moves no figure by as much as playing the siege out would. */
const RARE_WANT = 0.01;

export interface SiegeTerms {
  ground: Ground;
  /** How far it looks ahead: in days for a bombardment, and otherwise in rounds. */
  steps: number;
  stores?: Stores;
}

export interface Reckoning {
  outlook: Outlook;
  /** What one gun of each kind can be expected to do. */
  outlays: Map<LikeGuns, Outlay>;
  /** Null where the odds are exact. */
  played: PlayedOdds | null;
}

export function outlookOf(
  kinds: readonly LikeGuns[],
  { ground, steps, stores }: SiegeTerms,
  checkpoint?: Checkpoint,
): Reckoning {
  // Those that fire in the same rounds stand together, and those that do no harm apart, which spares the most work.
  const place = ({ fire }: LikeGuns): number => (fire.halves.length ? Math.min(fire.reload ?? Infinity, steps) : 0);
  const firing = kinds.filter(({ fire }) => !fire.idle).sort((a, b) => place(a) - place(b));
  const groups = firing.map(({ fire, guns }) => ({ fire, count: guns.length }));
  const supplied = firing.some(({ guns }) => guns.some((gun) => gun.supplied));
  const tried = ground.bombardment || supplied ? playedOdds(firing, ground, steps, stores, checkpoint) : null;
  const played = ground.bombardment || (tried?.want?.chance ?? 0) >= RARE_WANT ? tried : null;
  const odds = played ?? siegeOdds(groups, ground.points, steps, checkpoint);
  const first = ground.bombardment ? 1 : ground.round;
  const outlays = new Map(firing.map((kind, index) => [kind, odds.outlays[index] as Outlay]));
  const expected = (of: (outlay: Outlay, gun: ForecastGun) => number): number =>
    sumOf([...outlays], ([{ guns }, outlay]) => guns.length * of(outlay, guns[0]));
  const reached = (chance: number): number | null => {
    const round = roundReaching(odds.breachedBy, chance);
    return round && round + first - 1;
  };
  return {
    outlays,
    played,
    outlook: {
      step: ground.bombardment ? 'day' : 'round',
      first,
      breachedBy: odds.breachedBy,
      median: reached(0.5),
      ninety: reached(0.9),
      bursts: expected(({ bursts }) => bursts),
      powderLb: expected(({ powderLb }) => powderLb),
      cp: expected(({ cp }) => cp),
      lostCp: expected(({ bursts }, { spec }) => bursts * worthOf(spec).cp),
    },
  };
}
