import type { ArmorScale } from '../armor';
import { LIMITS } from '../limits';
import { amount, id, name } from '../model/fields';
import { personSchema, type Person } from '../model/person';
import type { Total } from '../totals';
import { call } from './call';

export interface PersonListing extends Person {
  /** How many guns they hold. */
  guns: number;
  /** Hit points now; null where they are not kept. */
  left: number | null;
  /** What the tables give: to hit AC 0, and to save against breath. */
  toHit: Total;
  tableSave: Total;
}

const facts = personSchema.partial().shape;

export const peopleCalls = {
  'people.list': call().returns<PersonListing[]>(),
  /** How this campaign types and shows armor class. Every call takes and gives it descending. */
  'people.armorScale': call().returns<ArmorScale>(),
  'people.add': call({ ...personSchema.omit({ id: true }).partial().shape, name }).returns<{ id: string }>(),
  /** `left` is their hit points now, in place of `wounds`. */
  'people.edit': call({ ...facts, id, left: amount(-100, LIMITS.forecastPoints).optional() }).returns(),
  /** Their guns are left with no holder. */
  'people.remove': call({ id }).returns(),
};
