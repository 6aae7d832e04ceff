import { freeze } from 'immer';
import { each, type Steps } from '../long-work';

export interface RowAddress {
  table: string;
  id: string;
}

/** A row's new value, or null where it is gone. */
export interface NewRow extends RowAddress {
  value: unknown;
  /** The value as text, once it has been measured. */
  json?: string;
}

export interface Change extends NewRow {
  /** Null for a row that is new. */
  was: unknown;
}

/** `[value]` replaces, `[]` removes, and a record patches the fields that it names. */
type Patch = [unknown] | [] | { [key: string]: Patch };

/** How to make a row what it was: whole where it came or went, and otherwise only the fields that differ. */
export type Reversal = NewRow | (RowAddress & { patch: Patch });

export const addressOf = ({ table, id }: RowAddress): string => `${table}/${id}`;

export const reversed = (changes: Change[]): Change[] =>
  changes.map((change) => ({ ...change, value: change.was, was: change.value }));

/** What one list of changes after another comes to. */
export function chained(...lists: Change[][]): Change[] {
  const net = new Map<string, Change>();
  for (const change of lists.flat()) {
    const { was } = net.get(addressOf(change)) ?? change;
    net.set(addressOf(change), { ...change, was });
  }
  return [...net.values()];
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const lengthOf = (value: unknown): number | null => (Array.isArray(value) ? value.length : null);

/** A list that has grown or shrunk is replaced whole. A field that is undefined is one that is not there. */
function patchFrom(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  if (to === undefined) return [];
  if (!isRecord(from) || !isRecord(to) || lengthOf(from) !== lengthOf(to)) return [to];
  let fields: Record<string, Patch> | undefined;
  const compare = (key: string): void => {
    const patch = patchFrom(from[key], to[key]);
    if (patch) (fields ??= {})[key] = patch;
  };
  for (const key in from) compare(key);
  for (const key in to) if (!Object.hasOwn(from, key)) compare(key);
  return fields;
}

function patched(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const copy = (Array.isArray(value) ? [...value] : { ...(value as object) }) as Record<string, unknown>;
  for (const [key, inner] of Object.entries(patch)) {
    copy[key] = patched(copy[key], inner);
    if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
  }
  return copy;
}

/** Rows that are no different have none. */
export function* reversalsOf(changes: Change[]): Steps<Reversal[]> {
  const reversals = yield* each(changes, ({ table, id, value, was }): Reversal | never[] => {
    if (value === null || was === null) return value === was ? [] : { table, id, value: was };
    const patch = patchFrom(value, was);
    return patch ? { table, id, patch } : [];
  });
  return reversals.flat();
}

/** The change that a reversal makes to the row as it now is. */
export function changeBy(reversal: Reversal, now: unknown): Change {
  const value = 'patch' in reversal ? freeze(patched(now, reversal.patch), true) : reversal.value;
  return { table: reversal.table, id: reversal.id, value, was: now };
}
