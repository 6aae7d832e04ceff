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

/**
 * Opens a file of this kind and has `read` make sense of it. What `read` finds wrong is told with the file's name,
 * and with its place, which is under the keys in `within`.
 */
export function readEnvelope<Value>(
  bytes: Buffer,
  path: string,
  format: FileKind,
  read: (file: Record<string, unknown>, version: number) => Value,
  within: string[] = [],
): Value {
  const file = z
    .looseObject({ format: z.literal(format), version: z.int().min(1) })
    .safeParse(jsonOf(bytes, path, format)).data;
  if (!file) throw badFile(path, `is not ${KINDS[format]}.`);
  const { version } = file;
  if (version > FORMAT) {
    const formats = `format ${version}; this one reads up to ${FORMAT}`;
    throw badFile(path, `was saved by a newer Linstock (${formats}). Update Linstock to open it.`);
  }
  try {
    return read(file, version);
  } catch (error) {
    if (error instanceof Refusal) throw badFile(path, `cannot be opened: ${error.message}`);
    if (!(error instanceof z.ZodError)) throw error;
    const [issue] = error.issues;
    throw badFile(path, `is damaged at ${z.core.toDotPath([...within, ...(issue?.path ?? [])])}. ${issue?.message}`);
  }
}
