import type { AppEvent } from '../shared/events';
import type { PrintSettings } from '../shared/model/printing';

export interface FileFilter {
  name: string;
  /** Without the dot. */
  extensions: string[];
}

export interface PlayersWindow {
  /** A scene, as JSON. */
  send(json: string): void;
  close(): void;
}

/** What the app asks of the computer that it runs on. A dialog gives `null` when it is cancelled. */
export interface Desktop {
  /** `name` may be any text: it is made safe, and given the first filter's extension if it lacks one of them. */
  chooseSavePath(options: { title: string; name: string; filters: FileFilter[] }): Promise<string | null>;
  chooseOpenPath(options: { title: string; filters: FileFilter[] }): Promise<string | null>;
  chooseFolder(title: string): Promise<string | null>;
  copyText(text: string): void;
  pastedText(): Promise<string>;
  /** Shows a file in its folder. */
  reveal(path: string): void;
  emit(event: AppEvent): void;
  openPlayersWindow(onClosed: () => void): PlayersWindow;
  setTitle(text: string): void;
  /** Names what Undo and Redo would act on, such as "Fire the saker". */
  setUndoLabels(undo: string | null, redo: string | null): void;
  /** Appends to logs/errors.log in `userData`. */
  logError(error: unknown): void;
  /** As they were last kept on this computer, if ever. */
  printSettings(): PrintSettings | undefined;
  keepPrintSettings(settings: PrintSettings): void;
  /** Whether View > Source marks is on. */
  sourceMarks(): boolean;
  keepSourceMarks(shown: boolean): void;
  userData: string;
  /** The paper that is usual where the DM lives. */
  paper: 'a4' | 'letter';
  /** What a spreadsheet on this computer splits a CSV file at. */
  csvSeparator: ',' | ';';
}
