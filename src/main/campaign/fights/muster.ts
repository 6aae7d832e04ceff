import { capital, count } from '../../../shared/format';
import type { Post } from '../../../shared/model/battery';
import type { Fight, Position, Station } from '../../../shared/model/fight';
import type { ShotCall } from '../../../shared/model/shot';
import type { Target } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { figure } from '../../rules/figures';
import { isTrap, outOfRange, type Mark } from '../../rules/firing/aiming';
import { isDown } from '../../rules/firing/targets';
import { daysInto, followsMovement, isSpentForDay, roundOf } from '../../rules/firing/timing';
import type { GunSpec } from '../../rules/gun-spec';
import { reloadRounds } from '../../rules/reloading';
import type { Rules } from '../../rules/rulebook/rules';
import { lacking } from '../../rules/supplies';
import { unfit } from '../batteries/posts';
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
export interface Mustered {
  station: Station;
  post: Post;
  foe: boolean;
  spec: GunSpec;
  target: Target | undefined;
  mark: Mark | undefined;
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

export function callOf({ modifier, needed }: Station, call: ShotCall = {}): ShotCall {
  return { ...call, modifier: call.modifier ?? modifier, needed: call.needed ?? needed ?? undefined };
}

/** The work that is left takes longer or shorter as the crew changes. */
function loadedAtPace(
  { readyAt, pace: reckoned, emptied }: Station,
  pace: number | null,
  round: number,
): number | null {
  if (roundOf(readyAt) <= round || emptied > 0 || pace === reckoned) return readyAt;
  return pace === null ? null : round + Math.ceil(((readyAt - round) * pace) / reckoned - 1e-9);
}

function waits(campaign: Campaign, fight: Fight, { station, spec, loadedAt }: Mustered): [Hindrance, number][] {
  const { round } = fight;
  const found: [Hindrance, number][] = [];
  const wait = (doing: string, until: number, overrulable = false): void => {
    const text = `${doing}: ${count(until - round, 'round')}`;
    if (until > round) found.push([{ kind: 'wait', text, overrulable }, until]);
  };
  if (station.chore) wait(capital(station.chore.kind), station.chore.until);
  if (isSpentForDay(spec, dayOf(campaign, fight))) {
    const text = `Has fired its ${figure(spec, 'shotsPerDay')} today`;
    found.push([{ kind: 'wait', text, overrulable: true }, (daysInto(round) + 1) * ROUNDS_PER_DAY + 1]);
  }
  if (loadedAt !== null) wait(station.emptied > 0 ? 'Fired' : 'Loading', roundOf(loadedAt));
  return found;
}

function aimHindrance({ spec, post, target, mark }: Mustered): Hindrance | null {
  if (!target || !mark) return { kind: 'aim', text: 'No target' };
  if (isDown(target)) return { kind: 'aim', text: 'Target is down' };
  const range = outOfRange(spec, mark, post.load);
  if (range) return { kind: 'aim', text: range === 'too-far' ? 'Out of range' : 'Target too near', overrulable: true };
  if (mark.movement === 'still' || followsMovement(spec)) return null;
  return { kind: 'aim', text: 'Too heavy to follow it', overrulable: true };
}

function hinder(campaign: Campaign, fight: Fight, gun: Mustered): Mustered {
  const { station, spec, post, foe, loadedAt } = gun;
  const wreck = unfit(spec);
  if (wreck) return { ...gun, hindrances: [{ kind: 'unfit', text: wreck }] };
  const waiting = waits(campaign, fight, gun);
  const lacks = !foe && lacking(campaign.stores, spec, post.load);
  const found: (Hindrance | false | null)[] = [
    isTrap(spec) && station.emptied > 0 && { kind: 'unmanned', text: 'Sprung' },
    !isTrap(spec) && post.crew.men === 0 && { kind: 'unmanned', text: 'Unmanned' },
    loadedAt === null && { kind: 'unmanned', text: 'Too few men to load' },
    lacks ? { kind: 'supplies', text: capital(lacks) } : null,
    ...waiting.map(([hindrance]) => hindrance),
    aimHindrance(gun),
  ];
  const readyIn = loadedAt === null ? null : Math.max(fight.round, ...waiting.map(([, until]) => until));
  return { ...gun, readyIn, hindrances: found.filter((hindrance) => !!hindrance) };
}

/** Every gun of the fight, in its order. */
export function muster(campaign: Campaign, fight: Fight): Mustered[] {
  const targets = new Map(fight.targets.map((target) => [target.id, target]));
  const posted = new Map(
    fight.positions.flatMap((position) => {
      const { posts, foe } = campaign.batteries.get(position.batteryId);
      return posts.map((post) => [post.gunId, { post, foe, position }] as const);
    }),
  );
  return fight.stations.flatMap((station) => {
    const posting = posted.get(station.gunId);
    if (!posting) return [];
    const { post, foe, position } = posting;
    const spec = specOf(campaign, station.gunId);
    const target = targets.get(station.targetId ?? '');
    const mark = target && {
      ...target,
      range: station.yards ?? target.yards,
      indoors: fight.indoors,
      smoke: smokeBands(campaign.rules, position, fight.round),
      rangedIn: station.laidOn === target.id,
      fromParapet: position.parapet,
    };
    const pace = reloadRounds(spec, post.crew.men, post.load);
    const loadedAt = loadedAtPace(station, pace, fight.round);
    return hinder(campaign, fight, {
      station,
      post,
      foe,
      spec,
      target,
      mark,
      pace,
      loadedAt,
      readyIn: null,
      hindrances: [],
    });
  });
}

export function isReady({ station, hindrances }: Mustered): boolean {
  return !station.hold && hindrances.length === 0;
}

/** It will fire with a later volley if nothing changes. */
export function willFire({ station, hindrances }: Mustered): boolean {
  return !station.hold && hindrances.every(({ kind }) => kind === 'wait');
}

export function musteredGun(campaign: Campaign, fight: Fight, gunId: string): Mustered {
  const found = muster(campaign, fight).find(({ station }) => station.gunId === gunId);
  if (!found) throw new Refusal('not-found', 'That gun is not in this fight.');
  return found;
}

export function targetOf(fight: Fight, targetId: string): Target {
  const found = fight.targets.find(({ id }) => id === targetId);
  if (!found) throw new Refusal('not-found', 'That target is not in this fight.', 'targetId');
  return found;
}
