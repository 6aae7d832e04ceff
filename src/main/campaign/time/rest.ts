import { healedBy } from '../../rules/people';
import type { Draft } from '../draft';

export interface Rested {
  name: string;
  playerCharacter: boolean;
  healed: number;
  whole: boolean;
}

export function restPeople({ people, rules }: Draft, days: number): Rested[] {
  return people.all().flatMap((person) => {
    const { id, name, playerCharacter, wounds } = person;
    const healed = healedBy(rules, person, days);
    if (healed === 0) return [];
    people.edit(id).wounds = wounds - healed;
    return { name, playerCharacter, healed, whole: healed === wounds };
  });
}
