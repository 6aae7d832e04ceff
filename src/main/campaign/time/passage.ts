import type { Parsed } from '../../../shared/contract';
import type { Expense } from '../../../shared/contract/time';
import { count } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import { JOB_DONE } from '../../../shared/labels';
import type { Gun } from '../../../shared/model/gun';
import { KEEPINGS, type Grade } from '../../../shared/terms';
import { daysToDry, dry, powderHeld, travel } from '../../rules/stores/powder';
import { gradeAt, inService, wearFromTime, wearOf, weather } from '../../rules/wear';
import type { Draft } from '../draft';
import { openFight } from '../fights/field';
import { passNight } from '../fights/night';
import { runningFights } from '../running-fights';
import { dueGuns } from '../smiths/orders';
import { whyVoid } from '../smiths/queues';
import { workDays, type WorkReport } from '../smiths/work';
import { drillCrews, type Drilled } from './drill';
import { payWages } from './payroll';
import { repairAll, type Repaired } from './repairs';
import { restPeople, type Rested } from './rest';

export type Span = Parsed<'time.plan'>;

/** What became of the powder, in thousandths of a pound. */
interface PowderNews {
  spoiled: number;
  dried: number;
  damp: number;
  whyDamp: string;
}

export interface Passage {
  /** Empty where gold is not tracked. */
  expenses: Expense[];
  cp: number;
  work: WorkReport;
  /** Due for service, and in no queue. */
  neglected: Gun[];
  drills: Drilled[];
  repairs: Repaired[];
  rested: Rested[];
  powder: PowderNews;
  /** How many guns have worn. */
  aged: number;
  regraded: Map<Grade, Gun[]>;
}

function keepPowder({ stores, rules }: Draft, { days, travelling, dryPowder }: Span): PowderNews {
  if (!travelling) stores.daysTravelled = 0;
  if (!rules.tracking.supplies.value) return { spoiled: 0, dried: 0, damp: 0, whyDamp: '' };
  const spoiled = travelling ? travel(stores, days, rules) : 0;
  const dried = !travelling && dryPowder ? dry(stores, days, rules) : 0;
  const resting = dryPowder
    ? `it needs ${count(daysToDry(stores, rules), 'more day')} in the trays`
    : 'it was not set out';
  const whyDamp = travelling ? 'it cannot be dried on the road' : resting;
  return { spoiled, dried, damp: powderHeld(stores, 'damp'), whyDamp };
}

function ageGuns(draft: Draft, days: number, { weathered }: WorkReport): Pick<Passage, 'aged' | 'regraded'> {
  const { guns, rules, weathering } = draft;
  const worked = new Set(guns.changes().map(({ id }) => id));
  const grade = (gun: Gun): Grade => gradeAt(wearOf(gun), rules);
  const worse: Gun[] = [];
  let aged = 0;
  for (const was of guns.all().filter(inService)) {
    const gun = { ...was };
    weather(gun, days - (weathered.get(gun.id) ?? 0), gun.keeping, rules);
    if (gun.wearParts !== was.wearParts) aged += 1;
    if (grade(gun) !== grade(was)) worse.push(gun);
    // The others are not written: they follow from the sums below.
    if (worked.has(gun.id)) guns.put(gun);
  }
  draft.weathering = Object.fromEntries(
    KEEPINGS.map((keeping) => [keeping, (weathering[keeping] ?? 0) + wearFromTime(days, keeping, rules)]),
  );
  return { aged, regraded: groupBy(worse, grade) };
}

/** Pays for the days and does their work, whatever the treasury holds. Every open fight but `awakeId` has its night. */
export function passDays(draft: Draft, span: Span, awakeId?: string): Passage {
  const { days } = span;
  const powder = keepPowder(draft, span);

  // A commission was paid for when it was ordered.
  const billable = draft.jobs.all().filter((job) => job.kind !== 'build' && !whyVoid(draft, job));
  const [wages, work] = draft.logByDay(() => [payWages(draft, days), workDays(draft, days)] as const);
  const billed = billable.filter((job) => job.cp > 0 && !draft.jobs.find(job.id));
  const fees = [...groupBy(billed, ({ kind }) => kind)].map(([kind, jobs]) => ({
    text: `Fees for ${count(jobs.length, 'gun')} ${JOB_DONE[kind]}`,
    cp: sumOf(jobs, (job) => job.cp),
  }));
  const expenses = draft.rules.tracking.gold.value ? [...wages, ...fees] : [];
  const cp = sumOf(expenses, (charge) => charge.cp);

  const servicedIds = billable.flatMap(({ id, kind, gunId }) =>
    kind === 'service' && !draft.jobs.find(id) ? gunId : [],
  );
  for (const { id } of runningFights(draft).filter((fight) => fight.id !== awakeId)) {
    passNight(openFight(draft, id), { days, servicedIds, paidCp: cp });
  }

  const drills = drillCrews(draft, days);
  const repairs = repairAll(draft, days);
  const rested = span.travelling ? [] : restPeople(draft, days);
  draft.header.day += days;
  return {
    expenses,
    cp,
    work,
    neglected: dueGuns(draft),
    drills,
    repairs,
    rested,
    powder,
    ...ageGuns(draft, days, work),
  };
}
