import type { GunFilter } from '../../../shared/contract/gun-search';
import { wordsSought } from '../../../shared/format';
import type { Campaign } from '../campaign';
import { entriesOf, type IndexedGun } from './entries';
import { inOrder } from './order';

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
  const words = wordsSought(text);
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

export function search(campaign: Campaign, { sort = 'name', descending, ...filter }: GunFilter): readonly IndexedGun[] {
  const entries = inOrder(campaign, sort, descending ? -1 : 1);
  const { text, ...facts } = filter;
  return text || Object.values<unknown>(facts).some((fact) => fact !== undefined)
    ? entries.filter(matcher(campaign, filter))
    : entries;
}

export function unlisted(campaign: Campaign, ids: string[], filter: GunFilter): string[] {
  const guns = ids.flatMap((id) => campaign.guns.find(id) ?? []);
  const matches = matcher(campaign, filter);
  return entriesOf(campaign, guns).flatMap((entry) => (matches(entry) ? [] : entry.spec.gun.id));
}
