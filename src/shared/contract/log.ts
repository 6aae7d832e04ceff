import { z } from 'zod';
import { day, id, note, whole } from '../model/fields';
import type { Working } from '../model/log';
import { call } from './call';

/** A log entry as a screen lists it. Its workings are fetched when they are opened. */
export interface LogLine {
  id: string;
  day: number;
  /** `3 years ago`, for a gun's backstory and for whatever is a year old. Otherwise empty. */
  ago: string;
  backstory: boolean;
  text: string;
  secret: string;
  notable: boolean;
  cp: number | null;
  /** Its guns that still exist, and what to call them. Null if there are none, or more than a battery's worth. */
  guns: { ids: string[]; name: string } | null;
  gunCount: number;
  hasWorkings: boolean;
}

/** The latest entries first. */
export interface LogPage {
  lines: LogLine[];
  /** Gives the next page back as `before`; null at the log's beginning. */
  older: string | null;
}

const written = { text: note, secret: note.default(''), notable: z.boolean().default(false) };

const newEntry = z.object({ ...written, day: day.optional() });
export type UnfinishedEntry = z.infer<typeof newEntry>;

export const logCalls = {
  'log.page': call({
    before: id.optional(),
    limit: whole(1, 500).default(50),
    /** Every word must be found. The guns' backstories are left out unless there are words. */
    text: note.default(''),
    untilDay: day.optional(),
    notable: z.boolean().default(false),
  }).returns<LogPage>(),
  /** The last so many entries written of one gun, in the order of their days. */
  'log.history': call({ gunId: id, limit: whole(1, 1_000_000).default(50) }).returns<LogPage>(),
  /** With a gun, only its own part of a volley. */
  'log.workings': call({ id, gunId: id.optional() }).returns<Working[]>(),
  'log.write': call({ ...newEntry.shape, gunId: id.optional() }).returns<{ id: string }>(),
  /** The entry that was left half typed, in the log or in one gun's history. */
  'log.unfinished': call({ gunId: id.optional() }).returns<UnfinishedEntry | null>(),
  /** Null drops it. Nothing is kept once another campaign has been opened. */
  'log.keepUnfinished': call({ campaignId: id, gunId: id.optional(), entry: newEntry.nullable() }).returns(),
  'log.edit': call({ ...written, id, day }).returns(),
  /** With a gun, it goes from that gun's history, and stays wherever else it is needed. */
  'log.strike': call({ id, gunId: id.optional() }).returns(),
  /** Renumbers today. No time passes. */
  'log.setDay': call({ day }).returns(),
};
