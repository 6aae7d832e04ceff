// Woodwork: carved shapes that the grain follows, and sawn ones that it runs straight through.
import { clamp } from '../../units';
import { between, bow, box, circle, closed, cut, distance, mix, open, pairs, times } from '../traces';
import type { Point } from '../traces';
import type { Pen, Stuff } from '../pen';
import { spans } from './flat';

/** A cut across a carved shape, from its lit edge to its shaded one. A rib given twice makes a corner. */
export type Rib = readonly [litX: number, litY: number, shadedX: number, shadedY: number];
type Cubic = readonly [Point, Point, Point, Point];

function spline(points: Point[]): Cubic[] {
  const handle = (at: Point, before: Point, after: Point, reach: number): Point => {
    const share = reach / 3 / (distance(before, after) || 1);
    return [at[0] + (after[0] - before[0]) * share, at[1] + (after[1] - before[1]) * share];
  };
  return pairs(points).map(([from, to], index) => {
    const reach = distance(from, to);
    return [
      from,
      handle(from, points[index - 1] ?? from, to, reach),
      handle(to, points[index + 2] ?? to, from, reach),
      to,
    ];
  });
}

function along(curves: Cubic[], place: number): Point {
  const index = clamp(Math.floor(place), 0, curves.length - 1);
  const [a, b, c, d] = curves[index] as Cubic;
  const t = place - index;
  const [wa, wb, wc, wd] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [wa * a[0] + wb * b[0] + wc * c[0] + wd * d[0], wa * a[1] + wb * b[1] + wc * c[1] + wd * d[1]];
}

/** A rounded shape through its ribs. Its first end is dished by `dish`, or domed if that is negative. */
export function carved(pen: Pen, stuff: Stuff, ribs: readonly Rib[], dish = 0): void {
  const lit = spline(ribs.map(([x, y]) => [x, y]));
  const shaded = spline(ribs.map(([, , x, y]) => [x, y]));
  const [heel, toe] = [along(lit, 0), along(shaded, 0)];
  const [midX, midY] = between(heel, toe, 0.5);
  pen.solid(
    stuff,
    closed(
      heel,
      ...lit.map(([, b, c, d]) => [...b, ...c, ...d]),
      along(shaded, shaded.length),
      ...shaded.toReversed().map(([a, b, c]) => [...c, ...b, ...a]),
      [midX + (toe[1] - heel[1]) * dish, midY - (toe[0] - heel[0]) * dish, ...heel],
    ),
  );
  if (!pen.fine) return;
  const at = (place: number, level: number): Point => between(along(lit, place), along(shaded, place), level);
  lit.forEach(([from, , , to], rib) => {
    if (Math.min(distance(from, to), distance(at(rib, 0.8), at(rib + 1, 0.8))) < pen.pitch * 2) return;
    const width = distance(at(rib + 0.5, 0), at(rib + 0.5, 1));
    const count = clamp(Math.round(width / pen.pitch), 3, 15);
    for (let row = 0; row < count; row++) {
      const level = (row + 0.6) / (count + 0.2);
      // Cuts run on past their rib by uneven amounts, or the joins would show as stripes.
      const start = Math.max(0.04 + Math.max(0, dish) * 0.8, rib - pen.roll() * 0.3);
      const end = Math.min(lit.length - 0.03, rib + 1 + pen.roll() * 0.3);
      const stray = (pen.roll() - 0.5) / count;
      const [a, c] = [at(start, level), at(end, level)];
      if (level > 0.48) pen.ink(cut(a, at((start + end) / 2, level), c, (width / count) * (level - 0.3) * 0.8));
      else if (level > 0.14 && pen.roll() < 0.85) {
        const stop = mix(start, end, 0.55 + pen.roll() * 0.4);
        pen.hair(bow(a, at((start + stop) / 2, level + stray), at(stop, level)));
      }
    }
  });
}

/** A sawn baulk with its grain lying level, darker toward the foot. */
export function sawn(pen: Pen, corners: readonly Point[]): void {
  pen.solid('wood', closed(...corners));
  if (!pen.fine) return;
  const top = Math.min(...corners.map(([, y]) => y));
  const depth = Math.max(...corners.map(([, y]) => y)) - top;
  const count = clamp(Math.round(depth / (pen.pitch * 1.4)), 2, 20);
  for (let row = 1; row < count; row++) {
    const y = top + (depth * row) / count;
    for (const [left, right] of spans(corners, y)) {
      for (let x = left + 3 + pen.roll() * 24; x < right - 14;) {
        const end = Math.min(right - 3, x + 70 + pen.roll() * 190);
        const middle: Point = [mix(x, end, 0.35 + pen.roll() * 0.3), y + (pen.roll() - 0.5) * pen.pitch * 0.8];
        pen.ink(cut([x, y], middle, [end, y], pen.pitch * (0.16 + 0.3 * (row / count) ** 3)));
        x = end + pen.roll() * 70 * (1.1 - row / count);
      }
    }
  }
}

/** Square timbers seen end on, with their growth rings. */
export function sleepers(pen: Pen, top: number, size: number, ...places: number[]): void {
  const [half, y] = [size * 0.62, top + size / 2];
  pen.solid('wood', ...places.map((x) => box(x - half, top, x + half, top + size)));
  for (const x of places) {
    pen.hair(...times(3, (ring) => circle(x - ring, y, size * (0.1 + ring * 0.14))));
    pen.ink(cut([x, y], [x + half * 0.5, y + size * 0.18], [x + half, y + size * 0.45], 2.5));
    pen.hair(open([x, y], [x - half * 0.7, y - size * 0.35]));
  }
}
