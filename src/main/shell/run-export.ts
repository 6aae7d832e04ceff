import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import type { ExportCommand } from './command-line';
import { localPaper } from './locale';

/** Runs in a profile of its own, so it neither touches the DM's store nor waits for the lock on it. */
export async function runExport(command: ExportCommand): Promise<void> {
  const profile = mkdtempSync(join(tmpdir(), 'linstock-export-'));
  app.setPath('userData', profile);
  app.disableHardwareAcceleration();
  app.dock?.hide();
  removeAfterExit(profile);
  const [{ exportFile }] = await Promise.all([import('../export'), app.whenReady()]);
  await exportFile({ ...command, paper: command.paper ?? localPaper() });
}

/**
 * Chromium writes to its profile after the last JavaScript has run, so a shell waits for this process to end.
 * Windows clears its temporary folder itself.
 */
function removeAfterExit(folder: string): void {
  if (process.platform === 'win32') return;
  const script = 'while kill -0 "$PPID"; do sleep 0.2; done; rm -rf "$0"';
  spawn('/bin/sh', ['-c', script, folder], { detached: true, stdio: 'ignore' }).unref();
}
