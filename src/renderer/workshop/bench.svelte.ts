import type { HoardOrder } from '../../shared/contract/building';
import { onCampaignOpened } from '../ui/client.svelte';
import { BuildForm } from './build-form.svelte';
import { freshSeed } from './seeds';

export const TABS = { build: 'Build', age: 'Age', treasure: 'Treasure', gunsmiths: 'Gunsmiths' };
export type Tab = keyof typeof TABS;

/** `gunIds` are the guns to age. */
const freshBench = (): { tab: Tab; form: BuildForm; gunIds: string[]; hoard: HoardOrder } => ({
  tab: 'build',
  form: new BuildForm(),
  gunIds: [],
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
export const bench = $state(freshBench());

onCampaignOpened(() => Object.assign(bench, freshBench()));
