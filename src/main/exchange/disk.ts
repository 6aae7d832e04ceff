import { randomUUID } from 'node:crypto';
import { open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LIMITS, TOO_MANY } from '../../shared/limits';
import { Refusal } from '../../shared/result';
import { patiently, syncFolder } from '../store/durable';
import { diskRefusal, errorCode } from '../store/faults';

export const badFile = (path: string, why: string): Refusal => new Refusal('bad-file', `“${basename(path)}” ${why}`);

/** One of the DM's files, unless it is past the limit. */
export async function readWhole(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw badFile(path, 'is not a file.');
    if (file.size > LIMITS.fileBytes)
      throw new Refusal('limit', `“${basename(path)}” is too large. ${TOO_MANY.fileBytes}`);
    if (file.size === 0) throw badFile(path, 'is empty.');
    return await patiently(() => readFile(path));
  } catch (error) {
    throw diskRefusal(`“${path}” could not be read`, error);
  }
}

const OWN_DRAFT = `.linstock-${randomUUID().slice(0, 8)}-`;
let drafts = 0;

/** Whether this is the name of a save that an earlier run did not finish. The second form is release 0.1.0's. */
export const isAbandoned = (name: string): boolean =>
  /^\.linstock-.*\.tmp$|\.linstock\.tmp-\w+$/.test(name) && !name.startsWith(OWN_DRAFT);

async function writeDraft(draft: string, data: string | Uint8Array, mode: number | undefined): Promise<void> {
  const file = await patiently(() => open(draft, 'wx', mode));
  try {
    // Unlike `write`, this goes on after a short write, and so meets the full disk.
    await file.writeFile(data);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Replaces the file whole, or leaves it as it was. */
export async function saveWhole(path: string, data: string | Uint8Array): Promise<void> {
  // A link is written through, and a private file stays private.
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const draft = join(dirname(target), `${OWN_DRAFT}${++drafts}.tmp`);
  try {
    await writeDraft(draft, data, old?.isFile() ? old.mode : undefined);
    await patiently(() => rename(draft, target)).catch((error: unknown) => {
      // The folder took the draft, so it is the file that refuses. Windows says this of one that is open in Excel.
      if (!['EPERM', 'EACCES'].includes(errorCode(error) ?? '')) throw error;
      throw new Error('it is open in another program, or is read-only. Close it there, or choose another name');
    });
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw diskRefusal(`“${path}” could not be saved`, error);
  }
  // The file is in its place by now, and some network drives cannot flush a folder.
  await syncFolder(dirname(target)).catch(() => undefined);
}
