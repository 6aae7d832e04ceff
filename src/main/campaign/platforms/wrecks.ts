import type { Gun } from '../../../shared/model/gun';
import { spokenPlace } from '../../rules/firing/subjects';
import { mention } from '../../rules/mentions';
import { isSunk } from '../../rules/platforms/ships';
import { aimer } from '../batteries/gunners';
import { specOf } from '../campaign';
import type { Draft } from '../draft';

// A ship's guns share her fate.

function setStatus(draft: Draft, shipId: string, befalls: (gun: Gun) => boolean, status: Gun['status']): Gun[] {
  const posts = draft.batteries.find(draft.ships.get(shipId).batteryId ?? '')?.posts ?? [];
  const guns = posts.map(({ gunId }) => draft.guns.get(gunId)).filter(befalls);
  return guns.map(({ id }) => Object.assign(draft.guns.edit(id), { status }));
}

function record(draft: Draft, guns: Gun[], words: string, hidden: boolean): Gun[] {
  if (guns.length === 0) return guns;
  const text = `${mention(guns, 'was')} ${words}.`;
  draft.log({ ...(hidden ? { text: '', secret: text } : { text }), gunIds: guns.map(({ id }) => id), notable: true });
  return guns;
}

/** Gives the guns that are lost with her, which are all but those that people carry. It happens only once. */
export function goUnder(draft: Draft, shipId: string, hidden = false): Gun[] {
  const { name, sunkWith } = draft.ships.get(shipId);
  if (sunkWith) return [];
  const guns = setStatus(draft, shipId, (gun) => gun.status === 'held' && !aimer(draft, specOf(draft, gun)), 'lost');
  draft.ships.edit(shipId).sunkWith = guns.map(({ id }) => id);
  return record(draft, guns, `lost with ${spokenPlace(name, true)}`, hidden);
}

/** For a ship that has hull again. Gives the guns that come up with her. */
export function refloat(draft: Draft, shipId: string, hidden = false): Gun[] {
  const { name, sunkWith } = draft.ships.get(shipId);
  if (!sunkWith) return [];
  const guns = setStatus(draft, shipId, ({ id, status }) => status === 'lost' && sunkWith.includes(id), 'held');
  draft.ships.edit(shipId).sunkWith = null;
  return record(draft, guns, `raised with ${spokenPlace(name, true)}`, hidden);
}

/** Outside a fight no one counts the turns, so at 0 hull she is gone. */
export function followHull(draft: Draft, shipId: string): void {
  (isSunk(draft.ships.get(shipId)) ? goUnder : refloat)(draft, shipId);
}

/** Guns that are recovered stand on no wreck. They keep their crews, in its battery. */
export function leaveWrecks(draft: Draft, gunIds: string[]): void {
  for (const { id, sunkWith, mounts } of draft.ships.all()) {
    const kept = mounts.filter(({ gunId }) => !gunIds.includes(gunId));
    if (sunkWith && kept.length < mounts.length) draft.ships.edit(id).mounts = kept;
  }
}
