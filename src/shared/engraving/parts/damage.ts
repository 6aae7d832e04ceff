// What years and overcharging do to a gun.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { circle, closed, cut, mix, open, times, type Point } from '../traces';
import { dice, type Pen, type Stuff } from '../pen';
import { radiusAt, type Profile } from './turned';

export interface Pit {
  /** From 0 at the breech to 1 at the muzzle. */
  along: number;
  /** From -1 at the top to 1 at the bottom. */
  level: number;
  /** Up to 1. */
  size: number;
}

const MOST_PITS = 84;
const PATCHES = 9;

/** Every pit has its place from the start, and opens when the wear reaches it. They gather in patches, as rust does. */
export function pitsOf(seed: number, wear: number): Pit[] {
  const roll = dice(seed + 1);
  const patches = times(PATCHES, (patch) => (((patch * 4) % PATCHES) + roll()) / PATCHES);
  return times(MOST_PITS, (index) => ({
    along: clamp((patches[index % PATCHES] as number) + (roll() - roll()) * 0.08, 0.02, 0.98),
    level: roll() * 1.3 - 0.8,
    size: (0.3 + 0.7 * roll() ** 2) * clamp((wear - 4 - (index / MOST_PITS) * 82) / 30, 0, 1),
  })).filter(({ size }) => size > 0);
}

/** Pits the part just drawn, between two places on its axis. */
export function corrode(pen: Pen, look: GunLook, profile: Profile, from: number, to: number): void {
  if (!pen.fine) return;
  pitsOf(look.seed, look.wear).forEach(({ along, level, size }, index) => {
    const x = mix(from, to, along);
    const radius = radiusAt(profile, x);
    const [y, pit] = [level * radius, size * Math.min(pen.pitch * 0.95, radius * 0.17)];
    if (index % 3) pen.ink(circle(x, y, pit * 0.75));
    else
      pen.ink(
        closed(
          [x - pit * 1.7, y],
          [x - pit, y - pit * 1.6, x + pit * 1.5, y - pit * 0.4],
          [x, y + pit * 1.7, x - pit * 1.7, y],
        ),
      );
    if (index % 2) return;
    const reach = Math.min(size * 46, x - from, to - x);
    pen.stain(cut([x - reach, y * 0.8], [x, y * 0.8], [x + reach, y * 0.8], size * radius * 0.7));
  });
}

