import { z } from 'zod';
import type { CampaignData } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { memoryStore } from '../store/memory';
import type { RowStore } from '../store/rows';
import { doing, inSteps, type Steps } from '../long-work';
import { CampaignRows, LISTED_TABLES, storedRowsOf, type About } from './campaign-rows';
import { addressOf } from './changes';
import { History } from './history';
import { INDEX_TABLE } from './log-index';
import { FORMAT, upToDate } from './migrations';

export interface UpgradeHooks {
  /** Saves the campaign as its own format had it, for good. */
  keepBackup(id: string, old: CampaignData, format: number): Promise<void>;
  notify(message: string, tone?: 'danger'): void;
}

/** Reads from `preview` until `save` has worked, which every commit first tries again. */
function untilSaved(store: RowStore, preview: RowStore, save: () => Promise<void>): RowStore {
  let source = preview;
  return {
    read: (query) => source.read(query),
    async commit(rows) {
      if (source === preview) await save();
      source = store;
      return store.commit(rows);
    },
  };
}

function* migrated(old: CampaignData, format: number, news: string[]): Steps<CampaignData> {
  try {
    return yield* upToDate(old, format, (told) => news.push(told));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    const where = z.core.toDotPath(error.issues[0]?.path ?? []);
    const advice = 'It is untouched. In File > Backups, open a copy of an earlier state.';
    throw new Refusal('bad-file', `“${old.header.name}” could not be upgraded: it is damaged at ${where}. ${advice}`);
  }
}

/**
 * A stored campaign's rows, in today's format. An older one is backed up, and then replaced in one commit, so a crash
 * leaves either the old campaign or the new. If the disk refuses, it is upgraded in memory and can still be read.
 */
export async function upgradedRows(store: RowStore, id: string, hooks: UpgradeHooks): Promise<CampaignRows> {
  const rows = new CampaignRows(store, id);
  const format = (await rows.readSingle<About>('about'))?.format ?? 1;
  if (format === FORMAT) return rows;
  if (format > FORMAT) {
    throw new Refusal('bad-file', 'That campaign was saved by a newer Linstock. Update Linstock to open it.');
  }

  doing('Upgrading the campaign');
  const old = await rows.readAll();
  const news: string[] = [];
  const wanted = (await inSteps(storedRowsOf(await inSteps(migrated(old, format, news))))).rows;
  const staying = new Set(wanted.map(addressOf));
  const gone = LISTED_TABLES.flatMap((table) => old[table].map(({ id }) => ({ table, id, value: null })));
  // The undo steps are of the old rows.
  const steps = (await History.load(rows)).keepOnly([]).rows;
  const index = await rows.removalsOf([INDEX_TABLE]);
  const name = `“${old.header.name}”`;

  async function save(): Promise<void> {
    await hooks.keepBackup(id, old, format);
    await rows.commit([...gone.filter((row) => !staying.has(addressOf(row))), ...steps, ...index, ...wanted]);
    const told = `${name} was upgraded for this version of Linstock. Undo starts afresh, and File > Backups keeps the campaign as it was.`;
    hooks.notify([told, ...news].join('\n'));
  }

  try {
    await save();
    return rows;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'disk') throw error;
    hooks.notify(
      `${name} can be read and printed, but not changed until its upgrade is saved. ${error.message}`,
      'danger',
    );
    const preview = memoryStore();
    await preview.commit(rows.forStore(wanted));
    return new CampaignRows(untilSaved(store, preview, save), id);
  }
}
