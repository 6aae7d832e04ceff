import type { Engraving } from './engrave';
import { PLATE, tarnishOf, washOf, type Finish } from './washes';

/** One path of a drawing, with a fill, a line of ink around it, or both. */
export interface Inked {
  d: string;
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
  const paths = plate.layers.flatMap((layer): Inked[] => [
    {
      d: layer.body,
      fill: lowInk ? PLATE : washOf(layer.stuff, look, thumb),
      evenOdd: true,
      weight: inUnits(plate, thumb ? 10 : layer.bold ? 2.5 : 1.7),
    },
    { d: lowInk ? '' : layer.gleam, fill: PLATE, opacity: 0.75 },
    { d: lowInk ? '' : layer.stain, fill: tarnishOf(layer.stuff, look), opacity: 0.26 },
    { d: layer.hair, weight: inUnits(plate, 1.1) },
    { d: layer.line, weight: inUnits(plate, 1.7) },
    { d: layer.ink, fill: 'currentColor' },
  ]);
  const bar = plate.scaleBar;
  if (bar) paths.push({ d: bar.outline, weight: inUnits(plate, 1.3) }, { d: bar.chequers, fill: 'currentColor' });
  return paths.filter((path) => path.d);
}
