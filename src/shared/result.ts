import type { z } from 'zod';

export type ErrorCode =
  | 'unknown-call'
  | 'bad-input'
  | 'not-found'
  | 'no-campaign'
  | 'limit'
  | 'not-allowed'
  /** A warning: the same call with `overrule: true` goes through. */
  | 'needs-overrule'
  | 'bad-file'
  | 'disk'
  | 'cancelled'
  | 'unexpected';

export interface CallError {
  code: ErrorCode;
  message: string;
  /** The dotted path of the input at fault, so that a form can show the message beside it. */
  field?: string;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; error: CallError };

/** Thrown in main to turn a call down. It crosses IPC as a `CallError`, since errors lose their fields there. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** The value as the schema keeps it, or a refusal with its first fault. `field` stands in for that fault's path. */
export function parseOrRefuse<Value>(schema: z.ZodType<Value>, value: unknown, field?: string): Value {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const [issue] = error.issues;
  throw new Refusal('bad-input', issue?.message ?? error.message, field ?? issue?.path.join('.'));
}
