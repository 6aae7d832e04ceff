import { capital, count, fraction, number, weight } from './format';
import { POWDER } from './labels';
import type { Ball, Item } from './model/stores';

const ONE_BALL: Record<Ball, string> = {
  stone: 'stone ball',
  iron: 'iron ball',
  lead: 'lead ball',
  bolt: 'bolt',
  hollow: 'hollow ball',
};

export function boreText(boreIn: number): string {
  return `${boreIn < 1 ? number(boreIn) : fraction(boreIn)} in`;
}

/** `Damp fine powder`, `Iron balls, 3½ in`. */
export function itemName(item: Item): string {
  switch (item.type) {
    case 'good':
      return capital(item.good);
    case 'powder':
      return item.damp ? `Damp ${POWDER[item.grade].toLowerCase()}` : POWDER[item.grade];
    case 'balls':
      return `${capital(ONE_BALL[item.kind])}s, ${boreText(item.boreIn)}`;
    case 'mold':
      return `Molds, ${boreText(item.boreIn)}`;
  }
}

/** What an item is measured in; undefined where it is counted. */
export function unitOf(item: Item): 'lb' | 'cords' | undefined {
  if (item.type === 'balls' || item.type === 'mold') return undefined;
  return item.type === 'good' && item.good === 'willow' ? 'cords' : 'lb';
}

/** `12 lb`, `2 cords`, `40`. */
export function amountText(item: Item, amount: number): string {
  const unit = unitOf(item);
  if (unit === 'cords') return count(amount, 'cord');
  return unit ? weight(amount) : number(amount);
}

/** `12 lb of saltpeter`, `40 iron balls of 3½ in`. */
export function lotText(item: Item, amount: number): string {
  if (item.type === 'good' || item.type === 'powder') {
    return `${amountText(item, amount)} of ${itemName(item).toLowerCase()}`;
  }
  return `${count(amount, item.type === 'mold' ? 'mold' : ONE_BALL[item.kind])} of ${boreText(item.boreIn)}`;
}
