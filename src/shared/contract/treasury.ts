import { z } from 'zod';
import { note, whole } from '../model/fields';
import { call, overrule } from './call';

export const COINS = ['pp', 'gp', 'ep', 'sp', 'cp'] as const;
export type Coin = (typeof COINS)[number];

export interface LedgerLine {
  id: string;
  day: number;
  text: string;
  note: string;
  cp: number;
  balanceCp: number;
}

const coins = z.partialRecord(z.enum(COINS), whole(0, 1_000_000_000).optional());

export const treasuryCalls = {
  /** Newest first. */
  'treasury.ledger': call({ page: whole(0, 1_000_000).default(0) }).returns<{
    treasuryCp: number;
    lines: LedgerLine[];
    page: number;
    older: boolean;
  }>(),
  'treasury.count': call({ coins }).returns<{ cp: number }>(),
  /** To correct is to say what the treasury really holds. */
  'treasury.enter': call({
    kind: z.enum(['deposit', 'withdraw', 'correct']),
    coins,
    note: note.default(''),
    overrule,
  }).returns(),
};
