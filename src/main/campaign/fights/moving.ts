import type { Parsed } from '../../../shared/contract';
import { capital, count, number } from '../../../shared/format';
import { place, type Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { clamp, nearest } from '../../../shared/units';
import { doing } from '../../rules/firing/subjects';
import { yardsARound } from '../../rules/platforms/ships';
import { distance, isCarrier, isCreature, type Field, type OpenField } from './field';
import { gunStates } from './gun-state';
import { direct } from './aims';
import { detachChosen } from './detach';
import { endSpentMelees } from './melee';
import { subjectOf } from './naming';
import { bodyOf, yardsPerInch } from './sighting';
import { tell } from './telling';

/** Yards that it can go in a round; null where the rules give it no move. */
export function paceOf(field: Field, one: Combatant): number | null {
  const { campaign, fight } = field;
  if (fight.ending) return null;
  if (one.kind !== 'ship') return isCreature(one) ? nearest(bodyOf(field, one).move * yardsPerInch(field), 100) : null;
  const { hull } = campaign.ships.get(one.platformId);
  const under = (way: 'sail' | 'oars'): number => yardsARound(campaign.rules, hull, way).value;
  return field.isDown(one) ? 0 : Math.max(under('oars'), fight.sea === 'calm' ? 0 : under('sail'));
}

/** All that goes where it goes. Creatures at a ship's place are aboard her, unless their side has firm ground there. */
function carriedBy(field: Field, one: Combatant): Combatant[] {
  const company = field.companyOf(one);
  const beside = one.kind === 'ship' ? field.side(one.foe).filter(({ at }) => at === one.at) : [];
  const ashore = beside.some((other) => !isCreature(other) && other.kind !== 'ship' && !field.mountUnder(other));
  return [...company, ...(ashore ? [] : beside.filter(isCreature))].filter((other) => other !== one);
}

/** Changes the fight: shots from or at these must find the range again. */
export function loseRange({ fight }: Field, moved: Combatant[]): void {
  const ids = new Set<string | null>(moved.map(({ id }) => id));
  for (const station of fight.stations) {
    if (ids.has(station.combatantId) || ids.has(station.laidOn)) station.laidOn = null;
  }
}

function go(field: OpenField, moves: [Combatant, number][], overrule = false): void {
  const { fight } = field;
  const setting = field.isBeingSet();
  const carriers = new Map<Combatant, Combatant>();
  const going = moves.filter(([one, to]) => {
    if (one.at === to || !isCarrier(one) || carriers.has(one)) return one.at !== to;
    for (const carried of carriedBy(field, one)) if (!carriers.has(carried)) carriers.set(carried, one);
    return true;
  });
  for (const [one, to] of going.filter(([each]) => !carriers.has(each))) {
    const under = field.mountUnder(one)?.carrier;
    if (under) throw new Refusal('not-allowed', `${field.nameOf(one)} stands on ${field.nameOf(under)}.`);
    const pace = paceOf(field, one);
    const gone = setting ? 0 : one.moved + Math.abs(to - one.at);
    if (pace !== null && gone > pace + 0.01 && !overrule) {
      throw new Refusal('needs-overrule', `${field.nameOf(one)} can go only ${number(pace)} yards in a round.`);
    }
    Object.assign(one, { moved: gone, at: clamp(nearest(to, 100), place.minValue ?? 0, place.maxValue ?? 0) });
    if (isCreature(one)) one.melee = false;
  }
  // Being carried is no move of their own, so they go on loading.
  for (const [one, { at }] of carriers) one.at = at;
  const moved = [...going.map(([one]) => one), ...carriers.keys()];
  // A range that the DM gave was for where the two then stood.
  const ids = new Set<string | null>(moved.map(({ id }) => id));
  for (const station of fight.stations)
    if (ids.has(station.combatantId) || ids.has(station.targetId)) station.yards = null;
  loseRange(field, moved);
}

export function move(field: OpenField, { combatantIds, members, to, overrule }: Parsed<'fights.move'>): void {
  go(
    field,
    detachChosen(field, combatantIds, members).map((one) => [one, to]),
    overrule,
  );
  endSpentMelees(field);
}

/** Those of a side who walk or sail when it closes. Its artillery goes only where it has nothing else. */
function walkers(field: Field, foe: boolean): Combatant[] {
  const able = field.side(foe).filter((one) => !field.isOut(one) && !one.hidden && !field.mountUnder(one));
  const afoot = able.filter((one) => isCreature(one) || one.kind === 'ship' || field.isHandGun(one));
  return afoot.length > 0 ? afoot : able.filter((one) => field.menOf(one) > 0);
}

export function close(field: OpenField, { side, yards, overrule }: Parsed<'fights.close'>): void {
  const sides = { ours: [false], foe: [true], both: [false, true] }[side];
  const locked = (one: Combatant): boolean => yards > 0 && isCreature(one) && one.melee;
  const walking = new Set(sides.flatMap((foe) => walkers(field, foe)).filter((one) => !locked(one)));
  if (walking.size === 0) throw new Refusal('not-allowed', 'No one there is free to move.');
  const seen = field.fight.combatants.filter((one) => !field.isOut(one) && !one.hidden);
  const moves = [...walking].map((one): [Combatant, number] => {
    const [enemy] = seen.filter(({ foe }) => foe !== one.foe).sort((a, b) => distance(one, a) - distance(one, b));
    const way = (enemy && Math.sign(enemy.at - one.at)) || (one.foe ? -1 : 1);
    // Two who walk toward each other meet halfway.
    const room = enemy ? Math.abs(enemy.at - one.at) / (walking.has(enemy) ? 2 : 1) : Infinity;
    return [one, one.at + way * Math.min(yards, room)];
  });
  go(field, moves, overrule);
  endSpentMelees(field);
}

export function engage(field: OpenField, { combatantIds, members, targetId, overrule }: Parsed<'fights.engage'>): void {
  const target = field.get(targetId);
  const chargers = detachChosen(field, combatantIds, members).filter((one) => one !== target);
  const all = [...chargers, target];
  const unable = all.find((one) => !isCreature(one) || field.isOut(one));
  if (unable) throw new Refusal('not-allowed', `${field.nameOf(unable)} cannot be in a melee.`);
  const attackers = chargers.filter(({ foe }) => foe !== target.foe);
  if (attackers.length === 0) throw new Refusal('not-allowed', 'Choose someone of the other side.');
  const yards = nearest(Math.max(...attackers.map((one) => distance(one, target))), 10);
  go(
    field,
    chargers.map((one) => [one, target.at]),
    overrule,
  );
  for (const one of all) Object.assign(one, { melee: true, hidden: false });
  for (const gun of gunStates(field)) {
    if (chargers.includes(gun.bearer) && gun.foe !== target.foe) direct(field.fight, gun, target.id);
  }
  endSpentMelees(field);
  const deed = doing(
    attackers.map((one) => subjectOf(field, one)),
    yards > 0 ? ['charges', 'charge'] : ['sets upon', 'set upon'],
  );
  tell(field.campaign, field.fight, {
    text: capital(`${deed} ${subjectOf(field, target).spoken}!`),
    secret: yards > 0 ? `${count(yards, 'yard')}, into melee.` : 'In melee.',
    workings: [],
  });
}
