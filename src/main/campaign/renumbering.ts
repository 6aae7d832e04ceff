import type { Campaign } from './campaign';
import { namesakesOf } from './namesakes';
import { lastNumber, numbered } from './new-guns';

/**
 * Names for guns that the armory has. An enemy's also go on from the rest of their own battery, as if they had come
 * together, but from no other secret gun: a prize's number must not tell of guns elsewhere.
 */
export function renumbered(campaign: Campaign, ids: readonly string[], name: string): string[] {
  const { guns, batteries } = campaign;
  const renamed = new Set(ids);
  const secret = ids.every((id) => guns.get(id).stage !== 'known');
  const theirs = batteries.all().filter(({ foe, posts }) => foe && posts.some(({ gunId }) => renamed.has(gunId)));
  const comrades = new Set(secret ? theirs.flatMap(({ posts }) => posts.map(({ gunId }) => gunId)) : []);
  const others = namesakesOf(campaign, name).filter(({ id }) => !renamed.has(id));
  return numbered(name, ids.length, lastNumber(others, name, comrades));
}
