import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../shared/limits';
import type { Merge } from '../store/histories';
import type { Row } from '../store/rows';
import { SINGLES_TABLE } from './state';

// A campaign's rows may be of any format here, so nothing of them is read but its name.

const LIBRARY = 'library';

const keyOf = ({ table, id }: Row): string => `${table}/${id}`;
const isHeader = ({ table, id }: Row): boolean => table === SINGLES_TABLE && id === 'header';
const nameOf = (rows: Row[]): string => (rows.find(isHeader)?.value as { name?: string } | undefined)?.name ?? '';
const byKey = (rows: Row[] = []): Map<string, Row> => new Map(rows.map((row) => [keyOf(row), row]));
const withFields = (row: Row, fields: object): Row => ({ ...row, value: { ...(row.value as object), ...fields } });

function byScope(rows: Row[]): Map<string, Row[]> {
  const scopes = new Map<string, Row[]>();
  for (const row of rows) (scopes.get(row.scope) ?? scopes.set(row.scope, []).get(row.scope))?.push(row);
  return scopes;
}

function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let copy = 1; taken.has(free); copy++) {
    const suffix = ` (other copy${copy > 1 ? ` ${copy}` : ''})`;
    free = name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
  }
  return free;
}

/** Adds to the first library every campaign of the second that it does not hold just as it is. */
export const keepBoth: Merge = (first, second) => {
  const ours = byScope(first);
  const theirs = byScope(second);
  const library = byKey(ours.get(LIBRARY));
  const entries = byKey(theirs.get(LIBRARY));
  ours.delete(LIBRARY);
  theirs.delete(LIBRARY);
  const taken = new Set([...ours.values()].map(nameOf));
  const added: string[] = [];

  for (const [oldId, rows] of theirs) {
    if (isDeepStrictEqual(byKey(ours.get(oldId)), byKey(rows))) continue;
    const id = ours.has(oldId) ? randomUUID() : oldId;
    const name = freeName(nameOf(rows), taken);
    taken.add(name);
    added.push(`“${name}”`);
    ours.set(
      id,
      rows.map((row) => ({ ...(isHeader(row) ? withFields(row, { name }) : row), scope: id })),
    );
    const entry: Row = { scope: LIBRARY, table: 'campaigns', id, value: { deleted: false } };
    const old = entries.get(keyOf({ ...entry, id: oldId }));
    library.set(keyOf(entry), withFields({ ...(old ?? entry), id }, { id }));
  }
  return {
    rows: [...new Map([...entries, ...library]).values(), ...[...ours.values()].flat()],
    told: added.length > 0 ? `Added to your campaigns: ${added.join(', ')}.` : 'No campaign had to be added.',
  };
};
