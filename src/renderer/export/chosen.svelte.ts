import type { CardsOrder } from '../../shared/contract/print';
import type { Edition, FoundrySystem } from '../../shared/editions';

/** The guns that the screen has in hand, and what to call them. */
export interface Chosen {
  label: string;
  order: Pick<CardsOrder, 'subject'> & Partial<CardsOrder>;
}

class Exporting {
  chosen = $state.raw<Chosen>();
  // These last while the app is open, since a DM has one other game.
  system = $state<FoundrySystem>('ose');
  edition = $state<Edition>('adnd');
  markup = $state<'text' | 'markdown'>('text');
}

export const exporting = new Exporting();
