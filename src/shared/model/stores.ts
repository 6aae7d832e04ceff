import { z } from 'zod';
import { POWDERS, SHOTS } from '../terms';
import { amount, tally, whole } from './fields';

/** Shot that is made for one bore. Heated shot is iron; pellets and scrap go by weight. */
export const ballSchema = z.enum(SHOTS).exclude(['heated', 'pellets', 'scrap']);
export type Ball = z.infer<typeof ballSchema>;

export const GOODS = ['saltpeter', 'sulphur', 'charcoal', 'lead', 'pellets', 'scrap'] as const;
export type Good = (typeof GOODS)[number];

const boreIn = amount(0.01, 120);

/** Weights are thousandths of a pound. */
export const storesSchema = z.object({
  treasuryCp: whole(-1e15, 1e15),
  goods: z.record(z.enum(GOODS), tally),
  powder: z.record(z.enum(POWDERS), z.object({ dry: tally, damp: tally })),
  balls: z.array(z.object({ kind: ballSchema, boreIn, count: tally })),
  molds: z.array(boreIn),
});
export type Stores = z.infer<typeof storesSchema>;

export function emptyStores(): Stores {
  return {
    treasuryCp: 0,
    goods: { saltpeter: 0, sulphur: 0, charcoal: 0, lead: 0, pellets: 0, scrap: 0 },
    powder: { standard: { dry: 0, damp: 0 }, coarse: { dry: 0, damp: 0 }, fine: { dry: 0, damp: 0 } },
    balls: [],
    molds: [],
  };
}
