// The framing, ironwork and tackle that engines are built of.
import type { GunLook } from '../../look';
import type { Pen } from '../pen';
import { arcCut, between, box, circle, closed, cut, distance, mix, open, polar, times, type Point } from '../traces';
import { rot } from './damage';
import { cord } from './flat';
import { sawn } from './timber';

/** Draws in a frame whose x axis runs from one point to the other. */
export function lying(pen: Pen, from: Point, to: Point, draw: (length: number) => void): void {
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  pen.within({ x: from[0], y: from[1], turn }, () => draw(distance(from, to)));
}

interface Beam {
  width: number;
  /** At its far end, if it tapers. */
  tip?: number;
  /** The end that is broken off short. */
  snapped?: 'near' | 'far';
  /** Iron straps and rope lashings, by their share of its length. */
  straps?: number[];
  lashings?: number[];
}

/** Given from left to right, it is shaded on its lower side. */
export function beam(pen: Pen, from: Point, to: Point, { width, tip = width, snapped, ...bound }: Beam): void {
  lying(pen, from, to, (length) => {
    const end = (x: number, across: number, out: number, broken: boolean): Point[] =>
      (broken ? [0.2, 1.5, 0.1, 0.9, -0.3, 0.5, -0.6] : [0, 0]).map((reach, index, all) => [
        x + out * reach * across,
        out * across * (index / (all.length - 1) - 0.5),
      ]);
    sawn(pen, [...end(0, width, -1, snapped === 'near'), ...end(length, tip, 1, snapped === 'far')]);
    const half = (share: number): number => mix(width, tip, share) / 2;
    pen.ink(closed([0, half(0)], [length, half(1)], [length, half(1) * 0.8], [0, half(0) * 0.8]));
    for (const share of bound.straps ?? []) {
      const [x, y] = [length * share, half(share) + 2];
      pen.fitting('iron', box(x - 7, -y, x + 7, y));
      pen.ink(circle(x, -y * 0.5, 2.2), circle(x, y * 0.5, 2.2), closed([x + 7, -y], [x + 7, y], [x + 3, y]));
    }
    for (const share of bound.lashings ?? []) {
      const [x, y] = [length * share, half(share) + 3];
      pen.fitting('clay', box(x - 14, -y, x + 14, y));
      pen.line(...times(4, (turn) => open([x - 10 + turn * 5.6, -y], [x - 7 + turn * 5.6, y])));
    }
  });
}

/** Wormholes and splits along a beam that is already drawn. */
export function worm(pen: Pen, look: GunLook, from: Point, to: Point, width: number): void {
  // There is no barrel to show the first years, so the wood must.
  const aged = { ...look, wear: look.wear + 30 };
  lying(pen, from, to, (length) => rot(pen, aged, (along, level) => [along * length, (level + 0.15) * width * 0.5]));
}

export function bolts(pen: Pen, ...places: Point[]): void {
  pen.fitting('iron', ...places.map(([x, y]) => circle(x, y, 6)));
  pen.ink(...places.map(([x, y]) => circle(x + 0.8, y + 0.8, 2.6)));
}

/** A thumbnail keeps it as one line. */
export function rope(pen: Pen, from: Point, to: Point, sag = 0, thickness = 7): void {
  const [x, y] = between(from, to, 0.5);
  if (!pen.fine) return pen.solid('bare', open(from, [x, y + sag, ...to], [x, y + sag, ...from]));
  // The twist is drawn piece by piece, so a long rope needs more pieces.
  const pieces = Math.max(1, Math.round(distance(from, to) / 90));
  const at = (share: number): string => {
    const [alongX, alongY] = between(from, to, share);
    return `${alongX} ${alongY + 2 * sag * share * (1 - share)}`;
  };
  cord(
    pen,
    `M${at(0)}${times(pieces, (n) => `Q${at((n + 0.5) / pieces)} ${at((n + 1) / pieces)}`).join('')}`,
    thickness,
  );
}

/** A toothed iron wheel, seen from its end. */
export function ratchet(pen: Pen, centre: Point, radius: number): void {
  const teeth = times(14, (tooth) => [radius * 0.8, radius].map((out) => polar(centre, out, (tooth * 360) / 14)));
  pen.solid('iron', pen.fine ? closed(...teeth.flat()) : circle(...centre, radius * 0.9));
  pen.ink(arcCut(centre, radius * 0.7, 0, 88, radius * 0.12));
}

/** A drum with its ratchet and handspikes. */
export function windlass(pen: Pen, centre: Point, reach: number, spikes: number[]): void {
  for (const angle of spikes) beam(pen, centre, polar(centre, reach, angle), { width: 14, tip: 10 });
  ratchet(pen, centre, 33);
  pen.fitting('wood', circle(...centre, 16));
  pen.hair(circle(...centre, 10));
  pen.ink(circle(...centre, 4));
}

/** Loose splinters on the ground. */
export function splinters(pen: Pen, y: number, ...places: number[]): void {
  for (const x of places) {
    const [length, lift] = [36 + pen.roll() * 30, 4 + pen.roll() * 16];
    pen.fitting('wood', cut([x, y - 2], [x + length / 2, y - 4 - lift / 2], [x + length, y - lift], 8));
  }
}
