import { z } from 'zod';
import { hitDiceText, readHitDice } from '../hit-dice';
import { LIMITS } from '../limits';
import { CLASSES } from '../terms';
import { amount, id, name, whole } from './fields';
import { armorClass } from './target';

export const hitDice = z.union([z.string(), z.number()]).transform((typed, context) => {
  const read = readHitDice(String(typed));
  if (read) return hitDiceText(read);
  context.addIssue('Enter hit dice such as 2, 4+1, 1-1 or 1/2.');
  return z.NEVER;
});

export const thac0 = whole(-10, 30);

/** One attacks by THAC0 if there is one, or else by hit dice, or else by class and level. */
export const attackSchema = z.object({
  characterClass: z.enum(CLASSES),
  level: whole(0, 99),
  hitDice: hitDice.nullable(),
  thac0: thac0.nullable(),
});
export type Prowess = z.infer<typeof attackSchema>;

/** Someone who holds a gun or stands in a fight. A garrison or a siege train can be a holder too. */
export const personSchema = attackSchema.extend({
  id,
  name,
  missileAdjustment: whole(-10, 10),
  /** The patterns that they are proficient and experienced with. */
  patternIds: z.array(id),
  playerCharacter: z.boolean(),
  /** Null where the DM does not keep them here. */
  hitPoints: whole(1, LIMITS.forecastPoints).nullable(),
  /** They pass the hit points of someone who is dying or dead. */
  wounds: amount(0, 1e6),
  armorClass,
  /** In game inches. */
  move: whole(0, 100),
  /** Against breath. Null where it is the table's. */
  save: whole(1, 21).nullable(),
});
export type Person = z.infer<typeof personSchema>;
