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

/** What a player rolled for one gun, as `shared/rolls.ts` reads it. */
export const rolledSchema = z.object({
  text: z.string().max(5000),
  /** `askText` of the dice that the gun needed when they were typed. They are refused if it now needs others. */
  asked: z.string().max(500),
});
export type Rolled = z.infer<typeof rolledSchema>;

export type ShotOutcome = 'dud' | 'misfire' | 'burst' | 'miss' | 'hit';
