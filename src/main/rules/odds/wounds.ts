import type { DiceSpec } from '../../../shared/dice';
import { woundValue, type Wound } from '../damage';
import type { Checkpoint } from './chain';
import { SURELY_ZERO, zeros, type Spread } from './spread';

/** The sum of the faces, without the bonus. A running window keeps a thousand dice within reach. */
function facesSpread({ count, sides }: DiceSpec, checkpoint?: Checkpoint): Spread {
  let { chances } = SURELY_ZERO;
  for (let die = 0; die < count; die++) {
    checkpoint?.();
    const next = zeros(chances.length + sides - 1);
    let window = 0;
    // It is symmetric, and the rising half loses nothing to subtraction.
    for (let index = 0; index * 2 < next.length; index++) {
      window += (chances[index] ?? 0) - (index >= sides ? (chances[index - sides] as number) : 0);
      next[index] = next[next.length - 1 - index] = window / sides;
    }
    chances = next;
  }
  return { from: count, chances };
}

/** The spread of what the dice's sum comes to, which must never fall as the sum rises. */
function spreadOf(dice: DiceSpec, valueOf: (sum: number) => number, checkpoint?: Checkpoint): Spread {
  const faces = facesSpread(dice, checkpoint);
  const from = valueOf(faces.from);
  const chances = zeros(valueOf(dice.count * dice.sides) - from + 1);
  faces.chances.forEach((chance, index) => ((chances[valueOf(faces.from + index) - from] as number) += chance));
  return { from, chances };
}

export function diceSpread(dice: DiceSpec, checkpoint?: Checkpoint): Spread {
  return spreadOf(dice, (sum) => Math.max(0, sum + dice.bonus), checkpoint);
}

/** One ball's damage with the usual load, which adds nothing to a die. */
export function woundSpread(wound: Wound, checkpoint?: Checkpoint): Spread {
  return spreadOf(wound.dice, (sum) => woundValue(wound, sum), checkpoint);
}

export function meanOf({ from, chances }: Spread): number {
  return chances.reduce((sum, chance, index) => sum + chance * (from + index), 0);
}

/** The chance that the damage is at least the hit points. */
export function killChance(damage: Spread, hitPoints: Spread): number {
  if (damage.from >= hitPoints.from + hitPoints.chances.length - 1) return 1;
  let [killed, frail, next] = [0, 0, 0];
  damage.chances.forEach((chance, index) => {
    while (next < hitPoints.chances.length && hitPoints.from + next <= damage.from + index) {
      frail += hitPoints.chances[next++] as number;
    }
    killed += chance * frail;
  });
  return Math.min(1, killed);
}
