import { z } from 'zod';
import { id } from './fields';

/** `since` is an id drawn when the DM chose. Ids rise with time, so whatever a fight tells later takes its place. */
const choice = z.object({ id: id.nullable(), since: id }).nullable();

/** What the DM has last put up in the players' window: a gun, stronghold or ship, over a fight or no fight. */
export const shownSchema = z.object({ handout: choice, fight: choice });

export const NOTHING_SHOWN: z.infer<typeof shownSchema> = { handout: null, fight: null };
