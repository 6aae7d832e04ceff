import type { GunLook } from '../look';
import { id } from '../model/fields';
import { patternSchema, type Pattern } from '../model/pattern';
import type { Era, Family } from '../terms';
import type { Stat } from '../totals';
import { call } from './call';

export interface PatternListing {
  id: string;
  name: string;
  /** Every name that it answers to, folded for searching. */
  names: string[];
  /** What the thing is: `18-pounder cannon`. Empty where its name says so. */
  nature: string;
  note: string;
  family: Family;
  era: Era;
  costGp: number;
  weightLb: number;
  damageSM: string;
  damageL: string;
  retired: boolean;
  /** The DM made it. */
  own: boolean;
  /** A pattern of the book whose figures this campaign has changed. */
  changed: boolean;
  /** Why the shop hides it, or null. */
  hidden: string | null;
  look: GunLook;
  stats: Stat[];
  /** What each stat is sorted by, in units that all patterns share. */
  order: Record<string, number>;
}

export const patternCalls = {
  'patterns.list': call().returns<PatternListing[]>(),
  /** With no id, a plain pattern to start from. */
  'patterns.get': call({ id: id.optional() }).returns<Pattern>(),
  'patterns.preview': call({ pattern: patternSchema }).returns<PatternListing>(),
  'patterns.create': call({ pattern: patternSchema }).returns<{ id: string }>(),
  'patterns.update': call({ pattern: patternSchema }).returns(),
  /** Gives a pattern of the book its figures back. */
  'patterns.reset': call({ id }).returns(),
  /** One that is in use, or is the book's, is retired instead. */
  'patterns.remove': call({ id }).returns<{ retired: boolean }>(),
  'patterns.reinstate': call({ id }).returns(),
};
