import { join } from 'node:path';
import { app, type Session, type WebPreferences } from 'electron';
import { DEV_SERVER } from './protocol';

const OUTSIDE = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];

/** Every window starts from these. */
export const SAFE_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
  webgl: false,
} as const satisfies WebPreferences;

export function preloadPath(name: 'window' | 'players' | 'store'): string {
  return join(import.meta.dirname, `../preload/${name}.cjs`);
}

/** Leaves a session with no permission and no network. */
export function harden(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.webRequest.onBeforeRequest({ urls: OUTSIDE }, ({ url }, answer) => answer({ cancel: !isDevServer(url) }));
  // `spellcheck: false` alone does not stop dictionaries from being downloaded.
  session.setSpellCheckerLanguages([]);
}

/** Hardens every session, and keeps every window on the page that main gave it. Must run before the app is ready. */
export function confineWindows(): void {
  app.on('session-created', harden);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => {
      if (!isDevServer(event.url)) event.preventDefault();
    });
  });
}

function isDevServer(url: string): boolean {
  return DEV_SERVER !== undefined && new URL(url).host === new URL(DEV_SERVER).host;
}
