import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol, type ProtocolResponse, type Session } from 'electron';

// IndexedDB belongs to its origin: with another scheme or host, the store would look empty.
const SCHEME = 'linstock';
const HOST = 'app';

export const PAGES = join(import.meta.dirname, '../renderer');
const STORE_PAGE = '/store.html';

/** Set only under `npm run dev`. */
export const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ttf': 'font/ttf',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Not the newer `protocol.handle`, which loads all of Node's fetch and so adds some 60 ms to every start. */
export function serve({ protocol: own }: Session): void {
  if (own.isProtocolHandled(SCHEME)) return;
  own.registerBufferProtocol(SCHEME, ({ url }, answer) => void respond(url).then(answer));
}

/** The store's page never comes from the dev server, whose port is part of its origin. */
export function pageUrl(name: 'index' | 'paper' | 'players' | 'store'): string {
  const origin = DEV_SERVER && name !== 'store' ? DEV_SERVER : `${SCHEME}://${HOST}`;
  return `${origin}/${name}.html`;
}

async function respond(url: string): Promise<ProtocolResponse> {
  // URL has resolved any `..`, and escapes are left undecoded, so the path stays inside PAGES.
  const { host, pathname } = new URL(url);
  const type = CONTENT_TYPES[extname(pathname)];
  const body = host === HOST && type ? await contentOf(pathname) : null;
  if (!type || body === null) return { statusCode: 404, data: Buffer.alloc(0) };
  return { data: body, headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY } };
}

async function contentOf(pathname: string): Promise<Buffer | null> {
  if (pathname === STORE_PAGE) return Buffer.from('<!doctype html><title>Store</title>');
  return readFile(join(PAGES, pathname)).catch(() => null);
}
