import { z } from 'zod';
import { id, audience } from '../model/fields';
import { call } from './call';

export interface RowProblem {
  /** As a spreadsheet numbers it. */
  row: number;
  message: string;
}

/** What importing a CSV file would do. */
export interface ImportPreview {
  path: string;
  file: string;
  campaign: string;
  /** No campaign is open, so the guns would start one. */
  isNew: boolean;
  guns: number;
  goodRows: number;
  badRows: number;
  /** The first of the good rows. */
  rows: { row: number; name: string; pattern: string; count: number; holder: string; shots: number }[];
  /** The first of the problems. */
  problems: RowProblem[];
  moreProblems: number;
  ignoredColumns: string[];
}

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
  /** A campaign file becomes a campaign beside the others. A CSV file waits in `files.preview`. */
  'files.open': call({ path }).returns(),
  /** Asks for the file first. */
  'files.import': call().returns(),
  'files.preview': call().returns<ImportPreview | null>(),
  /** Imports the good rows of the file that is waiting. */
  'files.accept': call().returns<{ guns: number; ids: string[] }>(),
  'files.dismiss': call().returns(),

  'files.export': call().returns<{ path: string }>(),
  'files.exportCsv': call({ audience }).returns<{ path: string }>(),

  /** A campaign at a time, and of each the last taken first. */
  'backups.list': call().returns<Backup[]>(),
  /** `fresh` is false if the newest backup already held the campaign as it is. */
  'backups.take': call().returns<{ fresh: boolean }>(),
  /** Puts the backup's campaign back as it was, in one step that can be undone, or else opens it as a new one. */
  'backups.restore': call({ ...backup, asCopy: z.boolean().default(false) }).returns<{ undoable: boolean }>(),
  'backups.reveal': call(backup).returns(),
};
