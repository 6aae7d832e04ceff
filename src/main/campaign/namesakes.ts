import type { Gun } from '../../shared/model/gun';
import { changedGuns } from './armory/changed-guns';
import { inArmory, type Campaign } from './campaign';
import { DraftTable } from './draft-table';

const stemOf = (name: string): string => name.replace(/[ \d]+$/, '');

/** The ids of a campaign's saved guns by the stems of their names, as of the list `guns`. */
const indexes = new WeakMap<Campaign['guns'], { guns: Gun[]; ids: Map<string, Set<string>> }>();

function idsByStem(saved: Campaign['guns']): Map<string, Set<string>> {
  const { guns: before, ids } = indexes.get(saved) ?? { guns: [], ids: new Map<string, Set<string>>() };
  const guns = saved.all();
  const { gone, come } = changedGuns(before, guns);
  for (const { id, name } of gone) ids.get(stemOf(name))?.delete(id);
  for (const { id, name } of come) {
    const stem = stemOf(name);
    ids.set(stem, (ids.get(stem) ?? new Set<string>()).add(id));
  }
  indexes.set(saved, { guns, ids });
  return ids;
}

/** The armory's guns whose names differ from this one by a number at most, found without going through them all. */
export function namesakesOf({ guns }: Campaign, name: string): Gun[] {
  const [saved, touched] = guns instanceof DraftTable ? [guns.base, guns.touchedIds] : [guns, []];
  const stem = stemOf(name);
  return [...new Set([...(idsByStem(saved).get(stem) ?? []), ...touched])]
    .flatMap((id) => guns.find(id) ?? [])
    .filter((gun) => inArmory(gun) && stemOf(gun.name) === stem);
}
