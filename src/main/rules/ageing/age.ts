import type { PastOrder } from '../../../shared/contract/ageing';
import { count, number, percent } from '../../../shared/format';
import type { Working } from '../../../shared/model/log';
import { GRADES, type Flaw } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { possibleFlaws } from '../building/rolls';
import { burstChance } from '../bursting';
import type { Dice } from '../dice';
import type { GunSpec } from '../gun-spec';
import { HOUSE } from '../sources';
import { bounded, term, total } from '../totals';
import { gradeOf } from '../wear';
import { historyOf, type Happening } from './history';
import { liveThrough, specAfter, rollShots, survivalOf, type Past, type Survival } from './past';

const MOST_SUGGESTED_SHOTS = 1_000_000;

/** A wreck fires no more, and a charge is gone once it is used. */
function pastFor({ gun, pattern, rules }: GunSpec, order: PastOrder): Past {
  const suggested = weaponKind(pattern).usedOnce ? 0 : Math.round(order.years * rules.ageing.shotsPerYear.value);
  return {
    days: order.years * rules.calendar.year.value,
    shots: gun.wrecked ? 0 : (order.shots ?? Math.min(suggested, MOST_SUGGESTED_SHOTS)),
    keeping: order.keeping,
    experienced: order.experienced,
    serviceEvery: order.serviceEvery === undefined ? rules.burst.safeShots.value : order.serviceEvery,
  };
}

export interface Aged {
  /** A copy of the gun, after its past. */
  spec: GunSpec;
  past: Past;
  survival: Survival;
  burstAt: number | null;
  flaw: Flaw | null;
  flawPercent: number;
  /** The flaws that it does not have already. */
  openFlaws: Flaw[];
  history: Happening[];
  working: Working;
}

/** Gives the gun a past that ends on the day it was first known. The flaw has its own dice, to be rerolled alone. */
export function aged(before: GunSpec, order: PastOrder, dice: Dice, flawDice: Dice): Aged {
  const past = pastFor(before, order);
  const burstAt = order.mode === 'rolled' ? rollShots(before, past, dice) : null;
  const gun = { ...before.gun };
  const spec = { ...before, gun };
  liveThrough(spec, past, burstAt === null ? past.shots : burstAt - 1);
  gun.wrecked ||= burstAt !== null;
  gun.madeDay -= Math.round(past.days);

  const gradesLost = GRADES.indexOf(gradeOf(spec)) - GRADES.indexOf(gradeOf(before));
  const chance = bounded(total([term(before.rules.ageing.flaw, gradesLost)]), 0, 100, HOUSE);
  const openFlaws = possibleFlaws(spec).filter((flaw) => !gun.traits.some(({ kind }) => kind === flaw));
  const firstDie = flawDice.rolled.length;
  const rolled = openFlaws.length > 0 && flawDice.under(gun.id, 'flaw', chance.value) ? flawDice.pick(openFlaws) : null;
  const flaw = order.flaw === undefined ? rolled : (openFlaws.find((open) => open === order.flaw) ?? null);
  if (flaw) gun.traits = [...gun.traits, { kind: flaw, found: false }];

  const working: Working = { title: gun.name, totals: [], dice: [] };
  if (burstAt !== null) {
    working.totals.push({ label: 'Burst', ...burstChance(specAfter(before, past, burstAt - 1), past) });
    working.dice.push(...dice.rolled.filter(({ purpose }) => purpose === 'burst').slice(-1));
  }
  if (order.flaw === undefined && chance.value > 0) {
    working.totals.push({ label: 'Flaw', ...chance });
    working.dice.push(...flawDice.rolled.slice(firstDie));
  }
  const history = historyOf(before, past, burstAt, dice);
  const survival = survivalOf(before, past);
  return { spec, past, survival, burstAt, flaw, flawPercent: chance.value, openFlaws, history, working };
}

/** `35.7%`, or `1 in 4,200`. Longer odds than a billion to one mean nothing more at the table. */
function oddsInWords(log10: number): string {
  if (log10 >= -2) return percent(10 ** log10);
  return log10 > -9 ? `1 in ${number(Number((10 ** -log10).toPrecision(2)))}` : 'less than one in a billion';
}

export function survivalInWords({ spec, survival, past }: Aged): string {
  if (weaponKind(spec.pattern).engine) return `It loosed ${count(past.shots, 'shot')}.`;
  if (past.shots === 0) return 'It fired no shot, so it ran no risk.';
  if (survival.log10 === 0) return 'It was never at risk of bursting.';
  if (survival.doomedAt)
    return `No gun could survive this past: shot ${number(survival.doomedAt)} is certain to burst it.`;
  return `Its chance of firing ${count(past.shots, 'shot')} without bursting was ${oddsInWords(survival.log10)}.`;
}
