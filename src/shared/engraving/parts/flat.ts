// Flat work, which is shaded with ruled lines, and cord.
import { between, closed, distance, mix, open, pairs, parse, times, type Point, type Trace } from '../traces';
import type { Pen, Stuff } from '../pen';

/** A trace as short straight lines, `pieces` to each curve. */
function flatten({ steps }: Trace, pieces: number): Point[] {
  const points: Point[] = [];
  for (const step of steps) {
    const controls = times(step.length / 2, (n): Point => [step[2 * n] as number, step[2 * n + 1] as number]);
    const from = points.at(-1);
    if (!from || controls.length === 1) points.push(...controls);
    else points.push(...times(pieces, (piece) => onCurve([from, ...controls], (piece + 1) / pieces)));
  }
  return points;
}

function onCurve(controls: Point[], share: number): Point {
  const inner = pairs(controls).map(([from, to]) => between(from, to, share));
  return inner.length > 1 ? onCurve(inner, share) : (inner[0] as Point);
}

/** Where a level line is inside a polygon. */
export function spans(corners: readonly Point[], y: number): [number, number][] {
  const crossings: number[] = [];
  let from = corners.at(-1) as Point;
  for (const to of corners) {
    if (from[1] > y !== to[1] > y) crossings.push(mix(from[0], to[0], (y - from[1]) / (to[1] - from[1])));
    from = to;
  }
  crossings.sort((a, b) => a - b);
  return pairs(crossings).filter((_, index) => index % 2 === 0);
}

/** Rules an outline across with cuts that begin part way along and grow toward the lower right. */
export function rule(pen: Pen, outline: string): void {
  if (!pen.fine) return;
  for (const trace of parse(outline)) {
    const corners = flatten(trace, 4);
    const top = Math.min(...corners.map(([, y]) => y));
    const depth = Math.max(...corners.map(([, y]) => y)) - top;
    for (let y = top + pen.pitch; y < top + depth - pen.pitch * 0.4; y += pen.pitch) {
      const low = (y - top) / depth;
      const half = pen.pitch * (0.1 + 0.15 * low);
      for (const [left, right] of spans(corners, y)) {
        const start = mix(left, right, 0.72 * (1 - low ** 2) ** 2);
        if (right - start > pen.pitch * 0.6) pen.ink(closed([start, y], [right, y - half], [right, y + half]));
      }
    }
  }
}

/** A forged or filed part, ruled to show that it is flat. */
export function forged(pen: Pen, stuff: Stuff, outline: string, weight: 'solid' | 'fitting' = 'solid'): void {
  pen[weight](stuff, outline);
  rule(pen, outline);
}

/** Twisted match or fuse along a curve. */
export function cord(pen: Pen, course: string, thickness: number, weight: 'solid' | 'fitting' = 'fitting'): void {
  const points = parse(course).flatMap((trace) => flatten(trace, 10));
  const edges = points.map(([x, y], index): [Point, Point] => {
    const [before, after]: [Point, Point] = [points[index - 1] ?? [x, y], points[index + 1] ?? [x, y]];
    const share = thickness / 2 / distance(before, after);
    const [dx, dy] = [(before[1] - after[1]) * share, (after[0] - before[0]) * share];
    return [
      [x + dx, y + dy],
      [x - dx, y - dy],
    ];
  });
  pen[weight]('clay', closed(...edges.map(([near]) => near), ...edges.map(([, far]) => far).reverse()));
  pen.hair(...pairs(edges).map(([[near], [nextNear, far]]) => open(between(near, nextNear, 0.35), far)));
}

/** A row of slanting cuts, for the shadow that one part throws on another. */
export function shadow(pen: Pen, from: Point, to: Point, depth: number): void {
  if (!pen.fine) return;
  const count = Math.round(distance(from, to) / (pen.pitch * 1.25));
  pen.hair(
    ...times(count, (n) => {
      const [x, y] = between(from, to, (n + 1) / (count + 1));
      const reach = depth * (0.7 + 0.3 * pen.roll());
      return open([x, y], [x - reach * 0.5, y + reach]);
    }),
  );
}
