import type { GunFilter } from '../../shared/contract/gun-search';
import { onCampaignOpened } from '../ui/client.svelte';

export const LIST_WIDTH = 'clamp(240px, 30vw - 62px, 400px)';

export const PAGE_TABS = {
  figures: 'Figures',
  players: 'Players',
  history: 'History',
  notes: 'Notes',
  supply: 'Supply',
  odds: 'Odds',
};

interface Adding {
  patternId?: string;
  /** Where the new guns are shown. */
  then?: 'armory' | 'print';
}

/** Where the DM was in the armory, kept while they visit other screens. */
class View {
  text = $state('');
  filters = $state.raw<Omit<GunFilter, 'text' | 'sort' | 'descending'>>({});
  order = $state.raw<Required<Pick<GunFilter, 'sort' | 'descending'>>>({ sort: 'name', descending: false });
  selected = $state.raw<string[]>([]);
  pageTab = $state<keyof typeof PAGE_TABS>('figures');
  /** Set while the Add guns dialog is open. */
  adding = $state.raw<Adding>();
  arming = $state(false);

  get filter(): GunFilter {
    return { text: this.text, ...this.filters, ...this.order };
  }

  get filtered(): boolean {
    return this.text !== '' || Object.keys(this.filters).length > 0;
  }

  showAll(): void {
    this.text = '';
    this.filters = {};
  }
}

export const view = new View();

/** Opens the Add guns dialog from any screen. */
export function addGuns(patternId?: string, then?: Adding['then']): void {
  view.adding = { patternId, then };
}

onCampaignOpened(() => {
  view.showAll();
  view.selected = [];
  view.adding = undefined;
  view.arming = false;
});
