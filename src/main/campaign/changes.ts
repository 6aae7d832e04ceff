import { applyPatches, enablePatches, type Objectish, type Patch } from 'immer';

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

/** A list that has grown or shrunk is replaced whole. A field that is undefined is one that is not there. */
function* patchesFrom(from: unknown, to: unknown, path: string[]): Generator<Patch> {
  if (from === to) return;
  if (to === undefined) return yield { op: 'remove', path };
  const lengthOf = (value: unknown): number | null => (Array.isArray(value) ? value.length : null);
  if (!isRecord(from) || !isRecord(to) || lengthOf(from) !== lengthOf(to)) {
    return yield { op: 'replace', path, value: to };
  }
  for (const key of Object.keys({ ...from, ...to })) {
    if (from[key] !== to[key]) yield* patchesFrom(from[key], to[key], [...path, key]);
  }
}

/** Rows that are no different have none. */
export function reversalsOf(changes: Change[]): Reversal[] {
  return changes.flatMap(({ table, id, value, was }): Reversal | never[] => {
    if (value === null || was === null) return value === was ? [] : { table, id, value: was };
    const patches = [...patchesFrom(value, was, [])];
    return patches.length > 0 ? { table, id, patches } : [];
  });
}

/** The change that a reversal makes to the row as it now is. */
export function changeBy(reversal: Reversal, now: unknown): Change {
  const value = 'patches' in reversal ? applyPatches(now as Objectish, reversal.patches) : reversal.value;
  return { table: reversal.table, id: reversal.id, value, was: now };
}
