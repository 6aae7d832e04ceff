import { createDraft, current, freeze } from 'immer';
import type { z } from 'zod';
import { LIMITS, TOO_MANY } from '../../shared/limits';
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
import { logEntrySchema, type Die, type LogEntry } from '../../shared/model/log';
import { parseOrRefuse, Refusal } from '../../shared/result';
import { Dice } from '../rules/dice';
import type { Rules } from '../rules/rulebook/rules';
import { eachTable, type Campaign } from './campaign';
import { DraftTable } from './draft-table';
import { LOG_TABLE } from './log';
import { SINGLES_TABLE, type Change } from './state';

/** A campaign as a command sees it: `header`, `stores` and `ruleValues` are changed in place, and rows through `edit`. */
export type Draft = Singles & { [Name in TableName]: DraftTable<RowOf[Name]> } & {
  /** As they stood when the command began. */
  readonly rules: Rules;
  readonly dice: Dice;
  newId(): string;
  /** Writes a log entry, dated today unless it says otherwise. */
  log(entry: Omit<LogEntry, 'id' | 'day'> & { day?: number }): LogEntry;
  /** Changes, adds or removes an entry that the caller has read. */
  rewriteLog(before: LogEntry | null, after: LogEntry | null): void;
};

export interface Done<Value> {
  /** For the Undo menu: `Fire Old Margery`. */
  label: string;
  value: Value;
  /** Names a step, so that the next can follow it. */
  lead?: string;
  /** If the last step has this `lead`, one undo takes back both: a volley and the end of its round. */
  follows?: string;
}

export function done(label: string): Done<null>;
export function done<Value>(label: string, value: Value): Done<Value>;
export function done(label: string, value: unknown = null): Done<unknown> {
  return { label, value };
}

export interface Outcome<Value> extends Done<Value> {
  before: Change[];
  after: Change[];
  counters: Counters;
  dice: Die[];
}

/** Fixed width, so that ids sort in the order they were made. */
export function idOf(count: number): string {
  return count.toString(36).padStart(6, '0');
}

/** Nothing is saved that a campaign file could not hold. The copy that comes back has no drafts in it. */
function checked(schema: z.ZodType, value: unknown): unknown {
  return value === null ? null : freeze(parseOrRefuse(schema, value), true);
}

/** The faces that the DM gave with a command's input. */
export function typedIn(input: unknown): Record<string, number> | undefined {
  return (input as { dice?: Record<string, number> } | undefined)?.dice;
}

/** Runs a command against a campaign, which it leaves untouched, and gives the rows that would change. */
export function runCommand<Value>(
  campaign: Campaign,
  counters: Counters,
  command: (draft: Draft) => Done<Value>,
  faces: { typed?: Record<string, number>; kept?: Die[] } = {},
): Outcome<Value> {
  let { nextId } = counters;
  const logged = new Map<string, { before: LogEntry | null; after: LogEntry | null }>();
  const draft = {
    ...Object.fromEntries(SINGLE_NAMES.map((name) => [name, createDraft(campaign[name])])),
    ...eachTable((name) => new DraftTable<{ id: string }>(name, campaign[name])),
    rules: campaign.rules,
    dice: new Dice(counters.dice, faces.typed, faces.kept),
    newId: () => idOf(nextId++),
    log(fields) {
      const entry = { ...fields, id: draft.newId(), day: fields.day ?? draft.header.day };
      draft.rewriteLog(null, entry);
      return entry;
    },
    rewriteLog(before, after) {
      const id = (before ?? after)?.id ?? '';
      logged.set(id, { before, ...logged.get(id), after });
    },
  } as Draft;

  const { value, ...step } = command(draft);
  requireRoom(draft, 0);

  const before: Change[] = [];
  const after: Change[] = [];
  const record = (table: string, id: string, schema: z.ZodType, was: unknown, now: unknown): void => {
    before.push({ table, id, value: was });
    after.push({ table, id, value: checked(schema, now) });
  };
  for (const name of SINGLE_NAMES) {
    const now = current(draft[name]);
    if (now !== campaign[name]) record(SINGLES_TABLE, name, SINGLES[name], campaign[name], now);
  }
  for (const name of TABLE_NAMES) {
    for (const change of draft[name].changes()) record(name, change.id, TABLES[name], change.before, change.after);
  }
  for (const [id, change] of logged) record(LOG_TABLE, id, logEntrySchema, change.before, change.after);

  return {
    ...step,
    // The value may hold drafts, which cannot cross IPC.
    value: JSON.parse(JSON.stringify(value)) as Value,
    before,
    after,
    counters: { dice: draft.dice.state, nextId },
    dice: draft.dice.rolled,
  };
}

/** Call it before making many guns, so that too many are refused at once. */
export function requireRoom(campaign: Campaign, more: number): void {
  if (campaign.guns.size + more > LIMITS.guns) {
    throw new Refusal('limit', TOO_MANY.guns, 'count');
  }
}
