import { capital, count } from '../../../shared/format';
import { SHAKEN } from '../../../shared/labels';
import { groupBy } from '../../../shared/lists';
import type { BatteryGun } from '../../../shared/model/battery';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight, Position, FightGun } from '../../../shared/model/fight';
import type { Decision } from '../../../shared/model/shot';
import { Refusal } from '../../../shared/result';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { outOfRange, type SightedTarget } from '../../rules/firing/aiming';
import { dayOf, isSpentForDay, scheduleOf, type Days, type Loading, type Schedule } from '../../rules/firing/schedule';
import type { Gunner } from '../../rules/firing/shot';
import { followsMovement, roundOf } from '../../rules/firing/timing';
import type { GunSpec } from '../../rules/gun-spec';
import { reloadRounds } from '../../rules/reloading';
import type { Rules } from '../../rules/rulebook/rules';
import { unfit } from '../../rules/service';
import { gunnerOf } from '../batteries/gunners';
import { specOf, type Campaign } from '../campaign';
import { wanting } from './discharge';
import { batteryIdOf, distance, isCreature, isFallen, type Field } from './field';
import { isLoading, NO_WAIT, waitsOf, workLeft, type Wait } from './hands';
import { sight } from './sighting';

/** Why a gun does not fire. */
export interface Hindrance {
  text: string;
  kind: 'unfit' | 'fallen' | 'unmanned' | 'wait' | 'aim' | 'supplies';
  /** The DM can fire it regardless. */
  overrulable?: boolean;
}

/** One gun as it stands at this moment of a fight. */
export interface GunState extends BatteryGun {
  fightGun: FightGun;
  /** The person, the troop, or the gun itself with its crew. */
  bearer: Combatant;
  foe: boolean;
  spec: GunSpec;
  target: Combatant | undefined;
  sighted: SightedTarget | undefined;
  /** Rounds to a reload with the men it has now; null if they are too few. */
  pace: number | null;
  schedule: Schedule;
  /** At that pace; it is ready at Infinity if it never will be. */
  loading: Loading;
  /** While its bearer is busy with something else. */
  wait: Wait;
  /** The first round in which neither loading nor any chore holds it back; Infinity if there is none. */
  readyIn: number;
  /** The worst first. Empty when it can fire. */
  hindrances: Hindrance[];
}

export function daysOf({ header }: Campaign, fight: Fight): Days {
  return { began: fight.day + fight.nights, today: header.day };
}

/** Which day of the fight it is, from 1. */
export const dayNumber = ({ nights, round }: Fight): number => nights + Math.ceil(round / ROUNDS_PER_DAY);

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

/** The same for all the guns of one person, one of a troop, or one crew. */
export const handsKey = ({ combatantId, member }: FightGun): string => `${combatantId}/${member}`;

export function gunnerIn({ campaign }: Field, { bearer, spec, crew, fightGun }: GunState): Gunner {
  if (bearer.kind === 'troop') {
    const hands = { experienced: true, playerCharacters: false };
    return { hands, shooter: { ...bearer.attack, missileAdjustment: 0, proficient: true }, men: 1, characters: true };
  }
  if (bearer.kind !== 'person') return gunnerOf(campaign, spec, crew);
  return { ...gunnerOf(campaign, spec, batteryIdOf(fightGun) ? crew : undefined), men: 1, characters: true };
}

/** Any combatant, as this gun sees it. */
export function sightFrom(
  field: Field,
  gun: Pick<GunState, 'fightGun' | 'bearer' | 'spec' | 'load'>,
  target: Combatant,
): SightedTarget {
  const { fightGun, bearer, spec, load } = gun;
  const position = field.positionOf(fightGun);
  const range = fightGun.yards ?? distance(bearer, target);
  const carriers = [field.mountOf(fightGun.gunId)?.carrier, field.mountUnder(target)?.carrier ?? target];
  return Object.assign(sight(field, target, spec, load, range), {
    sea: carriers.some((one) => one?.kind === 'ship') ? field.fight.sea : undefined,
    smoke: position ? smokeBands(spec.rules, position, field.fight.round) : 0,
    rangedIn: fightGun.laidOn === target.id,
    fromParapet: !!position?.parapet || carriers[0]?.kind === 'part',
  });
}

/** The work that is left takes longer or shorter as the crew changes. */
function loadedAtPace({ readyAt, pace: reckoned, emptied }: FightGun, pace: number | null, round: number): number {
  if (roundOf(readyAt) <= round || emptied > 0 || pace === reckoned) return readyAt;
  return pace === null ? Infinity : round + Math.ceil(((readyAt - round) * pace) / reckoned - 1e-9);
}

function aimHindrance(field: Field, { spec, load, target, sighted }: GunState): Hindrance | null {
  if (!target || !sighted) return { kind: 'aim', text: 'No target' };
  if (field.isDown(target)) return { kind: 'aim', text: 'Target is down' };
  if (field.isOut(target)) return { kind: 'aim', text: 'Target is out of the fight', overrulable: true };
  const range = outOfRange(spec, sighted, load);
  if (range) return { kind: 'aim', text: range === 'too-far' ? 'Out of range' : 'Target too near', overrulable: true };
  if (sighted.movement === 'still' || followsMovement(spec)) return null;
  return { kind: 'aim', text: 'Too heavy to follow it', overrulable: true };
}

