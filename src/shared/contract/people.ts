import { id, name } from '../model/fields';
import { personSchema, type Person } from '../model/person';
import { call } from './call';

export interface PersonListing extends Person {
  /** How many guns they hold. */
  guns: number;
}

export const peopleCalls = {
  'people.list': call().returns<PersonListing[]>(),
  'people.add': call({ name }).returns<{ id: string }>(),
  'people.edit': call({ ...personSchema.partial().shape, id }).returns(),
  /** Their guns are left with no holder. */
  'people.remove': call({ id }).returns(),
};
