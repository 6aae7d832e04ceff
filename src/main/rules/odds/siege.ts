import type { ForecastLine } from '../../../shared/contract/planner';
import { groupBy } from '../../../shared/lists';
import { clamp } from '../../../shared/units';
import { Chain, type Checkpoint, type Link } from './chain';
import { GunCourse, type Gunfire, type RoundOutcome } from './gun-course';
import { convolve, endOf, greatestDivisor, repeated, standingAfter, SURELY_ZERO, zeros, type Spread } from './spread';

// Guns are independent until the breach, so the wall stands after a round if the sum of what each would have done
// alone is under its points. A gun fires in a round if it is whole and the wall stood after the round before; those
// two are not independent, so its own damage while whole is set against that of all the other guns.

/** So many guns that are alike. */
export interface GunGroup {
  fire: Gunfire;
  count: number;
}

/** What one gun can be expected to do, up to and including the round of the breach. */
export type Outlay = Pick<ForecastLine, 'shots' | 'bursts' | 'powderLb' | 'cp'>;

export interface SiegeOdds {
  /** The chance of a breach by the end of each round. */
  breachedBy: number[];
  /** For one gun of each group. */
  outlays: Outlay[];
}

/** A gun this unlikely ever to fire again is followed no further. No chance moves by more than that. */
const NEGLIGIBLE = 1e-11;

/** A group as the rounds go by. */
class Progress implements Link {
  readonly outlay: Outlay = { shots: 0, bursts: 0, powderLb: 0, cp: 0 };
  readonly course: GunCourse;
  private readonly rounds: Iterator<RoundOutcome[], void>;
  private finished = false;
  private one = SURELY_ZERO;
  private spreads?: { others: Spread; all: Spread };
  /** This round's outcomes. */
  outcomes: RoundOutcome[] = [];

  constructor(
    private readonly group: GunGroup,
    wallHalves: number,
  ) {
    this.course = new GunCourse(group.fire, wallHalves);
    this.rounds = group.fire.rounds();
  }

  get stride(): number {
    return this.course.stride;
  }

  get damage(): Spread {
    return this.summed.all;
  }

  /** The damage of all its guns, and of all but one. */
  private get summed(): { others: Spread; all: Spread } {
    if (this.spreads) return this.spreads;
    const others = repeated(this.one, this.group.count - 1, this.course.limit);
    return (this.spreads = { others, all: convolve(this.one, others, this.course.limit) });
  }

  /** In half points: what it has surely done, the most that is worth counting, and the most that is possible. */
  bounds = { least: 0, likely: 0, most: 0 };

  beginRound(): void {
    this.outcomes = (!this.finished && this.rounds.next().value) || [];
  }

  /** `standing` is the chance that the wall stands after each amount that the group may have done; null if it surely does. */
  endRound(standing: Spread | null): void {
    const { outlay, course } = this;
    /** The chance that the wall stands and one gun is whole, given that it has fired so many shots. */
    const ready = (shots: number): number => {
      const { whole, survival } = course.after(shots);
      return standing ? standingAfter(standing, convolve(whole, this.summed.others, course.limit)) : survival;
    };
    let active = 0;
    for (const { from, to, chance } of this.outcomes) {
      let fired = chance * ready(from);
      active += fired;
      for (let index = from; index < to && fired > 0; index++) {
        const shot = course.fire.shot(index);
        outlay.shots += fired;
        outlay.bursts += fired * shot.burst;
        outlay.powderLb += fired * shot.powderLb;
        outlay.cp += fired * shot.cp;
        fired *= 1 - shot.burst;
      }
    }
    this.finished = active < NEGLIGIBLE;
    this.one = course.damage(this.outcomes);
    this.spreads = undefined;
    const stages = this.outcomes.map(({ to }) => course.after(to));
    const scale = course.stride * this.group.count;
    const most = Math.max(...stages.map((stage) => stage.most));
    this.bounds = {
      least: scale * Math.min(...stages.map((stage) => stage.least)),
      likely: scale * (most < course.limit ? Math.max(0, endOf(this.one) - 1) : most),
      most: scale * most,
    };
  }
}

/** The groups whose damage goes in one stride. Among themselves it is summed in strides, which keeps the spreads short. */
class Rank implements Link {
  readonly stride: number;
  private readonly chain: Chain;

  constructor(
    private readonly groups: [Progress, ...Progress[]],
    checkpoint: Checkpoint,
  ) {
    const [{ course }] = groups;
    this.stride = course.stride;
    this.chain = new Chain(groups, course.stride, course.limit, checkpoint);
  }

  get damage(): Spread {
    return this.chain.damage;
  }

  get fires(): boolean {
    return this.groups.some(({ outcomes }) => outcomes.length > 0);
  }

  endRound(standing: Spread | null): void {
    const chain = standing && this.chain.endIn(standing);
    const firing = this.groups.flatMap((group, index) =>
      group.outcomes.length > 0 ? { group, index, standing: chain && chain.standingBy(index) } : [],
    );
    for (const { group, index, standing } of firing) {
      group.endRound(standing);
      this.chain.changed(index);
    }
  }
}

/** Exact, not simulated. It is quickest when groups that fire in the same rounds stand together. */
export function siegeOdds(
  groups: readonly GunGroup[],
  points: number,
  rounds: number,
  checkpoint: Checkpoint = () => undefined,
): SiegeOdds {
  const halves = Math.ceil(points * 2);
  const all = groups.map((group) => new Progress(group, halves));
  const ranks = [...groupBy(all, ({ stride }) => stride).values()].map((like) => new Rank(like, checkpoint));
  const unit = greatestDivisor(ranks.map(({ stride }) => stride)) || halves;
  const limit = Math.ceil(halves / unit);
  const wall = new Chain(ranks, unit, limit, checkpoint).endIn({ from: 0, chances: zeros(limit).fill(1) });
  const reaches = (bound: keyof Progress['bounds']): boolean =>
    all.reduce((sum, { bounds }) => sum + bounds[bound], 0) >= halves;

  const numbered = ranks.map((rank, index) => ({ rank, index }));
  const breachedBy: number[] = [];
  let breached = 0;
  let stale = false;
  // A round's chance is worked out when guns next fire, from the sums that they need anyway.
  const settle = (upTo: number, joinAt: number): void => {
    if (stale && reaches('most')) {
      const chance = reaches('likely') ? 1 - wall.standing(joinAt) : 0;
      // Rounding must not make a possible thing impossible, or a likely one certain.
      breached = reaches('least') ? 1 : clamp(chance, Math.max(breached, Number.MIN_VALUE), 1 - Number.EPSILON);
    }
    while (breachedBy.length < upTo) breachedBy.push(breached);
  };

  for (let round = 0; round < rounds; round++) {
    checkpoint();
    for (const group of all) group.beginRound();
    const firing = numbered.filter(({ rank }) => rank.fires);
    if (!firing[0]) continue;
    settle(round, firing[0].index);
    const mayFall = reaches('likely');
    const standings = firing.map(({ index }) => (mayFall ? wall.standingBy(index) : null));
    firing.forEach(({ rank, index }, place) => {
      rank.endRound(standings[place] ?? null);
      wall.changed(index);
    });
    stale = true;
  }
  settle(rounds, 0);
  return { breachedBy, outlays: all.map(({ outlay }) => outlay) };
}
