import type { LogLine, LogPage } from '../../shared/contract/log';
import { fold, wordsSought } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import type { LogEntry } from '../../shared/model/log';
import { agoInWords } from '../rules/ageing/history';
import { inSteps, type Steps } from '../long-work';
import type { Campaign } from './campaign';
import { dayIn, isBackstory, isNotable, tellsOf, type Gist } from './gists';
import { inDayOrder, TAG, type LogReader } from './log';
import type { LogIndex } from './log-index';
import { gunsNamed } from './new-guns';
import { forDm } from './players/words';

function lineOf(campaign: Campaign, entry: LogEntry): LogLine {
  const { guns, header, rules } = campaign;
  const { id, day, notable = false, backstory = false, cp = null, gunIds = [], workings = [] } = entry;
  const living = gunIds.length > LIMITS.batteryGuns ? [] : gunIds.flatMap((gunId) => guns.find(gunId) ?? []);
  const days = header.day - day;
  return {
    ...{ id, day, notable, backstory, cp, ...forDm(campaign, entry) },
    ago: days >= (backstory ? 1 : rules.calendar.year.value) ? agoInWords(days, rules) : '',
    guns: living.length > 0 ? { ids: living.map((gun) => gun.id), name: gunsNamed(living) } : null,
    gunCount: gunIds.length,
    hasWorkings: workings.length > 0,
  };
}

interface PageAsked {
  before?: string;
  limit: number;
  text: string;
  untilDay?: number;
  notable: boolean;
}

interface Search {
  /** The words that are in no one's name, and so must have been written. */
  needed: string[];
  /** It passes every entry that `does`, and few others. */
  might(gist: Gist): boolean;
  does(entry: LogEntry): boolean;
}

/** Finds an entry by its words as they read today or as they were written, and by the name or alias of a gun of it. */
function searchFor(campaign: Campaign, sought: string): Search {
  const words = wordsSought(sought);
  if (words.length === 0) return { needed: [], might: (gist) => !isBackstory(gist), does: (entry) => !entry.backstory };
  const names = new Map(campaign.guns.all().map(({ id, name, alias }) => [id, fold(`${name} ${alias}`)]));
  const everyName = [...names, ...campaign.people.all().map(({ id, name }) => [id, fold(name)] as const)];
  const calledBy = (word: string): Set<string> =>
    new Set(everyName.filter(([, name]) => name.includes(word)).map(([id]) => id));
  // A word that names few is the quickest to rule an entry out.
  const tests = words.map((word) => ({ word, called: calledBy(word) })).sort((a, b) => a.called.size - b.called.size);
  return {
    needed: tests.filter(({ called }) => called.size === 0).map(({ word }) => word),
    might: (gist) => tellsOf(gist, tests),
    does(entry) {
      const { text, secret } = forDm(campaign, entry);
      const [today, written] = [`${text} ${secret}`, `${entry.text} ${entry.secret ?? ''}`];
      const folded = fold(today === written ? today : `${today} ${written}`);
      const missing = words.filter((word) => !folded.includes(word));
      const named = (id: string): boolean => missing.every((word) => names.get(id)?.includes(word));
      return missing.length === 0 || (entry.gunIds?.some(named) ?? false);
    },
  };
}

/** Takes from the blocks until it has as many as are wanted, or they end. */
function* gather(blocks: Iterator<string[]>, ids: string[], wanted: number): Steps<string[]> {
  for (let block; ids.length < wanted && !(block = blocks.next()).done; yield) ids = ids.concat(block.value);
  return ids;
}

export async function logPage(campaign: Campaign, asked: PageAsked, log: LogReader, index: LogIndex): Promise<LogPage> {
  const { before, limit, untilDay, notable } = asked;
  const { needed, might, does } = searchFor(campaign, asked.text);
  const passes = (gist: Gist): boolean =>
    (untilDay === undefined || dayIn(gist) <= untilDay) && (!notable || isNotable(gist)) && might(gist);
  const blocks = index.passing(before, needed, passes);
  // One more than a page tells whether there is an older one.
  const found: LogEntry[] = [];
  for (let ids: string[] = []; found.length <= limit;) {
    ids = await inSteps(gather(blocks, ids, limit + 1));
    if (ids.length === 0) break;
    found.push(...(await log({ ids: ids.splice(0, limit + 1), abridged: true })).filter(does).reverse());
  }
  const lines = found.slice(0, limit).map((entry) => lineOf(campaign, entry));
  return { lines, older: found.length > limit ? (lines.at(-1)?.id ?? null) : null };
}

export async function historyOf(campaign: Campaign, gunId: string, limit: number, log: LogReader): Promise<LogPage> {
  const found = await log({ tags: [TAG.gun(gunId)], last: limit + 1, abridged: true });
  const shown = found.slice(-limit);
  return {
    lines: inDayOrder(shown)
      .reverse()
      .map((entry) => lineOf(campaign, entry)),
    older: found.length > limit ? (shown[0]?.id ?? null) : null,
  };
}
