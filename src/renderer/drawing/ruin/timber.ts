import { GROUND, MIDDLE, noise, polygon, steps, stroke, toHeap, type Part } from './sketch';

/** Upright planks, stakes or bars, with rails across them. */
export interface Fence {
  half: number;
  planks: number;
  /** The top, at this distance from the middle. */
  top: (out: number) => number;
  pointed?: boolean;
  /** The share of each plank's place that is open, as in a portcullis. */
  gap?: number;
  rails: number[];
  iron?: boolean;
}

export function timber({ half, planks, top, pointed, gap = 0, rails, iron }: Fence, ruin: number): Part[] {
  const pitch = (half * 2) / planks;
  const stuff = iron ? 'iron' : 'wood';
  const height = GROUND - top(0);
  const notch = top(0) + (ruin >= 1 ? height + 22 : ruin > 0 ? 6 + height * ruin * 0.85 : -100);
  const slope = half > 50 ? 1.3 : 2;
  const standing = steps(0, planks, 1).map((index) => {
    const left = MIDDLE - half + (index + gap / 2) * pitch;
    const right = left + pitch * (1 - gap);
    const middle = (left + right) / 2;
    const whole = top(Math.abs(middle - MIDDLE)) + (pointed ? noise(index) * 3 : 0);
    const cut = Math.min(
      GROUND - 2 - noise(index, 4) * 4,
      notch - Math.abs(middle - MIDDLE) * slope + noise(index, 1) * 9 - 4,
    );
    return { index, left, right, middle, broken: cut > whole + 2, y: Math.max(whole, cut) };
  });

  const uprights = standing.map(({ index, left, right, middle, broken, y }): Part => {
    const splinters = [0, 0.25, 0.5, 0.7, 1].map(
      (at, tooth) => [left + (right - left) * at, y - (tooth % 2 ? 2 + noise(index, tooth) * 5 : 0)] as const,
    );
    const sawn = [left, middle, right].map(
      (x) => [x, pointed ? y - (x === middle ? 6 : 0) : top(Math.abs(x - MIDDLE))] as const,
    );
    const grain = [0.35, 0.7, 0.85].map((at, line) => {
      const from = y + 3 + noise(index, line + 7) * (GROUND - y) * 0.4;
      return from < GROUND - 4 && !gap
        ? stroke(left + (right - left) * at, from, 0.3, (GROUND - from) * (0.4 + line * 0.25))
        : '';
    });
    return {
      stuff,
      body: polygon([[left, GROUND], ...(broken ? splinters : sawn), [right, GROUND]]),
      hatching: grain.join(''),
    };
  });

  const straps = rails.flatMap((y) =>
    standing.map(({ index, middle, y: reaches }): Part => {
      const [left, right] = [middle - pitch / 2, middle + pitch / 2];
      const body = polygon([
        [left, y],
        [right, y],
        [right, y + 2.6],
        [left, y + 2.6],
      ]);
      const torn = reaches > y && top(Math.abs(middle - MIDDLE)) < y;
      if (reaches > y && !torn) return { stuff: 'iron', body: '' };
      return {
        stuff: 'iron',
        body,
        hatching: stroke(middle, y + 1.3, 0.2, 0),
        ...(torn && { fallen: toHeap(middle, y, index) }),
      };
    }),
  );

  const wreckage = steps(0, Math.ceil(ruin * 16), 1).map((order): Part => {
    const length = 9 + noise(order, 9) * 10;
    const body = polygon([
      [MIDDLE - length, 48],
      [MIDDLE + length, 48.5],
      [MIDDLE + length - 4, 50],
      [MIDDLE + length - 1, 52],
      [MIDDLE - length + 3, 52],
    ]);
    return { stuff, body, debris: true, fallen: toHeap(MIDDLE, 50, order + 6) };
  });
  return [...uprights, ...straps, ...wreckage];
}
