import type { Parsed } from '../../../shared/contract';
import { diceOf } from '../../../shared/dice';
import { LIMITS, TOO_MANY } from '../../../shared/limits';
import { sumOf } from '../../../shared/lists';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight } from '../../../shared/model/fight';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Person } from '../../../shared/model/person';
import { Refusal } from '../../../shared/result';
import { clamp } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { spokenAs } from '../../rules/firing/subjects';
import { isDead } from '../../rules/people';
import { reloadRounds } from '../../rules/reloading';
import { gunsInAll, requireLine, type Group } from '../../rules/troops/line';
import { specOf } from '../campaign';
import type { Draft } from '../draft';
import { addGuns } from '../new-guns';
import { drawFire, idleGuns, spreadOut } from './aims';
import { newFight, placeOf, requireNoLitMatch } from './course';
import { addCombatant, addStation, enlistPeople, gunCombatant, type Arrival } from './enlist';
import type { OpenField } from './field';

// Fights of people and troops, from one line.

/** They are no dice of the fight, so they are not recorded. */
function rollHitPoints({ dice }: Draft, hitPoints: Group['hitPoints'], member: number): number {
  if (Array.isArray(hitPoints)) return hitPoints[member] ?? 1;
  if (typeof hitPoints === 'number') return hitPoints;
  const { count, sides, bonus } = diceOf(hitPoints);
  return clamp(bonus + sumOf(Array.from({ length: count }), () => dice.between(1, sides)), 1, LIMITS.forecastPoints);
}

/** Each of a troop carries its small arms. Artillery stands beside it, with a crew of its own. */
function enlistGroup(field: OpenField, group: Group, coming: Arrival): Combatant[] {
  const { campaign: draft } = field;
  const arrival = { ...coming, hidden: coming.hidden || group.hidden };
  const members = Array.from({ length: group.count }, (_, member) => ({
    points: rollHitPoints(draft, group.hitPoints, member),
    taken: 0,
  }));
  const troop = addCombatant(field, { ...group, kind: 'troop', members }, arrival);
  const pieces = group.guns.flatMap(({ patternId, count, enchantment }) => {
    const pattern = draft.patterns.get(patternId);
    const { crewed } = weaponKind(pattern);
    const facts = { status: 'troop', stage: 'unknown', carried: group.shots, keeping: 'field', enchantment } as const;
    return addGuns(draft, pattern, gunsInAll(group, pattern, count), facts).flatMap((gun, index) => {
      const spec = specOf(draft, gun);
      const men = crewed ? figure(spec, 'minCrew') : 1;
      const bearer = crewed ? gunCombatant(field, spec, arrival) : troop;
      const whose = { combatantId: bearer.id, member: crewed ? 0 : Math.floor(index / count) };
      addStation(
        field,
        spec,
        { ...whose, served: { men, load: { ...USUAL_LOAD } }, reload: reloadRounds(spec, men) },
        arrival,
      );
      return crewed ? bearer : [];
    });
  });
  field.muster();
  return [troop, ...pieces];
}

function groupsOf(draft: Draft, line: string, field: string): Group[] {
  const groups = requireLine(line, draft.rules, draft.patterns.all(), field);
  const guns = sumOf(groups, (group) =>
    sumOf(group.guns, ({ patternId, count }) => gunsInAll(group, draft.patterns.get(patternId), count)),
  );
  if (guns > LIMITS.fightGuns) throw new Refusal('limit', TOO_MANY.fightGuns, field);
  return groups;
}

const peopleOf = ({ people }: Draft, ids: string[]): Person[] => [...new Set(ids)].map((id) => people.get(id));

function party({ people, rules }: Draft): Person[] {
  return people.all().filter((person) => person.playerCharacter && !isDead(rules, person));
}

export function startSkirmish(draft: Draft, input: Parsed<'fights.skirmish'>): Fight {
  const { foes, yards, personIds, place, indoors, surprised } = input;
  const groups = groupsOf(draft, foes, 'foes');
  const people = personIds ? peopleOf(draft, personIds) : party(draft);
  if (people.length === 0)
    throw new Refusal('not-allowed', 'Add the party first: there is no one to fight them.', 'personIds');
  const seen = groups.find(({ hidden }) => !hidden);
  const usual = seen ? `Skirmish with ${spokenAs(seen.name, seen.count > 1)}` : 'Ambush';
  const field = newFight(draft, { name: input.name ?? usual.slice(0, LIMITS.nameLength), place, indoors });
  enlistPeople(field, people, { foe: false, at: 0, surprised: surprised === 'ours' });
  for (const group of groups) enlistGroup(field, group, { foe: true, at: yards, surprised: surprised === 'foe' });
  requireNoLitMatch(field, input);
  spreadOut(field, idleGuns(field));
  return field.fight;
}

export function reinforce(
  field: OpenField,
  { line, personIds, foe, at, hidden }: Omit<Parsed<'fights.reinforce'>, 'id'>,
): Combatant[] {
  const { campaign: draft } = field;
  const groups = line.trim() || personIds.length === 0 ? groupsOf(draft, line, 'line') : [];
  const arrival = { foe, hidden, at: at ?? placeOf(field, foe) };
  const there = field.fight.combatants.length;
  const come = [
    ...enlistPeople(field, peopleOf(draft, personIds), arrival),
    ...groups.flatMap((group) => enlistGroup(field, group, arrival)),
  ];
  drawFire(field, field.fight.combatants.slice(there));
  return come;
}
