import type { Gun } from '../../../shared/model/gun';
import { inArmory } from '../campaign';

/**
 * The armory's guns that are only in the one list or only in the other, both in the order of their ids. A saved row
 * never changes in place, so one that is the same object is not even read: 10,000 are gone through in no time.
 */
export function changedGuns(before: readonly Gun[], now: readonly Gun[]): { gone: Gun[]; come: Gun[] } {
  const [gone, come]: [Gun[], Gun[]] = [[], []];
  for (let old = 0, at = 0; old < before.length || at < now.length;) {
    const was = before[old];
    const is = now[at];
    if (was === is) {
      old++;
      at++;
    } else if (was && (!is || was.id <= is.id)) gone.push(before[old++] as Gun);
    else come.push(now[at++] as Gun);
  }
  return { gone: gone.filter(inArmory), come: come.filter(inArmory) };
}
