import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode } from './faults';

/** What a virus scanner, a sync program or a busy system causes for a moment. */
const PASSING = ['EBUSY', 'EPERM', 'EACCES', 'EAGAIN', 'EMFILE', 'ENFILE'];
const WAITS_MS = [10, 40, 150, 300, 500];

/** Tries again for a second while the file is only locked. */
export async function patiently<Value>(work: () => Promise<Value>): Promise<Value> {
  for (const ms of WAITS_MS) {
    try {
      return await work();
    } catch (error) {
      if (!PASSING.includes(errorCode(error) ?? '')) throw error;
    }
    await delay(ms);
  }
  return work();
}

/** A new or renamed file is durable only once its folder is. Windows neither needs nor allows this. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder, and any above it that are missing, so that they outlast a power cut. */
export async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  for (let made = folder; first && made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}
