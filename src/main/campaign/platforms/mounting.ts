import type { Parsed } from '../../../shared/contract';
import { given } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { Platform } from '../../../shared/model/platform';
import { Refusal } from '../../../shared/result';
import { mention } from '../../rules/mentions';
import { addToBattery, changeSide, makeBattery } from '../batteries/battery-guns';
import { done, removal, type Done, type Draft } from '../draft';
import { followPlatform } from '../fights/course';
import { addGuns, gunsNamed } from '../new-guns';
import { renumbered } from '../renumbering';
import { rename, requireOutOfFights } from './platforms';

type Guns = Pick<Parsed<'ships.mount'>, 'gunIds' | 'add'>;

function numberOn(draft: Draft, guns: Gun[], name: string): void {
  const ids = guns.map(({ id }) => id);
  const names = renumbered(draft, ids, name);
  ids.forEach((id, index) => Object.assign(draft.guns.edit(id), { name: names[index] }));
}

/** Stands guns on a part or a side. They join the platform's battery, and bring any crew that they have. */
export function mount(draft: Draft, platform: Platform, at: string, { gunIds, add }: Guns): Done<{ ids: string[] }> {
  const added = add ? addGuns(draft, draft.patterns.get(add.patternId), add.count) : [];
  const ids = [...new Set(gunIds), ...added.map(({ id }) => id)];
  if (ids.length === 0) throw new Refusal('bad-input', 'Choose a gun.', 'gunIds');
  platform.batteryId ??= makeBattery(draft, platform.name, [], platform.foe).id;
  addToBattery(draft, platform.batteryId, ids);
  if (platform.foe && add) numberOn(draft, added, draft.patterns.get(add.patternId).name);
  const others = platform.mounts.flatMap((one) => (ids.includes(one.gunId) ? [] : { ...one }));
  Object.assign(platform, { mounts: [...others, ...ids.map((gunId) => ({ gunId, at }))] });
  if (added.length > 0) {
    draft.log({ text: `${mention(added)} entered the armory.`, gunIds: added.map(({ id }) => id) });
  }
  followPlatform(draft, platform.id, ids);
  return done(`Mount ${gunsNamed(ids.map((id) => draft.guns.get(id)))}`, { ids });
}

/** Its battery follows its side. */
export function change<Row extends Platform>(draft: Draft, platform: Row, changes: Partial<Row>): Done<null> {
  const battery = platform.batteryId === null ? null : draft.batteries.edit(platform.batteryId);
  if (changes.name) rename(draft, platform, changes.name);
  if ((changes.foe ?? platform.foe) !== platform.foe) requireOutOfFights(draft, platform);
  if (battery && changes.foe !== undefined) changeSide(draft, battery, changes.foe);
  Object.assign(platform, given(changes));
  return done(`Change ${platform.name}`);
}

/** Its guns stay in their battery, with their crews. */
export function remove(draft: Draft, table: 'strongholds' | 'ships', id: string): Done<null> {
  const { name, batteryId } = draft[table].get(id);
  const battery = batteryId === null ? null : draft.batteries.get(batteryId);
  requireOutOfFights(draft, draft[table].get(id));
  if (battery?.posts.length === 0) draft.batteries.remove(battery.id);
  draft[table].remove(id);
  return removal('Remove', name);
}
