import { cp, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BrowserWindow, session } from 'electron';
import { pageUrl, serve } from '../windows/protocol';
import { preloadPath, SAFE_PREFERENCES } from '../windows/security';
import { STORE_CHANNEL, type StoreReply, type StoreRequest } from './channel';
import type { Database, Tables } from './database';
import { DatabaseFault } from './faults';

// The database belongs to this partition. Another name would leave it behind.
const PARTITION = 'persist:store';

/** Sending a message cannot pause, and the window gets no key meanwhile. */
const CHUNKS_A_MESSAGE = 8;

const PATIENCE_MS = 10_000;
const PATIENCE_PER_CHUNK_MS = 200;

/** Settles as `work` does, or fails once the window counts as hung. */
function inTime<Value>(work: Promise<Value>, ms: number): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DatabaseFault('stopped', 'its window did not answer')), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Chromium may remove a file meanwhile, which then counts for nothing. */
async function bytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const found = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => null)));
  return found.reduce((sum, file) => sum + (file?.size ?? 0), 0);
}

/** Dexie in a hidden window. `onCrash` is called if the window dies; `open` then starts another. */
export function windowDatabase(onCrash: () => void): Database {
  const partition = session.fromPartition(PARTITION);
  serve(partition);
  const files = join(partition.storagePath ?? '', 'IndexedDB');
  let window: BrowserWindow | undefined;
  let loaded: Promise<void> = Promise.resolve();
  let settle: ((reply: StoreReply) => void) | undefined;

  function close(): void {
    const closing = window;
    window = undefined;
    settle?.({ ok: false, kind: 'stopped', message: 'its window stopped' });
    if (closing && !closing.isDestroyed()) closing.destroy();
  }

  function start(): void {
    const started = new BrowserWindow({
      show: false,
      width: 1,
      height: 1,
      skipTaskbar: true,
      paintWhenInitiallyHidden: false,
      webPreferences: {
        ...SAFE_PREFERENCES,
        session: partition,
        preload: preloadPath('store'),
        backgroundThrottling: false,
      },
    });
    started.excludedFromShownWindowsMenu = true;
    started.webContents.ipc.on(STORE_CHANNEL, (_event, reply: StoreReply) => started === window && settle?.(reply));
    started.on('closed', () => started === window && close());
    started.webContents.on('render-process-gone', () => {
      // Destroying a window from inside this event crashes Electron.
      setImmediate(() => {
        if (started !== window) return;
        close();
        onCrash();
      });
    });
    window = started;
    loaded = started.loadURL(pageUrl('store'));
    // The failure is met by whichever request waits for the page.
    loaded.catch(() => undefined);
  }

  async function send(request: StoreRequest): Promise<StoreReply> {
    const asked = window;
    await loaded;
    if (!asked || asked !== window) throw new Error('its window stopped');
    return new Promise((resolve) => {
      settle = resolve;
      asked.webContents.send(STORE_CHANNEL, request);
    });
  }

  async function ask<Method extends keyof Tables>(
    method: Method,
    inputs: Parameters<Tables[Method]>,
    patience = PATIENCE_MS,
  ): Promise<Awaited<ReturnType<Tables[Method]>>> {
    const reply = await inTime(send({ method, inputs }), patience).catch((error: Error): StoreReply => {
      // A hung process would keep its hold on the database after its window had gone.
      if (window && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer();
      return { ok: false, kind: 'stopped', message: error.message };
    });
    if (reply.ok) return reply.value as Awaited<ReturnType<Tables[Method]>>;
    // What is left in a damaged database may still be wanted.
    if (reply.kind !== 'damaged') close();
    throw new DatabaseFault(reply.kind, reply.message);
  }

  start();
  return {
    open() {
      if (!window) start();
      return ask('open', [], PATIENCE_MS * 3);
    },
    async apply(chunks, head) {
      const rest = [...chunks];
      while (rest.length > CHUNKS_A_MESSAGE) await ask('hold', [rest.splice(0, CHUNKS_A_MESSAGE)]);
      await ask('apply', [rest, head], PATIENCE_MS + chunks.length * PATIENCE_PER_CHUNK_MS);
    },
    tidy: () => ask('tidy', [], PATIENCE_MS * 3),
    read: (query) => ask('read', [query], PATIENCE_MS * (query.last === undefined ? 3 : 1)),
    verify: (query) => ask('verify', [query], PATIENCE_MS * 3),
    dump: (after) => ask('dump', [after], PATIENCE_MS * 3),
    async reset() {
      // The new window comes first, or the app might find itself with none and quit.
      const old = window;
      start();
      old?.destroy();
      await inTime(partition.clearStorageData({ storages: ['indexdb'] }), PATIENCE_MS * 3);
      const { head } = await this.open();
      if (head?.revision !== 0) throw new DatabaseFault('disk', 'its files could not be cleared');
    },
    copyTo: (folder) => cp(files, folder, { recursive: true, force: false }),
    bytes: () => bytesIn(files),
    close,
  };
}
