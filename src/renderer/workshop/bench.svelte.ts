import { onCampaignOpened } from '../ui/client.svelte';
import { BuildForm } from './build-form.svelte';

export const TABS = { build: 'Build', age: 'Age', treasure: 'Treasure', gunsmiths: 'Gunsmiths' };
export type Tab = keyof typeof TABS;

/** `gunIds` are the guns to age. */
const freshBench = (): { tab: Tab; form: BuildForm; gunIds: string[] } => ({
  tab: 'build',
  form: new BuildForm(),
  gunIds: [],
});

/** What the DM left in the workshop, kept while they visit other tabs and screens. */
export const bench = $state(freshBench());

onCampaignOpened(() => Object.assign(bench, freshBench()));
