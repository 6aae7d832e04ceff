import { z } from 'zod';
import { LIMITS, TOO_MANY } from '../limits';
import { HULLS, PART_KINDS, SHIP_SIDES, SPOTS } from '../platforms';
import { MATERIALS } from '../terms';
import { amount, halves, id, name, whole } from './fields';

const anyPlatform = z.object({
  id,
  name,
  /** A foe's guns begin Unknown, and the players get its picture without its numbers. */
  foe: z.boolean(),
  /** Keeps the crews and loads of its guns. Every gun that is mounted is in it. Null until it has a gun. */
  batteryId: id.nullable(),
  /** Whether damage is made good as days pass. */
  repairing: z.boolean(),
  /** Work that has not yet come to half a point, so that many short spans mend as much as one long one. */
  workDays: amount(0, 1e6),
});

export const partSchema = z.object({
  id,
  name,
  kind: z.enum(PART_KINDS),
  material: z.enum(MATERIALS),
  heightFt: whole(5, 150),
  /** Along its face. It is only drawn. */
  widthFt: whole(10, 200),
  /** These two count only for a wall. */
  thicknessFt: whole(1, 50),
  breachFt: whole(5, 50),
  /** Null for those that the rules give. */
  points: halves(0.5).nullable(),
  /** The points lost at each spot of its face. */
  scars: z.array(halves(0)).length(SPOTS),
});
export type Part = z.infer<typeof partSchema>;

export const strongholdSchema = anyPlatform.extend({
  garrison: whole(0, 100_000),
  /** Those who shore it up at night in a siege. */
  workers: whole(0, 100_000),
  /** From left to right, as a besieger sees them. */
  parts: z.array(partSchema).min(1, 'A stronghold needs at least one part.').max(LIMITS.parts, TOO_MANY.parts),
  /** `at` is a part's id. */
  mounts: z.array(z.object({ gunId: id, at: id })),
});
export type Stronghold = z.infer<typeof strongholdSchema>;

export const shipSchema = anyPlatform.extend({
  hull: z.enum(HULLS),
  points: halves(0.5),
  taken: halves(0),
  /** What fire has cost her since she was last repaired. It can run past her points. */
  burnt: amount(0, 1e6),
  alight: z.boolean(),
  listing: z.boolean(),
  inPort: z.boolean(),
  /** The guns that went down with her. Null until she has gone under. */
  sunkWith: z.array(id).nullable(),
  /** The powder aboard, which her guns draw down. On our ships it is a part of the stores. */
  magazineLb: amount(0, 100_000),
  mounts: z.array(z.object({ gunId: id, at: z.enum(SHIP_SIDES) })),
});
export type Ship = z.infer<typeof shipSchema>;

export type Platform = Stronghold | Ship;
