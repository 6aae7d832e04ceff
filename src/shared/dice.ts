import { LIMITS } from './limits';

export interface DiceSpec {
  count: number;
  sides: number;
  bonus: number;
}

const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const MOST_SIDES = 1000;

/** A die's name. The subject is usually a gun's id; the index counts that subject's dice of that purpose in one action. */
export function dieName(subject: string, purpose: string, index = 0): string {
  return `${subject}/${purpose}/${index}`;
}

function fromRange(least: number, most: number): DiceSpec {
  if (USUAL_SIDES.includes(most / least)) return { count: least, sides: most / least, bonus: 0 };
  for (let count = 1; count <= Math.min(least, LIMITS.dice); count++) {
    const sides = (most - least) / count + 1;
    if (USUAL_SIDES.includes(sides)) return { count, sides, bonus: least - count };
  }
  return { count: 1, sides: most - least + 1, bonus: least - 1 };
}

/** Reads `4d8`, `D6 + 1` or the books' `4-32`. Gives null for anything else. */
export function readDice(text: string): DiceSpec | null {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/[–−]/g, '-')
    .replace(/\s*([d+-])\s*/g, '$1');
  const dice = /^(\d*)d(\d+)([+-]\d{1,4})?$/.exec(typed);
  const range = /^(\d{1,6})-(\d{1,6})$/.exec(typed);
  const spec = dice
    ? { count: Number(dice[1] || 1), sides: Number(dice[2]), bonus: Number(dice[3] ?? 0) }
    : range && fromRange(Number(range[1]), Number(range[2]));
  if (!spec || spec.count < 1 || spec.count > LIMITS.dice || spec.sides < 1 || spec.sides > MOST_SIDES) return null;
  return spec;
}

/** For dice that a schema has already checked. */
export function diceOf(text: string): DiceSpec {
  const spec = readDice(text);
  if (!spec) throw new Error(`"${text}" is not dice`);
  return spec;
}

export function diceText({ count, sides, bonus }: DiceSpec): string {
  return `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

/** The way the books print damage: `4-32`. */
export function spanText(least: number, most: number): string {
  return least === most ? String(least) : `${least}-${most}`;
}

/** Of dice that count damage or hit points, which never come to less than nothing. */
export function rangeText({ count, sides, bonus }: DiceSpec): string {
  return spanText(Math.max(0, count + bonus), Math.max(0, count * sides + bonus));
}
