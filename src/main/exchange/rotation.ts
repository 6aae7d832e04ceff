import type { Backup } from '../../shared/contract/files';

export const KEPT = { latest: 10, days: 14, months: 24, always: 3, bytes: 1024 ** 3 };

type Dated = Pick<Backup, 'takenAt' | 'bytes'>;

/** The newest backup in each of the most recent periods that have one. */
function lastOfEach<Item extends Dated>(backups: Item[], periods: number, periodOf: (date: Date) => string): Item[] {
  const byPeriod = backups.toReversed().map((backup): [string, Item] => [periodOf(new Date(backup.takenAt)), backup]);
  return [...new Map(byPeriod).values()].slice(-periods);
}

/** Which of one campaign's backups, given newest first, can go. Only days of play count, so a long pause costs none. */
export function outdated<Item extends Dated>(backups: Item[]): Item[] {
  const wanted = new Set([
    ...backups.slice(0, KEPT.latest),
    ...lastOfEach(backups, KEPT.days, (date) => date.toDateString()),
    ...lastOfEach(backups, KEPT.months, (date) => `${date.getFullYear()}-${date.getMonth()}`),
  ]);
  let bytes = 0;
  return backups.filter(
    (backup, at) => !wanted.has(backup) || ((bytes += backup.bytes) > KEPT.bytes && at >= KEPT.always),
  );
}
