import { z } from 'zod';
import { CLASSES } from '../terms';
import { id, name, whole } from './fields';

/** Whoever holds a gun, with only what a shot needs. A garrison or a siege train is one too. */
export const personSchema = z.object({
  id,
  name,
  characterClass: z.enum(CLASSES),
  level: whole(0, 99),
  missileAdjustment: whole(-10, 10),
  /** The patterns that they are proficient and experienced with. */
  patternIds: z.array(id),
  playerCharacter: z.boolean(),
});
export type Person = z.infer<typeof personSchema>;
