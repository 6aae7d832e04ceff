import { z } from 'zod';
import { id } from '../model/fields';
import type { Pattern } from '../model/pattern';
import { COLUMNS_OF, ENCODINGS, GUN_COLUMNS, IF_THERE, PATTERN_COLUMNS, RANGE_UNITS } from '../sheets';
import type { Column, Encoding, IfThere, RangeUnit, SheetKind } from '../sheets';
import { call } from './call';

export interface RowProblem {
  /** As a spreadsheet numbers it. */
  row: number;
  message: string;
}

/** A name in a sheet that fits several patterns, or none. One choice settles all its rows. */
export interface NameToSettle {
  key: string;
  name: string;
  firstRow: number;
  rows: number;
  patternId: string | null;
}

export interface PreviewRow {
  row: number;
  action: IfThere;
  name: string;
  aside: string;
  /** Of guns: pattern, count and holder. Of a pattern: cost, weight, damage and range. */
  cells: string[];
  filledFrom?: { key: string; patternId: string };
}

/** What importing a sheet would do. Its lists hold only the first of many. */
export interface ImportPreview {
  /** Null for pasted rows. */
  path: string | null;
  file: string;
  campaign: string;
  /** No campaign is open, so the sheet would start one. */
  isNew: boolean;
  kind: SheetKind;
  /** The worksheet that is read, and all that could be. */
  tab: string;
  tabs: string[];
  /** Set where the file is not Unicode, with the words that depend on it. */
  encoding: { name: Encoding; spellings: string[] } | null;
  /** One that is `guessed` is not headed as Linstock heads it. One that is `unused` is empty and left out. */
  columns: { heading: string; sample: string; column: Column | null; guessed: boolean; unused: boolean }[];
  /** The column without which no row can be read, if it is missing. */
  needs: Column | null;
  /** What a range with no unit is taken in, if there is one. */
  rangeUnit: RangeUnit | null;
  names: (NameToSettle & { nearestIds: string[] })[];
  /** The rows whose name is not settled. */
  openRows: number;
  patterns: Pick<Pattern, 'id' | 'name' | 'family'>[];
  /** How many the campaign has already, and how many of those the sheet says something else of. */
  there: number;
  differing: number;
  ifThere: IfThere;
  added: number;
  updated: number;
  /** Guns on order, which come in as held since a sheet has no gunsmith. */
  onOrder: number;
  rows: PreviewRow[];
  moreRows: number;
  badRows: number;
  problems: RowProblem[];
  moreProblems: number;
}

export interface Imported {
  /** Added or updated. */
  guns: number;
  ids: string[];
  patternIds: string[];
}

const keyOf = <Key extends string>(record: Record<Key, unknown>): z.ZodEnum<{ [Name in Key]: Name }> =>
  z.enum(Object.keys(record) as Key[]);

/** What the DM has said of a sheet, in place of what was guessed. */
const sheetChoices = z
  .object({
    encoding: keyOf(ENCODINGS),
    tab: z.string(),
    kind: keyOf(COLUMNS_OF),
    columns: z.array(z.enum([...GUN_COLUMNS, ...PATTERN_COLUMNS]).nullable()),
    /** By the `key` of a name to settle, or of a row to fill out. */
    patterns: z.record(z.string(), id.nullable()),
    rangeUnit: keyOf(RANGE_UNITS),
    ifThere: keyOf(IF_THERE),
  })
  .partial();
export type SheetChoices = z.infer<typeof sheetChoices>;

export interface CampaignSummary {
  name: string;
  day: number;
  guns: number;
}

export interface Backup {
  campaignId: string;
  id: string;
  /** Milliseconds since 1970. */
  takenAt: number;
  bytes: number;
  /** The campaign as an earlier Linstock left it. Rotation never removes it. */
  beforeUpgrade: boolean;
  /** Null if the file cannot be read. */
  summary: CampaignSummary | null;
}

const path = z.string().min(1, 'That is not a file on this computer.');
const backup = { campaignId: id, id };

export const fileCalls = {
  /** A campaign file becomes a campaign beside the others. A sheet waits in `files.preview`. */
  'files.open': call({ path }).returns(),
  /** Asks for the file first. */
  'files.import': call().returns(),
  /** Takes the rows on the clipboard as a sheet. */
  'files.paste': call().returns(),
  'files.preview': call().returns<ImportPreview | null>(),
  /** Adds to what has been chosen for the sheet that is waiting. */
  'files.choose': call(sheetChoices.shape).returns<ImportPreview>(),
  /** Imports the good rows of the sheet that is waiting. */
  'files.accept': call().returns<Imported>(),
  'files.dismiss': call().returns(),

  'files.export': call().returns<{ path: string }>(),

  /** A campaign at a time, and of each the last taken first. */
  'backups.list': call().returns<Backup[]>(),
  /** `fresh` is false if the newest backup already held the campaign as it is. */
  'backups.take': call().returns<{ fresh: boolean }>(),
  /** Puts the backup's campaign back as it was, in one step that can be undone, or else opens it as a new one. */
  'backups.restore': call({ ...backup, asCopy: z.boolean().default(false) }).returns<{ undoable: boolean }>(),
  'backups.reveal': call(backup).returns(),
};
