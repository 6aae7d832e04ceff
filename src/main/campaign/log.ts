import type { LogEntry } from '../../shared/model/log';
import { Refusal } from '../../shared/result';
import type { RowQuery } from '../store/rows';

export const LOG_TABLE = 'log';

/** What log entries can be found by. */
export const TAG = {
  gun: (id: string): string => `gun:${id}`,
  notable: (gunId: string): string => `notable:${gunId}`,
  fight: (id: string): string => `fight:${id}`,
  ledger: 'ledger',
};

export function tagsOf({ gunIds = [], notable, fightId, cp }: LogEntry): string[] {
  return [
    ...gunIds.map(TAG.gun),
    ...(notable ? gunIds.map(TAG.notable) : []),
    ...(fightId ? [TAG.fight(fightId)] : []),
    ...(cp === undefined ? [] : [TAG.ledger]),
  ];
}

/** Gives entries in the order they were written. Where they are `abridged`, some may have only their first working. */
export type LogReader = (query: Omit<RowQuery, 'scope' | 'table'> & { abridged?: boolean }) => Promise<LogEntry[]>;

export async function entryOf(log: LogReader, id: string): Promise<LogEntry> {
  const [entry] = await log({ ids: [id] });
  if (!entry) throw new Refusal('not-found', 'That entry is no longer in the log.');
  return entry;
}

/** Reads a log that is all in memory, as a file's is. */
export function logReaderOf(log: readonly LogEntry[]): LogReader {
  return ({ ids, tags, before, last }) => {
    const wanted = tags && new Set(tags);
    const found = log.filter(
      (entry) =>
        (!ids || ids.includes(entry.id)) &&
        (!wanted || tagsOf(entry).some((tag) => wanted.has(tag))) &&
        (before === undefined || entry.id < before),
    );
    return Promise.resolve(last === undefined ? found : found.slice(Math.max(0, found.length - last)));
  };
}

/** Ageing writes entries into the past, so a history is sorted by day. */
export function inDayOrder(entries: readonly LogEntry[]): LogEntry[] {
  return entries.toSorted((a, b) => a.day - b.day);
}
