import { z } from 'zod';
import { LIMITS, TOO_MANY } from '../limits';
import { id, name, tally, whole } from './fields';
import { loadSchema } from './load';

export const MOST_MEN = 100;

const crewSchema = z.object({
  men: whole(0, MOST_MEN),
  chiefLevel: whole(0, 99),
  /** The patterns that the crew is experienced with. */
  patternIds: z.array(id),
  /** Safe shots toward experience, by pattern. */
  safeShots: z.record(id, tally),
  /** Days spent so far at drill with this gun's pattern; null when not drilling. */
  drillDays: tally.nullable(),
  playerCharacters: z.boolean(),
  /** For one man for a month; null for the usual pay. */
  wageCp: tally.nullable(),
});
export type Crew = z.infer<typeof crewSchema>;

/** One gun's place in a battery. A gun stands in one battery at a time. */
const batteryGunSchema = z.object({ gunId: id, crew: crewSchema, load: loadSchema });
export type BatteryGun = z.infer<typeof batteryGunSchema>;

export const batterySchema = z.object({
  id,
  name,
  /** A foe's battery draws no pay from the treasury and no powder from the stores. */
  foe: z.boolean(),
  posts: z.array(batteryGunSchema).max(LIMITS.batteryGuns, TOO_MANY.batteryGuns),
});
export type Battery = z.infer<typeof batterySchema>;
