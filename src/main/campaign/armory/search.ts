import type { GunFacets, GunFilter, GunSort } from '../../../shared/contract/gun-search';
import { fold } from '../../../shared/format';
import { STAGES } from '../../../shared/terms';
import { inBookOrder } from '../../rules/patterns/catalog';
import { armoryGuns, type Campaign } from '../campaign';
import { entriesOf, sortKey, type IndexedGun } from './entries';

const SORT_KEYS: Record<GunSort, (entry: IndexedGun) => string | number> = {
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

function compare(a: string | number, b: string | number): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function matcher(
  campaign: Campaign,
  {
    text = '',
    patternId,
    holderId,
    place,
    tag,
    grade,
    status,
    stage,
    due,
    wrecked,
    foe,
    mounted,
    exceptIds,
  }: GunFilter,
): (entry: IndexedGun) => boolean {
  const words = fold(text).split(' ').filter(Boolean);
  const except = new Set(exceptIds);
  const batteries = foe === undefined ? [] : campaign.batteries.all().filter((battery) => battery.foe);
  const foes = new Set(batteries.flatMap(({ posts }) => posts.map(({ gunId }) => gunId)));
  const platforms = mounted === undefined ? [] : [...campaign.strongholds.all(), ...campaign.ships.all()];
  const onMounts = new Set(platforms.flatMap(({ mounts }) => mounts.map(({ gunId }) => gunId)));
  const is = <Value>(wanted: Value | undefined, value: Value): boolean => wanted === undefined || wanted === value;
  return (entry) => {
    const { gun } = entry.spec;
    return (
      !except.has(gun.id) &&
      is(patternId, gun.patternId) &&
      is(holderId, gun.holderId) &&
      is(place, gun.place) &&
      is(status, gun.status) &&
      is(stage, gun.stage) &&
      is(wrecked, gun.wrecked) &&
      (foe === undefined || foe === foes.has(gun.id)) &&
      (mounted === undefined || mounted === onMounts.has(gun.id)) &&
      (grade === undefined || (grade === entry.grade && !gun.wrecked)) &&
      (due === undefined || due === (entry.service !== 'fine')) &&
      (tag === undefined || gun.tags.includes(tag)) &&
      words.every((word) => entry.words.includes(word))
    );
  };
}

/** The last order asked for, so that a keystroke has only to filter it. */
const lastSorted = new WeakMap<Campaign, { sort: GunSort; way: number; entries: IndexedGun[] }>();

/** Guns with no holder or place come last either way, and ties go by name. */
function sorted(campaign: Campaign, sort: GunSort, way: number): IndexedGun[] {
  const last = lastSorted.get(campaign);
  if (last?.sort === sort && last.way === way) return last.entries;
  const entries = entriesOf(campaign)
    .map((entry) => ({ entry, key: SORT_KEYS[sort](entry), name: entry.key('name') }))
    .sort(
      (a, b) => Number(a.key === '') - Number(b.key === '') || way * compare(a.key, b.key) || compare(a.name, b.name),
    )
    .map(({ entry }) => entry);
  lastSorted.set(campaign, { sort, way, entries });
  return entries;
}

/** Not for a draft, which changes in place. */
export function search(campaign: Campaign, filter: GunFilter): IndexedGun[] {
  return sorted(campaign, filter.sort ?? 'name', filter.descending ? -1 : 1).filter(matcher(campaign, filter));
}

export function unlisted(campaign: Campaign, ids: string[], filter: GunFilter): string[] {
  const guns = ids.flatMap((id) => campaign.guns.find(id) ?? []);
  const matches = matcher(campaign, filter);
  return entriesOf(campaign, guns).flatMap((entry) => (matches(entry) ? [] : entry.spec.gun.id));
}

export function alphabetical<Item>(items: Iterable<Item>, nameOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, key: sortKey(nameOf(item)) }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ item }) => item);
}

export function facetsOf(campaign: Campaign): GunFacets {
  const guns = armoryGuns(campaign);
  const [used, places, tags] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const gun of guns) {
    used.add(gun.patternId);
    if (gun.place) places.add(gun.place);
    for (const tag of gun.tags) tags.add(tag);
  }
  const named = ({ id, name }: { id: string; name: string }): { id: string; name: string } => ({ id, name });
  return {
    total: guns.length,
    patterns: inBookOrder(campaign.patterns.all().filter(({ id }) => used.has(id))).map(named),
    holders: alphabetical(campaign.people.all(), ({ name }) => name).map(named),
    places: alphabetical(places, String),
    tags: alphabetical(tags, String),
  };
}
