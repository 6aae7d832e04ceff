import type { Parsed } from '../../../shared/contract';
import { count } from '../../../shared/format';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight, Spent } from '../../../shared/model/fight';
import type { TargetFacts } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burnsMatch, emplacingRounds } from '../../rules/firing/timing';
import { serviceState, unfit } from '../../rules/service';
import type { Draft } from '../draft';
import { fightOfPlatform } from '../platforms/platforms';
import { direct, drawFire, idleGuns, spreadOut } from './aims';
import { enlistTarget } from './enlist';
import { creditCrews } from './experience';
import { batteryIdOf, Field, isCarrier, openFight, type OpenField } from './field';
import { enlistForce, forcesOf, nameFor, requireFit, withOnly, type Force } from './forces';
import { dayNumber, gunStates, sightFrom } from './gun-state';
import { openName } from './naming';
import { canHarm } from './sighting';
import { followHulls } from './sinking';

// How a fight begins and ends.

/** Between two sides, where nothing says how far. */
const USUAL_YARDS = 300;

const nothingSpent = (): Spent => ({ shots: 0, powderMlb: 0, cp: 0, men: 0, guns: [] });

export function newFight(draft: Draft, facts: Pick<Fight, 'name' | 'place' | 'indoors'>): OpenField {
  const fight = draft.fights.put({
    ...facts,
    id: draft.newId(),
    rain: false,
    powderAllowed: false,
    day: draft.header.day,
    nights: 0,
    round: 1,
    sea: 'breeze',
    foeSmithDays: 0,
    positions: [],
    combatants: [],
    stations: [],
    initiative: null,
    lines: [],
    volleys: 0,
    opened: false,
    spent: { ours: nothingSpent(), foe: nothingSpent() },
    ending: null,
  });
  return new Field(draft, fight);
}

/** Where a side stands: with the first of it that has a gun, or else the first of it. */
export function placeOf(field: Field, foe: boolean): number {
  const first = (side: boolean): Combatant | undefined =>
    field.side(side).find((one) => field.gunsOf(one).length > 0) ?? field.side(side)[0];
  return first(foe)?.at ?? (first(!foe)?.at ?? 0) + (foe ? USUAL_YARDS : -USUAL_YARDS);
}

export function requireNoLitMatch(
  field: Field,
  { surprised, overrule }: Pick<Parsed<'fights.start'>, 'surprised' | 'overrule'>,
): void {
  const lurking = surprised === 'none' || overrule ? [] : gunStates(field);
  const lit = lurking.find(({ foe, spec }) => foe === (surprised === 'ours') && !unfit(spec) && burnsMatch(spec));
  if (lit) throw new Refusal('needs-overrule', `The lit match of ${lit.spec.gun.name} rules out surprise.`);
}

/** Left out, its side is the foe's, unless all the guns are. The other side's idle guns take it up. */
export function addTarget(field: OpenField, facts: TargetFacts, side?: boolean): string {
  const { stations } = field.fight;
  const foe = side ?? (stations.length === 0 || stations.some(({ combatantId }) => !field.get(combatantId).foe));
  const { id } = enlistTarget(field, facts, { foe, at: placeOf(field, !foe) + (foe ? facts.yards : -facts.yards) });
  for (const gun of idleGuns(field)) if (gun.foe !== foe) direct(field.fight, gun, id);
  return id;
}

/** Brings in whatever of it is not there yet: beside the rest of it, or else at `at`, or else with its side. */
export function joinForce(field: OpenField, force: Force, at?: number): void {
  const { foe, battery, platform } = force;
  const { combatants, stations } = field.fight;
  const carrier = combatants.find((one) => isCarrier(one) && one.platformId === platform?.id);
  const comrade = field.find(stations.find((station) => batteryIdOf(station) === battery?.id)?.combatantId ?? null);
  const there = combatants.length;
  enlistForce(field, force, {
    foe,
    hidden: carrier?.hidden,
    at: (carrier ?? comrade)?.at ?? at ?? placeOf(field, foe),
  });
  drawFire(field, combatants.slice(there));
}

/** Guns that are new to a battery that is fighting. Any that the DM has taken out of the fight stay out. */
export function joinGuns(field: OpenField, batteryId: string, gunIds: string[]): void {
  for (const force of forcesOf(field.campaign, [batteryId], [])) joinForce(field, withOnly(force, gunIds));
}

/** Keeps a fight in step with a platform that has gained parts or guns. Guns that have moved must be laid again. */
export function followPlatform(draft: Draft, platformId: string, movedIds: string[] = []): void {
  const fight = fightOfPlatform(draft, platformId);
  if (!fight) return;
  const field = openFight(draft, fight.id);
  for (const force of forcesOf(draft, [], [platformId])) joinForce(field, withOnly(force, movedIds));
  for (const { fightGun, spec } of gunStates(field).filter(({ gunId }) => movedIds.includes(gunId))) {
    const rounds = field.isBeingSet() ? 0 : emplacingRounds(spec);
    fightGun.laidOn = null;
    if (rounds > 0) fightGun.chore = { kind: 'emplacing', until: field.fight.round + rounds };
  }
}

