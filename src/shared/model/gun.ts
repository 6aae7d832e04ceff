import { z } from 'zod';
import { CHOICES, GUN_STATUSES, KEEPINGS, MOST_ENCHANTMENT, SKILLS, STAGES, TRAITS } from '../terms';
import { day, id, label, name, note, tally, whole } from './fields';
import { figuresSchema } from './pattern';

export const choicesSchema = z.object({
  metal: z.enum(CHOICES.metal),
  making: z.enum(CHOICES.making),
  loading: z.enum(CHOICES.loading),
  barrel: z.enum(CHOICES.barrel),
  mount: z.enum(CHOICES.mount),
  stock: z.enum(CHOICES.stock),
  ornament: z.enum(CHOICES.ornament),
});

const percentOff = whole(-90, 90);

/** How far an individual gun is from its pattern, in percent. */
export const variationSchema = z.object({
  weight: percentOff,
  length: percentOff,
  range: percentOff,
  bore: percentOff,
});

export const overridesSchema = figuresSchema.extend({ burst: whole(0, 100), misfire: whole(0, 100) }).partial();
export type Overrides = z.infer<typeof overridesSchema>;

/** Facts only: the rules derive every figure from these and the pattern. */
export const gunSchema = z.object({
  id,
  patternId: id,
  name,
  /** What people who have never seen a gun call it, and what they see. */
  alias: label,
  description: note,
  stage: z.enum(STAGES),
  notes: note,
  secretNotes: note,
  tags: z.array(name).max(50, 'A gun can have at most 50 tags.'),
  holderId: id.nullable(),
  place: label,
  status: z.enum(GUN_STATUSES),

  choices: choicesSchema,
  maker: label,
  mark: label,
  motto: label,
  madeDay: day,
  /** How it was made, so that a reroll has the same chances. */
  makerSkill: z.enum(SKILLS),
  standardCaliber: z.boolean(),
  variation: variationSchema.nullable(),
  /** The d3 behind guessed gunmetal. */
  alloy: z.object({ roll: whole(1, 3), found: z.boolean() }).nullable(),
  traits: z.array(z.object({ kind: z.enum(TRAITS), found: z.boolean() })).max(TRAITS.length),
  enchantment: whole(-MOST_ENCHANTMENT, MOST_ENCHANTMENT),
  enchantmentFound: z.boolean(),
  overrides: overridesSchema,
  /** For the drawing. */
  seed: whole(0, 2 ** 32),

  shots: tally,
  shotsSinceService: tally,
  shotsSinceCleaning: tally,
  /** Its own shots, which are spent before the stores. Null where no count is kept. */
  carried: whole(0, 1_000_000).nullable(),
  /** For patterns with a daily limit. */
  firedOn: z.object({ day, shots: tally }).nullable(),
  proven: z.boolean(),
  wrecked: z.boolean(),
  keeping: z.enum(KEEPINGS),
  /** In whole parts of a point of wear, so that many short spans sum exactly to one long one. */
  wearParts: tally,
  worstWearParts: tally,
});
export type Gun = z.infer<typeof gunSchema>;
