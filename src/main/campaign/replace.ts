import { isDeepStrictEqual } from 'node:util';
import { SINGLE_NAMES, TABLE_NAMES, type CampaignData } from '../../shared/model/campaign';
import { done, type Done, type Draft } from './draft';
import type { DraftTable } from './draft-table';
import type { Session } from './session';

function differences<Row extends { id: string }>(now: Row[], wanted: Row[]): [before: Row | null, after: Row | null][] {
  const [had, has] = [now, wanted].map((rows) => new Map(rows.map((row) => [row.id, row])));
  const ids = new Set([...now, ...wanted].map((row) => row.id));
  return [...ids]
    .map((id): [Row | null, Row | null] => [had?.get(id) ?? null, has?.get(id) ?? null])
    .filter(([before, after]) => !isDeepStrictEqual(before, after));
}

/** Makes the open campaign the same as `data`, in one step that can be undone. The dice go on from where they are. */
export async function replaceCampaign(session: Session, data: CampaignData, label: string): Promise<void> {
  const log = await session.log({});
  session.reserveIds(data.counters.nextId);
  const replace = (draft: Draft): Done<null> => {
    for (const name of SINGLE_NAMES) {
      if (!isDeepStrictEqual(session.campaign[name], data[name])) Object.assign(draft, { [name]: data[name] });
    }
    for (const name of TABLE_NAMES) {
      const table: DraftTable<{ id: string }> = draft[name];
      for (const [before, after] of differences<{ id: string }>(table.all(), data[name])) {
        if (after) table.put(after);
        else if (before) table.remove(before.id);
      }
    }
    for (const [before, after] of differences(log, data.log)) draft.rewriteLog(before, after);
    return done(label);
  };
  await session.perform(replace, undefined, Infinity);
}
