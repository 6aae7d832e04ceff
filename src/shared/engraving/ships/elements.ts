import type { Pen } from '../pen';
import { noise } from '../parts/rough';
import { arcCut, closed, cut, mix, open, polar, times, type Point } from '../traces';

/** Rows of waves, darkest under the ship, who lies between `from` and `to`. */
export function sea(pen: Pen, half: number, from: number, to: number): void {
  const crests = times(Math.round(half / 3.5), (n) => n).map((n, _, all) => mix(-half, half, n / all.length));
  const step = (2 * half) / crests.length;
  const waves = crests.map((x) => [x + step * 0.6, 1, x + step, -0.9 - noise(x) * 0.6]);
  pen.solid(
    'water',
    closed(
      [-half, 0.4],
      ...waves.slice(0, -1),
      [half - step / 2, 0.6, half, 0.4],
      [half * 0.6, 2.6, -half * 0.6, 2.6, -half, 0.4],
    ),
  );
  if (!pen.fine) return;
  for (let row = 0; row < 7; row++) {
    const [y, reach] = [2.4 + row * 0.95, half * (0.98 - row * 0.07)];
    for (let x = -reach + noise(row) * 6; x < reach - 5;) {
      const dark = x > from + row * 3 && x < to - row * 3;
      const long = 4 + noise(x, row) * 7;
      pen.ink(cut([x, y], [x + long / 2, y + 0.45], [x + long, y - 0.1], (dark ? 0.55 : 0.22) - row * 0.02));
      x += long + (dark ? -0.5 : 1.5 + noise(row, x) * (4 + row));
    }
  }
}

/** A column of billows that the wind takes forward. */
export function smoke(pen: Pen, [x, y]: Point, height: number): void {
  for (let puff = 7; puff >= 0; puff--) {
    const share = puff / 7;
    const centre: Point = [x + share ** 1.6 * 30 + (noise(puff, x) - 0.5) * 5, y - 8 - share * height];
    const radius = 3.5 + share * 5.5;
    const rim = times(8, (n) => polar(centre, radius * (0.85 + 0.2 * noise(n, puff)), n * 45));
    const billows = rim.map((_, n) => [...polar(centre, radius * 1.35, n * 45 + 22), ...(rim[(n + 1) % 8] as Point)]);
    pen.solid('iron', closed(rim[0] as Point, ...billows));
    pen.ink(...[0.5, 0.66, 0.82].map((out) => arcCut(centre, radius * out, 10, 95, 0.28)));
  }
}

export function flames(pen: Pen, [x, y]: Point, height: number): void {
  pen.within({ x, y, scale: height / 20 }, () => {
    pen.solid(
      'fire',
      'M-6 2C-10 -2 -7 -6 -7.5 -10C-5.5 -8.6 -5 -7 -4.4 -6C-5 -12 0 -14 0.4 -20C4 -16 2.6 -12 3.6 -9C5 -10.4 6.6 -11.6 6.6 -14.4C10.5 -9 6.5 -7 8.4 -4.4C9.5 -1 7.6 1 6 2Z',
    );
    pen.hair(
      'M-5.6 0C-7.4 -3 -5.8 -5 -6.4 -7M-3.2 -6C-3 -10 -0.6 -12 0.2 -16M1.8 -13Q2.2 -10 2.6 -7.4M6 -10.4C7 -7.4 5.4 -6 6.8 -3.4M6.4 0.6Q7.8 -1 7.4 -3',
    );
    pen.fitting(
      'glow',
      'M-3 2C-5.4 -1 -3.4 -2.4 -3 -4.4L-1.6 -2.6C-1.6 -6 0.6 -7.6 0.8 -10.6C3 -7.6 1.8 -5 2.8 -3L4.6 -5.4C5.8 -2 5 0.4 3.4 2Z',
    );
  });
}

/** Planks and a cask, where she went down. */
export function flotsam(pen: Pen): void {
  for (const [n, x] of [-52, -40, -27, 44, 56].entries()) {
    pen.within({ x, y: 0.6 + noise(n) * 3, turn: (noise(n, 1) - 0.5) * 24 }, () => {
      pen.solid(
        'wood',
        n === 1 ? 'M-3 1Q-3.6 -1 -3 -2.2Q0 -3.4 3 -2.2Q3.6 -1 3 1Z' : 'M-5 -0.6L4.6 -0.7L3.6 0L5 0.6L-4.4 0.7Z',
      );
      if (n === 1) pen.line(open([-1.6, -2.7], [-1.6, 1]), open([1.6, -2.7], [1.6, 1]));
    });
  }
}
