import type { Order, Preview } from '../../shared/contract/print';
import type { Sheet } from '../../shared/paper';
import { deckOf, type Deck, type Sources } from './deck';
import { platformSheet } from './platforms/sheet';
import { recordSheet } from './record';
import { referenceSheet } from './reference/sheet';
import { rosterSheet } from './roster';

export type Made = Omit<Preview, 'leftOut'> & Pick<Deck, 'receipts' | 'unchanged'>;

/** The document for an order, or for its first `most` cards or guns. */
export async function documentOf(sources: Sources, order: Order, most = Infinity): Promise<Made> {
  const [copy] = sources.copies;
  const plain = { unchanged: 0, receipts: (): [] => [] };
  const sheetOf = (sheet: Sheet, total: number): Made => ({
    ...plain,
    total,
    shown: Math.min(most, total),
    document: { kind: 'sheet', ...sheet },
  });
  switch (order.kind) {
    case 'cards': {
      const { title, cards, ...deck } = await deckOf(sources, order, most);
      return { ...deck, document: { kind: 'cards', title, cards }, shown: cards.length };
    }
    case 'reference':
      return sheetOf(referenceSheet(copy, order.sections), Math.min(1, order.sections.length));
    case 'record': {
      const battery = copy.battery(order.batteryId);
      return sheetOf(recordSheet(copy, battery), Math.min(1, battery.guns.length));
    }
    case 'platform':
      return sheetOf(platformSheet(copy, copy.platform(order.id)), 1);
    case 'roster': {
      const gunIds = copy.gunIds('held');
      return sheetOf(rosterSheet(copy, gunIds, most), gunIds.length);
    }
    case 'alignment':
      return { ...plain, total: 1, shown: 1, document: { kind: 'alignment', title: 'Printer test' } };
  }
}
