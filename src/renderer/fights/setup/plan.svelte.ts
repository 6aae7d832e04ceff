import type { Parsed } from '../../../shared/contract';
import type { Encounter } from '../../../shared/model/encounter';
import type { CharacterClass } from '../../../shared/terms';
import { onCampaignOpened } from '../../ui/client.svelte';

const USUAL_YARDS = 60;

/** A character who is being typed in. */
interface Recruit {
  name: string;
  characterClass: CharacterClass;
  level: number;
  hitPoints: number | undefined;
  armorClass: number;
  give: string;
}

export const noRecruit = (): Recruit => ({
  name: '',
  characterClass: 'fighter',
  level: 1,
  hitPoints: undefined,
  armorClass: 10,
  give: '',
});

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
  readonly recruit = $state(noRecruit());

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
  Object.assign(plan.recruit, noRecruit());
  Object.assign(plan, { yards: USUAL_YARDS, comes: {} });
});
