import { Refusal } from '../../../shared/result';
import type { Draft } from '../draft';
import { followBatteries } from '../platforms/platforms';
import { runningFights } from '../running-fights';

export function leaveBatteries(draft: Draft, ids: string[]): void {
  const gone = new Set(ids);
  for (const { name, stations } of runningFights(draft)) {
    const fightGun = stations.find(({ gunId }) => gone.has(gunId));
    if (!fightGun) continue;
    throw new Refusal('not-allowed', `${draft.guns.get(fightGun.gunId).name} is in “${name}”. End that fight first.`);
  }
  for (const { id, posts } of draft.batteries.all()) {
    const kept = posts.filter((post) => !gone.has(post.gunId));
    if (kept.length < posts.length) draft.batteries.edit(id).posts = kept;
  }
  followBatteries(draft);
}

export function leaveQueues(draft: Draft, ids: string[]): void {
  const gone = new Set(ids);
  for (const job of draft.jobs.all()) if (gone.has(job.gunId)) draft.jobs.remove(job.id);
}
