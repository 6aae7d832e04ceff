import type { Parsed } from '../../../shared/contract';
import type { Encounter } from '../../../shared/model/encounter';
import { onCampaignOpened } from '../../ui/client.svelte';

const USUAL_YARDS = 60;

/** The skirmish that is being set up, kept while the DM visits other screens. */
class Plan {
  foes = $state('');
  yards = $state(USUAL_YARDS);
  name = $state('');
  place = $state('');
  indoors = $state(false);
  surprised = $state<Parsed<'fights.skirmish'>['surprised']>('none');
  /** The saved encounter that it came from. */
  encounterId = $state<string>();
  /** Where the DM has said who comes and who stays behind. */
  comes = $state<Record<string, boolean>>({});

  get facts(): Omit<Encounter, 'id'> {
    const { name, foes, yards, place, indoors } = this;
    return { name: name.trim(), foes, yards, place, indoors };
  }

  load({ id, ...facts }: Encounter): void {
    Object.assign(this, facts, { encounterId: id });
  }

  clear(): void {
    Object.assign(this, { foes: '', name: '', place: '', indoors: false, surprised: 'none', encounterId: undefined });
  }
}

export const plan = new Plan();

onCampaignOpened(() => {
  plan.clear();
  Object.assign(plan, { yards: USUAL_YARDS, comes: {} });
});
