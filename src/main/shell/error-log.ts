import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';

export const LOG_BYTES = 512 * 1024;

/** Appends to logs/errors.log. A full log becomes errors.old.log, so there are never more than two. */
export function logError(userData: string, error: unknown): void {
  const folder = join(userData, 'logs');
  const path = join(folder, 'errors.log');
  const entry = `${new Date().toISOString()} ${typeof error === 'string' ? error : inspect(error)}\n`;
  try {
    mkdirSync(folder, { recursive: true });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size >= LOG_BYTES) renameSync(path, join(folder, 'errors.old.log'));
    appendFileSync(path, entry);
  } catch {
    // The error may well be a full disk.
    console.error(entry);
  }
}
