import { once } from 'node:events';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import type { App } from '../app';
import { compileQuickly } from '../compiler';
import type { Desktop } from '../desktop';
import { lockProfile } from '../store/lock';
import type { OpenCommand } from './command-line';
import { createDesktop, emitTo } from './desktop';
import { openGateway } from './ipc';
import { showMenu } from './menu';
import { bringForward, createMainWindow, loadMainPage, reloadWhenGone } from './window';

type Linstock = Promise<App>;

/** Every confirmed write is already in the journal, so a drain that hangs need not keep the app alive. */
const DRAIN_TIMEOUT_MS = 15_000;

/** Opens the window, or hands the file to the Linstock that already has this profile open. */
export function runApp({ file, profile }: OpenCommand): void {
  if (profile) app.setPath('userData', profile);
  else if (import.meta.env.DEV) app.setPath('userData', `${app.getPath('userData')}-dev`);
  if (!lockProfile({ file })) return app.exit(0);

  const started = app.whenReady().then(start);
  const present = async (path: string | undefined): Promise<void> => {
    const { window, linstock } = await started;
    bringForward(window);
    if (path) await (await linstock).openFile(path);
  };
  app.on('second-instance', (_event, _argv, _folder, data) => void present((data as { file?: string } | null)?.file));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void present(path);
  });
  if (file) void present(file);
}

function start(): { window: BrowserWindow; linstock: Linstock } {
  // The menu comes first, so that the window's size allows for it.
  showMenu((id) => emitTo(window, { type: 'action', id }));
  const window = createMainWindow();
  const loading = loadMainPage(window);
  const desktop = createDesktop(window);
  // The page is served by this thread, so most of main is loaded only once the page has its files.
  const served = Promise.race([once(window.webContents, 'dom-ready'), loading]).catch(() => undefined);
  const linstock = served.then(() => loadApp(desktop));
  openGateway(window.webContents, async (...given) => (await linstock).call(...given));
  reportErrors(window, desktop, linstock);
  quitWith(window, desktop, linstock);
  loading.catch(desktop.logError);
  return { window, linstock };
}

async function loadApp(desktop: Desktop): Linstock {
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
  const { startApp } = await import('../app');
  compileQuickly();
  return startApp(desktop);
}

function reportErrors({ webContents }: BrowserWindow, desktop: Desktop, linstock: Linstock): void {
  const report = (error: unknown): void => {
    desktop.logError(error);
    const cause = error instanceof Error ? error.message : String(error);
    const message = `Something went wrong: ${cause} (Details are in logs/errors.log, in ${desktop.userData}.)`;
    linstock.then(({ notify }) => notify(message, 'danger'), desktop.logError);
  };
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);
  webContents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level === 'error') desktop.logError(`${message} (${sourceId}:${lineNumber})`);
  });
  reloadWhenGone(webContents, (reason) => report(new Error(`The window stopped (${reason}) and was opened again.`)));
}

/** The main window closes first, then writes drain, and only then may the store's hidden window go. */
function quitWith(window: BrowserWindow, desktop: Desktop, linstock: Linstock): void {
  let drained = false;
  app.on('before-quit', (event) => {
    if (drained) return;
    event.preventDefault();
    if (!window.isDestroyed()) window.close();
  });
  window.on('closed', () => {
    void Promise.race([linstock.then(({ close }) => close()).catch(desktop.logError), delay(DRAIN_TIMEOUT_MS)]).then(
      () => {
        drained = true;
        app.quit();
      },
    );
  });
}
