import { z } from 'zod';
import { day, name } from './fields';

export const headerSchema = z.object({
  name,
  /** A plain count from day 1, which suits any calendar. */
  day,
  /** Where powder works, when the rules confine it to named places. */
  powderPlaces: z.array(name).max(200),
});
export type Header = z.infer<typeof headerSchema>;

export const ruleValueSchema = z.union([z.number(), z.boolean(), z.string()]);
export type RuleValue = z.infer<typeof ruleValueSchema>;
export type RuleValues = Record<string, RuleValue>;

export const PRESETS = ['book', 'fussy', 'gentle'] as const;
export type Preset = (typeof PRESETS)[number];
