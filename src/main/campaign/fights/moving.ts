import type { Parsed } from '../../../shared/contract';
import { number } from '../../../shared/format';
import { place, type Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { clamp, nearest } from '../../../shared/units';
import { distance, isCreature, type Field, type OpenField } from './field';
import { gunStates } from './gun-state';
import { turnOn } from './aims';
import { endSpentMelees } from './melee';
import { bodyOf, yardsPerInch } from './sighting';

/** Yards that it can go in a round; null where the rules give it no move. */
export function paceOf(field: Field, one: Combatant): number | null {
  return isCreature(one) && !field.fight.ending ? nearest(bodyOf(field, one).move * yardsPerInch(field), 100) : null;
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
  // Until something happens, the DM is only setting the field.
  const setting = fight.round === 1 && fight.lines.length === 0;
  const going = moves.filter(([one, to]) => one.at !== to);
  for (const [one, to] of going) {
    const pace = paceOf(field, one);
    const gone = setting ? 0 : one.moved + Math.abs(to - one.at);
    if (pace !== null && gone > pace + 0.01 && !overrule) {
      throw new Refusal('needs-overrule', `${field.nameOf(one)} can go only ${number(pace)} yards in a round.`);
    }
    Object.assign(one, { moved: gone, at: clamp(nearest(to, 100), place.minValue ?? 0, place.maxValue ?? 0) });
    if (isCreature(one)) one.melee = false;
  }
  // A range that the DM gave was for where the two then stood.
  const ids = new Set<string | null>(going.map(([{ id }]) => id));
  for (const station of fight.stations)
    if (ids.has(station.combatantId) || ids.has(station.targetId)) station.yards = null;
  loseRange(
    field,
    going.map(([one]) => one),
  );
}

export function move(field: OpenField, { combatantIds, to, overrule }: Parsed<'fights.move'>): void {
  go(
    field,
    field.some(combatantIds).map((one) => [one, to]),
    overrule,
  );
  endSpentMelees(field);
}

/** Those of a side who walk when it closes. Its artillery goes only where it has nothing else. */
function walkers(field: Field, foe: boolean): Combatant[] {
  const able = field.side(foe).filter((one) => !field.isOut(one) && !one.hidden);
  const afoot = able.filter((one) => isCreature(one) || field.isHandGun(one));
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

export function engage(field: OpenField, { combatantIds, targetId, overrule }: Parsed<'fights.engage'>): void {
  const target = field.get(targetId);
  const chargers = field.some(combatantIds).filter((one) => one !== target);
  const all = [...chargers, target];
  const unable = all.find((one) => !isCreature(one) || field.isOut(one));
  if (unable) throw new Refusal('not-allowed', `${field.nameOf(unable)} cannot be in a melee.`);
  if (!chargers.some(({ foe }) => foe !== target.foe))
    throw new Refusal('not-allowed', 'Choose someone of the other side.');
  go(
    field,
    chargers.map((one) => [one, target.at]),
    overrule,
  );
  for (const one of all) Object.assign(one, { melee: true, hidden: false });
  for (const gun of gunStates(field)) {
    if (chargers.includes(gun.bearer) && gun.foe !== target.foe) turnOn(field.fight, gun, target.id);
  }
  endSpentMelees(field);
}
