import { onAction } from './actions.svelte';
import { act } from './client.svelte';

export const sourceMarks = $state({ shown: false });

/** Answers View > Source marks for as long as the calling component lives. */
export function followSourceMarks(): void {
  const ask = (shown?: boolean): Promise<void> =>
    act('view.sourceMarks', { shown }, (now) => (sourceMarks.shown = now));
  void ask();
  onAction('sources', () => ask(!sourceMarks.shown));
}
