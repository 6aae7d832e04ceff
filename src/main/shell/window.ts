import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { BrowserWindow, nativeImage, nativeTheme, screen, type Rectangle, type WebContents } from 'electron';
import { readPreferences, remember } from './preferences';
import { zoomByKeys } from './zoom';
import { pageUrl, serve } from '../windows/protocol';
import { preloadPath, SAFE_PREFERENCES } from '../windows/security';

const ICON = join(import.meta.dirname, '../../resources/icon.png');
/** Decoding it would hold up the calls that fill the first screen. */
const ICON_DELAY_MS = 1000;
const USUAL = { width: 1280, height: 720 };
const SMALLEST = { width: 1000, height: 620 };
/** Room for the title and menu bars, which a small laptop's screen must also hold. */
const FRAME_HEIGHT = 60;
/** A page that dies again this soon would only die in a loop if it were reloaded. */
const RELOAD_GAP_MS = 5_000;

const background = (): string => (nativeTheme.shouldUseDarkColors ? '#1c1814' : '#f3ecdc');

export function createMainWindow(): BrowserWindow {
  const { bounds, maximized } = readPreferences();
  const window = new BrowserWindow({
    ...placeOnScreen(bounds),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    useContentSize: true,
    title: 'Linstock',
    backgroundColor: background(),
    webPreferences: { ...SAFE_PREFERENCES, preload: preloadPath('window') },
  });
  rememberBounds(window);
  zoomByKeys(window.webContents);
  if (maximized) window.maximize();
  window.on('page-title-updated', (event) => event.preventDefault());
  nativeTheme.on('updated', () => {
    if (!window.isDestroyed()) window.setBackgroundColor(background());
  });
  serve(window.webContents.session);
  return window;
}

export async function loadMainPage(window: BrowserWindow): Promise<void> {
  await window.loadURL(pageUrl('index'));
  // On macOS the icon comes from the bundle.
  if (process.platform === 'darwin') return;
  await delay(ICON_DELAY_MS);
  if (!window.isDestroyed()) window.setIcon(nativeImage.createFromPath(ICON).resize({ width: 128 }));
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}

export function reloadWhenGone(contents: WebContents, report: (reason: string) => void, giveUp?: () => void): void {
  let lastDeath = 0;
  contents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    report(reason);
    const again = Date.now() - lastDeath > RELOAD_GAP_MS;
    setImmediate(() => contents.isDestroyed() || (again ? contents.reload() : giveUp?.()));
    lastDeath = Date.now();
  });
}

/** The screen that the window was last on may be gone, or smaller. */
function placeOnScreen(last: Rectangle | undefined): Partial<Rectangle> {
  const { workArea } = last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay();
  const wanted = last ?? USUAL;
  const width = Math.max(SMALLEST.width, Math.min(wanted.width, workArea.width));
  const height = Math.max(SMALLEST.height, Math.min(wanted.height, workArea.height - FRAME_HEIGHT));
  if (!last) return { width, height };
  const x = Math.max(workArea.x, Math.min(last.x, workArea.x + workArea.width - width));
  const y = Math.max(workArea.y, Math.min(last.y, workArea.y + workArea.height - height - FRAME_HEIGHT));
  return { x, y, width, height };
}

function rememberBounds(window: BrowserWindow): void {
  window.on('close', () => {
    if (!window.isNormal()) return remember({ maximized: window.isMaximized() });
    const { x, y } = window.getBounds();
    const { width, height } = window.getContentBounds();
    remember({ bounds: { x, y, width, height }, maximized: false });
  });
}
