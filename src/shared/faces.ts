import type { DiceSpec } from './dice';

// Reading the dice that were rolled at the table.

/** Undefined where nothing is typed, and null where the die has no such face. Percentile dice show 100 as 00. */
export function faceOf(text: string, sides: number): number | null | undefined {
  const typed = text.trim();
  if (!typed) return undefined;
  const face = sides === 100 && typed === '00' ? 100 : /^\d+$/.test(typed) ? Number(typed) : 0;
  return face >= 1 && face <= sides ? face : null;
}

/** Reads each face (`3+5+2`) or just their total, which is shared out evenly. Null if the dice cannot show it. */
export function facesOf(text: string, { count, sides }: Pick<DiceSpec, 'count' | 'sides'>): number[] | null {
  const parts = text.split(/[+,\s]+/).filter(Boolean);
  if (!parts.every((part) => /^\d+$/.test(part))) return null;
  const [sum = 0] = parts.map(Number);
  const shared = Array.from({ length: count }, (_, die) => Math.floor((sum + die) / count));
  const faces = parts.length === 1 ? shared : parts.map(Number);
  return faces.length === count && faces.every((face) => face >= 1 && face <= sides) ? faces : null;
}
