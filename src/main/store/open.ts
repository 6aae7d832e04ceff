import { lockFault } from './lock';
import { readOnlyStore } from './read-only';
import type { Store } from './rows';
import { JournaledStore, type StoreOptions } from './store';
import { windowDatabase } from './window';

/** Opens the store, mending it first if need be. */
export type OpenStore = (options: StoreOptions) => Promise<Store>;

/** Starts the database's window, which takes a while. Call it once, when the app is ready, after `lockProfile`. */
export function prepareStore(): OpenStore {
  const fault = lockFault;
  if (fault) return (options) => readOnlyStore(options, fault);
  let store: JournaledStore | undefined;
  const database = windowDatabase(() => store?.windowCrashed());
  return (options) => (store = new JournaledStore(database, options)).open();
}
