import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

/** What kept this run from locking its profile, if the disk did. */
export let lockFault: unknown;

/** Gives false if another Linstock has the profile, and has been handed `message`. */
export function lockProfile(message: Record<string, unknown>): boolean {
  if (app.requestSingleInstanceLock(message)) return true;
  // Electron gives the same answer when it cannot make the lock's files, in the profile and the temporary folder.
  try {
    for (const folder of [app.getPath('userData'), tmpdir()]) {
      mkdirSync(folder, { recursive: true });
      rmSync(mkdtempSync(join(folder, 'linstock-probe-')), { recursive: true });
    }
    return false;
  } catch (error) {
    lockFault = error;
    return true;
  }
}
