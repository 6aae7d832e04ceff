import type { Component } from 'svelte';
import Armory from '../armory/Armory.svelte';
import type { Destination, ScreenId } from '../ui/navigation.svelte';

type ScreenModule = { default: Component<{ to: Destination }> };

/** In the order of the rail. All but the first load when they are opened, to keep start-up short. */
export const SCREENS: Record<ScreenId, { title: string; load: () => ScreenModule | Promise<ScreenModule> }> = {
  armory: { title: 'Armory', load: () => ({ default: Armory }) },
  workshop: { title: 'Workshop', load: () => import('../workshop/Workshop.svelte') },
  fights: { title: 'Fights', load: () => import('../fights/Fights.svelte') },
  platforms: { title: 'Walls & ships', load: () => import('../platforms/Platforms.svelte') },
  planner: { title: 'Planner', load: () => import('../planner/Planner.svelte') },
  stores: { title: 'Stores', load: () => import('../stores/Stores.svelte') },
  print: { title: 'Print', load: () => import('../print/Print.svelte') },
  log: { title: 'Log', load: () => import('../log/Log.svelte') },
  patterns: { title: 'Patterns', load: () => import('../patterns/Patterns.svelte') },
  rules: { title: 'Rules', load: () => import('../rules/Rules.svelte') },
};

export const SCREEN_IDS = Object.keys(SCREENS) as ScreenId[];

/** Work that lies on a tab of some screen, so that the palette can lead to it from any other. */
export const ERRANDS: [label: string, screen: ScreenId, tab: string][] = [
  ['Build a gun', 'workshop', 'build'],
  ['Age guns', 'workshop', 'age'],
  ['Roll guns for a treasure', 'workshop', 'treasure'],
  ['Hire gunsmiths, and service what is due', 'workshop', 'gunsmiths'],
  ['Buy or mix powder', 'stores', 'powder'],
  ['Buy or cast shot', 'stores', 'shot'],
  ['Open the treasury and its ledger of gold', 'stores', 'treasury'],
  ['See wages on the payroll', 'stores', 'payroll'],
  ['Set local prices', 'stores', 'prices'],
  ['Print cards', 'print', 'cards'],
  ['Print the reference sheet', 'print', 'reference'],
  ['Print a roster', 'print', 'roster'],
];
