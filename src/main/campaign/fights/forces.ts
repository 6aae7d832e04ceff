import { firstFew } from '../../../shared/format';
import { LIMITS } from '../../../shared/limits';
import type { Battery } from '../../../shared/model/battery';
import type { Platform } from '../../../shared/model/platform';
import { Refusal } from '../../../shared/result';
import { isSunk, NOT_AT_SEA, recoils } from '../../rules/platforms/ships';
import { unfit } from '../../rules/service';
import { specOf, type Campaign } from '../campaign';
import { allPlatforms, fightOfPlatform, platformOf, requireOutOfFights } from '../platforms/platforms';
import { fightOfBattery, requireAtRest } from '../running-fights';
import { enlistBattery, enlistPlatform, type Arrival } from './enlist';
import type { OpenField } from './field';

/** A battery, a platform, or a platform with its battery. Neither comes to a fight without the other. */
export interface Force {
  name: string;
  foe: boolean;
  battery: Battery | undefined;
  platform: Platform | undefined;
}

export function forcesOf(campaign: Campaign, batteryIds: string[], platformIds: string[]): Force[] {
  const batteries = [...new Set(batteryIds)].map((id) => campaign.batteries.get(id));
  const owners = new Map(allPlatforms(campaign).map(({ batteryId, id }) => [batteryId, id]));
  const ids = new Set([...platformIds, ...batteries.flatMap(({ id }) => owners.get(id) ?? [])]);
  const free = batteries.filter(({ id }) => !owners.has(id));
  return [
    ...free.map((battery) => ({ name: battery.name, foe: battery.foe, battery, platform: undefined })),
    ...[...ids].map((id) => {
      const platform = platformOf(campaign, id);
      const { name, foe, batteryId } = platform;
      return { name, foe, platform, battery: campaign.batteries.find(batteryId ?? '') };
    }),
  ];
}

export function withOnly({ battery, ...force }: Force, gunIds: string[]): Force {
  const posts = battery?.posts.filter(({ gunId }) => gunIds.includes(gunId)) ?? [];
  return { ...force, battery: battery && posts.length > 0 ? { ...battery, posts } : undefined };
}

export function nameFor(forces: Force[]): string {
  const names = (some: Force[]): string =>
    firstFew(
      some.map(({ name }) => name),
      2,
      'other',
    );
  const holds = forces.filter(({ platform }) => platform && 'parts' in platform);
  const afloat = forces.some(({ platform }) => platform && 'hull' in platform);
  // The players read it, and may know nothing of a foe's battery or ship.
  const name = holds.length > 0 ? `Siege of ${names(holds)}` : afloat ? 'Fight at sea' : 'Cannonade';
  return name.slice(0, LIMITS.nameLength);
}

/** Refuses, or warns of, whatever keeps it from this fight. */
export function requireFit({ campaign, fight }: OpenField, { name, battery, platform }: Force, overrule = false): void {
  // A platform that is there already can still be joined by guns that were taken out.
  const there = platform && fightOfPlatform(campaign, platform.id)?.id === fight.id;
  if (platform && !(there && battery && !fightOfBattery(campaign, battery.id))) requireOutOfFights(campaign, platform);
  if (battery) requireAtRest(campaign, battery);
  if (!platform || !('hull' in platform)) return;
  if (isSunk(platform)) throw new Refusal('not-allowed', `${name} has sunk.`, 'platformIds');
  const specs = (battery?.posts ?? []).map(({ gunId }) => specOf(campaign, gunId));
  if (!campaign.rules.limits.atSea.value && !overrule && specs.some((spec) => recoils(spec) && !unfit(spec))) {
    throw new Refusal('needs-overrule', `${NOT_AT_SEA}, and ${name} carries some.`);
  }
}

export function enlistForce(field: OpenField, { battery, platform }: Force, arrival: Arrival): void {
  if (platform) enlistPlatform(field, platform, arrival);
  if (battery) enlistBattery(field, battery.id, battery.posts, arrival);
}
