import { sumOf } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { Job, Smith } from '../../../shared/model/smith';
import { Refusal } from '../../../shared/result';
import type { Campaign } from '../campaign';

export function hiredSmiths(campaign: Campaign): Smith[] {
  return campaign.smiths.all().filter((smith) => !smith.dismissed);
}

export function hiredSmith(campaign: Campaign, id: string): Smith {
  const smith = campaign.smiths.get(id);
  if (smith.dismissed) throw new Refusal('not-allowed', `${smith.name} has been dismissed.`);
  return smith;
}

/** In the order that the work will be done. Null for the town's commissions. */
export function queueOf(campaign: Campaign, smithId: string | null): Job[] {
  return campaign.jobs
    .all()
    .filter((job) => job.smithId === smithId)
    .sort((a, b) => a.rank - b.rank);
}

/** Why nobody can work on the gun, to follow "it", or null. */
export function whyBeyondCare(gun: Gun): string | null {
  if (gun.wrecked) return 'is wrecked';
  return { held: null, ordered: 'has not arrived', sold: 'was sold', lost: 'is lost', troop: 'has not been looted' }[
    gun.status
  ];
}

/** Why a job will never be done, or null. */
export function whyVoid(campaign: Campaign, job: Job): string | null {
  const gun = campaign.guns.get(job.gunId);
  if (job.kind === 'build') return gun.status === 'ordered' ? null : 'it is no longer on order';
  const smith = job.smithId === null ? null : campaign.smiths.get(job.smithId);
  if (smith?.dismissed) return `${smith.name} was dismissed`;
  const why = whyBeyondCare(gun);
  return why && `it ${why}`;
}

/** The days of work that wait for a smith. */
export function backlogOf(campaign: Campaign, smithId: string): number {
  return sumOf(queueOf(campaign, smithId), (job) => (whyVoid(campaign, job) ? 0 : job.daysLeft));
}
