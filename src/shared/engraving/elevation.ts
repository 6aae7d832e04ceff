import type { PlatformLook } from '../platforms';
import type { Detail, Engraving } from './engrave';
import { inked, type Inked } from './inking';
import { GRID, Pen } from './pen';
import { drawShip, SHIP_FRAME } from './ships/ship';
import { drawStronghold, frameOf, spansOf } from './strongholds/stronghold';

/** The room that a drawing is fitted to, in the sheet's units. */
const ROOM = { width: 1500, height: 620 };

/** A stronghold or a ship. Its frame does not hang on its damage, so it stands still while it is battered. */
export interface Elevation extends Engraving {
  paths: Inked[];
  spans: Outline['spans'];
}

/** Where a drawing's things lie, without the work of drawing it. */
export interface Outline {
  /** Its width, in its heights. */
  ratio: number;
  /** The share of its height that is below the ground or the water. */
  below: number;
  /** Where each part of a stronghold begins and ends, from 0 at the left of the frame to 1. */
  spans: [from: number, to: number][];
}

const boundsOf = (look: PlatformLook): Pen['bounds'] => (look.of === 'ship' ? SHIP_FRAME : frameOf(look));

export function outlineOf(look: PlatformLook): Outline {
  const { left, top, right, bottom } = boundsOf(look);
  const [width, height] = [right - left, bottom - top];
  const spans = look.of === 'ship' ? [] : spansOf(look);
  return {
    ratio: width / height,
    below: bottom / height,
    spans: spans.map(([from, to]) => [(from - left) / width, (to - left) / width]),
  };
}

export function elevationOf(look: PlatformLook, detail: Detail = 'full', lowInk = false): Elevation {
  const { left, top, right, bottom } = boundsOf(look);
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(ROOM.width / width, ROOM.height / height);
  const pen = new Pen(1, detail === 'full');
  pen.within({ scale }, () => (look.of === 'ship' ? drawShip(pen, look) : drawStronghold(pen, look)));
  const onGrid = (length: number): number => Math.round(length * scale * GRID);
  const plate: Engraving = {
    viewBox: [onGrid(left), onGrid(top), onGrid(width), onGrid(height)],
    unit: GRID * (pen.fine ? 0.85 : 0.62),
    layers: pen.layers,
  };
  return {
    ...plate,
    paths: inked(plate, { metal: 'iron', wear: 0 }, !pen.fine, lowInk),
    spans: outlineOf(look).spans,
  };
}
