import { readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { writeFile } from 'atomically';
import { LIMITS } from '../../shared/limits';
import { Refusal } from '../../shared/result';
import { diskRefusal } from '../store/faults';

export const FILE_LIMIT = `A file can be at most ${LIMITS.fileBytes / 1024 / 1024} MB.`;

export const badFile = (path: string, why: string): Refusal => new Refusal('bad-file', `“${basename(path)}” ${why}`);

/** One of the DM's files, unless it is past the limit. */
export async function readWhole(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw badFile(path, 'is not a file.');
    if (file.size > LIMITS.fileBytes) throw new Refusal('limit', `“${basename(path)}” is too large. ${FILE_LIMIT}`);
    if (file.size === 0) throw badFile(path, 'is empty.');
    return await readFile(path);
  } catch (error) {
    throw diskRefusal(`“${path}” could not be read`, error);
  }
}

/** Replaces the file whole, or leaves it as it was. */
export async function saveWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    // `atomically` would make the folders of a mistyped path, and retry a refusal for seconds.
    await stat(dirname(path));
    await writeFile(path, data, { timeout: 1000 });
  } catch (error) {
    throw diskRefusal(`“${path}” could not be saved`, error);
  }
}
