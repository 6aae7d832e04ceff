import { STAGE } from '../../shared/labels';
import { STAGES, type Stage } from '../../shared/terms';
import type { Offer } from '../ui/actions.svelte';
import { act } from '../ui/client.svelte';
import { toast } from '../ui/toasts.svelte';

/** A digit has the same place on every keyboard. */
export const stageKey = (stage: Stage): string => String(STAGES.indexOf(stage) + 1);

export const PLAYERS_VIEW_KEY = 'P';

/** Each says what it did, so that a stray key gives nothing away unnoticed. */
export function stageOffers(ids: string[]): Offer[] {
  return STAGES.map((stage) => ({
    label: `Set the stage to ${STAGE[stage]}`,
    keys: stageKey(stage),
    run: () => act('guns.reveal', { ids, stage }, () => toast(`The stage is now ${STAGE[stage]}.`)),
  }));
}
