import { createContext } from 'svelte';

/** For a component under the desk. Rows' ids are only unique within a campaign. */
export const [openCampaignId, setOpenCampaignId] = createContext<string>();

export type ScreenId =
  'armory' | 'workshop' | 'fights' | 'platforms' | 'planner' | 'stores' | 'print' | 'patterns' | 'rules' | 'log';

/** What a screen is asked to open on. Each reads what it understands. */
export interface Destination {
  tab?: string;
  /** Words to search for. */
  text?: string;
  gunIds?: string[];
  patternId?: string;
  personId?: string;
  batteryId?: string;
  /** A stronghold or a ship. */
  platformId?: string;
  fightId?: string;
}

interface Place {
  screen: ScreenId;
  to: Destination;
}

let current = $state.raw<Place>({ screen: 'armory', to: {} });

export function place(): Place {
  return current;
}

/** The screen is mounted afresh, with `to` as its prop. */
export function go(screen: ScreenId, to?: Destination): void {
  if (to || screen !== current.screen) current = { screen, to: to ?? {} };
}
