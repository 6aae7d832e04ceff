import type { ForecastLine } from '../../../shared/contract/planner';
import { groupBy, sumOf } from '../../../shared/lists';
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

/** All the guns against one wall, round by round. */
class Siege {
  readonly all: Progress[];
  readonly breachedBy: number[] = [];
  private readonly ranks: Rank[];
  private readonly wall: Chain;
  private breached = 0;

  constructor(
    groups: readonly GunGroup[],
    private readonly halves: number,
    checkpoint: Checkpoint,
  ) {
    this.all = Array.from(groups, (group) => new Progress(group, halves));
    this.ranks = Array.from(groupBy(this.all, ({ stride }) => stride).values(), (like) => new Rank(like, checkpoint));
    const unit = greatestDivisor(this.ranks.map(({ stride }) => stride)) || halves;
    const limit = Math.ceil(halves / unit);
    this.wall = new Chain(this.ranks, unit, limit, checkpoint).endIn({ from: 0, chances: zeros(limit).fill(1) });
  }

  play(round: number): void {
    const { ranks, wall } = this;
    for (const group of this.all) group.beginRound();
    const first = ranks.findIndex(({ fires }) => fires);
    if (first < 0) return;
    this.settle(round, first);
    const mayFall = this.reaches('likely');
    const standings = ranks.map(({ fires }, index) => (fires && mayFall ? wall.standingBy(index) : null));
    for (const [index, rank] of ranks.entries()) {
      if (!rank.fires) continue;
      rank.endRound(standings[index] ?? null);
      wall.changed(index);
    }
  }

  /** A round's chance is worked out when guns next fire, from the sums that they need anyway. */
  settle(upTo: number, joinAt: number): void {
    if (this.reaches('most')) {
      const chance = this.reaches('likely') ? 1 - this.wall.standing(joinAt) : 0;
      // Rounding must not make a possible thing impossible, or a likely one certain.
      const least = Math.max(this.breached, Number.MIN_VALUE);
      this.breached = this.reaches('least') ? 1 : clamp(chance, least, 1 - Number.EPSILON);
    }
    while (this.breachedBy.length < upTo) this.breachedBy.push(this.breached);
  }

  private reaches(bound: keyof Progress['bounds']): boolean {
    return sumOf(this.all, ({ bounds }) => bounds[bound]) >= this.halves;
  }
}

/** Exact, not simulated. It is quickest when groups that fire in the same rounds stand together. */
export function siegeOdds(
  groups: readonly GunGroup[],
  points: number,
  rounds: number,
  checkpoint: Checkpoint = () => undefined,
): SiegeOdds {
  const siege = new Siege(groups, Math.ceil(points * 2), checkpoint);
  for (let round = 0; round < rounds; round++) {
    checkpoint();
    siege.play(round);
  }
  siege.settle(rounds, 0);
  return { breachedBy: siege.breachedBy, outlays: siege.all.map(({ outlay }) => outlay) };
}
