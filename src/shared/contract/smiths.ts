import { z } from 'zod';
import { LIMITS } from '../limits';
import { amount, id, typedDice } from '../model/fields';
import { smithSchema, type Smith } from '../model/smith';
import { CARE_KINDS, type JobKind } from '../terms';
import type { Cost, Stat } from '../totals';
import { seed } from './building';
import { call, overrule } from './call';

const terms = smithSchema
  .pick({ name: true, skill: true, temper: true, demand: true, manner: true, scheme: true, standardCalibers: true })
  .extend({ wageGp: amount(0, 1_000_000).optional() });
export type SmithTerms = z.infer<typeof terms>;

const gunIds = z.array(id).min(1, 'Choose a gun.').max(LIMITS.guns);

const work = z.object({
  kind: z.enum(CARE_KINDS),
  /** Every gun that is due, if none are given. */
  gunIds: gunIds.optional(),
  /** A hired smith's id, `town` for a town smith at once, or `any` for whichever hired smith is free first. */
  by: id.default('town'),
});
export type CareOrder = z.infer<typeof work>;

export interface CareQuote {
  count: number;
  /** The first few. */
  lines: { gunId: string; name: string; note: string; smith: string; days: number; bill: Cost }[];
  /** Sentences on the guns that are left out. */
  skipped: string[];
  /** Until the last is done, with the work that is already waiting. */
  days: number;
  cp: number;
}

export interface JobView {
  id: string;
  kind: JobKind;
  gunId: string;
  gunName: string;
  daysLeft: number;
  cp: number;
  /** Null where something stands in its way. */
  doneDay: number | null;
  obstacle: string | null;
}

export interface Bench {
  count: number;
  days: number;
  /** The first few. */
  jobs: JobView[];
}

export interface SmithView extends Smith {
  stats: Stat[];
  bench: Bench;
}

export interface ProofQuote {
  count: number;
  leftOut: string;
  lone: { id: string; name: string; risk: Stat } | null;
}

export const smithCalls = {
  'smiths.list': call().returns<{ id: string; name: string }[]>(),
  /** `town` has the town's commissions, and whatever dismissed smiths left undone. */
  'smiths.benches': call().returns<{ smiths: SmithView[]; town: Bench; due: number }>(),
  'smiths.suggest': call({ seed }).returns<Pick<SmithTerms, 'name' | 'manner' | 'scheme'>>(),
  'smiths.quote': call(terms.pick({ skill: true, temper: true, demand: true, wageGp: true }).shape).returns<Stat[]>(),
  'smiths.hire': call(terms.shape).returns<{ id: string }>(),
  'smiths.change': call({ id, ...terms.shape }).returns<{ id: string }>(),
  'smiths.dismiss': call({ id }).returns(),
  'jobs.hasten': call({ id }).returns(),
  'jobs.cancel': call({ id }).returns(),

  'care.quote': call(work.shape).returns<CareQuote>(),
  'care.order': call({ ...work.shape, dice: typedDice, overrule }).returns<{ text: string }>(),
  'care.clean': call({ gunIds }).returns<{ text: string }>(),
  /** How many of the guns will be fired, and why the rest will not. The die of a lone one may be typed. */
  'care.proofQuote': call({ gunIds }).returns<ProofQuote>(),
  'care.proof': call({ gunIds, dice: typedDice, overrule }).returns<{ text: string; burst: boolean }>(),
};
