import { convolve, standingAfter, SURELY_ZERO, withMore, zeros, type Spread } from './spread';

/** Called often during a long sum. It throws to abandon it. */
export type Checkpoint = () => void;

/** Damage that is independent of the other links', counted in `stride`s. */
export interface Link {
  readonly damage: Spread;
  readonly stride: number;
}

/** Links' damage, summed from either end. Only the sums that a change has touched are worked again. */
export class Chain {
  /** The damage of the first so many links. */
  private readonly heads: Spread[] = [SURELY_ZERO];
  /** The chance of standing after each amount of damage, with that of the last so many links still to come. */
  private tails: Spread[] = [];

  /** Damage is followed up to `limit`, and counted in `unit`s, of which each link's stride is a multiple. */
  constructor(
    private readonly links: readonly Link[],
    private readonly unit: number,
    private readonly limit: number,
    private readonly checkpoint: Checkpoint,
  ) {}

  /** Says what the chance of standing is after each amount that all of its links may do together. */
  endIn(standing: Spread): this {
    this.tails = [standing];
    return this;
  }

  changed(index: number): void {
    this.heads.length = Math.min(this.heads.length, index + 1);
    this.tails.length = Math.min(this.tails.length, this.links.length - index);
  }

  get damage(): Spread {
    return this.head(this.links.length);
  }

  /** Any place to join the two sums gives the same chance, but the next link to change wastes no work. */
  standing(joinAt: number): number {
    return standingAfter(this.tail(joinAt), this.head(joinAt));
  }

  /** The chance of standing after each amount that one link may do, whatever the others do. */
  standingBy(index: number): Spread {
    const { damage, stride } = this.links[index] as Link;
    const [head, tail] = [this.head(index), this.tail(index + 1)];
    const chances = zeros(damage.chances.length);
    for (let at = 0; at < chances.length; at++) {
      chances[at] = standingAfter(tail, head, ((damage.from + at) * stride) / this.unit);
    }
    return { from: damage.from, chances };
  }

  private head(count: number): Spread {
    const { heads } = this;
    while (heads.length <= count) {
      this.checkpoint();
      const { damage, stride } = this.links[heads.length - 1] as Link;
      heads.push(convolve(heads.at(-1) as Spread, damage, this.limit, stride / this.unit));
    }
    return heads[count] as Spread;
  }

  private tail(from: number): Spread {
    const { tails, links } = this;
    while (tails.length <= links.length - from) {
      this.checkpoint();
      const { damage, stride } = links[links.length - tails.length] as Link;
      tails.push(withMore(tails.at(-1) as Spread, damage, stride / this.unit));
    }
    return tails[links.length - from] as Spread;
  }
}
