import type { Printer } from '../../shared/contract/print';
import { usualSettings, type PrintSettings } from '../../shared/model/printing';
import type { PaperDocument, Sheet } from '../../shared/paper';
import type { Desktop } from '../desktop';
import { saveAs } from '../exchange/dialogs';
import type { PrintRun } from './spooler';

/** Loaded when first used, which keeps it out of start-up and Electron out of the unit tests. */
const press = (): Promise<typeof import('./press')> => import('./press');

export function settingsOf(desktop: Desktop): PrintSettings {
  return desktop.printSettings() ?? usualSettings(desktop.paper);
}

export function saveDocument(desktop: Desktop, document: PaperDocument): Promise<{ path: string }> {
  const picture = document.kind === 'picture';
  const filter = picture ? { name: 'PNG', extensions: ['png'] } : { name: 'PDF', extensions: ['pdf'] };
  const job = { document, settings: settingsOf(desktop) };
  return saveAs(desktop, { title: `Save as ${filter.name}`, name: document.title, filter }, async () =>
    (await press())[picture ? 'toPng' : 'toPdf'](job),
  );
}

/** For any other part of the app that has a page to print. */
export function saveSheet(desktop: Desktop, sheet: Sheet): Promise<{ path: string }> {
  return saveDocument(desktop, { kind: 'sheet', ...sheet });
}

export async function printers(): Promise<Printer[]> {
  return (await press()).printers();
}

export async function sendDocument(desktop: Desktop, document: PaperDocument, run: PrintRun): Promise<void> {
  return (await press()).toPrinter({ document, settings: settingsOf(desktop) }, run);
}
