import { onCampaignOpened } from '../ui/client.svelte';
import { BuildForm } from './build-form.svelte';

export const TABS = { build: 'Build', age: 'Age', treasure: 'Treasure', gunsmiths: 'Gunsmiths' };
export type Tab = keyof typeof TABS;

/** What the DM left in the workshop, kept while they visit other tabs and screens. */
class WorkshopState {
  tab = $state<Tab>('build');
  form = $state.raw(new BuildForm());
  /** The guns to age. */
  gunIds = $state.raw<string[]>([]);
}

export const bench = new WorkshopState();

onCampaignOpened(() => {
  bench.tab = 'build';
  bench.form = new BuildForm();
  bench.gunIds = [];
});
