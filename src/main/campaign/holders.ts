import { fold } from '../../shared/format';
import type { Battery, Crew } from '../../shared/model/battery';
import type { Gun } from '../../shared/model/gun';
import type { Person } from '../../shared/model/person';
import { Refusal } from '../../shared/result';
import type { Hands } from '../rules/bursting';
import type { Campaign } from './campaign';
import type { Draft } from './draft';

export function holderOf(campaign: Campaign, gun: Gun): Person | undefined {
  return gun.holderId === null ? undefined : campaign.people.find(gun.holderId);
}

/** The battery that a gun stands in, and its crew there. */
export function batteryOf(campaign: Campaign, gunId: string): { battery: Battery; crew: Crew } | undefined {
  for (const battery of campaign.batteries.all()) {
    const batteryGun = battery.posts.find((candidate) => candidate.gunId === gunId);
    if (batteryGun) return { battery, crew: batteryGun.crew };
  }
  return undefined;
}

/** A gun that no one serves is taken to be in green hands. */
export function handsFrom(gun: Gun, crew: Crew | undefined, holder: Person | undefined): Hands {
  return {
    experienced: (crew ?? holder)?.patternIds.includes(gun.patternId) ?? false,
    playerCharacters: crew?.playerCharacters ?? holder?.playerCharacter ?? false,
  };
}

/** Who would fire the gun: its crew if it stands in a battery, or else its holder. */
export function handsOf(campaign: Campaign, gun: Gun): Hands {
  return handsFrom(gun, batteryOf(campaign, gun.id)?.crew, holderOf(campaign, gun));
}

export function findPerson(campaign: Campaign, name: string): Person | undefined {
  const wanted = fold(name);
  return campaign.people.all().find((person) => fold(person.name) === wanted);
}

/** A common soldier who knows no gun. */
export function addPerson(draft: Draft, name: string): Person {
  return draft.people.put({
    id: draft.newId(),
    name: name.trim(),
    characterClass: 'fighter',
    level: 0,
    hitDice: null,
    thac0: null,
    missileAdjustment: 0,
    patternIds: [],
    playerCharacter: false,
    hitPoints: null,
    wounds: 0,
    armorClass: 10,
    move: 12,
    save: null,
  });
}

/** Finds the person, whatever the accents and case, or adds them. */
export function personNamed(draft: Draft, name: string): Person {
  return findPerson(draft, name) ?? addPerson(draft, name);
}

/** Holders are typed by name, so no two may share one. */
export function requireFreeName(campaign: Campaign, name: string, ownId?: string): void {
  const other = findPerson(campaign, name);
  if (other && other.id !== ownId) throw new Refusal('bad-input', `There is already a ${other.name}.`, 'name');
}
