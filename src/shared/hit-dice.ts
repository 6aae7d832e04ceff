/** `4+1` is 4 dice and a bonus of 1. A part of a die, such as `1/2`, is a fraction of one. */
export interface HitDice {
  dice: number;
  bonus: number;
}

const PARTS: Partial<Record<string, number>> = {
  '1/2': 0.5,
  '½': 0.5,
  '0.5': 0.5,
  '1/4': 0.25,
  '¼': 0.25,
  '0.25': 0.25,
};

/** Reads `4`, `4 + 1`, `1-1` or `½`. Gives null for anything else. */
export function readHitDice(text: string): HitDice | null {
  const typed = text.replace(/\s+/g, '').replace(/[–−]/g, '-');
  const part = PARTS[typed];
  if (typeof part === 'number') return { dice: part, bonus: 0 };
  const [, dice, bonus] = /^([1-9]\d?)(\+\d{1,2}|-[1-7])?$/.exec(typed) ?? [];
  return dice ? { dice: Number(dice), bonus: Number(bonus ?? 0) } : null;
}

/** For hit dice that a schema has already checked. */
export function hitDiceOf(text: string): HitDice {
  const read = readHitDice(text);
  if (!read) throw new Error(`"${text}" is not hit dice`);
  return read;
}

export function hitDiceText({ dice, bonus }: HitDice): string {
  return dice < 1 ? `1/${1 / dice}` : `${dice}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}
