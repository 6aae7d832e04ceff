import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { diceOf, dieName } from '../../shared/dice';
import { LIMITS, TOO_MANY } from '../../shared/limits';
import type { Die } from '../../shared/model/log';
import { Refusal } from '../../shared/result';

/** The generator's first outputs follow its seed closely, so it jumps ahead once. */
export function seededState(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return [...generator.getState()];
}

/** What it takes to give a die the same face again. */
export type KeptDie = Pick<Die, 'name' | 'sides' | 'face' | 'typed'>;

type Faces = Readonly<Record<string, readonly number[] | undefined>>;

/** The dice of one action. Each has a name, so the DM can supply its face beforehand or change it afterwards. */
export class Dice {
  readonly rolled: Die[] = [];
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;
  private readonly counts = new Map<string, number>();
  private readonly kept: Map<string, KeptDie>;
  private given: { subject: string; faces: Faces; used: Record<string, number> } | null = null;

  /** `kept` are the dice of an action that is being resolved again. */
  constructor(
    state: readonly number[],
    private readonly typed: Readonly<Record<string, number>> = {},
    kept: readonly KeptDie[] = [],
  ) {
    this.generator = xoroshiro128plusFromState(state);
    this.kept = new Map(kept.map((die) => [die.name, die]));
  }

  /** For previews and tests, which must not use up the campaign's dice. */
  static seeded(seed: number, typed?: Record<string, number>): Dice {
    return new Dice(seededState(seed), typed);
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }

  /** The purpose is shown to the DM, so it is a plain word or two: `burst`, `attack`, `damage`. */
  roll(subject: string, purpose: string, sides: number): number {
    if (this.rolled.length >= LIMITS.actionDice) throw new Refusal('limit', TOO_MANY.actionDice);
    const name = this.pass(subject, purpose);
    const next = this.nextGiven(subject, purpose);
    const typed = this.typed[name] ?? next;
    if (typed !== undefined && typed > sides) {
      throw new Refusal('bad-input', `A d${sides} cannot show ${typed}.`, `dice.${name}`);
    }
    const earlier = this.kept.get(name);
    const kept = earlier?.sides === sides ? earlier : undefined;
    const face = typed ?? kept?.face ?? this.between(1, sides);
    this.rolled.push({ name, subject, purpose, sides, face, typed: typed !== undefined || kept?.typed === true });
    return face;
  }

  /** Faces for the subject's next dice of each purpose, whatever their names, in place of any given before. */
  give(subject: string, faces: Faces): void {
    this.given = { subject, faces, used: {} };
  }

  private nextGiven(subject: string, purpose: string): number | undefined {
    if (this.given?.subject !== subject) return undefined;
    const { faces, used } = this.given;
    used[purpose] = (used[purpose] ?? -1) + 1;
    return faces[purpose]?.[used[purpose]];
  }

  /** Uses up a die's name without rolling it, so that a result which the DM decides leaves later dice in their places. */
  pass(subject: string, purpose: string): string {
    const series = dieName(subject, purpose);
    const index = this.counts.get(series) ?? 0;
    this.counts.set(series, index + 1);
    return dieName(subject, purpose, index);
  }

  /** The sum of dice such as `5d6`. It is never under 0, or a blast could heal. */
  sum(subject: string, purpose: string, notation: string): number {
    const { count, sides, bonus } = diceOf(notation);
    let sum = bonus;
    for (let die = 0; die < count; die++) sum += this.roll(subject, purpose, sides);
    return Math.max(0, sum);
  }

  /** A d100 at or under the chance. At 0 there is no roll. */
  under(subject: string, purpose: string, percent: number): boolean {
    return percent > 0 && this.roll(subject, purpose, 100) <= percent;
  }

  /** For color, such as a name or a drawing's seed. It is no die of the rules, so it is not recorded. */
  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  /** Places the pits and ornament of a drawing. */
  drawingSeed(): number {
    return this.between(1, 2 ** 31 - 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}
