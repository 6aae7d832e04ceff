// Round work seen from the side: barrels, chambers, pots and the rings about them.
import { clamp } from '../../units';
import { arcCut, band, circle, closed, mix, open, pairs, times, type Trace } from '../traces';
import type { Pen, Stuff } from '../pen';

/** A radius at a place on the axis. The run that ends here bellies out by `bulge`, or is hollow if that is negative. */
export type ProfilePoint = readonly [x: number, radius: number, bulge?: number];
export type Profile = readonly ProfilePoint[];
export type Ring = readonly [x: number, width: number];

/** A plain run between two places on the axis, which tapers if it is given a second radius. */
export const tube = (from: number, to: number, radius: number, last = radius): Profile => [
  [from, radius],
  [to, last],
];

export function radiusAt(profile: Profile, x: number): number {
  let [x0, r0] = profile[0] as ProfilePoint;
  for (const [x1, r1, bulge = 0] of profile) {
    if (x <= x1 && x1 > x0) {
      const share = clamp((x - x0) / (x1 - x0), 0, 1);
      return mix(r0, r1, share) + 4 * bulge * share * (1 - share);
    }
    [x0, r0] = [x1, r1];
  }
  return r0;
}

/** The step from one point of a profile to the next, at a share of the radius: -1 is the top edge and 1 the bottom. */
function run(
  [x0, r0]: ProfilePoint,
  [x1, r1]: ProfilePoint,
  bulge: number | undefined,
  level: number,
  drop = 0,
): number[] {
  const end = [x1, r1 * level + drop];
  return bulge ? [(x0 + x1) / 2, ((r0 + r1) / 2 + 2 * bulge) * level + drop, ...end] : end;
}

/** How much of the paper the ink covers: a little at the top, none in the highlight, most just above the bottom. */
function darkness(level: number): number {
  if (level < -0.7) return 0.2;
  if (level < -0.34) return 0;
  return level > 0.88 ? 0.4 : 0.13 + 0.55 * ((level + 0.34) / 1.22) ** 1.6;
}

/** The levels and widths of the shading lines across a radius. */
function shading(pen: Pen, radius: number): [level: number, width: number][] {
  const count = clamp(Math.round((2 * radius) / pen.pitch), 5, 26);
  return times(count, (index): [number, number] => {
    const level = ((index + 0.5) / count) * 2 - 1;
    return [level, (darkness(level) * 2 * radius) / count];
  }).filter(([, width]) => width > 0);
}

function shadeRun(pen: Pen, from: ProfilePoint, to: ProfilePoint): Trace[] {
  if (to[0] - from[0] < pen.pitch * 1.5) return [];
  return shading(pen, (from[1] + to[1]) / 2 + (to[2] ?? 0) / 2).map(([level, width]) =>
    closed(
      [from[0], from[1] * level - width * 0.6],
      run(from, to, to[2], level, -width * 0.4),
      [to[0], to[1] * level + width * 0.4],
      run(to, from, to[2], level, width * 0.6),
    ),
  );
}

function outlineOf(profile: Profile): Trace {
  const runs = pairs(profile);
  const [first, last] = [profile[0] as ProfilePoint, profile.at(-1) as ProfilePoint];
  return closed(
    [first[0], -first[1]],
    ...runs.map(([from, to]) => run(from, to, to[2], -1)),
    [last[0], last[1]],
    ...runs.reverse().map(([from, to]) => run(to, from, to[2], 1)),
  );
}

export function turned(pen: Pen, stuff: Stuff, profile: Profile): void {
  pen.solid(stuff, outlineOf(profile));
  if (!pen.fine) return;
  for (const [from, to] of pairs(profile)) {
    if (from[0] === to[0]) pen.line(open([to[0], -to[1]], [to[0], to[1]]));
    else {
      pen.ink(...shadeRun(pen, from, to));
      pen.gleam(
        closed(
          [from[0], from[1] * -0.68],
          run(from, to, to[2], -0.68),
          [to[0], to[1] * -0.36],
          run(to, from, to[2], -0.36),
        ),
      );
    }
  }
}

/** Rings that stand proud of a profile, each darkening toward its foot. A thumbnail keeps only the broad ones. */
export function rings(pen: Pen, stuff: Stuff, profile: Profile, all: readonly Ring[]): void {
  const placed = all
    .filter(([, width]) => pen.fine || width > pen.pitch * 1.7)
    .map(([x, width]) => {
      const under = Math.max(radiusAt(profile, x - width / 2), radiusAt(profile, x + width / 2));
      return { x, width, radius: under + Math.min(width * 0.25, under * 0.1) };
    });
  if (placed.length === 0) return;
  pen[pen.fine ? 'fitting' : 'solid'](stuff, ...placed.map(({ x, width, radius }) => band(x, width, -radius, radius)));
  for (const { x, width, radius } of placed) {
    const [left, right] = [x - width / 2, x + width / 2];
    if (width < pen.pitch * 2.6)
      pen.ink(closed([right, -radius * 0.4], [right, radius], [right, radius * 0.5, x - width * 0.2, radius + 1]));
    else {
      for (const [level, weight] of shading(pen, radius)) {
        const y = level * radius;
        if (level > -0.1)
          pen.ink(closed([mix(x, left, level), y], [right, y - weight * 0.7], [right, y + weight * 0.7]));
      }
    }
  }
}

/** A ball, lit from the upper left. */
export function balls(pen: Pen, stuff: Stuff, radius: number, ...centres: (readonly [number, number])[]): void {
  pen.fitting(stuff, ...centres.map(([x, y]) => circle(x, y, radius)));
  const count = clamp(Math.round((radius * 0.8) / pen.pitch), 2, 5);
  const gap = (radius * 0.62) / (count + 0.4);
  for (const centre of centres) {
    pen.ink(
      ...times(count, (n) => arcCut(centre, radius - gap * (n + 0.8), n * 4 - 15, 115 - n * 4, gap * (0.7 - n * 0.1))),
    );
  }
}
