import type { peopleCalls, PersonListing } from '../../shared/contract/people';
import { given, groupBy } from '../../shared/lists';
import type { Gun } from '../../shared/model/gun';
import type { Person } from '../../shared/model/person';
import { Refusal } from '../../shared/result';
import { armPerson } from '../campaign/arming';
import { alphabetical } from '../campaign/armory/order';
import { heldGuns, type Campaign } from '../campaign/campaign';
import { done, removal } from '../campaign/draft';
import { takeUpGuns } from '../campaign/fights/handover';
import { command, query, type Handlers } from './handler';
import { addPerson, requireFreeName } from '../campaign/holders';
import { fightsOfPerson } from '../campaign/running-fights';
import { numberNeeded } from '../rules/hitting';
import { breathSave, hitPointsLeft, isDead, woundsAfter, woundsWith } from '../rules/people';

const MOST_HELD_SHOWN = 12;

const gunsByHolder = (campaign: Campaign): Map<string | null, Gun[]> =>
  groupBy(heldGuns(campaign), ({ holderId }) => holderId);

function listingOf({ rules }: Campaign, person: Person, guns: Gun[] = []): PersonListing {
  return {
    ...person,
    guns: guns.length,
    left: hitPointsLeft(person),
    dead: isDead(rules, person),
    toHit: numberNeeded(rules, person, []),
    tableSave: breathSave(rules, person),
  };
}

function change(campaign: Campaign, person: Person, changes: Partial<Person>): void {
  const patternIds = changes.patternIds && [...new Set(changes.patternIds)].map((id) => campaign.patterns.get(id).id);
  if (changes.hitPoints !== undefined) person.wounds = woundsWith(changes.hitPoints, person);
  Object.assign(person, given({ ...changes, patternIds }));
  if (person.hitPoints === null) person.wounds = 0;
}

export const peopleHandlers: Handlers<typeof peopleCalls> = {
  'people.list': query((campaign) => {
    const held = gunsByHolder(campaign);
    return alphabetical(campaign.people.all(), ({ name }) => name).map((one) =>
      listingOf(campaign, one, held.get(one.id)),
    );
  }),

  'people.party': query((campaign, { also }) => {
    const held = gunsByHolder(campaign);
    const party = campaign.people.all().filter(({ id, playerCharacter }) => playerCharacter || also.includes(id));
    return party.map((one) => ({
      ...listingOf(campaign, one, held.get(one.id)),
      held: (held.get(one.id) ?? []).slice(0, MOST_HELD_SHOWN).map(({ id, name, patternId, wrecked }) => ({
        ...{ id, name, patternId, wrecked },
        proficient: one.patternIds.includes(patternId),
      })),
    }));
  }),

  'people.armorScale': query(({ rules }) => rules.tracking.armorScale.value),

  'people.add': command((draft, { give, ...facts }) => {
    requireFreeName(draft, facts.name);
    const { id } = addPerson(draft, facts.name);
    change(draft, draft.people.edit(id), facts);
    if (give) armPerson(draft, id, give);
    return done(`Add ${facts.name}`, { id });
  }),

  'people.edit': command((draft, { id, left, give, ...changes }) => {
    if (changes.name) requireFreeName(draft, changes.name, id);
    const person = draft.people.edit(id);
    const label = `${give ? 'Arm' : changes.name ? 'Rename' : 'Edit'} ${person.name}`;
    change(draft, person, changes);
    if (give) {
      armPerson(draft, id, give);
      takeUpGuns(draft, person.name);
    }
    if (left === undefined) return done(label);
    if (person.hitPoints === null) throw new Refusal('bad-input', 'Give their hit points first.', 'left');
    if (left > person.hitPoints) throw new Refusal('bad-input', `They have ${person.hitPoints} when whole.`, 'left');
    person.wounds = woundsAfter(draft.rules, person.hitPoints, person.hitPoints - left);
    return done(label);
  }),

  'people.remove': command((draft, { id }) => {
    const { name } = draft.people.get(id);
    const [fight] = fightsOfPerson(draft, id);
    if (fight) throw new Refusal('not-allowed', `${name} is in “${fight.name}”. End that fight first.`);
    for (const gun of draft.guns.all()) if (gun.holderId === id) draft.guns.edit(gun.id).holderId = null;
    draft.people.remove(id);
    return removal('Remove', name);
  }),
};
