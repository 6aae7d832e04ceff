import { capital, count } from '../../../shared/format';
import type { BatteryGun } from '../../../shared/model/battery';
import type { Fight, Position, FightGun } from '../../../shared/model/fight';
import type { Decision } from '../../../shared/model/shot';
import type { Target } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { outOfRange, type SightedTarget } from '../../rules/firing/aiming';
import { dayOf, isSpentForDay, scheduleOf, type Days, type Loading, type Schedule } from '../../rules/firing/schedule';
import { isDown } from '../../rules/firing/targets';
import { followsMovement, roundOf } from '../../rules/firing/timing';
import type { GunSpec } from '../../rules/gun-spec';
import { reloadRounds } from '../../rules/reloading';
import type { Rules } from '../../rules/rulebook/rules';
import { lacking } from '../../rules/supplies';
import { unfit } from '../batteries/battery-guns';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';

/** Why a gun does not fire. */
export interface Hindrance {
  text: string;
  kind: 'unfit' | 'unmanned' | 'wait' | 'aim' | 'supplies';
  /** The DM can fire it regardless. */
  overrulable?: boolean;
}

/** One gun as it stands at this moment of a fight. */
export interface GunState extends BatteryGun {
  fightGun: FightGun;
  foe: boolean;
  spec: GunSpec;
  target: Target | undefined;
  sighted: SightedTarget | undefined;
  /** Rounds to a reload with the men it has now; null if they are too few. */
  pace: number | null;
  schedule: Schedule;
  /** At that pace; it is ready at Infinity if it never will be. */
  loading: Loading;
  /** The first round in which neither loading nor any chore holds it back; Infinity if there is none. */
  readyIn: number;
  /** The worst first. Empty when it can fire. */
  hindrances: Hindrance[];
}

/** The fight, as the command's own to change. */
export function openFight(draft: Draft, id: string): Fight {
  const fight = draft.fights.get(id);
  if (fight.ending) throw new Refusal('not-allowed', `“${fight.name}” is over.`);
  return draft.fights.put(structuredClone(fight));
}

export function daysOf({ header }: Campaign, fight: Fight): Days {
  return { began: fight.day, today: header.day };
}

/** How many rounds in a row the position will have fired, if it fires in this one. */
export function firingRun({ smoke }: Position, round: number): number {
  if (smoke.round === round) return smoke.run;
  return smoke.round === round - 1 ? smoke.run + 1 : 1;
}

export function smokeBands({ smoke }: Rules, position: Position, round: number): number {
  const run = firingRun(position, round);
  return !smoke.gathers.value || run < 2 ? 0 : (run === 2 ? smoke.second : smoke.third).value;
}

export function decisionOf({ modifier, needed }: FightGun, decision: Decision = {}): Decision {
  return { ...decision, modifier: decision.modifier ?? modifier, needed: decision.needed ?? needed ?? undefined };
}

/** The work that is left takes longer or shorter as the crew changes. */
function loadedAtPace({ readyAt, pace: reckoned, emptied }: FightGun, pace: number | null, round: number): number {
  if (roundOf(readyAt) <= round || emptied > 0 || pace === reckoned) return readyAt;
  return pace === null ? Infinity : round + Math.ceil(((readyAt - round) * pace) / reckoned - 1e-9);
}

function aimHindrance({ spec, load, target, sighted }: Omit<GunState, 'hindrances'>): Hindrance | null {
  if (!target || !sighted) return { kind: 'aim', text: 'No target' };
  if (isDown(target)) return { kind: 'aim', text: 'Target is down' };
  const range = outOfRange(spec, sighted, load);
  if (range) return { kind: 'aim', text: range === 'too-far' ? 'Out of range' : 'Target too near', overrulable: true };
  if (sighted.movement === 'still' || followsMovement(spec)) return null;
  return { kind: 'aim', text: 'Too heavy to follow it', overrulable: true };
}

