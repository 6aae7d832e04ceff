import type { CheckedStore } from './glance';
import { lockFault } from './lock';
import { readOnlyStore } from './read-only';
import { JournaledStore, type StoreOptions } from './store';
import { windowDatabase } from './window';

/** Starts the database's window and opens the store, mending it first if need be. Call it once, after `lockProfile`. */
export async function openStore(options: StoreOptions): Promise<CheckedStore> {
  if (lockFault) return readOnlyStore(options, lockFault);
  const database = windowDatabase(() => store.windowCrashed());
  const store: JournaledStore = new JournaledStore(database, options);
  return store.open();
}
