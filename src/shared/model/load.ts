import { z } from 'zod';
import { CHARGES, FITS, POWDERS, SHOTS } from '../terms';

/** What goes down the barrel, and how it is touched off. */
export const loadSchema = z.object({
  charge: z.enum(CHARGES),
  powder: z.enum(POWDERS),
  damp: z.boolean(),
  /** Null for the pattern's usual shot. */
  shot: z.enum(SHOTS).nullable(),
  fit: z.enum(FITS),
  rusty: z.boolean(),
  clayWad: z.boolean(),
  train: z.boolean(),
});
export type Load = z.infer<typeof loadSchema>;

export const USUAL_LOAD: Readonly<Load> = Object.freeze({
  charge: 'standard',
  powder: 'standard',
  damp: false,
  shot: null,
  fit: 'true',
  rusty: false,
  clayWad: true,
  train: false,
});
