import type { PlayersState } from './contract/players';
import type { Result } from './result';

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
  | { type: 'progress'; job: string; done: number; total: number };

/** `window.linstock`, which only the main window has. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Result<unknown>>;
  /** The same, for the screens. Electron copies a plain object into the page key by key, but a Map in one quick piece. */
  callBoxed(name: string, input: unknown): Promise<Map<'result', Result<unknown>>>;
  onEvent(listener: (event: AppEvent) => void): () => void;
  /** The path of a file dropped on the window. */
  pathOf(file: File): string;
}
