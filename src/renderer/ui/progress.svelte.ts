import { SvelteMap } from 'svelte/reactivity';
import type { Progress } from '../../shared/events';
import { call, listen } from './client.svelte';

const works = new SvelteMap<number, Progress>();

listen('progress', ({ id, progress }) => (progress ? works.set(id, progress) : works.delete(id)));

/** Of the work that the window waits for, or else of that which has been going on the longest. */
export const shownProgress = (): Progress | undefined =>
  works.values().find(({ opening }) => opening) ?? works.values().next().value;

/** What reads the same is one piece of work to the DM: a forecast and its what-ifs. */
export function cancelShown(): void {
  const shown = shownProgress();
  for (const [id, { doing }] of works) if (doing === shown?.doing) void call('work.cancel', { id });
}
