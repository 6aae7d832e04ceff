import { count } from '../../../shared/format';
import { JOB_DONE } from '../../../shared/labels';
import type { Job, Smith } from '../../../shared/model/smith';
import { weather } from '../../rules/wear';
import type { Draft } from '../draft';
import { stockOutfit } from '../outfit';
import { finishCare } from './finish';
import { leisureOf } from './leisure';
import { queueOf, whyVoid } from './queues';
import { mention } from '../../rules/mentions';

export interface WorkReport {
  done: string[];
  notDone: string[];
  /** What hired smiths did once their queues ran out. */
  leisure: string[];
  /** The days of the span for which a gun is not to be weathered, since it was refitted or arrived only then. */
  weathered: Map<string, number>;
}

function deliver(draft: Draft, job: Job, smith: Smith | null, day: number): string {
  const gun = draft.guns.edit(job.gunId);
  gun.status = 'held';
  gun.madeDay = day;
  stockOutfit(draft, [gun]);
  const text = smith ? `${smith.name} finished ${mention(gun)}.` : `${mention(gun)} arrived from the foundry.`;
  draft.log({ text, day, gunIds: [gun.id], notable: true });
  return text;
}

function finish(draft: Draft, job: Job, smith: Smith | null, after: number, report: WorkReport): void {
  const { kind, gunId, cp } = job;
  const day = draft.header.day + after;
  if (kind === 'refit') {
    // What a refit removes depends on the wear of that very day.
    const gun = draft.guns.edit(gunId);
    weather(gun, after - (report.weathered.get(gunId) ?? 0), gun.keeping, draft.rules);
  }
  if (kind === 'refit' || kind === 'build') report.weathered.set(gunId, after);
  report.done.push(
    kind === 'build' ? deliver(draft, job, smith, day) : finishCare(draft, { gunId, kind, cp, smith, day }).text,
  );
  draft.jobs.remove(job.id);
}

/** A hired smith takes one job after another; the town's foundries work side by side. */
function workQueue(draft: Draft, smith: Smith | null, days: number, report: WorkReport): void {
  let busy = 0;
  for (const job of queueOf(draft, smith?.id ?? null)) {
    const leave = (why: string): void =>
      void report.notDone.push(`${mention({ id: job.gunId })} was not ${JOB_DONE[job.kind]}: ${why}.`);
    const never = whyVoid(draft, job);
    if (never) {
      leave(never);
      draft.jobs.remove(job.id);
      continue;
    }
    const starts = smith ? busy : 0;
    busy = starts + job.daysLeft;
    if (busy <= days) finish(draft, job, smith, busy, report);
    else {
      leave(`${smith?.name ?? 'the foundry'} needs ${count(busy - days, 'more day')}`);
      if (starts < days) draft.jobs.edit(job.id).daysLeft = busy - days;
    }
  }
  if (smith && !smith.dismissed) report.leisure.push(...leisureOf(draft, smith, days - busy));
}

/** Does the work of so many days from today. Call it before guns are weathered and the day is advanced. */
export function workDays(draft: Draft, days: number): WorkReport {
  const report: WorkReport = { done: [], notDone: [], leisure: [], weathered: new Map() };
  for (const smith of draft.smiths.all()) {
    workQueue(draft, smith, days, report);
    if (smith.dismissed) draft.smiths.remove(smith.id);
  }
  workQueue(draft, null, days, report);
  return report;
}
