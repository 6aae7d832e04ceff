import { createDraft, current, freeze, isDraft } from 'immer';
import { z } from 'zod';
import {
  SINGLE_NAMES,
  SINGLES,
  TABLE_NAMES,
  TABLES,
  type Counters,
  type RowOf,
  type Singles,
  type TableName,
} from '../../shared/model/campaign';
import type { Gun } from '../../shared/model/gun';
import { logEntrySchema, type Die, type LogEntry } from '../../shared/model/log';
import { parseOrRefuse } from '../../shared/result';
import { Dice, type KeptDie } from '../rules/dice';
import type { Rules } from '../rules/rulebook/rules';
import { atOnce, stepsOf, type Steps } from '../long-work';
import { eachTable, type Campaign } from './campaign';
import type { Change } from './changes';
import { DraftTable } from './draft-table';
import { inDayOrder, LOG_TABLE } from './log';
import { requireRoom } from './room';
import { SINGLES_TABLE } from './state';
import { asStored, stamped, WEATHERING, type Weathering } from './weathering';
import { withMentions, withoutTokens } from './players/words';

/** A campaign as a command sees it: its single records are changed in place or replaced, and rows through `edit`. */
export type Draft = Singles & { [Name in TableName]: DraftTable<RowOf[Name]> } & {
  /** As they stood when the command began. */
  readonly rules: Rules;
  /** Replaced as days pass. A gun that the same command changes must be weathered by it. */
  weathering: Weathering;
  readonly dice: Dice;
  newId(): string;
  /** Writes a log entry, dated today unless it says otherwise. Name guns and people in it with `rules/mentions.ts`. */
  log(entry: Omit<LogEntry, 'id' | 'day'> & { day?: number }): LogEntry;
  /** Changes, adds or removes an entry that the caller has read. */
  rewriteLog(before: LogEntry | null, after: LogEntry | null): void;
  /** The entries that `work` writes go into the log in the order of their days. They trade ids to do so. */
  logByDay<Value>(work: () => Value): Value;
};

export interface Done<Value> {
  /** For the Undo menu: `Fire Old Margery`. */
  label: string;
  value: Value;
  /** Names a step, so that the next can follow it. */
  lead?: string;
  /** If the last step has this `lead`, one undo takes back both: a volley and the end of its round. */
  follows?: string;
  /** If the last step has the same, the two become one: a note that is saved at each pause in its typing. */
  joins?: string;
  /** What the DM is told, beside an Undo, when the step has taken something away. */
  removed?: string;
}

export function done(label: string): Done<null>;
export function done<Value>(label: string, value: Value): Done<Value>;
export function done(label: string, value: unknown = null): Done<unknown> {
  return { label, value };
}

const REMOVED = {
  Remove: 'Removed',
  Delete: 'Deleted',
  Retire: 'Retired',
  Disband: 'Disbanded',
  Dismiss: 'Dismissed',
  Cancel: 'Cancelled',
  Reset: 'Reset',
  Take: 'Took',
};

/** In place of `done`, for a command that takes something away. */
export function removal(verb: keyof typeof REMOVED, what: string): Done<null> {
  return { ...done(`${verb} ${what}`), removed: `${REMOVED[verb]} ${what}.` };
}

export interface Outcome<Value> extends Done<Value> {
  changes: Change[];
  counters: Counters;
  dice: Die[];
}

/** Fixed width, so that ids sort in the order they were made. */
export function idOf(count: number): string {
  return count.toString(36).padStart(6, '0');
}

/** Each is compiled when it is first needed, since that would slow the start. */
const compiled = new Map<z.ZodType, z.ZodType>();

/** Nothing is saved that a campaign file could not hold. The copy that comes back has no drafts in it. */
function checked(schema: z.ZodType, value: unknown): unknown {
  if (value === null) return null;
  const parser = compiled.get(schema) ?? z.compile(schema);
  compiled.set(schema, parser);
  return freeze(parseOrRefuse(parser, value), true);
}

/** The faces that the DM gave with a command's input. */
export function typedIn(input: unknown): Record<string, number> | undefined {
  return (input as { dice?: Record<string, number> } | undefined)?.dice;
}

/** What a command gives. One that can take long gives it in steps. */
export type Deed<Value> = Done<Value> | Steps<Done<Value>>;

/** `commandSteps`, for a command that is not to be saved. */
export function runCommand<Value>(...order: Parameters<typeof commandSteps<Value>>): Outcome<Value> {
  return atOnce(commandSteps(...order));
}

/** Runs a command against a campaign, which it leaves untouched, and gives the rows that would change. */
export function* commandSteps<Value>(
  campaign: Campaign,
  counters: Counters,
  command: (draft: Draft) => Deed<Value>,
  faces: { typed?: Record<string, number>; kept?: KeptDie[] } = {},
): Steps<Outcome<Value>> {
  let { nextId } = counters;
  const logged = new Map<string, { before: LogEntry | null; after: LogEntry | null }>();
  const draft = {
    ...Object.fromEntries(SINGLE_NAMES.map((name) => [name, createDraft(campaign[name])])),
    ...eachTable((name) => new DraftTable<{ id: string }>(name, campaign[name])),
    rules: campaign.rules,
    weathering: campaign.weathering,
    dice: new Dice(counters.dice, faces.typed, faces.kept),
    newId: () => idOf(nextId++),
    log(fields) {
      const entry = {
        ...fields,
        ...withMentions(draft, fields),
        id: draft.newId(),
        day: fields.day ?? draft.header.day,
      };
      draft.rewriteLog(null, entry);
      return entry;
    },
    rewriteLog(before, after) {
      const id = (before ?? after)?.id ?? '';
      logged.set(id, { before, ...logged.get(id), after });
    },
    logByDay(work) {
      const earlier = logged.size;
      const value = work();
      const written = [...logged.values()].slice(earlier).flatMap(({ before, after }) => (!before && after) || []);
      const sorted = inDayOrder(written);
      written.forEach(({ id }, at) => logged.set(id, { before: null, after: { ...(sorted[at] as LogEntry), id } }));
      return value;
    },
  } as Draft;

  const { value, ...step } = yield* stepsOf(command(draft));
  requireRoom(draft, 0);

  const { weathering } = draft;
  const changes: Change[] = [];
  for (const id of SINGLE_NAMES) {
    const now = isDraft(draft[id]) ? current(draft[id]) : draft[id];
    if (now !== campaign[id])
      changes.push({ table: SINGLES_TABLE, id, value: checked(SINGLES[id], now), was: campaign[id] });
  }
  if (weathering !== campaign.weathering) {
    changes.push({ table: SINGLES_TABLE, id: WEATHERING, value: weathering, was: campaign.weathering });
  }
  for (const table of TABLE_NAMES) {
    for (const { id, before, after } of draft[table].changes()) {
      const row = checked(TABLES[table], after);
      const value = row && table === 'guns' ? stamped(row as Gun, weathering) : row;
      changes.push({ table, id, value, was: before && asStored(before) });
      yield;
    }
  }
  for (const [id, { before, after }] of logged) {
    changes.push({ table: LOG_TABLE, id, value: checked(logEntrySchema, after), was: before });
    yield;
  }

  return {
    ...step,
    // The value may hold drafts, which cannot cross IPC, and sentences that were also logged.
    value: JSON.parse(
      JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? withoutTokens(draft, part) : part)),
    ) as Value,
    changes,
    counters: { dice: draft.dice.state, nextId },
    dice: draft.dice.rolled,
  };
}
