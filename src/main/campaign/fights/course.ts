import type { Parsed } from '../../../shared/contract';
import { count } from '../../../shared/format';
import type { Battery, BatteryGun } from '../../../shared/model/battery';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight, Spent } from '../../../shared/model/fight';
import type { TargetFacts } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { creditShots } from '../../rules/crews';
import { burnsMatch } from '../../rules/firing/timing';
import { usesBurstTable } from '../../rules/bursting';
import { serviceState } from '../../rules/wear';
import { editBatteryGun, requireAtRest, unfit } from '../batteries/battery-guns';
import type { Draft } from '../draft';
import { idleGuns, spreadOut, turnOn } from './aims';
import { enlistBattery, enlistTarget } from './enlist';
import { batteryIdOf, Field, type OpenField } from './field';
import { gunStates } from './gun-state';
import { openName } from './naming';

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
    round: 1,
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
  for (const gun of idleGuns(field)) if (gun.foe !== foe) turnOn(field.fight, gun, id);
  return id;
}

export function joinBattery(field: OpenField, { id, foe }: Battery, posts: BatteryGun[], at?: number): void {
  const comrade = field.fight.stations.find((station) => batteryIdOf(station) === id);
  enlistBattery(field, id, posts, {
    foe,
    at: at ?? field.find(comrade?.combatantId ?? null)?.at ?? placeOf(field, foe),
  });
  spreadOut(field, idleGuns(field));
}

export function startFight(draft: Draft, input: Parsed<'fights.start'>): Fight {
  const { name, surprised, unloaded, unemplaced, target } = input;
  const batteries = [...new Set(input.batteryIds)].map((id) => draft.batteries.get(id));
  for (const battery of batteries) requireAtRest(draft, battery);
  const [first] = batteries.flatMap(({ posts }) => posts);
  if (!first) throw new Refusal('not-allowed', 'Put some guns in the battery first.', 'batteryIds');
  const field = newFight(draft, { name, place: input.place ?? draft.guns.get(first.gunId).place, indoors: false });
  const yards = input.yards ?? target?.yards ?? USUAL_YARDS;
  for (const { id, posts, foe } of batteries) {
    const caught = surprised === (foe ? 'foe' : 'ours');
    enlistBattery(field, id, posts, { foe, at: foe ? yards : 0, unloaded, unemplaced, surprised: caught });
  }
  requireNoLitMatch(field, input);
  const named = target?.kind === 'gun' && field.fight.stations.find(({ gunId }) => gunId === target.gunId);
  if (named) {
    const { id, foe } = field.get(named.combatantId);
    for (const gun of gunStates(field)) if (gun.foe !== foe) turnOn(field.fight, gun, id);
  } else if (target) addTarget(field, target);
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
  for (const { fightGun, spec, foe } of gunStates(field)) {
    const { gun } = spec;
    const { combatantId, member, safeShots } = fightGun;
    const batteryId = batteryIdOf(fightGun);
    const crew = batteryId && safeShots > 0 && editBatteryGun(draft, batteryId, gun.id).crew;
    const learned = crew && creditShots(crew, spec, safeShots);
    if (gun.status === 'troop') ending.spoils.push({ gunId: gun.id, combatantId, member });
    if (foe || gun.status === 'troop') continue;
    if (learned) ending.experienced.push(gun.name);
    if (!unfit(spec) && usesBurstTable(spec) && serviceState(spec) !== 'fine') ending.due.push(gun.name);
  }
  for (const one of fight.combatants) if (one.kind === 'person') one.last = field.healthsOf(one)[0] ?? null;
  Object.assign(fight, { ending, stations: [], positions: [], lines: [], initiative: null });
  draft.log({ text: `“${openName(fight)}” ended after ${count(fight.round, 'round')}.`, fightId: fight.id });
}
