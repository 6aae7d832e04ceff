import { z } from 'zod';
import { LIMITS, TOO_MANY } from '../limits';
import { amount, id, whole } from '../model/fields';
import { hitDice, thac0 } from '../model/person';
import { armorClass } from '../model/target';
import { CLASSES, MATERIALS } from '../terms';
import type { Term } from '../totals';
import { call } from './call';
import { forecastPoints, forecastRounds } from './planner';

const standardGun = z.object({
  patternId: id,
  crew: whole(0, 1000),
  experienced: z.boolean().default(false),
  proven: z.boolean().default(false),
  shotsSinceService: whole(0, 1_000_000).default(0),
  chiefLevel: whole(0, 99).default(0),
});

export const oddsCalls = {
  'odds.burst': call({
    patternId: id,
    experienced: z.boolean(),
    proven: z.boolean(),
    shotsSinceService: whole(0, 1_000_000),
  }).returns<{ percent: number; terms: Term[] }>(),
  /** The least d20 that hits, by THAC0, by hit dice, or by class and level. */
  'odds.hit': call({
    armorClass,
    thac0: thac0.optional(),
    hitDice: hitDice.optional(),
    characterClass: z.enum(CLASSES).optional(),
    level: whole(0, 99).optional(),
  }).returns<{ needed: number; terms: Term[] }>(),
  /** Null where so few men cannot load the gun. */
  'odds.reload': call({ patternId: id, crew: whole(0, 1000) }).returns<{ rounds: number | null }>(),
  /** Standard guns, loaded and in range, firing as fast as they can at a still castle wall until it is breached. */
  'odds.siege': call({
    guns: z.array(standardGun).max(LIMITS.batteryGuns, TOO_MANY.batteryGuns),
    material: z.enum(MATERIALS),
    points: forecastPoints,
    rounds: forecastRounds,
  }).returns<{ breachedBy: number[]; expectedBursts: number; expectedPowderLb: number }>(),
  'powder.quote': call({ pounds: amount(0, 10_000_000) }).returns<{ gp: number; cp: number; terms: Term[] }>(),
};
