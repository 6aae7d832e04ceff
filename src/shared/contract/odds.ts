import { z } from 'zod';
import { amount, id, whole } from '../model/fields';
import type { Term } from '../totals';
import { call } from './call';

export const oddsCalls = {
  'odds.burst': call({
    patternId: id,
    experienced: z.boolean(),
    proven: z.boolean(),
    shotsSinceService: whole(0, 1_000_000),
  }).returns<{ percent: number; terms: Term[] }>(),
  /** Null where so few men cannot load the gun. */
  'odds.reload': call({ patternId: id, crew: whole(0, 1000) }).returns<{ rounds: number | null }>(),
  'powder.quote': call({ pounds: amount(0, 10_000_000) }).returns<{ gp: number; cp: number; terms: Term[] }>(),
};
