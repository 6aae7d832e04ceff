import type { Item, Stores } from '../../../shared/model/stores';
import { millipounds, nearest, pounds } from '../../../shared/units';

/** So much of an item, in pounds, cords or pieces. */
export interface Lot {
  item: Item;
  amount: number;
}

function sameBore(a: number, b: number): boolean {
  return nearest(a, 100) === nearest(b, 100);
}

export function countOf(stores: Stores, item: Item): number {
  switch (item.type) {
    case 'good':
      return pounds(stores.goods[item.good]);
    case 'powder':
      return pounds(stores.powder[item.grade][item.damp ? 'damp' : 'dry']);
    case 'balls':
      return stores.balls.find((pile) => pile.kind === item.kind && sameBore(pile.boreIn, item.boreIn))?.count ?? 0;
    case 'mold':
      return stores.molds.filter((bore) => sameBore(bore, item.boreIn)).length;
  }
}

/** Changes the stores. They keep one mold to a bore, and no empty pile. */
export function setCount(stores: Stores, item: Item, amount: number): void {
  if (item.type === 'good') {
    stores.goods[item.good] = millipounds(amount);
  } else if (item.type === 'powder') {
    const keg = stores.powder[item.grade];
    if (item.damp && millipounds(amount) > keg.damp) stores.daysDrying = 0;
    keg[item.damp ? 'damp' : 'dry'] = millipounds(amount);
  } else if (item.type === 'mold') {
    const others = stores.molds.filter((bore) => !sameBore(bore, item.boreIn));
    stores.molds = amount > 0 ? [...others, nearest(item.boreIn, 100)] : others;
  } else {
    const index = stores.balls.findIndex((pile) => pile.kind === item.kind && sameBore(pile.boreIn, item.boreIn));
    if (index >= 0) stores.balls.splice(index, 1);
    if (amount > 0) stores.balls.push({ kind: item.kind, boreIn: nearest(item.boreIn, 100), count: amount });
  }
}

/** Changes the stores. */
export function addTo(stores: Stores, item: Item, amount: number): void {
  setCount(stores, item, countOf(stores, item) + amount);
}