function requireForces(forces: Force[], { platformIds, target, overrule }: Parsed<'fights.start'>): void {
  if (forces.length === 0) throw new Refusal('bad-input', 'Choose a battery, a stronghold or a ship.', 'batteryIds');
  if (!forces.some(({ platform, battery }) => platform ?? battery?.posts.length)) {
    throw new Refusal('not-allowed', 'Put some guns in the battery first.', 'batteryIds');
  }
  const oneSided = forces.length > 1 && new Set(forces.map(({ foe }) => foe)).size === 1;
  if (oneSided && platformIds.length > 0 && !target && !overrule) {
    throw new Refusal('needs-overrule', 'These are all on one side, so they have nothing to fire at.');
  }
}

/** The other side's artillery takes it as its first target, if it can harm it. */
function batterPart(field: OpenField, partId: string): void {
  const part = field.fight.combatants.find((one) => one.kind === 'part' && one.partId === partId);
  if (!part) throw new Refusal('not-found', 'That part is of no stronghold in this fight.', 'partId');
  for (const gun of gunStates(field)) {
    const { spec, load, foe } = gun;
    const batters = weaponKind(spec.pattern).crewed && canHarm(spec, load, sightFrom(field, gun, part));
    if (foe !== part.foe && batters) direct(field.fight, gun, part.id);
  }
}

export function startFight(draft: Draft, input: Parsed<'fights.start'>): Fight {
  const { surprised, unloaded, unemplaced, target, partId } = input;
  const forces = forcesOf(draft, input.batteryIds, input.platformIds);
  requireForces(forces, input);
  const [first] = forces.flatMap(({ battery }) => battery?.posts ?? []);
  const place = input.place ?? (first ? draft.guns.get(first.gunId).place : '');
  const field = newFight(draft, { name: input.name ?? nameFor(forces), place, indoors: false });
  field.fight.sea = input.sea;
  const yards = input.yards ?? target?.yards ?? USUAL_YARDS;
  for (const force of forces) {
    const { foe, platform } = force;
    const caught = surprised === (foe ? 'foe' : 'ours');
    requireFit(field, force, input.overrule);
    // A gun that is mounted is emplaced.
    enlistForce(field, force, {
      foe,
      at: foe ? yards : 0,
      unloaded,
      unemplaced: unemplaced && !platform,
      surprised: caught,
    });
  }
  requireNoLitMatch(field, input);
  const named = target?.kind === 'gun' && field.fight.stations.find(({ gunId }) => gunId === target.gunId);
  if (named) {
    const { id, foe } = field.get(named.combatantId);
    for (const gun of gunStates(field)) if (gun.foe !== foe) direct(field.fight, gun, id);
  } else if (target) addTarget(field, target);
  if (partId !== undefined) batterPart(field, partId);
  spreadOut(
    field,
    gunStates(field).filter((gun) => !gun.target),
  );
  return field.fight;
}

/** The guns go back to their batteries; the combatants, the reckoning and the log remain. */
export function endFight(field: OpenField): void {
  const { campaign: draft, fight } = field;
  const ending: NonNullable<Fight['ending']> = { due: [], experienced: [], spoils: [] };
  followHulls(field, fight.combatants);
  const learned = creditCrews(field);
  for (const { fightGun, spec, foe } of gunStates(field)) {
    const { gun } = spec;
    const { combatantId, member } = fightGun;
    if (gun.status === 'troop') ending.spoils.push({ gunId: gun.id, combatantId, member });
    if (foe || gun.status === 'troop') continue;
    if (learned.includes(gun.id)) ending.experienced.push(gun.name);
    if (!unfit(spec) && serviceState(spec) !== 'fine') ending.due.push(gun.name);
  }
  for (const one of fight.combatants) {
    if (one.kind === 'person' || isCarrier(one)) one.last = field.healthsOf(one)[0] ?? null;
    if (isCarrier(one)) one.name = field.nameOf(one);
    if (one.kind === 'ship' && Object.keys(one.lists).length > 0 && !field.isDown(one))
      draft.ships.edit(one.platformId).listing = false;
  }
  const lasted = fight.nights > 0 ? `on its day ${dayNumber(fight)}` : `after ${count(fight.round, 'round')}`;
  Object.assign(fight, { ending, stations: [], positions: [], lines: [], initiative: null });
  draft.log({ text: `“${openName(fight)}” ended ${lasted}.`, fightId: fight.id });
}
