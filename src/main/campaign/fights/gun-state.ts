import { capital, count } from '../../../shared/format';
import type { BatteryGun } from '../../../shared/model/battery';
import type { Fight, Position, FightGun } from '../../../shared/model/fight';
import type { Decision } from '../../../shared/model/shot';
import type { Target } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { outOfRange, type SightedTarget } from '../../rules/firing/aiming';
import { isDown } from '../../rules/firing/targets';
import { daysInto, followsMovement, isSpentForDay, roundOf } from '../../rules/firing/timing';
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
export interface GunState {
  fightGun: FightGun;
  batteryGun: BatteryGun;
  foe: boolean;
  spec: GunSpec;
  target: Target | undefined;
  sighted: SightedTarget | undefined;
  /** Rounds to a reload with the men it has now; null if they are too few. */
  pace: number | null;
  /** When it is loaded at that pace; null if it never will be. */
  loadedAt: number | null;
  /** The first round in which neither loading nor any chore holds it back. */
  readyIn: number | null;
  /** The worst first. Empty when it can fire. */
  hindrances: Hindrance[];
}

/** The fight, as the command's own to change. */
export function openFight(draft: Draft, id: string): Fight {
  const fight = draft.fights.get(id);
  if (fight.ending) throw new Refusal('not-allowed', `“${fight.name}” is over.`);
  return draft.fights.put(structuredClone(fight));
}

export function dayOf(campaign: Campaign, fight: Fight): number {
  return Math.max(campaign.header.day, fight.day + daysInto(fight.round));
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
function loadedAtPace(
  { readyAt, pace: reckoned, emptied }: FightGun,
  pace: number | null,
  round: number,
): number | null {
  if (roundOf(readyAt) <= round || emptied > 0 || pace === reckoned) return readyAt;
  return pace === null ? null : round + Math.ceil(((readyAt - round) * pace) / reckoned - 1e-9);
}

function waits(campaign: Campaign, fight: Fight, { fightGun, spec, loadedAt }: GunState): [Hindrance, number][] {
  const { round } = fight;
  const found: [Hindrance, number][] = [];
  const wait = (doing: string, until: number, overrulable = false): void => {
    const text = `${doing}: ${count(until - round, 'round')}`;
    if (until > round) found.push([{ kind: 'wait', text, overrulable }, until]);
  };
  if (fightGun.chore) wait(capital(fightGun.chore.kind), fightGun.chore.until);
  if (isSpentForDay(spec, dayOf(campaign, fight))) {
    const text = `Has fired its ${figure(spec, 'shotsPerDay')} today`;
    found.push([{ kind: 'wait', text, overrulable: true }, (daysInto(round) + 1) * ROUNDS_PER_DAY + 1]);
  }
  if (loadedAt !== null) wait(fightGun.emptied > 0 ? 'Fired' : 'Loading', roundOf(loadedAt));
  return found;
}

function aimHindrance({ spec, batteryGun, target, sighted }: GunState): Hindrance | null {
  if (!target || !sighted) return { kind: 'aim', text: 'No target' };
  if (isDown(target)) return { kind: 'aim', text: 'Target is down' };
  const range = outOfRange(spec, sighted, batteryGun.load);
  if (range) return { kind: 'aim', text: range === 'too-far' ? 'Out of range' : 'Target too near', overrulable: true };
  if (sighted.movement === 'still' || followsMovement(spec)) return null;
  return { kind: 'aim', text: 'Too heavy to follow it', overrulable: true };
}

function hinder(campaign: Campaign, fight: Fight, gun: GunState): GunState {
  const { fightGun, spec, batteryGun, foe, loadedAt } = gun;
  const wreck = unfit(spec);
  if (wreck) return { ...gun, hindrances: [{ kind: 'unfit', text: wreck }] };
  const waiting = waits(campaign, fight, gun);
  const { trap } = weaponKind(spec.pattern);
  const lacks = !foe && lacking(campaign.stores, spec, batteryGun.load);
  const found: (Hindrance | false | null)[] = [
    trap && fightGun.emptied > 0 && { kind: 'unmanned', text: 'Sprung' },
    !trap && batteryGun.crew.men === 0 && { kind: 'unmanned', text: 'Unmanned' },
    loadedAt === null && { kind: 'unmanned', text: 'Too few men to load' },
    lacks ? { kind: 'supplies', text: capital(lacks) } : null,
    ...waiting.map(([hindrance]) => hindrance),
    aimHindrance(gun),
  ];
  const readyIn = loadedAt === null ? null : Math.max(fight.round, ...waiting.map(([, until]) => until));
  return { ...gun, readyIn, hindrances: found.filter((hindrance) => !!hindrance) };
}

/** Every gun of the fight, in its order. */
export function gunStates(campaign: Campaign, fight: Fight): GunState[] {
  const targets = new Map(fight.targets.map((target) => [target.id, target]));
  const posted = new Map(
    fight.positions.flatMap((position) => {
      const { posts, foe } = campaign.batteries.get(position.batteryId);
      return posts.map((batteryGun) => [batteryGun.gunId, { batteryGun, foe, position }] as const);
    }),
  );
  return fight.stations.flatMap((fightGun) => {
    const inBattery = posted.get(fightGun.gunId);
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
    const loadedAt = loadedAtPace(fightGun, pace, fight.round);
    return hinder(campaign, fight, {
      fightGun,
      batteryGun,
      foe,
      spec,
      target,
      sighted,
      pace,
      loadedAt,
      readyIn: null,
      hindrances: [],
    });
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
