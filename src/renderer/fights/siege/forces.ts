import type { BatteryListing } from '../../../shared/contract/batteries';
import type { PlatformListing } from '../../../shared/contract/platforms';

/** A stronghold or a ship with its guns, or a battery that stands on neither. */
export type Force = Pick<BatteryListing, 'id' | 'name' | 'foe' | 'fightId' | 'gunIds'> & {
  platform?: PlatformListing;
};

export function forcesOf(batteries: BatteryListing[], platforms: PlatformListing[]): Force[] {
  const gunsOf = (batteryId: string | null): string[] => batteries.find(({ id }) => id === batteryId)?.gunIds ?? [];
  const loose = batteries.filter(({ id }) => platforms.every(({ batteryId }) => batteryId !== id));
  return [...loose, ...platforms.map((platform) => ({ ...platform, platform, gunIds: gunsOf(platform.batteryId) }))];
}

/** For a new one, unlike any of these. */
export function batteryName(others: { name: string }[]): string {
  const names = ['The battery', ...others.map((_, index) => `Battery ${index + 2}`)];
  return names.find((name) => others.every((other) => other.name !== name)) ?? 'Battery';
}

/** The one that the DM began from and, for a stronghold or a ship, whatever is most likely to attack it. */
export function likelyForces(forces: Force[], firstId: string | undefined): string[] {
  const first = forces.find(({ id, platform }) => id === firstId || (!!firstId && platform?.batteryId === firstId));
  if (!first?.platform) return first ? [first.id] : [];
  const enemies = forces.filter(({ foe, fightId, platform }) => foe !== first.foe && !fightId && !platform?.sunk);
  const ships = enemies.filter(({ platform }) => platform?.look.of === 'ship');
  const batteries = enemies.filter(({ platform, gunIds }) => !platform && gunIds.length > 0);
  const likely = first.platform.look.of === 'ship' ? [ships, batteries, enemies] : [batteries, ships];
  return [first.id, ...(likely.find(({ length }) => length > 0) ?? []).slice(0, 1).map(({ id }) => id)];
}
