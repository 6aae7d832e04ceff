import { z } from 'zod';
import { ERAS, FAMILIES, FORMS, GUN_SHOTS } from '../terms';
import { amount, dice, halves, id, name, note, whole } from './fields';

const range = amount(0, 100_000);
const modifier = whole(-20, 20);
const points = halves(0);

/** A row of the tables. A campaign can change any of these for a pattern, and the DM for one gun. */
export const figuresSchema = z.object({
  /** In the pattern's currency. */
  cost: amount(0, 10_000_000),
  weightLb: amount(0.1, 1_000_000),
  lengthIn: amount(1, 1200),
  caliberIn: amount(0, 60),
  /** Of one ball; 0 where nothing is loaded. */
  shotLb: amount(0, 10_000),
  powderLb: amount(0, 10_000),
  leastRange: range,
  /** Short and medium are bands of small arms only. */
  shortRange: range,
  mediumRange: range,
  longRange: range,
  damageSM: dice,
  damageL: dice,
  /** Barrels that go off together, each with its own damage roll. */
  barrels: whole(1, 100),
  roundsPerShot: whole(1, 1440),
  roundsWithLoader: whole(1, 1440),
  minCrew: whole(1, 100),
  maxCrew: whole(1, 100),
  /** 0 for no limit. A gun with a limit reloads no faster for more men. */
  shotsPerDay: whole(0, 100),
  shotsPerRound: whole(1, 100),
  holds: whole(1, 1000),
  /** Weapon speed; 0 for none. */
  speed: whole(0, 20),
  shortModifier: modifier,
  mediumModifier: modifier,
  longModifier: modifier,
  toHit: modifier,
  wood: points,
  earth: points,
  softStone: points,
  hardRock: points,
  defensivePoints: points,
});
export type Figures = z.infer<typeof figuresSchema>;
export type FigureKey = keyof Figures;

/** A kind of gun. A campaign holds its own copy of each, so an update of the app changes no stored gun. */
export const patternSchema = z.object({
  id,
  name,
  note,
  family: z.enum(FAMILIES),
  era: z.enum(ERAS),
  form: z.enum(FORMS),
  currency: z.enum(['gp', 'dollar']),
  /** Yards, or game inches. */
  rangeUnit: z.enum(['yd', 'in']),
  /** The shot that the figures already allow for. */
  usualShot: z.enum(GUN_SHOTS),
  retired: z.boolean(),
  figures: figuresSchema,
});
export type Pattern = z.infer<typeof patternSchema>;
