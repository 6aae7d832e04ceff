import { convolve, greatestDivisor, mix, NOTHING, SURELY_ZERO, zeros, type Spread } from './spread';

/** One shot of a gun that has come through those before it. Chances are from 0 to 1. */
export interface ShotOdds {
  burst: number;
  /** The chance of each amount of damage, in half points. What is left over is a miss. */
  hits: { halves: number; chance: number }[];
  powderLb: number;
  cp: number;
}

/** With this chance, a gun that never burst would begin a round having fired `from` shots and end it on `to`. */
export interface RoundOutcome {
  from: number;
  to: number;
  chance: number;
}

/** How a gun will fire. When it fires does not depend on what its shots do, so the two are told apart. */
export interface Gunfire {
  /** Every amount of damage that a hit can do, in half points. */
  halves: number[];
  shot(index: number): ShotOdds;
  /** For each round in turn, all that can happen in it; nothing if the gun surely holds its fire. */
  rounds(): Iterator<RoundOutcome[], void>;
}

/** A gun after so many shots. Damage is counted in the gun's own `stride`. */
interface Stage {
  whole: Spread;
  burst: Spread;
  /** The chance that it is whole, whatever it has done. */
  survival: number;
  /** The damage that it has surely done, and the most that it can have done. */
  least: number;
  most: number;
}

/** One gun's damage, shot by shot, up to what breaches the wall alone. */
export class GunCourse {
  /** All its damage is a multiple of this many half points, which keeps its spreads short. */
  readonly stride: number;
  readonly limit: number;
  private readonly stages: Stage[] = [{ whole: SURELY_ZERO, burst: NOTHING, survival: 1, least: 0, most: 0 }];

  constructor(
    readonly fire: Gunfire,
    wallHalves: number,
  ) {
    this.stride = greatestDivisor(fire.halves) || wallHalves;
    this.limit = Math.ceil(wallHalves / this.stride);
  }

  after(shots: number): Stage {
    while (this.stages.length <= shots) this.stages.push(this.nextStage());
    return this.stages[shots] as Stage;
  }

  /** Its damage, whole or burst, at the end of a round. */
  damage(outcomes: readonly RoundOutcome[]): Spread {
    const chances = new Map<number, number>();
    for (const { to, chance } of outcomes) chances.set(to, (chances.get(to) ?? 0) + chance);
    const parts: [Spread, number][] = [];
    for (const [shots, chance] of chances)
      parts.push([this.after(shots).whole, chance], [this.after(shots).burst, chance]);
    return mix(parts);
  }

  private nextStage(): Stage {
    const last = this.stages.at(-1) as Stage;
    if (last.survival === 0) return last;
    const { burst, hits } = this.fire.shot(this.stages.length - 1);
    const amounts = hits.map(({ halves }) => (halves / this.stride) | 0);
    const chances = zeros(Math.max(0, ...amounts) + 1);
    const miss = hits.reduce((left, { chance }) => left - chance, 1 - burst);
    chances[0] = Math.max(0, miss);
    hits.forEach(({ chance }, index) => ((chances[amounts[index] as number] as number) += chance));
    const survival = last.survival * (1 - burst);
    return {
      whole: convolve(last.whole, { from: 0, chances }, this.limit),
      burst: mix([
        [last.burst, 1],
        [last.whole, burst],
      ]),
      survival,
      least: last.least + (survival === 1 && miss <= 0 ? Math.min(...amounts) : 0),
      most: last.most + chances.length - 1,
    };
  }
}
