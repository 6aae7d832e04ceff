import type { Store } from './rows';
import { JournaledStore, type StoreOptions } from './store';
import { windowDatabase } from './window';

/** Opens the store, mending it first if need be. Call it once, when the app is ready and holds the instance lock. */
export function openStore(options: StoreOptions): Promise<Store> {
  const store: JournaledStore = new JournaledStore(
    windowDatabase(() => store.windowCrashed()),
    options,
  );
  return store.open();
}
