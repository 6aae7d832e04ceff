import type { peopleCalls } from '../../shared/contract/people';
import { given } from '../../shared/lists';
import type { Person } from '../../shared/model/person';
import { Refusal } from '../../shared/result';
import { alphabetical } from '../campaign/armory/search';
import { fightOfPerson } from '../campaign/batteries/battery-guns';
import type { Campaign } from '../campaign/campaign';
import { done } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { addPerson, findPerson } from '../campaign/holders';
import { numberNeeded } from '../rules/hitting';
import { breathSave, hitPointsLeft } from '../rules/people';

/** Holders are typed by name, so no two may share one. */
function requireFree(campaign: Campaign, name: string, ownId?: string): void {
  const other = findPerson(campaign, name);
  if (other && other.id !== ownId) throw new Refusal('bad-input', `There is already a ${other.name}.`, 'name');
}

function change(campaign: Campaign, person: Person, changes: Partial<Person>): void {
  const patternIds = changes.patternIds && [...new Set(changes.patternIds)].map((id) => campaign.patterns.get(id).id);
  Object.assign(person, given({ ...changes, patternIds }));
  if (person.hitPoints === null) person.wounds = 0;
}

export const peopleHandlers: Handlers<typeof peopleCalls> = {
  'people.list': query(({ people, guns, rules }) => {
    const held = new Map<string | null, number>();
    for (const { status, holderId } of guns.all()) {
      if (status === 'held') held.set(holderId, (held.get(holderId) ?? 0) + 1);
    }
    return alphabetical(people.all(), ({ name }) => name).map((one) => ({
      ...one,
      guns: held.get(one.id) ?? 0,
      left: hitPointsLeft(one),
      toHit: numberNeeded(rules, one, []),
      tableSave: breathSave(rules, one),
    }));
  }),

  'people.armorScale': query(({ rules }) => rules.tracking.armorScale.value),

  'people.add': command((draft, facts) => {
    requireFree(draft, facts.name);
    const { id } = addPerson(draft, facts.name);
    change(draft, draft.people.edit(id), facts);
    return done(`Add ${facts.name}`, { id });
  }),

  'people.edit': command((draft, { id, left, ...changes }) => {
    if (changes.name) requireFree(draft, changes.name, id);
    const person = draft.people.edit(id);
    const label = `${changes.name ? 'Rename' : 'Edit'} ${person.name}`;
    change(draft, person, changes);
    if (left === undefined) return done(label);
    if (person.hitPoints === null) throw new Refusal('bad-input', 'Give their hit points first.', 'left');
    if (left > person.hitPoints) throw new Refusal('bad-input', `They have ${person.hitPoints} when whole.`, 'left');
    person.wounds = person.hitPoints - left;
    return done(label);
  }),

  'people.remove': command((draft, { id }) => {
    const { name } = draft.people.get(id);
    const fight = fightOfPerson(draft, id);
    if (fight) throw new Refusal('not-allowed', `${name} is in “${fight.name}”. End that fight first.`);
    for (const gun of draft.guns.all()) if (gun.holderId === id) draft.guns.edit(gun.id).holderId = null;
    draft.people.remove(id);
    return done(`Remove ${name}`);
  }),
};
