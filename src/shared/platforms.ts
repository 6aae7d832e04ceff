// A platform is what guns stand on: a stronghold or a ship. These are its words, and what its drawing is made from.
import type { GunLook } from './look';
import type { Material } from './terms';

const keysOf = <Key extends string>(labels: Record<Key, string>): [Key, ...Key[]] =>
  Object.keys(labels) as [Key, ...Key[]];

export const PART_KIND = {
  wall: 'Wall',
  roundTower: 'Round tower',
  squareTower: 'Square tower',
  gatehouse: 'Gatehouse',
  gate: 'Gate',
  palisade: 'Palisade',
};
export type PartKind = keyof typeof PART_KIND;
export const PART_KINDS = keysOf(PART_KIND);

/** What a new stronghold can start from. */
export const LAYOUT = { tower: 'Tower', keep: 'Keep', castle: 'Castle', townWall: 'Town wall' };
export type Layout = keyof typeof LAYOUT;
export const LAYOUTS = keysOf(LAYOUT);

export const HULL = {
  rowboat: 'Rowboat',
  'small-barge': 'Small barge',
  'large-barge': 'Large barge',
  'small-galley': 'Small galley',
  'large-galley': 'Large galley',
  'small-merchant': 'Small merchant',
  'large-merchant': 'Large merchant',
  warship: 'Warship',
};
export type Hull = keyof typeof HULL;
export const HULLS = keysOf(HULL);

export const SHIP_SIDE = { bow: 'Bow', port: 'Port', starboard: 'Starboard', stern: 'Stern' };
export type ShipSide = keyof typeof SHIP_SIDE;
export const SHIP_SIDES = keysOf(SHIP_SIDE);

export const SEA = { calm: 'Calm', breeze: 'Breeze', strong: 'Strong wind', storm: 'Storm' };
export type Sea = keyof typeof SEA;
export const SEAS = keysOf(SEA);

/** The places across a part's face at which it can be hit, from left to right. */
export const SPOTS = 5;

export interface PartLook {
  kind: PartKind;
  /** For a wooden structure that is no part of a stronghold. */
  form?: 'siegeTower' | 'house';
  material: Material;
  heightFt: number;
  widthFt: number;
  /** From 0, whole, to 1, breached. It goes in steps, so that it tells no one the points. */
  ruin: number;
  /** How hard each spot has been hit beside the worst, from 0 to 1. */
  scars: number[];
  guns: GunLook[];
}

/** Like a gun's look, it holds no text and nothing that an onlooker could not see. */
export interface StrongholdLook {
  of: 'stronghold';
  parts: PartLook[];
}

export interface ShipLook {
  of: 'ship';
  hull: Hull;
  /** From 0, whole, to 1, sunk, in steps. */
  ruin: number;
  alight: boolean;
  listing: boolean;
  guns: Record<ShipSide, GunLook[]>;
}

export type PlatformLook = StrongholdLook | ShipLook;
