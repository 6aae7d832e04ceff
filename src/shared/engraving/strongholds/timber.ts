import { noise } from '../parts/rough';
import type { Pen, Stuff } from '../pen';
import { box, closed, mix, open, times, type Point } from '../traces';

/** Upright planks or stakes, with straps across them. */
export interface Boards {
  left: number;
  right: number;
  /** How high it was built at any place, and how high it now stands. */
  built: (x: number) => number;
  standing: (x: number) => number;
  stuff?: Stuff;
  pointed?: boolean;
  /** The heights of the straps. */
  straps: number[];
}

export function boards(pen: Pen, { left, right, built, standing, stuff = 'wood', pointed, straps }: Boards): void {
  const count = Math.max(4, Math.round((right - left) / Math.max(1.4, pen.pitch * (pen.fine ? 2 : 4))));
  const planks = times(count, (at) => {
    const [from, to] = [mix(left, right, at / count), mix(left, right, (at + 1) / count)];
    const middle = (from + to) / 2;
    const broken = standing(middle) < built(middle);
    const height = broken ? Math.max(0.6, standing(middle) - noise(at, 2)) : built(middle) - (pointed ? noise(at) : 0);
    const top: Point[] = broken
      ? [0, 0.25, 0.5, 0.75, 1].map((share, n) => [
          mix(from, to, share),
          -height - (n % 2) * (0.5 + 1.5 * noise(at, n)),
        ])
      : [from, middle, to].map((x) => [x, pointed ? -height - (x === middle ? 1.8 : 0) : -built(x)]);
    return { from, to, height, outline: closed([from, 0], ...top, [to, 0]) };
  });
  pen[pen.fine ? 'fitting' : 'solid'](stuff, ...planks.map(({ outline }) => outline));
  for (const { from, to, height } of planks) {
    const x = mix(from, to, 0.76);
    pen.hair(open([x, -height * (0.55 + 0.4 * noise(from))], [x, 0]));
  }
  const held = straps.flatMap((y) =>
    planks.flatMap(({ from, to, height }) => (height > y + 0.8 ? { from, to, y } : [])),
  );
  pen.fitting('iron', ...held.map(({ from, to, y }) => box(from, -y - 0.6, to, -y)));
}
