import type { Draft } from '../draft';

export function leaveBatteries(draft: Draft, ids: string[]): void {
  const gone = new Set(ids);
  for (const { id, posts } of draft.batteries.all()) {
    const kept = posts.filter((post) => !gone.has(post.gunId));
    if (kept.length < posts.length) draft.batteries.edit(id).posts = kept;
  }
}

export function leaveQueues(draft: Draft, ids: string[]): void {
  const gone = new Set(ids);
  for (const job of draft.jobs.all()) if (gone.has(job.gunId)) draft.jobs.remove(job.id);
}
