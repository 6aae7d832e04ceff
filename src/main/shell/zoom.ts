import type { Input, WebContents } from 'electron';

const STEP = 0.5;
const WAYS: Partial<Record<string, number>> = { '+': 1, '=': 1, '-': -1, '0': 0 };

/**
 * In, out, or 0 for back to actual size. A menu's accelerator knows a key by its place on an American keyboard;
 * this goes by what the key types. Only the zero is also known by its place, since a French one types `à`.
 */
export function zoomAsked(
  { type, key, code, control, meta, alt }: Pick<Input, 'type' | 'key' | 'code' | 'control' | 'meta' | 'alt'>,
  platform: string,
): number | undefined {
  if (type !== 'keyDown' || alt || !(platform === 'darwin' ? meta : control)) return undefined;
  return WAYS[key] ?? (code === 'Digit0' ? 0 : undefined);
}

export function zoomByKeys(page: WebContents): void {
  page.on('before-input-event', (event, input) => {
    const way = zoomAsked(input, process.platform);
    if (way === undefined) return;
    event.preventDefault();
    page.zoomLevel = way && page.zoomLevel + way * STEP;
  });
}
