import { z } from 'zod';
import type { GunLook } from '../look';
import { amount, id, whole } from '../model/fields';
import { FLAWS, KEEPINGS, type Flaw, type Grade } from '../terms';
import { seed, type ComparedStat } from './building';
import { call, overrule } from './call';

const MOST_GUNS = 500;

const past = z.object({
  years: amount(0, 100_000),
  /** The rules suggest a number, if none is given. */
  shots: whole(0, 1_000_000).optional(),
  keeping: z.enum(KEEPINGS),
  mode: z.enum(['survived', 'rolled']).default('survived'),
  experienced: z.boolean().default(true),
  /** Null for never; as often as the rules ask, if it is not given. */
  serviceEvery: whole(1, 1000).nullable().optional(),
  seed: seed.optional(),
  /** So that the flaw can be rolled again while the rest stays. */
  flawSeed: seed.optional(),
  /** The flaw that the years leave, or null for none, in place of the roll. */
  flaw: z.enum(FLAWS).nullable().optional(),
});
export type PastOrder = z.infer<typeof past>;

const ids = z.array(id).min(1, 'Choose a gun.').max(MOST_GUNS, `At most ${MOST_GUNS} guns can be aged at once.`);

export interface AgedGun {
  id: string;
  name: string;
  look: GunLook;
  grade: Grade;
  flaw: Flaw | null;
  /** The shot that wrecked it. */
  burstAt: number | null;
}

export interface AgePreview {
  /** How many will be aged, and why the rest will not. */
  count: number;
  leftOut: string;
  /** The first few. */
  guns: AgedGun[];
  /** The rest is about the gun that was asked for. */
  shown: AgedGun;
  patternName: string;
  hasRolls: boolean;
  stats: ComparedStat[];
  shots: number;
  serviceEvery: number;
  /** How likely it was to come through, as a sentence. */
  survival: string;
  impossible: boolean;
  flawPercent: number;
  /** The d100, if one was rolled. */
  flawFace?: number;
  possibleFlaws: Flaw[];
  history: { when: string; text: string }[];
}

export const ageingCalls = {
  'guns.age': call({ id, ...past.shape, overrule }).returns<{ wear: number }>(),
  'age.preview': call({ ids, shownId: id.optional(), ...past.shape }).returns<AgePreview>(),
  'age.commit': call({ ids, ...past.shape, overrule }).returns<{ text: string }>(),
};
