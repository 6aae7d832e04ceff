import { Outline } from './outline';

/** A chequered rule, in the drawing's coordinates. Its label starts at `labelX` and sits on `baseline`. */
export interface ScaleBar {
  outline: Outline;
  chequers: Outline;
  label: string;
  labelX: number;
  baseline: number;
}

/** Round lengths in inches, each with a number of divisions that keeps those round too. */
const LENGTHS = [
  [0.5, 2],
  [1, 4],
  [2, 2],
  [3, 3],
  [6, 6],
  [12, 4],
  [24, 2],
  [36, 3],
  [72, 6],
  [120, 5],
  [240, 4],
] as const;

function labelOf(inches: number): string {
  if (inches < 1) return '½ inch';
  if (inches < 12) return inches === 1 ? '1 inch' : `${inches} inches`;
  return inches === 12 ? '1 foot' : `${inches / 12} feet`;
}

/** The longest round rule that fits in `room`, standing on `baseline`. */
export function scaleBarOf(perInch: number, room: number, left: number, baseline: number, thickness: number): ScaleBar {
  const [inches, divisions] = LENGTHS.findLast(([length]) => length * perInch <= room) ?? LENGTHS[0];
  const step = Math.round((inches * perInch) / divisions);
  const half = Math.round(thickness / 2);
  const top = baseline - half * 2;
  const chequers = new Outline();
  for (let n = 0; n < divisions; n++) {
    const [x, y] = [left + n * step, top + (n % 2) * half];
    chequers.box(x, y, x + step, y + half);
  }
  return {
    outline: new Outline().box(left, top, left + step * divisions, baseline),
    chequers,
    label: labelOf(inches),
    labelX: left + step * divisions + half * 3,
    baseline,
  };
}
