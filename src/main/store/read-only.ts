import { join } from 'node:path';
import { diskRefusal } from './faults';
import type { CheckedStore } from './glance';
import { readJournal } from './journal-reads';
import { rowOf } from './lines';
import { NOT_READ, NOT_SAVED, NOTICES } from './notices';
import type { StoreOptions } from './store';
import { currentFiles, isUnbroken, listFiles, survey } from './survey';

/** Reads the journal and writes nothing, even if `cause` passes: without the lock, another Linstock may be writing. */
export async function readOnlyStore({ userData, notify }: StoreOptions, cause: unknown): Promise<CheckedStore> {
  const folder = join(userData, 'journal');
  const notRead = (error: unknown): Promise<never> => Promise.reject(diskRefusal(NOT_READ, error));
  const found = await listFiles(folder)
    .then((files) => survey(currentFiles(files)))
    .catch(notRead);
  const { message } = diskRefusal(`Linstock cannot write to ${userData}`, cause);
  if (!isUnbroken(found)) throw diskRefusal(`Linstock cannot start, because it cannot write to ${userData}`, cause);
  notify(NOTICES.readOnly(message));
  return {
    head: found.head,
    commit: () => Promise.reject(diskRefusal(NOT_SAVED, cause)),
    read: (query) => readJournal(folder, found.head.revision, query).then((lines) => lines.map(rowOf), notRead),
    verify: () => Promise.resolve(),
    copied: () => Promise.resolve(),
    close: () => Promise.resolve(),
  };
}
