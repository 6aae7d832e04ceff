import type { CampaignData } from '../../../shared/model/campaign';
import { Refusal } from '../../../shared/result';
import { readCampaign } from '../campaign-read';

export interface Reading {
  bytes: Uint8Array;
  path: string;
  /** Only whether it opens is wanted. */
  trial?: boolean;
}

/** Each is a list of rows, as JSON in UTF-8, so that it crosses threads uncopied and can be parsed in a moment. */
export type Pieces = Uint8Array<ArrayBuffer>[];

export type Parcel =
  { refusal: string } | { rest: Omit<CampaignData, 'guns' | 'log'>; guns: Pieces; log: Pieces; news: string[] };

const ROWS_A_PIECE = 400;

function piecesOf(rows: unknown[]): Pieces {
  return Array.from({ length: Math.ceil(rows.length / ROWS_A_PIECE) }, (_, at) =>
    new TextEncoder().encode(JSON.stringify(rows.slice(at * ROWS_A_PIECE, (at + 1) * ROWS_A_PIECE))),
  );
}

/** A file's campaign, packed for another thread. */
export function parcelOf({ bytes, path, trial }: Reading): Parcel {
  const news: string[] = [];
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const { guns, log, ...rest } = readCampaign(file, path, (line) => news.push(line));
    return { rest, guns: trial ? [] : piecesOf(guns), log: trial ? [] : piecesOf(log), news };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
