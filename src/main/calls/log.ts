import type { logCalls } from '../../shared/contract/log';
import { number } from '../../shared/format';
import type { LogEntry } from '../../shared/model/log';
import { Refusal } from '../../shared/result';
import { doing } from '../long-work';
import { isOrnate } from '../rules/prices';
import { historyOf, logPage } from '../campaign/log-lines';
import { done, removal, type Done, type Draft } from '../campaign/draft';
import { retell } from '../campaign/fights/telling';
import { change, command, query, task, type Context, type Handlers } from './handler';
import type { LibraryInTurn } from '../campaign/library';
import { entryOf } from '../campaign/log';
import { shiftPayDays } from '../campaign/time/payroll';
import { keepUnfinished, unfinishedEntry } from '../campaign/unfinished';
import { mentionsTyped } from '../campaign/players/typed';
import { forDm } from '../campaign/players/words';

type Written = Pick<LogEntry, 'text' | 'secret' | 'notable'>;

function written({ text, secret = '', notable }: Written): Written {
  if (!text.trim() && !secret.trim()) throw new Refusal('bad-input', 'Write something first.', 'text');
  return { text: text.trim(), secret: secret.trim() || undefined, notable: notable || undefined };
}

/** The log is not in memory, so the entry is read in the same turn of the queue as the command that changes it. */
async function rewrite(
  { library: { session } }: Context<LibraryInTurn>,
  id: string,
  edit: (draft: Draft, entry: LogEntry) => Done<null>,
): Promise<null> {
  const entry = await entryOf(session.log, id);
  return session.perform((draft) => edit(draft, entry));
}

export const logHandlers: Handlers<typeof logCalls> = {
  'log.page': task(async ({ library }, asked) => {
    if (!library.current) return { lines: [], older: null };
    doing('Searching the log');
    const { campaign, rows } = await library.write((session) => session.rows.loadIndex().then(() => session));
    return logPage(campaign, asked, rows.log, rows.logIndex);
  }),

  'log.history': query((campaign, { gunId, limit }, log) => historyOf(campaign, gunId, limit, log)),

  'log.workings': query(async (_, { id, gunId }, log) => {
    const { workings = [], gunIds = [] } = await entryOf(log, id);
    const others = new Set(gunId ? gunIds.filter((other) => other !== gunId) : []);
    return workings.filter(({ dice }) => dice.length === 0 || dice.some(({ subject }) => !others.has(subject)));
  }),

  'log.write': command((draft, { day, gunId, ...words }) => {
    const gun = gunId === undefined ? undefined : draft.guns.get(gunId);
    const entry = { ...written(words), day, gunIds: gun && [gun.id] };
    const { id } = draft.log({ ...entry, mentions: mentionsTyped(draft, entry, entry) });
    return done(gun ? `Add to the history of ${gun.name}` : 'Write in the log', { id });
  }),

  'log.unfinished': change(({ library }, { gunId }) => unfinishedEntry(library.session.rows, gunId)),

  'log.keepUnfinished': change(async ({ library }, { campaignId, gunId, entry }) => {
    if (library.current?.id === campaignId) await keepUnfinished(library.session.rows, entry, gunId);
    return null;
  }),

  'log.edit': change((context, { id, day, ...words }) =>
    rewrite(context, id, (draft, entry) => {
      const typed = { ...written(words), day };
      const shown = { ...entry, ...written({ ...entry, ...forDm(draft, entry) }) };
      const edited = { ...entry, ...typed, mentions: mentionsTyped(draft, typed, entry) };
      if ((['day', 'text', 'secret', 'notable'] as const).some((key) => typed[key] !== shown[key])) {
        draft.rewriteLog(entry, edited);
        retell(draft, entry, edited);
      }
      return done('Edit a log entry');
    }),
  ),

  'log.strike': change((context, { id, gunId }) =>
    rewrite(context, id, (draft, entry) => {
      const gunIds = entry.gunIds?.filter((other) => other !== gunId) ?? [];
      const inLedger = entry.cp !== undefined;
      if (gunId && (gunIds.length > 0 || inLedger || entry.fightId)) draft.rewriteLog(entry, { ...entry, gunIds });
      else if (!inLedger) draft.rewriteLog(entry, null);
      else throw new Refusal('not-allowed', 'This is a line of the ledger, which must add up. Correct it in Stores.');
      if (!gunId) retell(draft, entry, null);
      return removal('Delete', 'a log entry');
    }),
  ),

  'log.setDay': command((draft, { day }) => {
    const was = draft.header.day;
    draft.header.day = day;
    shiftPayDays(draft, day - was);
    // No time passes, so no gun becomes an antique.
    for (const { id } of draft.guns.all().filter(isOrnate)) draft.guns.edit(id).madeDay += day - was;
    if (day !== was) draft.log({ text: `Day ${number(was)} was renumbered as day ${number(day)}.` });
    return done('Set the day');
  }),
};
