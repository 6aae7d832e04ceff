import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { usualSettings } from '../../shared/model/printing';
import { documentFor } from '../export/document';
import { isPdf, type ExportJob } from '../export/job';
import type { ExportCommand } from './command-line';
import { localPaper } from './locale';

/** Runs in a profile of its own, so it neither touches the DM's store nor waits for the lock on it. */
export async function runExport(command: ExportCommand): Promise<void> {
  const profile = mkdtempSync(join(tmpdir(), 'linstock-export-'));
  app.setPath('userData', profile);
  app.disableHardwareAcceleration();
  app.dock?.hide();
  removeAfterExit(profile);
  const { kind, ...job } = command;
  if (isPdf(job.format)) return exportPdf(job);
  const [{ exportFile }] = await Promise.all([import('../export/file'), app.whenReady()]);
  await exportFile({ ...job, format: job.format });
}

async function exportPdf(job: ExportJob): Promise<void> {
  const document = documentFor(job);
  // A file that is refused before Chromium has started is reported once it has.
  document.catch(() => undefined);
  const [{ toPdf }, { saveWhole }] = await Promise.all([
    import('../print/press'),
    import('../exchange/disk'),
    app.whenReady(),
  ]);
  const settings = usualSettings(job.paper ?? localPaper());
  await saveWhole(job.out, await toPdf(document.then((made) => ({ document: made, settings }))));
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
