import type { PastOrder } from '../../shared/contract/ageing';
import type { HoardOrder } from '../../shared/contract/building';
import { kept } from '../ui/kept.svelte';
import { BuildForm } from './build-form.svelte';
import { freshSeed } from './seeds';

export const TABS = { build: 'Build', age: 'Age', treasure: 'Treasure', gunsmiths: 'Gunsmiths' };
export type Tab = keyof typeof TABS;

/** What belongs to one past alone, and is not carried to the next. */
export const unrolled = (): Partial<PastOrder> => ({
  shots: undefined,
  flaw: undefined,
  seed: freshSeed(),
  flawSeed: freshSeed(),
});
const freshPast = (): PastOrder => ({
  years: 10,
  keeping: 'store',
  mode: 'survived',
  experienced: true,
  ...unrolled(),
});

/** `gunIds` are the guns to give the `past`. */
const freshBench = (): { tab: Tab; form: BuildForm; gunIds: string[]; past: PastOrder; hoard: HoardOrder } => ({
  tab: 'build',
  form: new BuildForm(),
  gunIds: [],
  past: freshPast(),
  hoard: {
    era: null,
    earlier: true,
    family: null,
    budgetGp: 10_000,
    most: 6,
    age: 'used',
    sealed: true,
    holder: '',
    place: '',
    seed: freshSeed(),
  },
});

/** What the DM left in the workshop, kept while they visit other tabs and screens. */
export const bench = kept(freshBench);

export function bringToAge(gunIds: string[]): void {
  Object.assign(bench, { gunIds, past: freshPast() });
}
