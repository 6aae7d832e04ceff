import { PRINT_JOB } from '../../shared/contract/print';
import { usualSettings, type PrintSettings } from '../../shared/model/printing';
import type { PaperDocument, Sheet } from '../../shared/paper';
import { Refusal } from '../../shared/result';
import type { Desktop, FileFilter } from '../desktop';
import { saveWhole } from '../exchange/disk';
import type { Watch } from './press';

/** Loaded when first used, which keeps it out of start-up and Electron out of the unit tests. */
const press = (): Promise<typeof import('./press')> => import('./press');

const running = new Set<AbortController>();

export function cancelPrinting(): void {
  for (const job of running) job.abort();
}

async function watched<Value>(desktop: Desktop, work: (watch: Watch) => Promise<Value>): Promise<Value> {
  const job = new AbortController();
  running.add(job);
  const onProgress = (done: number, total: number): void =>
    desktop.emit({ type: 'progress', job: PRINT_JOB, done, total });
  try {
    return await work({ signal: job.signal, onProgress });
  } finally {
    running.delete(job);
  }
}

export function settingsOf(desktop: Desktop): PrintSettings {
  return desktop.printSettings() ?? usualSettings(desktop.paper);
}

/** Asks where, and only then makes the file. */
export async function saveAs(
  desktop: Desktop,
  name: string,
  filter: FileFilter,
  make: () => Promise<Uint8Array> | string,
): Promise<{ path: string }> {
  const path = await desktop.chooseSavePath({ title: `Save as ${filter.name}`, name, filters: [filter] });
  if (path === null) throw new Refusal('cancelled', 'Nothing was saved.');
  await saveWhole(path, await make());
  return { path };
}

export function saveDocument(desktop: Desktop, document: PaperDocument): Promise<{ path: string }> {
  const picture = document.kind === 'picture';
  const filter = picture ? { name: 'PNG', extensions: ['png'] } : { name: 'PDF', extensions: ['pdf'] };
  const job = { document, settings: settingsOf(desktop) };
  return saveAs(desktop, document.title, filter, () =>
    watched(desktop, async (watch) => (await press())[picture ? 'toPng' : 'toPdf'](job, watch)),
  );
}

/** For any other part of the app that has a page to print. */
export function saveSheet(desktop: Desktop, sheet: Sheet): Promise<{ path: string }> {
  return saveDocument(desktop, { kind: 'sheet', ...sheet });
}

export function sendDocument(desktop: Desktop, document: PaperDocument): Promise<void> {
  return watched(desktop, async (watch) =>
    (await press()).toPrinter({ document, settings: settingsOf(desktop) }, watch),
  );
}
