import { onCampaignOpened } from './client.svelte';

/** For a module's top level: what the DM left on a screen, which lasts until another campaign is opened. */
export function kept<State extends object>(fresh: () => State): State {
  const state = $state(fresh());
  onCampaignOpened(() => Object.assign(state, fresh()));
  return state;
}
