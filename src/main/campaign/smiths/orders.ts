import type { CareOrder, CareQuote } from '../../../shared/contract/smiths';
import { coin, count, number } from '../../../shared/format';
import { JOB, JOB_DONE } from '../../../shared/labels';
import { sumOf } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { Smith } from '../../../shared/model/smith';
import { Refusal } from '../../../shared/result';
import type { CareKind } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { GunSpec } from '../../rules/gun-spec';
import type { Price } from '../../rules/prices';
import { careDays, carePrice, refittedWear } from '../../rules/smiths/care';
import { serviceState } from '../../rules/service';
import { shownWear } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { gunsNamed } from '../new-guns';
import { fightOfGun } from '../running-fights';
import { fitGuns, gunsOf, leftOutIn, sift } from '../sifting';
import { postsOf } from '../stores/party';
import { requireGold } from '../treasury';
import { finishCare } from './finish';
import { backlogOf, hiredSmith, hiredSmiths, whyBeyondCare, whyVoid } from './queues';

const MOST_LINES = 50;

function whyNotNow(campaign: Campaign, gun: Gun, kind?: CareKind, waits = false): string | null {
  const { usedOnce, engine } = weaponKind(campaign.patterns.get(gun.patternId));
  if (usedOnce) return 'is no gun, and is used only once';
  if (engine && kind !== 'refit') return 'is an engine, and needs no care but a refit';
  return whyBeyondCare(gun) ?? (!waits && fightOfGun(campaign, gun.id) ? 'is in a fight' : null);
}

/** The guns that can be worked on today. */
export function workable(campaign: Campaign, gunIds: string[]): { guns: Gun[]; leftOut: string } {
  return fitGuns(campaign, gunIds, (gun) => whyNotNow(campaign, gun));
}

function queuedFor(campaign: Campaign, kind: CareKind): Set<string> {
  const live = campaign.jobs.all().filter((job) => job.kind === kind && !whyVoid(campaign, job));
  return new Set(live.map(({ gunId }) => gunId));
}

/** Those that no smith has in hand. A foe's guns are the foe's to look after. */
export function dueGuns(campaign: Campaign): Gun[] {
  const others = new Set([...queuedFor(campaign, 'service'), ...postsOf(campaign, true).keys()]);
  return campaign.guns
    .all()
    .filter((gun) => !others.has(gun.id) && !whyBeyondCare(gun) && serviceState(specOf(campaign, gun)) !== 'fine');
}

interface Work {
  spec: GunSpec;
  smith: Smith | null;
  days: number;
  price: Price;
}

function planCare(
  campaign: Campaign,
  { kind, gunIds, by }: CareOrder,
): { work: Work[]; skipped: string[]; days: number; cp: number } {
  const smiths = by === 'town' ? [] : by === 'any' ? hiredSmiths(campaign) : [hiredSmith(campaign, by)];
  if (by === 'any' && smiths.length === 0) throw new Refusal('not-allowed', 'No gunsmith is hired.', 'by');
  const queued = by === 'town' ? new Set() : queuedFor(campaign, kind);
  const { guns, skipped } = sift(gunIds ? gunsOf(campaign, gunIds) : dueGuns(campaign), (gun) => {
    const why =
      whyNotNow(campaign, gun, kind, by !== 'town') ??
      (queued.has(gun.id) ? `is already waiting to be ${JOB_DONE[kind]}` : null);
    const futile = kind === 'refit' && refittedWear(specOf(campaign, gun)) === gun.wearParts;
    return why ?? (futile ? 'has no wear that a refit can remove' : null);
  });

  const benches = smiths.map((smith) => ({ smith, busy: backlogOf(campaign, smith.id) }));
  let finished = 0;
  const work = guns.map((gun) => {
    const spec = specOf(campaign, gun);
    const days = careDays(spec, kind);
    const [bench] = benches.toSorted((a, b) => a.busy - b.busy);
    if (bench) bench.busy += days;
    finished = bench ? Math.max(finished, bench.busy) : finished + days;
    return { spec, smith: bench?.smith ?? null, days, price: carePrice(spec, kind) };
  });
  return { work, skipped, days: finished, cp: sumOf(work, ({ price }) => price.cp) };
}

function noteOn(spec: GunSpec, kind: CareKind): string {
  const wear = (parts: number): string => number(shownWear(parts));
  if (kind === 'refit') return `wear ${wear(spec.gun.wearParts)} to ${wear(refittedWear(spec))}`;
  return kind === 'service' ? `${count(spec.gun.shotsSinceService, 'shot')} since service` : '';
}

export function quoteCare(campaign: Campaign, order: CareOrder): CareQuote {
  const { work, skipped, days, cp } = planCare(campaign, order);
  const lines = work.slice(0, MOST_LINES).map(({ spec, smith, days, price }) => ({
    gunId: spec.gun.id,
    name: spec.gun.name,
    note: noteOn(spec, order.kind),
    smith: smith?.name ?? '',
    days,
    bill: price,
  }));
  return { count: work.length, lines, skipped: skipped.slice(0, MOST_LINES), days, cp };
}

export function orderCare(draft: Draft, order: CareOrder & { overrule?: boolean }): Done<{ text: string }> {
  const { kind } = order;
  const { work, skipped, days, cp } = planCare(draft, order);
  if (work.length === 0) throw new Refusal('not-allowed', skipped[0] ?? 'No gun is due for service.');
  if (!order.overrule) requireGold(draft.rules, draft.stores.treasuryCp, cp);
  const named = gunsNamed(work.map(({ spec }) => spec.gun));
  const ids = new Set(work.map(({ spec }) => spec.gun.id));
  // Work done elsewhere, or given to another smith, is not done twice.
  for (const job of draft.jobs.all()) if (job.kind === kind && ids.has(job.gunId)) draft.jobs.remove(job.id);

  if (order.by !== 'town') {
    for (const { spec, smith, days: daysLeft, price } of work) {
      draft.jobs.put({
        id: draft.newId(),
        kind,
        gunId: spec.gun.id,
        smithId: smith?.id ?? null,
        rank: 0,
        daysLeft,
        cp: price.cp,
      });
    }
    const text = `${named} will be ${JOB_DONE[kind]} once ${count(days, 'day has', 'days have')} passed.`;
    return done(`Queue ${named} to be ${JOB_DONE[kind]}`, { text: text + leftOutIn(skipped) });
  }

  const results = work.map(({ spec, price }) =>
    finishCare(draft, { gunId: spec.gun.id, kind, cp: price.cp, smith: null, day: draft.header.day }),
  );
  const finds = results.filter(({ found }) => found).length;
  const summary = `A town smith ${JOB_DONE[kind]} ${named}${finds ? ` and found something in ${number(finds)}` : ''}.`;
  const fee = draft.rules.tracking.gold.value ? ` It cost ${coin(cp)}.` : '';
  return done(`${JOB[kind]} ${named}`, {
    text: (results.length === 1 ? results[0]?.text : summary) + fee + leftOutIn(skipped),
  });
}
