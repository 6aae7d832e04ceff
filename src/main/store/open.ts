import { lockFault } from './lock';
import { readOnlyStore } from './read-only';
import type { Store } from './rows';
import { JournaledStore, type StoreOptions } from './store';
import { windowDatabase } from './window';

/** Opens the store, mending it first if need be. Call it once, when the app is ready, after `lockProfile`. */
export function openStore(options: StoreOptions): Promise<Store> {
  if (lockFault) return readOnlyStore(options, lockFault);
  const store: JournaledStore = new JournaledStore(
    windowDatabase(() => store.windowCrashed()),
    options,
  );
  return store.open();
}
