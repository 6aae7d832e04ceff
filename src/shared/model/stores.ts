import { z } from 'zod';
import { GUN_SHOTS, POWDERS } from '../terms';
import { amount, day, id, tally, whole } from './fields';

/** Shot that is made for one bore. Heated shot is iron; pellets and scrap go by weight. */
const ballSchema = z.enum(GUN_SHOTS).exclude(['heated', 'pellets', 'scrap']);
export type Ball = z.infer<typeof ballSchema>;

export const INGREDIENTS = ['saltpeter', 'sulphur', 'charcoal'] as const;
export type Ingredient = (typeof INGREDIENTS)[number];

const GOODS = [...INGREDIENTS, 'willow', 'lead', 'pellets', 'scrap'] as const;
export type Good = (typeof GOODS)[number];

/** What has a price of its own. The price of everything else follows from these. */
export const WARES = [...INGREDIENTS, 'willow', 'stone', 'iron', 'lead', 'mold'] as const;
export type Ware = (typeof WARES)[number];

export const TRADES = ['teamster', 'ballCutter', 'manAtArms', 'artillerist'] as const;
export type Trade = (typeof TRADES)[number];

export const boreIn = amount(0.01, 120);
export const localPrice = amount(0, 1_000_000);

/** Weights are thousandths of a pound, and willow is in thousandths of a cord. */
export const storesSchema = z.object({
  treasuryCp: whole(-1e15, 1e15),
  goods: z.record(z.enum(GOODS), tally),
  powder: z.record(z.enum(POWDERS), z.object({ dry: tally, damp: tally })),
  balls: z.array(z.object({ kind: ballSchema, boreIn, count: tally })),
  molds: z.array(boreIn),
  /** In the coin and unit of the rule that each stands in for. */
  localPrices: z.partialRecord(z.enum(WARES), localPrice),
  /** How long the damp powder has lain in the trays. */
  daysDrying: tally,
  /** How long the present journey has lasted. */
  daysTravelled: tally,
  hirelings: z.array(z.object({ trade: z.enum(TRADES), men: tally, hiredDay: day })),
  /** The day from which each battery's months of pay are counted. */
  mustered: z.record(id, day),
});
export type Stores = z.infer<typeof storesSchema>;

export function emptyStores(): Stores {
  return {
    treasuryCp: 0,
    goods: { saltpeter: 0, sulphur: 0, charcoal: 0, willow: 0, lead: 0, pellets: 0, scrap: 0 },
    powder: { standard: { dry: 0, damp: 0 }, coarse: { dry: 0, damp: 0 }, fine: { dry: 0, damp: 0 } },
    balls: [],
    molds: [],
    localPrices: {},
    daysDrying: 0,
    daysTravelled: 0,
    hirelings: [],
    mustered: {},
  };
}

/** Anything that the stores keep a count of. */
export const itemSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('good'), good: z.enum(GOODS) }),
  z.object({ type: z.literal('powder'), grade: z.enum(POWDERS), damp: z.boolean().default(false) }),
  z.object({ type: z.literal('balls'), kind: ballSchema, boreIn }),
  z.object({ type: z.literal('mold'), boreIn }),
]);
export type Item = z.infer<typeof itemSchema>;
