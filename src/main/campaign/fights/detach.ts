import { LIMITS } from '../../../shared/limits';
import type { Combatant, Troop } from '../../../shared/model/combatant';
import { spokenAs } from '../../rules/firing/subjects';
import { addCombatant } from './enlist';
import { isFallen, type OpenField } from './field';
import { memberFor, requireMember } from './harm';

// Some of a troop go their own way, as a troop of their own.

/** What `nameApart` puts round a troop's name. */
const APART = /^((?:one|another) of |other )(.*?)(?: \(\d+\))?$/;

/** `other orcs`, or `one of the orcs`, since a name that the DM typed has no sure singular. */
function nameApart({ fight }: OpenField, name: string, many: boolean): string {
  const whole = spokenAs(APART.exec(name)?.[2] ?? name, true);
  const [first, next] = many ? [`other ${whole.replace(/^the /, '')}`] : [`one of ${whole}`, `another of ${whole}`];
  const taken = new Set(fight.combatants.map((one) => one.name));
  for (let tries = 0; ; tries++) {
    const words = tries === 0 ? first : (next ?? first);
    const number = many ? tries + 1 : tries;
    const suffix = number > 1 ? ` (${number})` : '';
    const free = words.slice(0, LIMITS.nameLength - suffix.length).trim() + suffix;
    if (!taken.has(free)) return free;
  }
}

/** The fallen stay behind. If no one else does, it is the troop itself that goes. */
function detach(field: OpenField, troop: Troop, chosen: number[]): Combatant {
  const { combatants, stations } = field.fight;
  for (const member of chosen) requireMember(field, troop, member);
  const places = troop.members.map((_, member) => member);
  const going = places.filter((member) => chosen.includes(member) && !isFallen(troop.members[member] ?? null));
  if (going.length === 0 || going.length === field.standing(troop)) return troop;
  const staying = places.filter((member) => !going.includes(member));
  const healths = (some: number[]): Troop['members'] => some.flatMap((member) => troop.members[member] ?? []);
  // Greek fire clings to the foremost.
  const [fires, left] = going.includes(memberFor(troop, 0)) ? [troop.fires, []] : [[], troop.fires];
  const name = nameApart(field, troop.name, going.length > 1);
  const party = addCombatant(field, { ...troop, name, fires, members: healths(going) }, troop);
  combatants.splice(combatants.indexOf(troop) + 1, 0, ...combatants.splice(-1));
  Object.assign(troop, { fires: left, members: healths(staying) });
  if (staying.length === 1) troop.name = nameApart(field, troop.name, false);
  for (const station of stations.filter(({ combatantId }) => combatantId === troop.id)) {
    const goes = going.includes(station.member);
    station.combatantId = goes ? party.id : troop.id;
    station.member = (goes ? going : staying).indexOf(station.member);
  }
  field.muster();
  return party;
}

/** These combatants, with only the given members of any troop among them. */
export function detachChosen(field: OpenField, ids: string[], members: Record<string, number[]> = {}): Combatant[] {
  return field.some(ids).map((one) => (one.kind === 'troop' ? detach(field, one, members[one.id] ?? []) : one));
}
