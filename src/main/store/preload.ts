// Runs in the hidden window, since the main process has no IndexedDB. Only main can reach it.
import Dexie, { type Table } from 'dexie';
import { ipcRenderer } from 'electron';
import { STORE_CHANNEL, type StoreReply, type StoreRequest } from './channel';
import type { RowPage, Summary } from './pages';
import { pagedTables } from './tables';

const SUMMARY = 'summary';

// Left to itself, Dexie would reopen a database that Chromium had just wiped and carry on as if it were whole.
const db = new Dexie('linstock', { chromeTransactionDurability: 'strict', autoOpen: false, cache: 'disabled' });
db.version(1).stores({ summary: '', pages: '', longValues: '' });
// Nothing here uses hooks or live queries, whose layers read and track every key written.
db.unuse({ stack: 'dbcore', name: 'HooksMiddleware' }).unuse({ stack: 'dbcore', name: 'Observability' });
const summaries = db.table<Summary, string>('summary');
const pages = db.table<RowPage, string>('pages');
const longValues = db.table<string, string>('longValues');

function save<Value>(table: Table<Value, string>, changes: Map<string, Value | undefined>): Promise<unknown>[] {
  const kept = [...changes.keys()].filter((key) => changes.get(key) !== undefined);
  const gone = [...changes.keys()].filter((key) => changes.get(key) === undefined);
  const values = kept.map((key) => changes.get(key) as Value);
  return [table.bulkDelete(gone), table.bulkPut(values, kept)];
}

const tables = pagedTables({
  summary: () => db.open().then(() => summaries.get(SUMMARY)),
  pagesBack: (key, upTo, limit) => pages.where(':id').between(key, upTo, false, true).reverse().limit(limit).toArray(),
  pagesAfter: (key, upTo, limit) => pages.where(':id').between(key, upTo, false, true).limit(limit).toArray(),
  longValues: (keys) => longValues.bulkGet(keys),
  write: (change) =>
    db.transaction('rw', summaries, pages, longValues, async () => {
      await Promise.all([
        ...save(pages, change.pages),
        ...save(longValues, change.longValues),
        summaries.put(change.summary, SUMMARY),
      ]);
    }),
});

async function answer({ method, inputs }: StoreRequest): Promise<StoreReply> {
  try {
    return { ok: true, value: await (tables[method] as (...given: unknown[]) => Promise<unknown>)(...inputs) };
  } catch (error) {
    const full = /QuotaExceeded|NO_SPACE/.test(String(error));
    return full
      ? { ok: false, kind: 'disk', message: 'the disk is full' }
      : { ok: false, kind: 'damaged', message: String(error) };
  }
}

ipcRenderer.on(STORE_CHANNEL, (_event, request: StoreRequest) => {
  void answer(request).then((reply) => ipcRenderer.send(STORE_CHANNEL, reply));
});
