import type { PlayersState } from './contract/players';
import type { Result } from './result';

export interface Progress {
  /** `Reading the file`. */
  doing: string;
  /** Of that, from 0 to 1, where it is known. */
  share: number | null;
  cancellable: boolean;
  /** The name of a file that is about to become the open campaign, so that nothing done meanwhile would last. */
  opening?: string;
}

/** What main tells the main window unasked. */
export type AppEvent =
  /**
   * Saved rows changed. `ids` is by table; `opened` means that another campaign, or none, is now open.
   * `removed` says what the step took away.
   */
  | { type: 'changed'; revision: number; ids: Partial<Record<string, string[]>>; opened: boolean; removed?: string }
  /** Something is waiting in `notices.take`. */
  | { type: 'notice' }
  /** A file is waiting in `files.preview`. */
  | { type: 'preview' }
  /** A native menu item was chosen. */
  | { type: 'action'; id: string }
  /** The players' window has changed, or is closed. */
  | { type: 'players'; state: PlayersState | null }
  /** How some long work stands, or null once it has ended. */
  | { type: 'progress'; id: number; progress: Progress | null };

/** `window.linstock`, which only the main window has. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Result<unknown>>;
  /** The same for the screens, which do not wait for a long change's second copy. Electron copies a plain object into the page key by key, but a Map in one quick piece. */
  callBoxed(name: string, input: unknown): Promise<Map<'result', Result<unknown>>>;
  onEvent(listener: (event: AppEvent) => void): () => void;
  /** The path of a file dropped on the window. */
  pathOf(file: File): string;
}
