import { z } from 'zod';
import { day, id, note } from './fields';

const dieSchema = z.object({
  name: z.string(),
  subject: z.string(),
  purpose: z.string(),
  sides: z.int(),
  face: z.int(),
  /** The DM gave this face. */
  typed: z.boolean(),
});
export type Die = z.infer<typeof dieSchema>;

const termSchema = z.object({
  label: z.string(),
  value: z.number(),
  times: z.boolean().optional(),
  kind: z.enum(['published', 'ruling', 'house']),
  source: z.string(),
});

/** How one result was reached, as the rules stood then. For the DM's eyes only. */
const workingSchema = z.object({
  title: z.string(),
  totals: z.array(z.object({ label: z.string(), value: z.number(), terms: z.array(termSchema) })),
  dice: z.array(dieSchema),
});
export type Working = z.infer<typeof workingSchema>;

export const MENTION_FORMS = [
  /** `Old Margery`, or `3 guns`. */
  'name',
  /** `Old Margery was`, or `3 guns were`. */
  'was',
  /** To read aloud: `the saker and the thunder wand`. */
  'spoken',
  /** `three guns`, or `three weapons` to those who have never seen one. */
  'count',
  /** As `spoken`, but as `count` if any has only a stock number. */
  'roll',
  'person',
] as const;

/** A stretch of an entry's words that stands for guns or a person, and is worded anew for each reader. */
const mentionSchema = z.object({
  in: z.enum(['text', 'secret']),
  at: z.int().min(0),
  length: z.int().min(0),
  form: z.enum(MENTION_FORMS),
  ids: z.array(id),
});
export type Mention = z.infer<typeof mentionSchema>;

/** As the DM read them when they were written. Show them only through `campaign/players/`. */
export const wordsSchema = z.object({
  /** What the players may read. Empty where the whole entry is secret. */
  text: note,
  secret: note.optional(),
  /** In the order in which they stand. */
  mentions: z.array(mentionSchema).optional(),
});
export type Words = z.infer<typeof wordsSchema>;

export const logEntrySchema = z.object({
  id,
  day,
  ...wordsSchema.shape,
  /** The guns in whose history it stands. */
  gunIds: z.array(id).optional(),
  fightId: id.optional(),
  /** Worth a line on a card. */
  notable: z.boolean().optional(),
  /** Part of the past that ageing gave its gun, and so no event of the campaign. */
  backstory: z.boolean().optional(),
  /** The change to the treasury. Entries that have one are the ledger. */
  cp: z.int().optional(),
  workings: z.array(workingSchema).optional(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
