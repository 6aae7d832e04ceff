// The least that an app can do to keep a change: its one call appends a line to a file, and flushes it.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { app, BrowserWindow, ipcMain, Menu } from 'electron';

Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());
app.whenReady().then(async () => {
  const file = await open(join(app.getPath('userData'), 'saved.txt'), 'w');
  ipcMain.handle('save', (_event, text) => file.write(`${text}\n`).then(() => file.datasync()));
  const webPreferences = { preload: join(import.meta.dirname, 'saver-preload.cjs') };
  const window = new BrowserWindow({ width: 1280, height: 720, useContentSize: true, webPreferences });
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadFile(join(import.meta.dirname, 'index.html'));
});
