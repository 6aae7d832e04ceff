import { SPOTS, type PartLook } from '../../platforms';
import { noise } from '../parts/rough';
import { closed, type Point, type Trace } from '../traces';

// A part is drawn in feet, from its own left foot. Y runs downward, so its top is at minus its height.

export const spotAt = ({ widthFt }: PartLook, spot: number): number => (widthFt * (spot + 0.5)) / SPOTS;

/** How high it still stands at `x`. Each scar bites a notch from the top, and only a breach reaches the ground. */
export function standingAt(part: PartLook, x: number): number {
  const { heightFt, widthFt, ruin, scars } = part;
  const depth = ruin === 1 ? heightFt + 5 : heightFt * 0.68 * ruin;
  const reach = Math.min(widthFt * (ruin === 1 ? 0.6 + heightFt / widthFt / 9 : 0.28 + 0.34 * ruin), depth + 5);
  const bites = scars.map((share, spot) => {
    const out =
      Math.abs(x - spotAt(part, spot)) / (reach * (0.55 + 0.45 * share) * (x < spotAt(part, spot) ? 0.85 : 1.1));
    return depth * share * (1 - out ** 1.35);
  });
  const bite = Math.max(...bites);
  return bite > 0 ? Math.max(0, heightFt - bite - noise(x, 3) * 1.6) : heightFt;
}

export const stands = (part: PartLook, x: number, height: number): boolean =>
  [-2, 0, 2].every((by) => standingAt(part, x + by) >= Math.min(part.heightFt, height));

/** An upright strip of a face, half a stone wide. */
export interface Strip {
  left: number;
  right: number;
  height: number;
}

/** The outline of strips that stand side by side, on a foot at this height. */
export function skyline(strips: readonly Strip[], foot = 0): Trace {
  const steps = strips.flatMap(({ left, right, height }, at): Point[] => [
    ...(strips[at - 1]?.height === height ? [] : [[left, -height] as const]),
    ...(strips[at + 1]?.height === height ? [] : [[right, -height] as const]),
  ]);
  return closed([strips[0]?.left ?? 0, -foot], ...steps, [strips.at(-1)?.right ?? 0, -foot]);
}

/** The unbroken runs of those strips that pass a test. */
export function runsOf<Item>(strips: readonly Item[], test: (strip: Item) => boolean): Item[][] {
  const runs: Item[][] = [[]];
  for (const strip of strips) {
    if (test(strip)) runs.at(-1)?.push(strip);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

export const endsOf = (run: readonly Strip[]): [number, number] => [run[0]?.left ?? 0, run.at(-1)?.right ?? 0];
