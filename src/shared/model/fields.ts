import { z } from 'zod';
import { diceText, readDice } from '../dice';
import { number } from '../format';
import { LIMITS } from '../limits';
import { AUDIENCES } from '../terms';

export const id = z.string().min(1).max(100);

/** A name that may be left empty. */
export const label = z
  .string()
  .trim()
  .max(LIMITS.nameLength, `A name can have at most ${LIMITS.nameLength} characters.`);

export const name = label.min(1, 'Give it a name.');

export const note = z
  .string()
  .max(LIMITS.noteLength, `A note can have at most ${number(LIMITS.noteLength)} characters.`);

export function amount(least: number, most: number): z.ZodNumber {
  const error = `Enter a number from ${number(least)} to ${number(most)}.`;
  return z.number({ error }).min(least, error).max(most, error);
}

export function whole(least: number, most: number): z.ZodNumber {
  const error = `Enter a whole number from ${number(least)} to ${number(most)}.`;
  return z.number({ error }).int(error).min(least, error).max(most, error);
}

/** Hit points or defensive points. */
export function halves(least: number): z.ZodNumber {
  return amount(least, LIMITS.forecastPoints).multipleOf(0.5, 'Points go in halves.');
}

/** From 1 to one of the app's limits, which `tooMany` names. */
export function upToLimit(limit: number, tooMany: string): z.ZodNumber {
  const error = `Enter a whole number from 1 to ${number(limit)}.`;
  return z.number({ error }).max(limit, tooMany).int(error).min(1, error);
}

/** A running count: shots, copper, thousandths of a pound. */
export const tally = whole(0, 1e15);

export const day = whole(-1e9, 1e9);

/** Takes `4d8` or `4-32`, and keeps `4d8`. */
export const dice = z.string().transform((text, context) => {
  const spec = readDice(text);
  if (spec) return diceText(spec);
  context.addIssue(`Enter dice such as 4d8 or 4-32, at most ${number(LIMITS.dice)} of them.`);
  return z.NEVER;
});

/** Faces that the DM rolled by hand, by die name. A command with a `dice` input uses them in place of its own. */
export const typedDice = z.record(z.string().max(200), whole(1, 1000)).optional();

export const audience = z.enum(AUDIENCES).default('players');
