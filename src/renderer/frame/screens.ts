import type { Component } from 'svelte';
import Armory from '../armory/Armory.svelte';
import type { Destination, ScreenId } from '../ui/navigation.svelte';

type Loaded = { default: Component<{ to: Destination }> };

/** In the order of the rail. All but the first load when they are opened, to keep start-up short. */
export const SCREENS: Record<ScreenId, { title: string; load: () => Loaded | Promise<Loaded> }> = {
  armory: { title: 'Armory', load: () => ({ default: Armory }) },
  workshop: { title: 'Workshop', load: () => import('../workshop/Workshop.svelte') },
  batteries: { title: 'Batteries', load: () => import('../batteries/Batteries.svelte') },
  planner: { title: 'Planner', load: () => import('../planner/Planner.svelte') },
  stores: { title: 'Stores', load: () => import('../stores/Stores.svelte') },
  print: { title: 'Print', load: () => import('../print/Print.svelte') },
  patterns: { title: 'Patterns', load: () => import('../patterns/Patterns.svelte') },
  rules: { title: 'Rules', load: () => import('../rules/Rules.svelte') },
  log: { title: 'Log', load: () => import('../log/Log.svelte') },
};

export const SCREEN_IDS = Object.keys(SCREENS) as ScreenId[];