function bearerHindrance(field: Field, { bearer, fightGun, spec, crew }: GunState): Hindrance | null {
  if (!isCreature(bearer)) {
    return crew.men === 0 && !weaponKind(spec.pattern).trap ? { kind: 'unmanned', text: 'Unmanned' } : null;
  }
  if (isFallen(field.healthsOf(bearer)[fightGun.member] ?? null)) return { kind: 'fallen', text: 'Down' };
  if (bearer.kind === 'person')
    return spec.gun.holderId === bearer.personId ? null : { kind: 'unfit', text: 'Given up' };
  return bearer.shaken && bearer.shaken !== 'withdrawing' ? { kind: 'fallen', text: SHAKEN[bearer.shaken] } : null;
}

/** What the part or the ship under a gun does to it. Only artillery is bound to one side of a ship. */
function mountHindrance(field: Field, { gunId, spec }: GunState): Hindrance | null {
  const { carrier, side } = field.mountOf(gunId) ?? {};
  if (!carrier) return null;
  if (field.isDown(carrier)) return { kind: 'fallen', text: 'Silenced' };
  if (carrier.shaken) return { kind: 'fallen', text: SHAKEN[carrier.shaken] };
  if (carrier.kind !== 'ship' || !weaponKind(spec.pattern).crewed) return null;
  if (!side) return { kind: 'unmanned', text: 'In the hold' };
  return side === carrier.bearing ? null : { kind: 'aim', text: 'Does not bear', overrulable: true };
}

/** The rounds until which its ship keeps a gun waiting. */
function heldBy(field: Field, { gunId, spec }: GunState): { list: number; turn: number } {
  const { carrier, side } = field.mountOf(gunId) ?? {};
  if (carrier?.kind !== 'ship' || !side || !weaponKind(spec.pattern).crewed) return { list: 0, turn: 0 };
  return { list: carrier.lists[side] ?? 0, turn: carrier.bearsIn };
}

/** `fired` is whether its bearer has had his one gun's shots this round. */
function hindrancesOf(field: Field, gun: GunState, fired: boolean): Hindrance[] {
  const { campaign, fight } = field;
  const { fightGun, spec, load, foe, loading } = gun;
  const { chore, emptied } = fightGun;
  const wreck = unfit(spec);
  if (wreck) return [{ kind: 'unfit', text: wreck }];
  const lacks = wanting(campaign, spec, load, foe);
  const spent = isSpentForDay(spec, dayOf(daysOf(campaign, fight), fight.round));
  const delay = gun.wait(Infinity);
  const wait = (doing: string, until: number): Hindrance | false =>
    until > fight.round &&
    until + delay < Infinity && { kind: 'wait', text: `${doing}: ${count(until + delay - fight.round, 'round')}` };
  const { list, turn } = heldBy(field, gun);
  const found: (Hindrance | false | null)[] = [
    bearerHindrance(field, gun),
    mountHindrance(field, gun),
    weaponKind(spec.pattern).trap && emptied > 0 && { kind: 'unmanned', text: 'Sprung' },
    loading.readyAt === Infinity && { kind: 'unmanned', text: 'Too few men to load' },
    lacks ? { kind: 'supplies', text: capital(lacks) } : null,
    delay === Infinity && { kind: 'unmanned', text: 'Cannot load in melee' },
    wait('Listing', list),
    wait('Coming about', turn),
    chore && wait(capital(chore.kind), chore.until),
    spent && { kind: 'wait', text: `Has fired its ${figure(spec, 'shotsPerDay')} today`, overrulable: true },
    wait(emptied > 0 ? 'Fired' : 'Loading', roundOf(loading.readyAt)),
    fired && { kind: 'wait', text: 'Loaded, for next round', overrulable: true },
    aimHindrance(field, gun),
  ];
  return found.filter((hindrance) => !!hindrance);
}

/** Neither time nor a new target will mend it. */
export const silences = ({ kind }: Hindrance): boolean => kind === 'unfit' || kind === 'fallen' || kind === 'unmanned';

function stateOf(field: Field, fightGun: FightGun): GunState {
  const { campaign, fight } = field;
  const { gunId, crew, load: usual } = field.postOf(fightGun);
  const load = fightGun.hail ? { ...usual, shot: 'scrap' as const } : usual;
  const bearer = field.get(fightGun.combatantId);
  const spec = specOf(campaign, gunId);
  const target = field.find(fightGun.targetId);
  // Someone who carries a gun can load it, whatever has become of his loader.
  const pace = reloadRounds(spec, Math.max(crew.men, Number(isCreature(bearer))), load);
  const readyAt = loadedAtPace(fightGun, pace, fight.round);
  return {
    ...{ gunId, crew, load, fightGun, bearer, foe: bearer.foe, spec, target, pace },
    sighted: target && sightFrom(field, { fightGun, bearer, spec, load }, target),
    schedule: scheduleOf(spec, pace, daysOf(campaign, fight)),
    loading: { readyAt, emptied: fightGun.emptied, firedOn: spec.gun.firedOn },
    ...{ wait: NO_WAIT, readyIn: Infinity, hindrances: [] },
  };
}

