import { z } from 'zod';
import { id } from '../model/fields';
import { headerSchema, PRESETS, type Preset, type RuleValue } from '../model/header';
import type { Rule } from '../rule';
import { call } from './call';

/** A rule with the book's kind and source, whatever the campaign has made of its value. */
export interface RuleListing extends Rule {
  standard: RuleValue;
  /** The DM has set it. A rule whose default has changed since the campaign began differs without being changed. */
  changed: boolean;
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

export interface PatternChange {
  id: string;
  name: string;
  /** The DM has made or changed it in this campaign, so it stays unless it is named in `replace`. */
  clashes: boolean;
  differences: string[];
}

/** What importing a house-rules file would change. */
export interface RulesPreview {
  path: string;
  file: string;
  rules: { key: string; label: string; from: string; to: string }[];
  patterns: PatternChange[];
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
  /** Asks for a file, and changes nothing. */
  'rules.previewImport': call().returns<RulesPreview>(),
  /** With no path it asks for the file. `kept` names the campaign's own patterns that the file has otherwise. */
  'rules.import': call({ path: z.string().min(1).optional(), replace: z.array(id).default([]) }).returns<{
    rules: number;
    patterns: number;
    kept: string[];
  }>(),
};
