import type { Imported, ImportPreview, SheetChoices } from '../../../shared/contract/files';
import { Refusal } from '../../../shared/result';
import type { LibraryInTurn } from '../../campaign/library';

type Library = Pick<LibraryInTurn, 'current'>;

/** A sheet whose preview is showing. */
export interface Waiting {
  path: string | null;
  choices: SheetChoices;
  preview(): ImportPreview;
  choose(choices: SheetChoices): Promise<ImportPreview>;
  accept(): Promise<Imported>;
}

const waiting = new WeakMap<Library, { sheet: Waiting | undefined; campaignId: string | undefined }>();

export function setWaiting(library: Library, sheet: Waiting | undefined): void {
  waiting.set(library, { sheet, campaignId: library.current?.id });
}

/** A sheet waits only for the campaign that was open when it was read. */
export function waitingIn(library: Library): Waiting | undefined {
  const { sheet, campaignId } = waiting.get(library) ?? {};
  return campaignId === library.current?.id ? sheet : undefined;
}

export function requireWaiting(library: Library): Waiting {
  const sheet = waitingIn(library);
  if (!sheet) throw new Refusal('not-found', 'No sheet is waiting to be imported.');
  return sheet;
}
