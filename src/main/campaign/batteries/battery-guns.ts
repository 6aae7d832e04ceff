import { LIMITS, TOO_MANY } from '../../../shared/limits';
import type { Battery, BatteryGun } from '../../../shared/model/battery';
import type { Gun } from '../../../shared/model/gun';
import { USUAL_LOAD } from '../../../shared/model/load';
import { Refusal } from '../../../shared/result';
import { leastCrew } from '../../rules/crews';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { holderOf } from '../holders';
import { followBatteries } from '../platforms/platforms';
import { markFoes } from '../players/stages';
import { requireAtRest } from '../running-fights';

function newBatteryGun(campaign: Campaign, gun: Gun): BatteryGun {
  const crew = leastCrew(specOf(campaign, gun), holderOf(campaign, gun));
  return { gunId: gun.id, crew, load: { ...USUAL_LOAD } };
}

/** Stands guns in a battery, and gives those that are new to it. One that stood in another brings its crew along. */
export function addToBattery(draft: Draft, batteryId: string, gunIds: readonly string[]): BatteryGun[] {
  const battery = draft.batteries.edit(batteryId);
  const wanted = new Set(gunIds);
  for (const { gunId } of battery.posts) wanted.delete(gunId);
  if (battery.posts.length + wanted.size > LIMITS.batteryGuns) {
    throw new Refusal('limit', TOO_MANY.batteryGuns, 'gunIds');
  }
  const moved = new Map<string, BatteryGun>();
  const foesAlready = new Set<string>();
  for (const other of draft.batteries.all()) {
    const leaving = other.posts.filter(({ gunId }) => wanted.has(gunId));
    if (leaving.length === 0) continue;
    requireAtRest(draft, other);
    if (other.foe) for (const { gunId } of leaving) foesAlready.add(gunId);
    for (const batteryGun of leaving) moved.set(batteryGun.gunId, batteryGun);
    draft.batteries.edit(other.id).posts = other.posts.filter(({ gunId }) => !wanted.has(gunId));
  }
  const posts = [...wanted].map((gunId) => moved.get(gunId) ?? newBatteryGun(draft, draft.guns.get(gunId)));
  if (battery.foe)
    markFoes(
      draft,
      [...wanted].filter((gunId) => !foesAlready.has(gunId)),
    );
  battery.posts.push(...posts);
  followBatteries(draft);
  return posts;
}

/** The battery is to be changed in place. */
export function changeSide(draft: Draft, battery: Battery, foe: boolean): void {
  if (foe === battery.foe) return;
  requireAtRest(draft, battery);
  const gunIds = battery.posts.map(({ gunId }) => gunId);
  if (foe) markFoes(draft, gunIds);
  battery.foe = foe;
  followBatteries(draft);
}

export function makeBattery(draft: Draft, name: string, gunIds: readonly string[], foe = false): Battery {
  const battery = draft.batteries.put({ id: draft.newId(), name, foe, posts: [] });
  addToBattery(draft, battery.id, gunIds);
  return battery;
}

/** The gun's crew and load, to be changed in place. */
export function editBatteryGun(draft: Draft, batteryId: string, gunId: string): BatteryGun {
  const batteryGun = draft.batteries.edit(batteryId).posts.find((candidate) => candidate.gunId === gunId);
  if (!batteryGun) throw new Refusal('not-found', `${draft.guns.get(gunId).name} is not in this battery.`);
  return batteryGun;
}