/** The torn end of a barrel: its walls peeled back in petals round a black mouth, and splinters in the air. */
export function petals(pen: Pen, x: number, radius: number, stuff: Stuff = 'metal'): void {
  const reach = clamp(radius * 2.4, pen.pitch * 14, pen.pitch * 22);
  const at = (out: number, level: number, flare: number): [number, number] => [
    x + out * reach,
    level * radius + flare * reach,
  ];
  pen.fitting('bare');
  pen.ink(
    closed(
      at(0, -0.9, 0),
      at(0.78, -0.85, -0.2),
      at(0.66, -0.6, -0.06),
      at(0.9, -0.4, -0.06),
      at(0.7, 0, 0),
      at(0.92, 0.45, 0.08),
      at(0.68, 0.6, 0.08),
      at(0.8, 0.85, 0.22),
      at(0, 0.9, 0),
    ),
  );
  const curls = [-1, 1].map((side) => ({ side, flare: side * (0.55 + pen.roll() * 0.25) }));
  pen.solid(
    stuff,
    ...curls.map(({ side, flare }) =>
      open(
        at(-0.06, side, 0),
        [...at(0.5, side, 0), ...at(0.78, side, flare * 0.45), ...at(0.5, side, flare)],
        at(0.72, side, flare * 0.9),
        at(0.76, side, flare * 1.05),
        [...at(1.25, side, flare * 0.4), ...at(0.7, side * 0.5, 0), ...at(-0.06, side * 0.42, 0)],
      ),
    ),
    open(
      at(-0.06, -0.42, 0),
      [...at(0.6, -0.2, 0), ...at(1.25, -0.3, -0.16)],
      at(1.05, -0.05, -0.03),
      at(1.4, 0.1, 0.02),
      [...at(0.7, 0.3, 0.06), ...at(-0.06, 0.42, 0)],
    ),
  );
  for (const { side, flare } of curls) {
    for (const share of side > 0 ? [0.25, 0.5, 0.75] : [0.3]) {
      const level = side * mix(0.45, 1, share);
      pen.ink(
        cut(
          at(-0.1, level, 0),
          at(0.7 - share * 0.2, mix(level, side, 0.4), flare * 0.2),
          at(0.84 - share * 0.2, side, flare * 0.8),
          pen.pitch * 0.5,
        ),
      );
    }
  }
  pen.ink(
    ...[0, 0.16, 0.32].map((level) =>
      cut(at(-0.1, level, 0), at(0.55, level * 0.75, 0.01), at(1.15, level * 0.3, 0.01), pen.pitch * (0.3 + level)),
    ),
    closed(
      at(0.05, -0.55, 0),
      at(-0.3, -0.3, 0),
      at(-0.55, -0.55, 0),
      at(-1.2, -0.25, 0),
      at(-0.58, -0.42, 0),
      at(-0.3, -0.1, 0),
      at(0.05, -0.3, 0),
    ),
  );
  pen.fitting(
    stuff,
    closed(at(1.35, -1, -0.42), at(1.62, -1, -0.58), at(1.55, -1, -0.34)),
    closed(at(1.66, 0, -0.12), at(1.95, 0, -0.2), at(1.88, 0, -0.04), at(1.74, 0, -0.01)),
    closed(at(1.4, 0.8, 0.25), at(1.65, 0.8, 0.3), at(1.54, 0.8, 0.44)),
  );
}

/** A barrel blown open along its top, between two places on its axis. */
export function rent(pen: Pen, from: number, to: number, radius: number): void {
  const at = (share: number, level: number): [number, number] => [mix(from, to, share), level * radius];
  pen.solid(
    'metal',
    closed(at(0.06, -0.8), at(0.1, -2), at(0.02, -3.1), at(0.24, -2.3), at(0.34, -0.8)),
    closed(at(0.38, -0.8), at(0.42, -2.4), at(0.5, -1.8), at(0.57, -2.9), at(0.62, -0.8)),
    closed(at(0.66, -0.8), at(0.78, -2.2), at(1, -2.8), at(0.9, -1.7), at(0.94, -0.8)),
  );
  pen.fitting('bare');
  pen.ink(
    closed(
      ...[at(-0.14, -0.3), at(0.1, -0.7), at(0.2, -1.25), at(0.5, -1.1), at(0.8, -1.25), at(0.9, -0.7), at(1.16, -0.3)],
      ...[at(0.84, -0.25), at(0.7, 0.3), at(0.56, -0.1), at(0.42, 0.35), at(0.3, -0.1), at(0.18, 0.1), at(0.1, -0.3)],
    ),
  );
  pen.fitting(
    'metal',
    closed(at(0.26, -3.3), at(0.3, -4.1), at(0.36, -3.5)),
    closed(at(0.72, -3.3), at(0.8, -4), at(0.83, -3.3)),
  );
}

/** Wormholes and splits in the woodwork just drawn, which `at` maps as `pitsOf` does a barrel. */
export function rot(pen: Pen, look: GunLook, at: (along: number, level: number) => Point): void {
  pen.fitting('bare');
  // Wood outlasts a bright barrel.
  pitsOf(look.seed + 2, look.wear - 30).forEach(({ along, level, size }, index) => {
    const [x, y] = at(along, level);
    if (index % 9) return pen.ink(circle(x, y, size * pen.pitch * 0.7));
    const [start, end] = [Math.max(0, along - size * 0.5), Math.min(1, along + size * 0.3)];
    pen.ink(cut(at(start, level), [x, y], at(end, level + 0.08), size * pen.pitch * 1.3));
  });
}
