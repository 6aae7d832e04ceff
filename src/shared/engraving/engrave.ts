import type { GunLook } from '../look';
import type { Form } from '../terms';
import { leverRifle, rifle, shotgun } from './forms/cartridge-guns';
import { dynamite, firePot, petard } from './forms/charges';
import { ballista, catapult, trebuchet } from './forms/engines';
import { handgun } from './forms/handgun';
import { muzzleLoader } from './forms/muzzle-loaders';
import { bombard, cannon, potDeFer } from './forms/ordnance';
import { derringer, revolver } from './forms/sidearms';
import { gatling, ribald } from './forms/volley';
import { GRID, Pen, type Layer } from './pen';
import { scaleBarOf, type ScaleBar } from './scale-bar';

export type Detail = 'full' | 'thumb';

export interface Engraving {
  viewBox: readonly [left: number, top: number, width: number, height: number];
  /** A thousandth of the width of a card's 58 by 30 mm panel, once the drawing is fitted to it. Lines are weighed in it. */
  unit: number;
  layers: Layer[];
  scaleBar?: ScaleBar;
}

/** Each draws its form and returns how many units of the sheet make an inch. */
const DRAW: Record<Form, (pen: Pen, look: GunLook) => number> = {
  cannon,
  bombard,
  ribald,
  'pot-de-fer': potDeFer,
  handgun,
  arquebus: muzzleLoader('arquebus'),
  caliver: muzzleLoader('caliver'),
  musket: muzzleLoader('musket'),
  dagg: muzzleLoader('dagg'),
  pistol: muzzleLoader('pistol'),
  blunderbuss: muzzleLoader('blunderbuss'),
  'spring-gun': muzzleLoader('spring-gun'),
  derringer,
  revolver,
  shotgun,
  rifle,
  'lever-rifle': leverRifle,
  gatling,
  petard,
  dynamite,
  'fire-pot': firePot,
  ballista,
  catapult,
  trebuchet,
};

/** At true proportions these would be a single line in a thumbnail. */
const SLENDER: readonly Form[] = ['handgun', 'caliver', 'musket', 'shotgun', 'rifle', 'lever-rifle'];
const PANEL = 58 / 30;
/** In units. It is 7 pt in a panel of 53 by 27.4 mm, which a poker card has room for. */
export const LABEL_SIZE = 47;

/** The cube root of the cannon royal's bore squared times its length, in inches. */
const GREATEST_BULK = 19.5;

/** How much of its box a thumbnail fills: from half for the least cannon to all for the greatest, and all for anything else. */
export function thumbShare({ form, lengthIn, boreIn }: GunLook): number {
  return form === 'cannon' ? Math.min(1, 0.4 + (0.6 * Math.cbrt(lengthIn * boreIn ** 2)) / GREATEST_BULK) : 1;
}

export function engrave(look: GunLook, detail: Detail = 'full', withScale = false): Engraving {
  const fine = detail === 'full';
  const pen = new Pen(look.seed, fine, !fine && SLENDER.includes(look.form) ? 1.6 : 1);
  const perInch = DRAW[look.form](pen, look) * GRID;
  const { left, top, right, bottom } = pen.bounds;
  const scaled = fine && withScale;
  // Both are in units, so they come off the panel before the gun is fitted to what is left.
  const [margin, foot] = [fine ? 6 : 12, scaled ? LABEL_SIZE + 2 : 0];
  const unit = Math.max((right - left) / (1000 - 2 * margin), (bottom - top) / (1000 / PANEL - 2 * margin - foot));
  const [edge, under] = [Math.floor(margin * unit), Math.floor(foot * unit)];
  const width = right - left;
  const room = Math.min(width * 0.42, width - LABEL_SIZE * unit * 4.6);
  return {
    viewBox: [left - edge, top - edge, width + 2 * edge, bottom - top + 2 * edge + under],
    unit,
    layers: pen.layers,
    scaleBar: scaled ? scaleBarOf(perInch, room, left, Math.round(bottom + under - 4 * unit), 10 * unit) : undefined,
  };
}