/** Every gun of the fight, in its order. */
export function gunStates(field: Field): GunState[] {
  const { round, stations } = field.fight;
  const guns = stations.map((fightGun) => stateOf(field, fightGun));
  for (const carried of groupBy(guns, ({ fightGun }) => handsKey(fightGun)).values()) {
    const [{ bearer }] = carried;
    const tasks = carried.map(({ fightGun, loading, spec, load, foe }) => {
      const idle =
        loading.readyAt === Infinity || unfit(spec) || (carried.length > 1 && wanting(field.campaign, spec, load, foe));
      return { work: idle ? 0 : workLeft(fightGun, loading.readyAt, round), fired: fightGun.firedIn === round };
    });
    const fired = isCreature(bearer) && tasks.some((task) => task.fired);
    const waits = waitsOf(bearer, tasks);
    carried.forEach((gun, index) => {
      const { fightGun, schedule, loading } = gun;
      gun.wait = waits[index] ?? NO_WAIT;
      const free = round + Math.max(Number(fired), (tasks[index]?.work ?? 0) + gun.wait(Infinity));
      const { list, turn } = heldBy(field, gun);
      gun.readyIn =
        free === Infinity ? free : schedule.nextRound(loading, Math.max(free, list, turn, fightGun.chore?.until ?? 0));
      gun.hindrances = hindrancesOf(field, gun, fired);
    });
  }
  return guns;
}

/** Changes the gun's station: so many rounds go by. */
export function letPass(
  { fightGun, bearer, crew, pace, loading, wait }: GunState,
  round: number,
  rounds: number,
): void {
  const waited = wait(rounds);
  // Where no one can do the work, none of it gets done.
  if (loading.readyAt === Infinity) fightGun.readyAt += rounds;
  else {
    fightGun.readyAt = loading.readyAt + (isLoading(fightGun, loading.readyAt, round) ? waited : 0);
    fightGun.pace = pace ?? fightGun.pace;
  }
  const unmanned = crew.men === 0 && !isCreature(bearer);
  if (fightGun.chore && fightGun.chore.until > round) fightGun.chore.until += unmanned ? rounds : waited;
}

/** It fires with a volley, rather than only when told to. */
export const isFree = ({ fightGun, bearer }: GunState): boolean => !fightGun.hold && !bearer.hidden;

export const isReady = (gun: GunState): boolean => isFree(gun) && gun.hindrances.length === 0;

/** It will fire with a later volley if nothing changes. */
export function willFire(gun: GunState): boolean {
  return isFree(gun) && gun.hindrances.every(({ kind }) => kind === 'wait');
}

/** The more lasting, the greater. */
const SILENCE: Partial<Record<Hindrance['kind'], number>> = { unmanned: 1, unfit: 2, fallen: 3 };

const silenceOf = ({ hindrances }: GunState): number =>
  hindrances.reduce((worst, { kind }) => Math.max(worst, SILENCE[kind] ?? 0), 0);

/** Of one bearer's guns, the one that he fires next, or that comes nearest to it. */
export function inHand(
  carried: [GunState, ...GunState[]],
  preferred: (gun: GunState) => boolean = () => false,
): GunState {
  const ranks = (gun: GunState): number[] => [
    silenceOf(gun),
    Number(gun.hindrances.length > 0 || !preferred(gun)),
    Number(gun.fightGun.hold),
    Number(gun.hindrances.some(({ kind }) => kind !== 'wait')),
    Math.min(gun.readyIn, Number.MAX_SAFE_INTEGER),
    gun.hindrances.length,
  ];
  return carried.reduce((best, gun) => {
    const theirs = ranks(best);
    const lead = ranks(gun).map((rank, at) => rank - (theirs[at] ?? 0));
    return (lead.find(Boolean) ?? 0) < 0 ? gun : best;
  });
}

/** One gun for each bearer. */
export function oneEach(guns: GunState[], preferred?: (gun: GunState) => boolean): GunState[] {
  return [...groupBy(guns, ({ fightGun }) => handsKey(fightGun)).values()].map((carried) => inHand(carried, preferred));
}

export function gunStatesOf(field: Field, gunIds: string[]): [GunState, ...GunState[]] {
  const wanted = new Set(gunIds);
  const [first, ...rest] = gunStates(field).filter(({ gunId }) => wanted.has(gunId));
  if (!first || rest.length + 1 < wanted.size) throw new Refusal('not-found', 'That gun is not in this fight.');
  return [first, ...rest];
}

export const gunStateOf = (field: Field, gunId: string): GunState => gunStatesOf(field, [gunId])[0];
