// A great volley's workings are a hundred times its words, and a list shows none of them. So the log's own table holds
// such an entry abridged, and another holds it whole.
import type { LogEntry } from '../../shared/model/log';
import type { NewRow } from './changes';

export const LONG_ENTRIES_TABLE = 'longEntries';

const MOST_WORKINGS = 4;

export type StoredEntry = LogEntry & { abridged?: true };

/** The rows that store one row of the log. */
export function rowsOfEntry(row: NewRow): NewRow[] {
  const entry = row.value as LogEntry | null;
  const whole = { ...row, table: LONG_ENTRIES_TABLE };
  if (!entry) return [row, whole];
  const { workings = [] } = entry;
  if (workings.length <= MOST_WORKINGS) return [row];
  const value: StoredEntry = { ...entry, workings: workings.slice(0, 1), abridged: true };
  return [{ table: row.table, id: row.id, value }, whole];
}

/** If a repair has lost the whole of one, what is left of it stands. */
export async function unabridged(
  stored: StoredEntry[],
  read: (ids: string[]) => Promise<LogEntry[]>,
): Promise<LogEntry[]> {
  const ids = stored.filter(({ abridged }) => abridged).map(({ id }) => id);
  if (ids.length === 0) return stored;
  const wholes = new Map((await read(ids)).map((entry) => [entry.id, entry]));
  const wholeOf = ({ abridged, ...entry }: StoredEntry): LogEntry => wholes.get(entry.id) ?? entry;
  return stored.map((entry) => (entry.abridged ? wholeOf(entry) : entry));
}
