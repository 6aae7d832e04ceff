import { z } from 'zod';
import { id, label, name, note } from './fields';
import { yards } from './target';

/** A skirmish that is set up for later. Its foes are kept as the line that was typed, and are rolled when it starts. */
export const encounterSchema = z.object({ id, name, foes: note, yards, place: label, indoors: z.boolean() });
export type Encounter = z.infer<typeof encounterSchema>;
