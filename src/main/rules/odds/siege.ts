import type { ForecastLine } from '../../../shared/contract/planner';
import { clamp } from '../../../shared/units';
import { GunCourse, type Gunfire, type RoundOutcome } from './gun-course';
import {
  convolve,
  endOf,
  greatestDivisor,
  repeated,
  standingAfter,
  SURELY_ZERO,
  withMore,
  type Spread,
} from './spread';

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

/** Called often during a long sum. It throws to abandon it. */
export type Checkpoint = () => void;

/** A gun this unlikely ever to fire again is followed no further. No chance moves by more than that. */
const NEGLIGIBLE = 1e-14;

/** A group as the rounds go by. */
class Progress {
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

  /** The damage of all its guns, and of all but one. */
  get damage(): { others: Spread; all: Spread } {
    if (this.spreads) return this.spreads;
    const others = repeated(this.one, this.group.count - 1, this.course.limit);
    return (this.spreads = { others, all: convolve(this.one, others, this.course.limit) });
  }

  /** In half points: what it has surely done, the most that is worth counting, and the most that is possible. */
  bounds = { least: 0, likely: 0, most: 0 };

  beginRound(): void {
    this.outcomes = (!this.finished && this.rounds.next().value) || [];
  }

  /** `ready` is the chance that the wall stands and one gun is whole, given that it has fired so many shots. */
  endRound(ready: (shots: number) => number): void {
    const { outlay, course } = this;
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

/** The groups' damage summed from either end. A round works again only the sums that its firing has changed. */
class Wall {
  private readonly unit: number;
  private readonly limit: number;
  /** The damage of the first so many groups. */
  private readonly heads: Spread[] = [SURELY_ZERO];
  /** The chance of standing after each amount of damage, with that of the last so many groups still to come. */
  private readonly tails: Spread[];

  constructor(
    private readonly groups: Progress[],
    halves: number,
    private readonly checkpoint: Checkpoint,
  ) {
    this.unit = greatestDivisor(groups.map(({ course }) => course.stride));
    this.limit = Math.ceil(halves / this.unit);
    this.tails = [{ from: 0, chances: new Float64Array(this.limit).fill(1) }];
  }

  changed(index: number): void {
    this.heads.length = Math.min(this.heads.length, index + 1);
    this.tails.length = Math.min(this.tails.length, this.groups.length - index);
  }

  /** Any place to join the two sums gives the same chance, but the next group to fire wastes no work. */
  standing(joinAt: number): number {
    return standingAfter(this.tail(joinAt), this.head(joinAt));
  }

  /** The chance that the wall stands and one gun of a group is whole, by the shots that it has fired. */
  readiness(index: number): (shots: number) => number {
    const group = this.groups[index] as Progress;
    const [head, tail] = [this.head(index), this.tail(index + 1)];
    const { others } = group.damage;
    const stride = group.course.stride / this.unit;
    const known = new Float64Array(group.course.limit).fill(NaN);
    return (shots) => {
      const { from, chances } = convolve(group.course.after(shots).whole, others, group.course.limit);
      let ready = 0;
      for (let damage = from; damage < from + chances.length; damage++) {
        if (Number.isNaN(known[damage])) known[damage] = standingAfter(tail, head, damage * stride);
        ready += (chances[damage - from] as number) * (known[damage] as number);
      }
      return ready;
    };
  }

  private head(count: number): Spread {
    const { heads } = this;
    while (heads.length <= count) {
      this.checkpoint();
      const { damage, course } = this.groups[heads.length - 1] as Progress;
      heads.push(convolve(heads.at(-1) as Spread, damage.all, this.limit, course.stride / this.unit));
    }
    return heads[count] as Spread;
  }

  private tail(from: number): Spread {
    const { tails, groups } = this;
    while (tails.length <= groups.length - from) {
      this.checkpoint();
      const { damage, course } = groups[groups.length - tails.length] as Progress;
      tails.push(withMore(tails.at(-1) as Spread, damage.all, course.stride / this.unit));
    }
    return tails[groups.length - from] as Spread;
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
  const wall = all.length ? new Wall(all, halves, checkpoint) : null;
  const reaches = (bound: keyof Progress['bounds']): boolean =>
    all.reduce((sum, { bounds }) => sum + bounds[bound], 0) >= halves;

  const numbered = all.map((group, index) => ({ group, index }));
  const breachedBy: number[] = [];
  let breached = 0;
  let stale = false;
  // A round's chance is worked out when guns next fire, from the sums that they need anyway.
  const settle = (upTo: number, joinAt: number): void => {
    if (stale && wall && reaches('most')) {
      const chance = reaches('likely') ? 1 - wall.standing(joinAt) : 0;
      // Rounding must not make a possible thing impossible, or a likely one certain.
      breached = reaches('least') ? 1 : clamp(chance, Math.max(breached, Number.MIN_VALUE), 1 - Number.EPSILON);
    }
    while (breachedBy.length < upTo) breachedBy.push(breached);
  };

  for (let round = 0; wall && round < rounds; round++) {
    checkpoint();
    for (const group of all) group.beginRound();
    const firing = numbered.filter(({ group }) => group.outcomes.length > 0);
    if (!firing[0]) continue;
    settle(round, firing[0].index);
    const mayFall = reaches('likely');
    const readiness = firing.map(({ group, index }) =>
      mayFall ? wall.readiness(index) : (shots: number): number => group.course.after(shots).survival,
    );
    firing.forEach(({ group, index }, place) => {
      group.endRound(readiness[place] as (shots: number) => number);
      wall.changed(index);
    });
    stale = true;
  }
  settle(rounds, 0);
  return { breachedBy, outlays: all.map(({ outlay }) => outlay) };
}
