import { z } from 'zod';
import { EDITIONS, FOUNDRY_SYSTEMS, type Edition } from '../editions';
import { audience } from '../model/fields';
import { call } from './call';
import { cardsSchema } from './print';

interface Saved {
  path: string;
  /** For the DM: how many guns were left out, and why. Empty if none was. */
  leftOut: string;
}

export const exportCalls = {
  'files.exportCsv': call({ audience }).returns<Saved>(),
  /** These two ask for a folder, and replace only their own files in it. */
  'files.exportNotes': call({ audience }).returns<Saved & { files: number }>(),
  'files.exportFoundry': call({ order: cardsSchema, system: z.enum(FOUNDRY_SYSTEMS) }).returns<
    Saved & { files: number }
  >(),
  'guns.statLines': call({ order: cardsSchema, edition: z.enum(Object.keys(EDITIONS) as Edition[]) }).returns<{
    text: string;
    leftOut: string;
  }>(),
};
