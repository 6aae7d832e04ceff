import type { UnfinishedEntry } from '../../shared/contract/log';
import type { CampaignRows } from './campaign-rows';

// A log entry that is still being typed is stored beside its campaign, so that it outlasts a crash. It is not yet part
// of it: no undo step, file, backup or card has it.

export const UNFINISHED_TABLE = 'unfinished';

const idFor = (gunId?: string): string => (gunId ? `gun/${gunId}` : 'log');

export async function unfinishedEntry(rows: CampaignRows, gunId?: string): Promise<UnfinishedEntry | null> {
  return (await rows.read<UnfinishedEntry>(UNFINISHED_TABLE, { ids: [idFor(gunId)] }))[0] ?? null;
}

export async function keepUnfinished(rows: CampaignRows, entry: UnfinishedEntry | null, gunId?: string): Promise<void> {
  await rows.commit([{ table: UNFINISHED_TABLE, id: idFor(gunId), value: entry }]);
}