function hindrancesOf(campaign: Campaign, fight: Fight, gun: Omit<GunState, 'hindrances'>): Hindrance[] {
  const { fightGun, spec, crew, load, foe, loading } = gun;
  const { chore, emptied } = fightGun;
  const wreck = unfit(spec);
  if (wreck) return [{ kind: 'unfit', text: wreck }];
  const { trap } = weaponKind(spec.pattern);
  const lacks = !foe && lacking(campaign.stores, spec, load);
  const spent = isSpentForDay(spec, dayOf(daysOf(campaign, fight), fight.round));
  const wait = (doing: string, until: number): Hindrance | false =>
    until > fight.round &&
    until < Infinity && { kind: 'wait', text: `${doing}: ${count(until - fight.round, 'round')}` };
  const found: (Hindrance | false | null)[] = [
    trap && emptied > 0 && { kind: 'unmanned', text: 'Sprung' },
    !trap && crew.men === 0 && { kind: 'unmanned', text: 'Unmanned' },
    loading.readyAt === Infinity && { kind: 'unmanned', text: 'Too few men to load' },
    lacks ? { kind: 'supplies', text: capital(lacks) } : null,
    chore && wait(capital(chore.kind), chore.until),
    spent && { kind: 'wait', text: `Has fired its ${figure(spec, 'shotsPerDay')} today`, overrulable: true },
    wait(emptied > 0 ? 'Fired' : 'Loading', roundOf(loading.readyAt)),
    aimHindrance(gun),
  ];
  return found.filter((hindrance) => !!hindrance);
}

/** Neither time nor a new target will mend it. */
export const silences = ({ kind }: Hindrance): boolean => kind === 'unfit' || kind === 'unmanned';

/** Every gun of the fight, in its order. */
export function gunStates(campaign: Campaign, fight: Fight): GunState[] {
  const targets = new Map(fight.targets.map((target) => [target.id, target]));
  const batteryGuns = new Map(
    fight.positions.flatMap((position) => {
      const { posts, foe } = campaign.batteries.get(position.batteryId);
      return posts.map((batteryGun) => [batteryGun.gunId, { batteryGun, foe, position }] as const);
    }),
  );
  return fight.stations.flatMap((fightGun) => {
    const inBattery = batteryGuns.get(fightGun.gunId);
    if (!inBattery) return [];
    const { batteryGun, foe, position } = inBattery;
    const spec = specOf(campaign, fightGun.gunId);
    const target = targets.get(fightGun.targetId ?? '');
    const sighted = target && {
      ...target,
      range: fightGun.yards ?? target.yards,
      indoors: fight.indoors,
      smoke: smokeBands(campaign.rules, position, fight.round),
      rangedIn: fightGun.laidOn === target.id,
      fromParapet: position.parapet,
    };
    const pace = reloadRounds(spec, batteryGun.crew.men, batteryGun.load);
    const readyAt = loadedAtPace(fightGun, pace, fight.round);
    const schedule = scheduleOf(spec, pace, daysOf(campaign, fight));
    const loading = { readyAt, emptied: fightGun.emptied, firedOn: spec.gun.firedOn };
    const readyIn = schedule.nextRound(loading, Math.max(fight.round, fightGun.chore?.until ?? 0));
    const gun = { ...batteryGun, fightGun, foe, spec, target, sighted, pace, schedule, loading, readyIn };
    return { ...gun, hindrances: hindrancesOf(campaign, fight, gun) };
  });
}

export function isReady({ fightGun, hindrances }: GunState): boolean {
  return !fightGun.hold && hindrances.length === 0;
}

/** It will fire with a later volley if nothing changes. */
export function willFire({ fightGun, hindrances }: GunState): boolean {
  return !fightGun.hold && hindrances.every(({ kind }) => kind === 'wait');
}

export function gunStateOf(campaign: Campaign, fight: Fight, gunId: string): GunState {
  const found = gunStates(campaign, fight).find(({ fightGun }) => fightGun.gunId === gunId);
  if (!found) throw new Refusal('not-found', 'That gun is not in this fight.');
  return found;
}

export function targetOf(fight: Fight, targetId: string): Target {
  const found = fight.targets.find(({ id }) => id === targetId);
  if (!found) throw new Refusal('not-found', 'That target is not in this fight.', 'targetId');
  return found;
}
