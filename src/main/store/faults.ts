import { Refusal } from '../../shared/result';

/** Why the database failed: its contents cannot be trusted, the disk turned it down, or its window stopped. */
export type FaultKind = 'damaged' | 'disk' | 'stopped';

export class DatabaseFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

/** The journal's files are not as this run left them. */
export class JournalFault extends Error {}

export const isDamage = (error: unknown): boolean => error instanceof DatabaseFault && error.kind === 'damaged';

/** For a `catch`: damage to the database gives this value, and any other failure stands. */
export function ifDamaged<Value>(value: Value): (error: unknown) => Promise<Value> {
  return (error) => (isDamage(error) ? Promise.resolve(value) : Promise.reject(error));
}

export const errorCode = (error: unknown): string | undefined => (error as { code?: string } | undefined)?.code;

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk does not allow a file that large',
  EROFS: 'the disk is read-only',
  EACCES: 'the folder is read-only or not yours to use',
  EPERM: 'the folder is read-only or not yours to use',
  EIO: 'the disk reported a fault',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'that is a folder, not a file',
  EBUSY: 'another program is using the file',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
};

/** Turns a failure of the disk into a refusal that reads "`what`: the disk is full." */
export function diskRefusal(what: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const cause = CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
  return new Refusal('disk', `${what}: ${cause}.`);
}

export class NewerStore extends Refusal {
  constructor() {
    super(
      'bad-file',
      'Your campaigns were saved by a newer Linstock. Update Linstock to open them; they are untouched.',
    );
  }
}
