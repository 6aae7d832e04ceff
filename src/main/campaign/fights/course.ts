import type { Parsed } from '../../../shared/contract';
import { count } from '../../../shared/format';
import type { Fight, Spent } from '../../../shared/model/fight';
import type { TargetFacts } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { usesBurstTable } from '../../rules/bursting';
import { creditShots } from '../../rules/crews';
import { freshTarget } from '../../rules/firing/targets';
import { burnsMatch } from '../../rules/firing/timing';
import { serviceState } from '../../rules/wear';
import { editBatteryGun, requireAtRest, unfit } from '../batteries/battery-guns';
import type { Draft } from '../draft';
import { gunStates } from './gun-state';
import { takeUp } from './orders';
import { enlist } from './enlist';

// How a fight begins and ends.

const nothingSpent = (): Spent => ({ shots: 0, powderMlb: 0, cp: 0, men: 0, guns: [] });

/** `foe` is the side whose idle guns take it up. Left out, it is ours, if we have any guns there. */
export function addTarget(draft: Draft, fight: Fight, facts: TargetFacts, foe?: boolean): string {
  const guns = gunStates(draft, fight);
  const target = freshTarget(draft.newId(), facts);
  fight.targets.push(target);
  takeUp(fight, guns, target.id, foe ?? guns.every((gun) => gun.foe));
  return target.id;
}

export function startFight(draft: Draft, input: Parsed<'fights.start'>): Fight {
  const { name, surprised, unloaded, unemplaced } = input;
  const batteries = [...new Set(input.batteryIds)].map((id) => draft.batteries.get(id));
  for (const battery of batteries) requireAtRest(draft, battery);
  const [first] = batteries.flatMap(({ posts }) => posts);
  if (!first) throw new Refusal('not-allowed', 'Put some guns in the battery first.', 'batteryIds');
  const fight = draft.fights.put({
    id: draft.newId(),
    name,
    place: input.place ?? draft.guns.get(first.gunId).place,
    rain: false,
    indoors: false,
    powderAllowed: false,
    day: draft.header.day,
    round: 1,
    positions: [],
    stations: [],
    targets: [],
    lines: [],
    volleys: 0,
    opened: false,
    spent: { ours: nothingSpent(), foe: nothingSpent() },
    ending: null,
  });
  for (const { id, posts, foe } of batteries) {
    enlist(draft, fight, id, posts, { unloaded, unemplaced, surprised: surprised === (foe ? 'foe' : 'ours') });
  }
  const lurking = surprised === 'none' || input.overrule ? [] : gunStates(draft, fight);
  const lit = lurking.find(({ foe, spec }) => foe === (surprised === 'ours') && !unfit(spec) && burnsMatch(spec));
  if (lit) throw new Refusal('needs-overrule', `The lit match of ${lit.spec.gun.name} rules out surprise.`);
  if (input.target) addTarget(draft, fight, input.target);
  return fight;
}

/** The guns go back to their batteries; the targets, the reckoning and the log remain. */
export function endFight(draft: Draft, fight: Fight): void {
  const ending: NonNullable<Fight['ending']> = { due: [], experienced: [] };
  for (const { fightGun, spec, foe } of gunStates(draft, fight)) {
    const { gun } = spec;
    const crew = fightGun.safeShots > 0 && editBatteryGun(draft, fightGun.batteryId, gun.id).crew;
    const learned = crew && creditShots(crew, spec, fightGun.safeShots);
    if (foe) continue;
    if (learned) ending.experienced.push(gun.name);
    if (!unfit(spec) && usesBurstTable(spec) && serviceState(spec) !== 'fine') ending.due.push(gun.name);
  }
  Object.assign(fight, { ending, stations: [], positions: [], lines: [] });
  draft.log({ text: `“${fight.name}” ended after ${count(fight.round, 'round')}.`, fightId: fight.id });
}
