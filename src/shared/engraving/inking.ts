import type { Engraving } from './engrave';
import type { Outline } from './outline';
import { PLATE, tarnishOf, washOf, type Finish } from './washes';

/** One path of a drawing, with a fill, a line of ink around it, or both. */
export interface Inked {
  outline: Outline;
  /** A CSS colour. */
  fill?: string;
  opacity?: number;
  /** Where outlines overlap they leave a hole. */
  evenOdd?: boolean;
  /** Of the line, in the drawing's coordinates. */
  weight?: number;
}

export const inUnits = (plate: Engraving, units: number): number => Math.round(units * plate.unit * 10) / 10;

/** The paths of an engraving, back to front. `lowInk` leaves out the washes. */
export function inked(plate: Engraving, look: Finish, thumb: boolean, lowInk: boolean): Inked[] {
  const paths: Inked[] = [];
  const add = (outline: Outline | undefined, how: Omit<Inked, 'outline'>): void => {
    if (outline && !outline.empty) paths.push({ outline, ...how });
  };
  for (const { stuff, bold, body, gleam, stain, hair, line, ink } of plate.layers) {
    const fill = lowInk ? PLATE : washOf(stuff, look, thumb);
    add(body, { fill, evenOdd: true, weight: inUnits(plate, thumb ? 10 : bold ? 2.5 : 1.7) });
    if (!lowInk) {
      add(gleam, { fill: PLATE, opacity: 0.75 });
      add(stain, { fill: tarnishOf(stuff, look), opacity: 0.26 });
    }
    add(hair, { weight: inUnits(plate, 1.1) });
    add(line, { weight: inUnits(plate, 1.7) });
    add(ink, { fill: 'currentColor' });
  }
  add(plate.scaleBar?.outline, { weight: inUnits(plate, 1.3) });
  add(plate.scaleBar?.chequers, { fill: 'currentColor' });
  return paths;
}
