import { z } from 'zod';
import { FORMAT } from '../campaign/migrations';
import { Refusal } from '../../shared/result';
import { badFile } from './disk';

/** Linstock's own files: JSON that begins by saying what it is, and in which version. */
const KINDS = { linstock: 'a Linstock campaign', 'linstock-rules': 'a file of Linstock house rules' };
type FileKind = keyof typeof KINDS;

const SIGNATURE_WITHIN_BYTES = 200;

export const envelopeOf = (format: FileKind, version = FORMAT): object => ({ format, version });

export function hasSignature(bytes: Buffer, format: FileKind): boolean {
  return new RegExp(`"format"\\s*:\\s*"${format}"`).test(bytes.toString('latin1', 0, SIGNATURE_WITHIN_BYTES));
}

function jsonOf(bytes: Buffer, path: string, format: FileKind): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (!hasSignature(bytes, format)) throw badFile(path, `is not ${KINDS[format]}. One of those is JSON, in UTF-8.`);
    throw badFile(path, `is cut off or damaged. Copy or export it again. (${(error as Error).message})`);
  }
}

/** Opens a file of this kind, of a version that can be read. */
export function openEnvelope(
  bytes: Buffer,
  path: string,
  format: FileKind,
): Record<string, unknown> & { version: number } {
  const file = z
    .looseObject({ format: z.literal(format), version: z.int().min(1) })
    .safeParse(jsonOf(bytes, path, format)).data;
  if (!file) throw badFile(path, `is not ${KINDS[format]}.`);
  const { version } = file;
  if (version > FORMAT) {
    const formats = `format ${version}; this one reads up to ${FORMAT}`;
    throw badFile(path, `was saved by a newer Linstock (${formats}). Update Linstock to open it.`);
  }
  return file;
}

/** Tells what was found wrong in a file with the file's name, and with its place, which is under the keys in `within`. */
export function blamedOn(path: string, error: unknown, within: string[] = []): unknown {
  if (error instanceof Refusal) return badFile(path, `cannot be opened: ${error.message}`);
  if (!(error instanceof z.ZodError)) return error;
  const [issue] = error.issues;
  return badFile(path, `is damaged at ${z.core.toDotPath([...within, ...(issue?.path ?? [])])}. ${issue?.message}`);
}
