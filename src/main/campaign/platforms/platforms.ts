import type { Fight } from '../../../shared/model/fight';
import type { Platform, Ship } from '../../../shared/model/platform';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { GunAboard } from '../../rules/platforms/ships';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';

export const allPlatforms = ({ strongholds, ships }: Campaign): Platform[] => [...strongholds.all(), ...ships.all()];

export const platformOf = ({ strongholds, ships }: Campaign, id: string): Platform =>
  ships.find(id) ?? strongholds.get(id);

export const editPlatform = (draft: Draft, id: string): Platform =>
  draft.ships.find(id) ? draft.ships.edit(id) : draft.strongholds.edit(id);

export function fightOfPlatform(campaign: Campaign, id: string): Fight | undefined {
  return campaign.fights
    .all()
    .find(
      ({ ending, combatants }) => !ending && combatants.some((one) => 'platformId' in one && one.platformId === id),
    );
}

export function requireOutOfFights(campaign: Campaign, { id, name }: Platform): void {
  const fight = fightOfPlatform(campaign, id);
  if (fight) throw new Refusal('not-allowed', `${name} is in “${fight.name}”. End that fight first.`);
}

/** Its battery's name follows, unless the DM has given the battery another. */
export function rename(draft: Draft, platform: Platform, name: string): void {
  const battery = draft.batteries.find(platform.batteryId ?? '');
  if (battery?.name === platform.name) draft.batteries.edit(battery.id).name = name;
  platform.name = name;
}

/** The guns that are on a part or a side. One that is sold or lost keeps its place, but is not there. */
export function gunIdsAt({ guns }: Campaign, { mounts }: Platform, at: string): string[] {
  return mounts.flatMap((mount) => (mount.at === at && guns.get(mount.gunId).status === 'held' ? mount.gunId : []));
}

/** Those of them that show on a drawing. Small arms do not. */
export function ordnanceAt(campaign: Campaign, platform: Platform, at: string): string[] {
  return gunIdsAt(campaign, platform, at).filter((id) => weaponKind(specOf(campaign, id).pattern).crewed);
}

export function gunsAboard(campaign: Campaign, { mounts }: Ship): GunAboard[] {
  const all = mounts.map(({ gunId, at }) => ({ spec: specOf(campaign, gunId), at }));
  return all.filter(({ spec }) => spec.gun.status === 'held');
}

/** Call it when a battery has lost guns, changed sides or gone: a platform has only its own battery's guns. */
export function followBatteries(draft: Draft): void {
  for (const { id, batteryId, mounts, foe } of allPlatforms(draft)) {
    if (batteryId === null) continue;
    const battery = draft.batteries.find(batteryId);
    const posted = new Set(battery?.posts.map(({ gunId }) => gunId));
    const kept = mounts.flatMap((mount) => (posted.has(mount.gunId) ? { ...mount } : []));
    if (battery?.foe === foe && kept.length === mounts.length) continue;
    Object.assign(editPlatform(draft, id), { mounts: kept, batteryId: battery?.id ?? null, foe: battery?.foe ?? foe });
  }
}
