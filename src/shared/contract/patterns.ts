import type { GunLook } from '../look';
import { id } from '../model/fields';
import { ruleValueSchema } from '../model/header';
import type { Era, Family } from '../terms';
import type { Stat } from '../totals';
import { call } from './call';

export interface PatternListing {
  id: string;
  name: string;
  /** Every name that it answers to, folded for searching. */
  names: string[];
  note: string;
  family: Family;
  era: Era;
  costGp: number;
  weightLb: number;
  damageSM: string;
  damageL: string;
  retired: boolean;
  /** Why the shop hides it, or null. */
  hidden: string | null;
  look: GunLook;
  stats: Stat[];
}

export const patternCalls = {
  'patterns.list': call().returns<PatternListing[]>(),
  'rules.set': call({ key: id, value: ruleValueSchema }).returns(),
};
