import type { CombatantView, FightView } from '../../../shared/contract/fights';
import type { Offer } from '../../ui/actions.svelte';
import { act } from '../../ui/client.svelte';
import { keptById } from '../kept';
import { shipFor, silencedGuns, wallsOf } from './platforms';

/** What the DM has asked of a siege or a fight at sea. */
export class Siege {
  dialog = $state<'bombard' | 'storm' | 'guns' | 'about' | 'garrison'>();
  /** For each gun in a day. Left out, as the rules have it. */
  shots = $state<number>();
  stopAtBurst = $state(false);

  constructor(private readonly id: string) {}

  bombard(): Promise<void> {
    return act('fights.bombard', { id: this.id, shots: this.shots, stopAtBurst: this.stopAtBurst });
  }

  /** Only those that this fight has a use for. */
  offers(fight: FightView, current: CombatantView | undefined): Offer[] {
    const opens = (dialog: Siege['dialog']) => () => (this.dialog = dialog);
    const walled = wallsOf(fight).length > 0;
    const shelling = walled || fight.platforms.length > 0;
    const all = [
      shelling && { label: 'Bombard until dusk', keys: 'S', run: () => this.bombard() },
      shelling && { label: 'Shots a day, and when to stop…', keys: 'Shift+S', run: opens('bombard') },
      walled && { label: 'Storm the breach…', keys: 'Shift+J', run: opens('storm') },
      fight.platforms.some(({ garrison }) => garrison > 0) && {
        label: 'Call out the garrison…',
        run: opens('garrison'),
      },
      fight.combatants.some(({ on }) => on) && {
        label: silencedGuns(fight).length > 0 ? 'Move silenced guns…' : 'Move guns…',
        keys: 'Z',
        run: opens('guns'),
      },
      shipFor(fight, current) && { label: 'Come about…', keys: 'Y', run: opens('about') },
    ];
    return all.filter((one) => !!one);
  }
}

export const siegeOf = keptById((id) => new Siege(id));
