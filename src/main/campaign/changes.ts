import { applyPatches, enablePatches, type Objectish, type Patch } from 'immer';
import { each, type Steps } from '../long-work';

enablePatches();

export interface RowAddress {
  table: string;
  id: string;
}

/** A row's new value, or null where it is gone. */
export interface NewRow extends RowAddress {
  value: unknown;
}

export interface Change extends NewRow {
  /** Null for a row that is new. */
  was: unknown;
}

/** How to make a row what it was: whole where it came or went, and otherwise only the fields that differ. */
export type Reversal = NewRow | (RowAddress & { patches: Patch[] });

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
function patchesFrom(from: unknown, to: unknown, path: string[] = [], patches: Patch[] = []): Patch[] {
  if (to === undefined) patches.push({ op: 'remove', path });
  else if (!isRecord(from) || !isRecord(to) || lengthOf(from) !== lengthOf(to)) {
    patches.push({ op: 'replace', path, value: to });
  } else {
    for (const key in from) if (from[key] !== to[key]) patchesFrom(from[key], to[key], [...path, key], patches);
    for (const key in to) {
      if (!Object.hasOwn(from, key) && to[key] !== undefined) patchesFrom(undefined, to[key], [...path, key], patches);
    }
  }
  return patches;
}

/** Rows that are no different have none. */
export function* reversalsOf(changes: Change[]): Steps<Reversal[]> {
  const reversals = yield* each(changes, ({ table, id, value, was }): Reversal | never[] => {
    if (value === null || was === null) return value === was ? [] : { table, id, value: was };
    const patches = patchesFrom(value, was);
    return patches.length > 0 ? { table, id, patches } : [];
  });
  return reversals.flat();
}

/** The change that a reversal makes to the row as it now is. */
export function changeBy(reversal: Reversal, now: unknown): Change {
  const value = 'patches' in reversal ? applyPatches(now as Objectish, reversal.patches) : reversal.value;
  return { table: reversal.table, id: reversal.id, value, was: now };
}
