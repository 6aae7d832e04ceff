import { z } from 'zod';
import { id, whole } from './fields';

/** What the DM decides about one gun's shot in place of the tables or the dice. */
export const decisionSchema = z.object({
  modifier: whole(-40, 40).optional(),
  /** Replaces the number from the attack table. Modifiers still add to the die. */
  needed: whole(-20, 60).optional(),
  firing: z.enum(['safe', 'misfire', 'burst']).optional(),
  aim: z.enum(['hit', 'miss']).optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** By gun. */
export const decisionsSchema = z.record(id, decisionSchema).default({});
export type Decisions = z.infer<typeof decisionsSchema>;

export type ShotOutcome = 'dud' | 'misfire' | 'burst' | 'miss' | 'hit';
