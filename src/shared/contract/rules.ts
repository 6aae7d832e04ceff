import { z } from 'zod';
import { id } from '../model/fields';
import { headerSchema, PRESETS, type Preset, type RuleValue } from '../model/header';
import type { Rule } from '../rule';
import { call } from './call';

/** A rule with the book's kind and source, whatever the campaign has made of its value. */
export interface RuleListing extends Rule {
  standard: RuleValue;
}

/** What a section's numbers come to, here and by the book. */
export interface RuleEffect {
  label: string;
  text: string;
  standard: string;
}

export interface RuleSection {
  title: string;
  chapter: string;
  rules: RuleListing[];
  effects: RuleEffect[];
}

export const ruleCalls = {
  'rules.list': call().returns<{ sections: RuleSection[]; preset: Preset | null; powderPlaces: string[] }>(),
  // The rule itself says which values make sense.
  'rules.set': call({ key: id, value: z.unknown() }).returns(),
  /** With no key, every rule but the bookkeeping switches goes back to the book. */
  'rules.reset': call({ key: id.optional() }).returns(),
  /** Sets the rules that presets differ on, and leaves the DM's other changes. */
  'rules.preset': call({ preset: z.enum(PRESETS) }).returns(),
  'rules.powderPlaces': call({ places: headerSchema.shape.powderPlaces }).returns(),
  'rules.export': call().returns<{ path: string }>(),
  'rules.import': call().returns<{ rules: number; patterns: number }>(),
};
