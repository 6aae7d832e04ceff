import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, clipboard, dialog, Menu, shell, type BrowserWindow } from 'electron';
import type { AppEvent } from '../../shared/events';
import type { Desktop } from '../desktop';
import { safeFileName } from '../exchange/file-name';
import { EVENT_CHANNEL } from './channels';
import { logError } from './error-log';
import { localPaper, localSeparator } from './locale';
import { showMenu } from './menu';
import { openPlayersWindow } from './players-window';
import { readPreferences, remember } from './preferences';

/** A label changes only by building the whole menu again, which a command should not wait for. */
const MENU_DELAY_MS = 250;

export function emitTo(window: BrowserWindow, event: AppEvent): void {
  if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event);
}

export function createDesktop(window: BrowserWindow): Desktop {
  const userData = app.getPath('userData');
  let menuTimer: NodeJS.Timeout | undefined;
  const desktop: Desktop = {
    userData,
    paper: localPaper(),
    get csvSeparator() {
      return localSeparator();
    },
    async chooseSavePath({ title, name, filters }) {
      const defaultPath = join(lastFolder(), safeFileName(name, filters[0]?.extensions ?? []));
      const properties = ['createDirectory' as const, 'showOverwriteConfirmation' as const];
      const { canceled, filePath } = await dialog.showSaveDialog(window, { title, defaultPath, filters, properties });
      return canceled ? null : chosen(filePath);
    },
    async chooseOpenPath({ title, filters }) {
      const options = { title, defaultPath: lastFolder(), filters, properties: ['openFile' as const] };
      const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
      return canceled ? null : chosen(filePaths[0]);
    },
    async chooseFolder(title) {
      const properties = ['openDirectory' as const, 'createDirectory' as const];
      const options = { title, defaultPath: lastFolder(), buttonLabel: 'Save here', properties };
      const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
      return canceled ? null : chosen(filePaths[0]);
    },
    copyText: (text) => void clipboard.writeText(text),
    pastedText: async () => clipboard.readText(),
    reveal: (path) => shell.showItemInFolder(path),
    emit: (event) => emitTo(window, event),
    openPlayersWindow: (onClosed) => openPlayersWindow(window, desktop, onClosed),
    setTitle(text) {
      if (!window.isDestroyed()) window.setTitle(text);
    },
    setUndoLabels(undo, redo) {
      clearTimeout(menuTimer);
      const choose = (id: string): void => emitTo(window, { type: 'action', id });
      menuTimer = setTimeout(() => showMenu(choose, { undo, redo }), MENU_DELAY_MS);
    },
    printSettings: () => readPreferences().print,
    keepPrintSettings: (print) => remember({ print }),
    sourceMarks: () => readPreferences().sourceMarks ?? false,
    keepSourceMarks(sourceMarks) {
      remember({ sourceMarks });
      const item = Menu.getApplicationMenu()?.getMenuItemById('sources');
      if (item) item.checked = sourceMarks;
    },
    logError: (error) => logError(userData, error),
  };
  return desktop;
}

function lastFolder(): string {
  const { folder } = readPreferences();
  return folder && existsSync(folder) ? folder : app.getPath('documents');
}

function chosen(path: string | undefined): string | null {
  if (!path) return null;
  remember({ folder: dirname(path) });
  return path;
}
