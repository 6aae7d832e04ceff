import { z } from 'zod';
import { id, whole } from './fields';

/** What the DM decides about one gun's shot in place of the tables or the dice. */
export const callSchema = z.object({
  modifier: whole(-40, 40).optional(),
  /** Replaces the number from the attack table. Modifiers still add to the die. */
  needed: whole(-20, 60).optional(),
  firing: z.enum(['safe', 'misfire', 'burst']).optional(),
  aim: z.enum(['hit', 'miss']).optional(),
});
export type ShotCall = z.infer<typeof callSchema>;

/** By gun. */
export const callsSchema = z.record(id, callSchema).default({});
export type Calls = z.infer<typeof callsSchema>;

export type ShotOutcome = 'dud' | 'misfire' | 'burst' | 'miss' | 'hit';
