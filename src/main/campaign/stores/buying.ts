import type { Parsed } from '../../../shared/contract';
import type { StockPlan } from '../../../shared/contract/stores';
import { count, firstFew } from '../../../shared/format';
import { lotText, unitOf } from '../../../shared/items';
import { sumOf } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import { emptyStores, type Item, type Stores } from '../../../shared/model/stores';
import { Refusal } from '../../../shared/result';
import type { Price } from '../../rules/prices';
import { addTo, countOf, type Lot } from '../../rules/stores/counts';
import { atLocalPrices, lotPrice } from '../../rules/stores/market';
import { wantedFor, type WantedLot } from '../../rules/stores/stocking';
import type { Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { gunsNamed } from '../new-guns';
import { pay } from '../treasury';
import { partyGuns, withLoads } from './party';

const MOST_LINES = 40;
const MOST_NAMED = 4;

export function requireCountable({ item, amount }: Lot): void {
  if (!unitOf(item) && !Number.isInteger(amount)) throw new Refusal('bad-input', 'Enter a whole number.', 'amount');
  if (item.type === 'mold' && amount > 1) throw new Refusal('bad-input', 'One mold serves a bore.', 'amount');
}

export function requireHeld(stores: Stores, item: Item, amount: number, field: string): void {
  const held = countOf(stores, item);
  if (held < amount) throw new Refusal('bad-input', `The stores hold ${lotText(item, held)}.`, field);
}

export function quote(campaign: Campaign, lot: WantedLot): Price {
  const { item, amount, ballLb } = lot;
  requireCountable(lot);
  if (item.type === 'balls' && ballLb === 0) throw new Refusal('bad-input', 'Give the weight of a ball.', 'ballLb');
  if (item.type === 'mold' && countOf(campaign.stores, item) > 0) {
    throw new Refusal('not-allowed', 'The stores have a mold of this bore already.');
  }
  return lotPrice(atLocalPrices(campaign), item, amount, ballLb);
}

type Purchase = Parsed<'stores.stockPlan'>;

function gunsOf(campaign: Campaign, { gunIds, batteryId }: Purchase): Gun[] {
  const battery = batteryId === undefined ? undefined : campaign.batteries.get(batteryId);
  if (battery?.foe) throw new Refusal('not-allowed', 'An enemy’s battery draws nothing from the stores.');
  const ids = battery?.posts.map((post) => post.gunId) ?? gunIds;
  const guns = partyGuns(campaign, ids && [...new Set(ids)].map((id) => campaign.guns.get(id)));
  if (guns.length === 0) throw new Refusal('not-allowed', 'There is no gun here that draws on the stores.');
  return guns;
}

function reckon(campaign: Campaign, order: Purchase): { guns: Gun[]; lots: (WantedLot & Price)[]; cp: number } {
  const guns = gunsOf(campaign, order);
  const rules = atLocalPrices(campaign);
  const held = order.topUp ? campaign.stores : emptyStores();
  const lots = wantedFor(withLoads(campaign, guns), order.shots, held).map((lot) => ({
    ...lot,
    ...lotPrice(rules, lot.item, lot.amount, lot.ballLb),
  }));
  return { guns, lots, cp: sumOf(lots, (lot) => lot.cp) };
}

export function stockPlan(campaign: Campaign, order: Purchase): StockPlan {
  const { guns, lots, cp } = reckon(campaign, order);
  const lines = lots
    .slice(0, MOST_LINES)
    .map(({ item, amount, cp, terms }) => ({ text: lotText(item, amount), cp, terms }));
  return { guns: guns.length, lines, more: lots.length - lines.length, cp };
}

export function stock(draft: Draft, order: Parsed<'stores.stock'>): Done<null> {
  const { guns, lots, cp } = reckon(draft, order);
  const what = `${count(order.shots, 'shot')} for ${order.batteryId ? draft.batteries.get(order.batteryId).name : gunsNamed(guns)}`;
  if (lots.length > 0) {
    const named = lots.map(({ item, amount }) => lotText(item, amount));
    pay(draft, cp, { text: `Stocked ${what}: ${firstFew(named, MOST_NAMED, 'other lot')}.` }, order.overrule);
    for (const { item, amount } of lots) addTo(draft.stores, item, amount);
  }
  return done(`Stock ${what}`);
}
