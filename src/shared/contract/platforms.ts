import { z } from 'zod';
import { LIMITS, TOO_MANY } from '../limits';
import { halves, id, label, typedDice, upToLimit, whole } from '../model/fields';
import { partSchema, shipSchema, strongholdSchema, type Part, type Ship, type Stronghold } from '../model/platform';
import { HULLS, LAYOUTS, PART_KINDS, SHIP_SIDES, SPOTS, type Hull, type PlatformLook } from '../platforms';
import type { ShipLook, ShipSide, StrongholdLook } from '../platforms';
import type { Stat, Total } from '../totals';
import { call, overrule } from './call';

export interface PlatformListing {
  id: string;
  name: string;
  /** `Breached, enemy`. */
  aside: string;
  look: PlatformLook;
  foe: boolean;
  sunk: boolean;
  batteryId: string | null;
  /** The running fight that it is in. */
  fightId: string | null;
}

export interface MountedGun {
  id: string;
  name: string;
  /** Why it cannot fire where it stands, or null. */
  unfit: string | null;
}

interface PlatformView {
  /** Guns of its battery that stand nowhere. */
  reserve: MountedGun[];
  /** What passing days will mend, or why they will not. Empty while it is whole. */
  repairs: string;
}

export interface PartView extends Omit<Part, 'points'> {
  points: Total;
  overridden: boolean;
  /** Where its points come from when the DM sets none. */
  help: string;
  left: number;
  guns: MountedGun[];
}

export interface StrongholdView extends PlatformView, Omit<Stronghold, 'parts' | 'mounts'> {
  look: StrongholdLook;
  parts: PartView[];
  /** The most that its workers shore up in a night. */
  shoring: number;
}

export interface ShipView extends PlatformView, Omit<Ship, 'mounts'> {
  look: ShipLook;
  left: number;
  /** `Needs a port`. Empty while she is fit for sea. */
  state: string;
  stats: Stat[];
  warnings: string[];
  sides: { side: ShipSide; lb: number; guns: MountedGun[] }[];
}

export interface ShipClass {
  id: Hull;
  name: string;
  leastHull: number;
  mostHull: number;
  /** What a new ship has, unless it is rolled. */
  usualHull: number;
  look: ShipLook;
}

const shared = { name: true, foe: true, repairing: true } as const;
const strongholdFacts = strongholdSchema.pick({ ...shared, garrison: true, workers: true }).partial();
const partFacts = partSchema.omit({ id: true, scars: true }).partial();
const shipFacts = shipSchema
  .pick({ ...shared, points: true, alight: true, listing: true, inPort: true, magazineLb: true })
  .partial();

/** A minus repairs. */
const points = halves(-LIMITS.forecastPoints);
const start = { name: label.default(''), foe: z.boolean().default(false) };

/** Guns of the armory, or new ones of a pattern, or both. */
const guns = {
  gunIds: z.array(id).default([]),
  add: z.object({ patternId: id, count: upToLimit(LIMITS.batteryGuns, TOO_MANY.batteryGuns) }).optional(),
};

export const platformCalls = {
  'platforms.list': call().returns<PlatformListing[]>(),

  'strongholds.layouts': call().returns<{ id: (typeof LAYOUTS)[number]; name: string; look: StrongholdLook }[]>(),
  /** What a breach costs in a wall that is not saved. A measure that is left out is the usual one. */
  'strongholds.wall': call(partSchema.pick({ heightFt: true, thicknessFt: true }).partial().shape).returns<
    Pick<Part, 'heightFt' | 'thicknessFt' | 'breachFt'> & { points: number }
  >(),
  'strongholds.get': call({ id }).returns<StrongholdView>(),
  'strongholds.create': call({ ...start, layout: z.enum(LAYOUTS).default('castle') }).returns<{ id: string }>(),
  'strongholds.edit': call({ id, ...strongholdFacts.shape }).returns(),
  'strongholds.remove': call({ id }).returns(),
  /** It goes to the right of `partId`, or of them all. */
  'strongholds.addPart': call({ id, kind: z.enum(PART_KINDS), partId: id.optional() }).returns<{ partId: string }>(),
  'strongholds.editPart': call({ id, partId: id, ...partFacts.shape }).returns(),
  'strongholds.movePart': call({ id, partId: id, by: z.literal([-1, 1]) }).returns(),
  'strongholds.removePart': call({ id, partId: id }).returns(),
  /** Without a `spot`, it is hit where it is weakest. */
  'strongholds.harm': call({ id, partId: id, points, spot: whole(0, SPOTS - 1).optional() }).returns(),
  'strongholds.mount': call({ id, partId: id, ...guns }).returns<{ ids: string[] }>(),

  'ships.classes': call().returns<ShipClass[]>(),
  'ships.get': call({ id }).returns<ShipView>(),
  'ships.create': call({
    ...start,
    hull: z.enum(HULLS).default('small-merchant'),
    rolled: z.boolean().default(false),
    dice: typedDice,
  }).returns<{ id: string }>(),
  'ships.edit': call({ id, ...shipFacts.shape }).returns(),
  'ships.remove': call({ id }).returns(),
  'ships.harm': call({ id, points }).returns(),
  'ships.mount': call({ id, side: z.enum(SHIP_SIDES), ...guns, overrule }).returns<{ ids: string[] }>(),
  /** Rolls one of her troubles outside a fight: a flaming hit, the risk of a volley from `side`, or her magazine. */
  'ships.risk': call({
    id,
    trouble: z.enum(['fire', 'volley', 'magazine']),
    side: z.enum(SHIP_SIDES).default('starboard'),
    dice: typedDice,
  }).returns<{ text: string }>(),
};
