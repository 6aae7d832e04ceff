import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { acceleratorOf, ACTIONS, type ActionId } from '../../shared/actions';
import { PLATFORM } from './keys';

/** Something that the DM can do now. It is in the palette and, if it has keys, in the shortcut list. */
export interface Offer {
  label: string;
  keys?: string;
  run: () => unknown;
  /** Holding its key does it again and again. */
  repeats?: boolean;
  /** Set where a native menu has it too. */
  id?: ActionId;
}

const offered = new SvelteSet<Offer>();

export function offers(): Offer[] {
  return [...offered];
}

/** Offers actions for as long as the calling component lives. Plain keys are left alone while the DM types. */
export function offer(list: () => Offer[]): void {
  $effect(() => {
    const added = list();
    untrack(() => added.forEach((one) => offered.add(one)));
    return () => added.forEach((one) => offered.delete(one));
  });
}

export function keysOf(id: ActionId): string | undefined {
  const action = ACTIONS.find((candidate) => candidate.id === id);
  return action && acceleratorOf(action, PLATFORM);
}

/** Answers an item of the native menus, and its keys. The component that answered last has it. */
export function onAction(id: ActionId, run: () => unknown): void {
  const label = ACTIONS.find((action) => action.id === id)?.label ?? id;
  offer(() => [{ id, label, keys: keysOf(id), run, repeats: id === 'undo' || id === 'redo' }]);
}

export function runAction(id: string): void {
  offers()
    .findLast((candidate) => candidate.id === id)
    ?.run();
}
