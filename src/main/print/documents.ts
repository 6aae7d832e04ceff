import type { Order, Preview } from '../../shared/contract/print';
import { Refusal } from '../../shared/result';
import { heldGuns, type Campaign } from '../campaign/campaign';
import type { LogReader } from '../campaign/log';
import { deckOf, type Deck } from './deck';
import { recordSheet } from './record';
import { referenceSheet } from './reference/sheet';
import { rosterSheet } from './roster';

export type Made = Preview & Pick<Deck, 'receipts'>;

/** The document for an order, or for its first `most` cards or guns. */
export async function documentOf(campaign: Campaign, log: LogReader, order: Order, most = Infinity): Promise<Made> {
  const whole = { total: 1, shown: 1, receipts: (): [] => [] };
  switch (order.kind) {
    case 'cards': {
      const { cards, total, receipts } = await deckOf(campaign, log, order, most);
      const name = (total === 1 && cards[0]?.title) || `${campaign.header.name} cards`;
      const title = cards[0]?.secret ? `${name} (DM)` : name;
      return { document: { kind: 'cards', title, cards }, total, shown: cards.length, receipts };
    }
    case 'reference': {
      const total = Math.min(1, order.sections.length);
      return {
        ...whole,
        total,
        shown: total,
        document: { kind: 'sheet', ...referenceSheet(campaign, order.sections) },
      };
    }
    case 'record':
      return { ...whole, document: { kind: 'sheet', ...recordSheet(campaign, order.batteryId, order.audience) } };
    case 'roster': {
      const guns = heldGuns(campaign);
      const sheet = rosterSheet(campaign, guns, order.audience, most);
      return {
        ...whole,
        total: guns.length,
        shown: Math.min(most, guns.length),
        document: { kind: 'sheet', ...sheet },
      };
    }
    case 'alignment':
      return { ...whole, document: { kind: 'alignment', title: 'Alignment sheet' } };
  }
}

export function notEmpty<Printout extends { total: number }>(job: Printout): Printout {
  if (job.total === 0) throw new Refusal('bad-input', 'There is nothing to print: no gun or section is chosen.');
  return job;
}
