import type { Gun } from '../../../shared/model/gun';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../figures';
import type { GunSpec } from '../gun-spec';
import { roundOf, tidy } from './timing';

/** All that decides when a gun fires next, chores apart. */
export interface Loading {
  /** It is loaded in the round in which this falls. */
  readyAt: number;
  /** Shots gone from a gun that holds several. */
  emptied: number;
  firedOn: Gun['firedOn'];
  /** A charge or a trap that has had its one shot. */
  spent?: boolean;
}

/** The day of a fight's first round, and the campaign's, which may have run ahead of the fight. */
export interface Days {
  began: number;
  today: number;
}

export function dayOf({ began, today }: Days, round: number): number {
  return Math.max(today, began + Math.floor((round - 1) / ROUNDS_PER_DAY));
}

function shotsOn(firedOn: Gun['firedOn'], day: number): number {
  return firedOn?.day === day ? firedOn.shots : 0;
}

export function isSpentForDay(spec: GunSpec, day: number): boolean {
  return shotsOn(spec.gun.firedOn, day) >= (figure(spec, 'shotsPerDay') || Infinity);
}

export function firedOnAfter(spec: GunSpec, day: number): Gun['firedOn'] {
  const { firedOn } = spec.gun;
  return figure(spec, 'shotsPerDay') ? { day, shots: shotsOn(firedOn, day) + 1 } : firedOn;
}

/** When a gun fires. Volleys, quick fire, the timeline, the forecast and the balance all go by it. */
export interface Schedule {
  /** The first round, from this one on, in which it can fire; Infinity if it never can. */
  nextRound(loading: Loading, from: number): number;
  /** It opens fire in this round: how it stands after each shot that it then gets off, should that be the last. */
  shotsIn(loading: Loading, round: number): Loading[];
}

/** `pace` is the rounds to a reload, or null where no one can reload it. */
export function scheduleOf(spec: GunSpec, pace: number | null, days: Days): Schedule {
  const { usedOnce, trap } = weaponKind(spec.pattern);
  const holds = figure(spec, 'holds');
  const perDay = figure(spec, 'shotsPerDay');
  const perRound = Math.max(figure(spec, 'shotsPerRound'), Math.ceil(1 / (pace ?? 1)));
  const reload = (pace ?? Infinity) + (holds > 1 ? spec.rules.repeater.refill.value : 0);

  function nextRound({ readyAt, firedOn, spent }: Loading, from: number): number {
    const round = spent ? Infinity : Math.max(from, roundOf(readyAt));
    const day = dayOf(days, round);
    return perDay && shotsOn(firedOn, day) >= perDay ? (day + 1 - days.began) * ROUNDS_PER_DAY + 1 : round;
  }

  function shotsIn(loading: Loading, round: number): Loading[] {
    const day = dayOf(days, round);
    const shots: Loading[] = [];
    let now = loading;
    do {
      const emptied = now.emptied + 1 < holds ? now.emptied + 1 : 0;
      now = {
        readyAt: emptied ? now.readyAt : tidy(Math.max(now.readyAt, round) + reload),
        emptied,
        firedOn: perDay ? { day, shots: shotsOn(now.firedOn, day) + 1 } : null,
        spent: usedOnce || trap,
      };
      shots.push(now.readyAt >= round + 1 ? now : { ...now, readyAt: round + 1 });
    } while (shots.length < perRound && nextRound(now, round) === round);
    return shots;
  }

  return { nextRound, shotsIn };
}
