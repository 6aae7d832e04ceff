import { z } from 'zod';
import { DEMANDS, JOB_KINDS, SKILLS, TEMPERS } from '../terms';
import { day, id, name, note, tally } from './fields';

export const smithSchema = z.object({
  id,
  name,
  skill: z.enum(SKILLS),
  temper: z.enum(TEMPERS),
  demand: z.enum(DEMANDS),
  /** For a month; null for the fee that temper and demand give. */
  wageCp: tally.nullable(),
  manner: note,
  scheme: note,
  standardCalibers: z.boolean(),
  hiredDay: day,
  /** The row stays until the work left on the bench has been reported. */
  dismissed: z.boolean(),
});
export type Smith = z.infer<typeof smithSchema>;

/** One piece of work on one gun. */
export const jobSchema = z.object({
  id,
  kind: z.enum(JOB_KINDS),
  gunId: id,
  /** Null for a commission with a town foundry, which waits on no other work. */
  smithId: id.nullable(),
  /** A queue runs from the lowest rank, then by age. */
  rank: z.int(),
  daysLeft: tally,
  /** Paid beforehand for a commission, and on completion for anything else. */
  cp: tally,
});
export type Job = z.infer<typeof jobSchema>;
