import { isDeepStrictEqual } from 'node:util';
import { SINGLE_NAMES, TABLE_NAMES, type CampaignData } from '../../shared/model/campaign';
import { doing, each, type Steps } from '../long-work';
import { done, type Done, type Draft } from './draft';
import type { DraftTable } from './draft-table';
import type { Session } from './session';

type Difference<Row> = [before: Row | null, after: Row | null];

function* differences<Row extends { id: string }>(now: Row[], wanted: Row[]): Steps<Difference<Row>[]> {
  const [had, has] = [now, wanted].map((rows) => new Map(rows.map((row) => [row.id, row])));
  const ids = new Set([...now, ...wanted].map((row) => row.id));
  const found = yield* each([...ids], (id): Difference<Row>[] => {
    const [before, after] = [had?.get(id) ?? null, has?.get(id) ?? null];
    return isDeepStrictEqual(before, after) ? [] : [[before, after]];
  });
  return found.flat();
}

/** Makes the open campaign the same as `data`, in one step that can be undone. The dice go on from where they are. */
export async function replaceCampaign(session: Session, data: CampaignData, label: string): Promise<void> {
  doing('Reading the campaign');
  const log = await session.log({});
  session.reserveIds(data.counters.nextId);
  function* replace(draft: Draft): Steps<Done<null>> {
    for (const name of SINGLE_NAMES) {
      if (!isDeepStrictEqual(session.campaign[name], data[name])) Object.assign(draft, { [name]: data[name] });
    }
    for (const name of TABLE_NAMES) {
      const table: DraftTable<{ id: string }> = draft[name];
      for (const [before, after] of yield* differences<{ id: string }>(table.all(), data[name])) {
        if (after) table.put(after);
        else if (before) table.remove(before.id);
      }
    }
    for (const [before, after] of yield* differences(log, data.log)) draft.rewriteLog(before, after);
    return done(label);
  }
  await session.perform(replace, undefined, Infinity);
}
