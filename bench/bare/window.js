// The least that an Electron app can be: one window of Linstock's size, with no menu.
import { join } from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 720, useContentSize: true });
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadFile(join(import.meta.dirname, 'index.html'));
});
