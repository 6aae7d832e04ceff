import type { peopleCalls } from '../../shared/contract/people';
import { given } from '../../shared/lists';
import { Refusal } from '../../shared/result';
import { alphabetical } from '../campaign/armory/search';
import type { Campaign } from '../campaign/campaign';
import { done, removal } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { findPerson, personNamed } from '../campaign/holders';

/** Holders are typed by name, so no two may share one. */
function requireFree(campaign: Campaign, name: string, ownId?: string): void {
  const other = findPerson(campaign, name);
  if (other && other.id !== ownId) throw new Refusal('bad-input', `There is already a ${other.name}.`, 'name');
}

export const peopleHandlers: Handlers<typeof peopleCalls> = {
  'people.list': query(({ people, guns }) => {
    const held = new Map<string | null, number>();
    for (const { status, holderId } of guns.all()) {
      if (status === 'held') held.set(holderId, (held.get(holderId) ?? 0) + 1);
    }
    return alphabetical(people.all(), ({ name }) => name).map((one) => ({ ...one, guns: held.get(one.id) ?? 0 }));
  }),

  'people.add': command((draft, { name }) => {
    requireFree(draft, name);
    return done(`Add ${name}`, { id: personNamed(draft, name).id });
  }),

  'people.edit': command((draft, { id, ...changes }) => {
    if (changes.name) requireFree(draft, changes.name, id);
    if (changes.patternIds)
      changes.patternIds = [...new Set(changes.patternIds)].map((one) => draft.patterns.get(one).id);
    const person = draft.people.edit(id);
    const label = `${changes.name ? 'Rename' : 'Edit'} ${person.name}`;
    Object.assign(person, given(changes));
    return done(label);
  }),

  'people.remove': command((draft, { id }) => {
    const { name } = draft.people.get(id);
    for (const gun of draft.guns.all()) if (gun.holderId === id) draft.guns.edit(gun.id).holderId = null;
    draft.people.remove(id);
    return removal('Remove', name);
  }),
};
