import type { GunSort } from '../../../shared/contract/gun-search';
import { FEW_CHANGES, placeIn } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import { STAGES } from '../../../shared/terms';
import type { Campaign } from '../campaign';
import { changedGuns } from './changed-guns';
import { entriesOf, sortKey, type IndexedGun } from './entries';

type Key = string | number;

const SORT_KEYS: Record<GunSort, (entry: IndexedGun) => Key> = {
  name: (entry) => entry.key('name'),
  pattern: (entry) => entry.key('pattern'),
  holder: (entry) => entry.key('holder'),
  place: (entry) => entry.key('place'),
  stage: (entry) => STAGES.indexOf(entry.spec.gun.stage),
  burst: (entry) => entry.burstPercent,
  wear: (entry) => entry.spec.gun.wearParts,
  value: (entry) => entry.valueCp,
  weight: (entry) => entry.weightLb,
  added: (entry) => entry.spec.gun.id,
};

const compare = (a: Key, b: Key): number => (a < b ? -1 : a > b ? 1 : 0);

export function alphabetical<Item>(items: Iterable<Item>, nameOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, key: sortKey(nameOf(item)) }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ item }) => item);
}

interface Keyed {
  entry: IndexedGun;
  key: Key;
  name: string;
  id: string;
}

interface Order {
  /** All that it depends on, but for the guns themselves. */
  basis: unknown[];
  guns: Gun[];
  entries: IndexedGun[];
}

/** The last order asked for, so that a keystroke has only to filter it, and a command only to move what it changed. */
const orders = new WeakMap<Campaign['guns'], Order>();

/** Guns with no holder or place come last either way, and ties go by name. Not for a draft, which changes in place. */
export function inOrder(campaign: Campaign, sort: GunSort, way: number): readonly IndexedGun[] {
  const { rules, header, patterns, people, batteries } = campaign;
  const basis = [sort, way, rules, header.day, ...patterns.all(), ...people.all(), ...batteries.all()];
  const guns = campaign.guns.all();
  const keyed = (entry: IndexedGun): Keyed => ({
    entry,
    key: SORT_KEYS[sort](entry),
    name: entry.key('name'),
    id: entry.spec.gun.id,
  });
  const before = (a: Keyed, b: Keyed): number =>
    Number(a.key === '') - Number(b.key === '') ||
    way * compare(a.key, b.key) ||
    compare(a.name, b.name) ||
    compare(a.id, b.id);

  function mended(last: Order | undefined): IndexedGun[] | undefined {
    if (last?.basis.length !== basis.length || last.basis.some((part, at) => part !== basis[at])) return undefined;
    const { gone, come } = changedGuns(last.guns, guns);
    if (gone.length + come.length > FEW_CHANGES) return undefined;
    const { entries } = last;
    const placeOf = (entry: IndexedGun): number => placeIn(entries, entry, (a, b) => before(keyed(a), keyed(b)));
    for (const entry of entriesOf(campaign, gone)) entries.splice(placeOf(entry), 1);
    for (const entry of entriesOf(campaign, come)) entries.splice(placeOf(entry), 0, entry);
    return entries;
  }

  const entries =
    mended(orders.get(campaign.guns)) ??
    entriesOf(campaign)
      .map(keyed)
      .sort(before)
      .map(({ entry }) => entry);
  orders.set(campaign.guns, { basis, guns, entries });
  return entries;
}
