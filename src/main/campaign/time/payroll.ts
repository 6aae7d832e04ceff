import type { Expense, Payroll } from '../../../shared/contract/time';
import { count, number } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import { SKILL } from '../../../shared/labels';
import type { Battery } from '../../../shared/model/battery';
import { TRADES, type Trade } from '../../../shared/model/stores';
import type { Term } from '../../../shared/totals';
import { copper, gold } from '../../../shared/units';
import { crewWage, tradeOf } from '../../rules/crews';
import type { Rules } from '../../rules/rulebook/rules';
import { wageOf } from '../../rules/smiths/wages';
import { DM } from '../../rules/sources';
import { multiplier, plain, term } from '../../rules/totals';
import { nextPayDay, payDays } from '../../rules/pay-days';
import { countedOnce } from '../batteries/gunners';
import { specOf, type Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { hiredSmiths } from '../smiths/queues';
import { transact } from '../treasury';

/** Its cost is for one month. */
interface Payee extends Expense {
  about: string;
  terms: Term[];
  hiredDay: number;
  batteryId?: string;
}

function menOf(rules: Rules, trade: Trade, men: number): string {
  return count(men, rules.pay[trade].label.toLowerCase(), trade === 'manAtArms' ? 'men-at-arms' : undefined);
}

function crewsOf(campaign: Campaign, { id, name, posts }: Battery): Payee {
  const { rules, stores, header } = campaign;
  const crews = countedOnce(campaign, posts).map(({ gunId, crew }) => {
    const spec = specOf(campaign, gunId);
    return { men: crew.men, cp: crewWage(spec, crew), trade: crew.wageCp === null ? tradeOf(spec) : null };
  });
  const paid = crews.filter(({ cp }) => cp > 0);
  const sum = (some: typeof crews, key: 'men' | 'cp'): number => sumOf(some, (crew) => crew[key]);
  return {
    text: name,
    about: count(sum(paid, 'men'), 'gunner'),
    cp: sum(paid, 'cp'),
    terms: [...groupBy(paid, ({ trade }) => trade)].map(([trade, some]) =>
      trade
        ? plain(menOf(rules, trade, sum(some, 'men')), gold(sum(some, 'cp')), rules.pay[trade])
        : plain('At a wage set by the DM', gold(sum(some, 'cp')), DM),
    ),
    hiredDay: stores.mustered[id] ?? header.day,
    batteryId: id,
  };
}

function payeesOf(campaign: Campaign): Payee[] {
  const { rules, stores, batteries } = campaign;
  const smiths = hiredSmiths(campaign).map((smith): Payee => {
    const { cp, terms } = wageOf(smith, rules);
    return { text: smith.name, about: `${SKILL[smith.skill]} gunsmith`, cp, terms, hiredDay: smith.hiredDay };
  });
  const crews = batteries.all().flatMap((battery) => (battery.foe ? [] : crewsOf(campaign, battery)));
  const hirelings = stores.hirelings.map(({ trade, men, hiredDay }): Payee => {
    const wage = rules.pay[trade];
    const terms = [term(wage), multiplier('Men', men, wage)];
    return {
      text: menOf(rules, trade, men),
      about: `Hired on day ${hiredDay}`,
      cp: men * copper(wage.value),
      terms,
      hiredDay,
    };
  });
  return [...smiths, ...crews, ...hirelings].filter(({ cp }) => cp > 0);
}

export function payrollOf(campaign: Campaign): Payroll {
  const { rules, stores, header } = campaign;
  const payees = payeesOf(campaign);
  return {
    payees: payees.map(({ text, about, cp, terms, hiredDay }) => ({
      text,
      about,
      cp,
      terms,
      payDay: nextPayDay(hiredDay, header.day, rules),
    })),
    monthlyCp: sumOf(payees, ({ cp }) => cp),
    trades: TRADES.map((trade) => ({
      trade,
      men: sumOf(stores.hirelings, (hired) => (hired.trade === trade ? hired.men : 0)),
      wage: rules.pay[trade],
    })),
  };
}

/** Puts new batteries on the books as of today, and pays each wage of the coming days on its own pay day. */
export function payWages(draft: Draft, days: number): Expense[] {
  const { rules, header, stores, batteries } = draft;
  const payees = payeesOf(draft);
  // A battery keeps its pay day while it draws no pay, or it would be paid again for a month already paid.
  stores.mustered = Object.fromEntries([
    ...Object.entries(stores.mustered).filter(([id]) => batteries.find(id)),
    ...payees.flatMap(({ batteryId, hiredDay }) => (batteryId ? [[batteryId, hiredDay] as const] : [])),
  ]);
  return payees.flatMap(({ text, cp, terms, hiredDay, batteryId }) => {
    const payFor = (months: number): string =>
      `${months === 1 ? 'A month’s' : `${number(months)} months’`} pay for ${batteryId ? 'the crews of ' : ''}${text}`;
    const payments = payDays(hiredDay, header.day, days, rules);
    for (const { day, months } of rules.tracking.gold.value ? payments : [])
      transact(draft, -cp * months, { text: `${payFor(months)}.`, day });
    const months = sumOf(payments, (payment) => payment.months);
    const times = multiplier('Months begun', months, rules.calendar.month);
    return months > 0 ? { text: payFor(months), cp: cp * months, terms: [...terms, times] } : [];
  });
}

/** New men's months run from today. The last hired are the first let go. */
export function setHirelings(draft: Draft, trade: Trade, men: number): Done<null> {
  const { stores, header, rules } = draft;
  let wanted = men;
  let letGo = 0;
  for (const hired of stores.hirelings.filter((other) => other.trade === trade)) {
    const kept = Math.min(hired.men, wanted);
    letGo += hired.men - kept;
    wanted -= kept;
    hired.men = kept;
  }
  if (wanted > 0) {
    const today = stores.hirelings.find((hired) => hired.trade === trade && hired.hiredDay === header.day);
    if (today) today.men += wanted;
    else stores.hirelings.push({ trade, men: wanted, hiredDay: header.day });
    draft.log({ text: `Hired ${menOf(rules, trade, wanted)}.` });
  } else if (letGo > 0) {
    stores.hirelings = stores.hirelings.filter((hired) => hired.men > 0);
    draft.log({ text: `Dismissed ${menOf(rules, trade, letGo)}.` });
  }
  return done(`${wanted > 0 ? 'Hire' : 'Dismiss'} ${menOf(rules, trade, wanted || letGo)}`);
}

/** For when the calendar is renumbered, which must bring no pay day nearer and put none off. */
export function shiftPayDays(draft: Draft, days: number): void {
  const { stores, smiths } = draft;
  for (const { id } of smiths.all()) smiths.edit(id).hiredDay += days;
  for (const hired of stores.hirelings) hired.hiredDay += days;
  for (const [id, day] of Object.entries(stores.mustered)) stores.mustered[id] = day + days;
}
