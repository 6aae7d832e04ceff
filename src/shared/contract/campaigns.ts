import { z } from 'zod';
import { id, name, typedDice } from '../model/fields';
import { PRESETS, type Header } from '../model/header';
import { call } from './call';

export interface CampaignListing {
  id: string;
  name: string;
  day: number;
  guns: number;
  /** When it was last changed, in milliseconds since 1970. Null until a campaign of format 1 has been opened. */
  savedAt: number | null;
  open: boolean;
  deleted: boolean;
}

export interface HistoryState {
  undo: string | null;
  redo: string | null;
  /** The last action rolled dice that `history.amend` can change. */
  amendable: boolean;
}

export interface OpenCampaign extends Header {
  id: string;
  /** Null where gold is not tracked. */
  treasuryCp: number | null;
  history: HistoryState;
}

export interface Notice {
  message: string;
  tone: 'info' | 'danger';
}

export const campaignCalls = {
  'campaign.current': call().returns<OpenCampaign | null>(),
  'campaign.list': call().returns<CampaignListing[]>(),
  'campaign.create': call({ name, preset: z.enum(PRESETS).default('book') }).returns<{ id: string }>(),
  'campaign.sample': call().returns(),
  'campaign.open': call({ id }).returns(),
  'campaign.rename': call({ name }).returns(),
  'campaign.copy': call({ id }).returns(),
  'campaign.delete': call({ id }).returns(),
  'campaign.bringBack': call({ id }).returns(),
  /** Removes a deleted campaign and its backups for good. */
  'campaign.erase': call({ id }).returns(),

  /** The label is null when there was nothing to undo. */
  'history.undo': call().returns<{ label: string | null }>(),
  'history.redo': call().returns<{ label: string | null }>(),
  /** Resolves the last action again with these faces and its other dice kept. It stays one step, and gives its new value. */
  'history.amend': call({ dice: typedDice.unwrap() }).returns<unknown>(),

  /** The id is from a `progress` event. The work's own call then fails with `cancelled`, and has changed nothing. */
  'work.cancel': call({ id: z.int() }).returns(),
  'notices.take': call().returns<Notice[]>(),
  /** Sets whether figures are marked with their sources, if `shown` is given, and says whether they are. */
  'view.sourceMarks': call({ shown: z.boolean().optional() }).returns<boolean>(),
  'clipboard.copy': call({ text: z.string() }).returns(),
};
