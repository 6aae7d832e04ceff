import { z } from 'zod';
import type { ArmorScale } from '../armor';
import { LIMITS } from '../limits';
import { amount, id, name, note } from '../model/fields';
import { personSchema, type Person } from '../model/person';
import type { Total } from '../totals';
import { call } from './call';

export interface PersonListing extends Person {
  /** How many guns they hold. */
  guns: number;
  /** Hit points now; null where they are not kept. */
  left: number | null;
  dead: boolean;
  /** What the tables give: to hit AC 0, and to save against breath. */
  toHit: Total;
  tableSave: Total;
}

export interface PartyMember extends PersonListing {
  held: { id: string; name: string; patternId: string; proficient: boolean; wrecked: boolean }[];
}

/** Guns as they are typed: patterns, of which new ones are made, or the names of guns in the armory. */
const give = note.optional();

const facts = personSchema.partial().shape;

export const peopleCalls = {
  'people.list': call().returns<PersonListing[]>(),
  /** The player characters, and these others, in the order that they were added. */
  'people.party': call({ also: z.array(id).default([]) }).returns<PartyMember[]>(),
  /** How this campaign types and shows armor class. Every call takes and gives it descending. */
  'people.armorScale': call().returns<ArmorScale>(),
  'people.add': call({ ...personSchema.omit({ id: true }).partial().shape, name, give }).returns<{ id: string }>(),
  /** `left` is their hit points now, in place of `wounds`. */
  'people.edit': call({ ...facts, id, give, left: amount(-100, LIMITS.forecastPoints).optional() }).returns(),
  /** Their guns are left with no holder. */
  'people.remove': call({ id }).returns(),
};
