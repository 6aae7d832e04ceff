import { BrowserWindow, screen, type Input } from 'electron';
import { ACTIONS, type Action } from '../../shared/actions';
import type { Desktop, PlayersWindow } from '../desktop';
import { pageUrl, serve } from '../windows/protocol';
import { preloadPath, SAFE_PREFERENCES } from '../windows/security';
import { SCENE_CHANNEL } from './channels';
import { playersPlace, type Place } from './players-place';
import { readPreferences, remember } from './preferences';
import { reloadWhenGone } from './window';

type Host = Pick<Desktop, 'emit' | 'logError'>;

function placeBeside(dms: BrowserWindow): Place {
  return playersPlace(screen.getAllDisplays(), screen.getDisplayMatching(dms.getBounds()), readPreferences().players);
}

/** Going full screen takes the focus, and the DM's next key would be lost. */
function fillScreen(window: BrowserWindow, dms: BrowserWindow): void {
  window.setFullScreen(true);
  dms.focus();
}

function moveTo(window: BrowserWindow, dms: BrowserWindow, { bounds, fullScreen }: Place): void {
  const settle = (): void => {
    window.setBounds(bounds);
    if (fullScreen) fillScreen(window, dms);
  };
  if (!window.isFullScreen()) return settle();
  window.once('leave-full-screen', () => setImmediate(() => window.isDestroyed() || settle()));
  window.setFullScreen(false);
}

/** Left alone, the system would lay a full screen whose display is gone over the DM's. */
function followDisplays(window: BrowserWindow, dms: BrowserWindow): void {
  const follow = (): void => {
    moveTo(window, dms, placeBeside(dms));
    dms.moveTop();
  };
  screen.on('display-added', follow).on('display-removed', follow);
  window.on('closed', () => screen.off('display-added', follow).off('display-removed', follow));
  window.on('close', () => {
    const [bounds, fullScreen] = [window.getNormalBounds(), window.isFullScreen()];
    remember({ players: { bounds, fullScreen, displays: screen.getAllDisplays().length } });
  });
}

/** The page takes no keys. Those that are about this window work here too, since moving it gives it the focus. */
function answerKey(window: BrowserWindow, { emit }: Host, { key }: Input): boolean {
  const action = ACTIONS.find(({ anywhere, accelerator }: Action) => anywhere && accelerator === key);
  if (action) emit({ type: 'action', id: action.id });
  else if (key === 'F11' || key === 'Escape') window.setFullScreen(key === 'F11' && !window.isFullScreen());
  else return false;
  return true;
}

export function openPlayersWindow(dms: BrowserWindow, host: Host, onClosed: () => void): PlayersWindow {
  const place = placeBeside(dms);
  const window = new BrowserWindow({
    ...place.bounds,
    minWidth: 480,
    minHeight: 270,
    show: false,
    title: 'Linstock: the players’ window',
    backgroundColor: '#000000',
    // A session of its own keeps it out of the DM's process, and out of the DM's zoom.
    webPreferences: { ...SAFE_PREFERENCES, preload: preloadPath('players'), partition: 'players' },
  });
  // Undo names guns in the menu, and Electron hands every window the menu each time that it is built.
  window.removeMenu();
  window.setMenu = () => undefined;

  const { webContents } = window;
  let scene = '';
  const send = (json: string): void => {
    scene = json;
    if (!window.isDestroyed() && !webContents.isCrashed()) webContents.send(SCENE_CHANNEL, json);
  };
  webContents.on('did-finish-load', () => send(scene));
  webContents.on('before-input-event', (event, input) => {
    if (input.type === 'keyDown' && !input.isAutoRepeat && answerKey(window, host, input)) event.preventDefault();
  });
  webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') host.logError(`In the players’ window: ${message}`);
  });
  reloadWhenGone(
    webContents,
    (reason) => host.logError(`The players’ window stopped (${reason}).`),
    () => window.close(),
  );

  const close = (): void => window.close();
  dms.on('closed', close);
  window.on('closed', () => {
    dms.off('closed', close);
    onClosed();
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  followDisplays(window, dms);

  serve(webContents.session);
  window.loadURL(pageUrl('players')).catch((error: unknown) => window.isDestroyed() || host.logError(error));
  window.showInactive();
  if (place.fullScreen) fillScreen(window, dms);
  return { send, close };
}
