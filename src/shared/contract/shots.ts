import { z } from 'zod';
import { amount, id, typedDice, whole } from '../model/fields';
import type { Line } from '../model/fight';
import { loadSchema, USUAL_LOAD, type Load } from '../model/load';
import type { Working } from '../model/log';
import { decisionSchema, decisionsSchema, rolledSchema } from '../model/shot';
import { armorClass, targetFactsSchema, yards } from '../model/target';
import type { Ask } from '../rolls';
import { BANDS, CLASSES, type CharacterClass, type Family, type Form } from '../terms';
import type { Total } from '../totals';
import { call, overrule } from './call';

export interface AttackView {
  needed: Total;
  modifiers: Total;
  /** The least face of the d20 that hits. */
  face: number;
}

export interface NextShot {
  misfire: Total;
  burst: Total;
  attack: AttackView | null;
  /** The dice of one shot, in the order in which they are rolled. */
  asks: Ask[];
  /** The most shots that it can get off this round. */
  mostShots: number;
  shotsLeft: number | null;
}

export interface ShotPreview extends NextShot {
  name: string;
  family: Family;
  form: Form;
  hasBands: boolean;
  clubs: boolean;
  /** Whoever would fire it, before any change that the form makes. */
  firer: { name: string; characterClass: CharacterClass; level: number; experienced: boolean };
  /** Its load in its battery, or the usual one. */
  load: Load;
  /** Why it cannot be fired at all. */
  unfit: string | null;
  /** Why it would be a dud. */
  inert: string | null;
  /** It is raining on a fight that is under way. */
  raining: boolean;
}

/** `text` is to read aloud, and `secret` the same in figures, for the DM. */
export type Told = Omit<Line, 'round'>;

export interface EntryWorkings extends Omit<Told, 'grave'> {
  workings: Working[];
  guns: { id: string; name: string; form: Form }[];
  /** It belongs to the last action, so its dice and results can still be changed. */
  amendable: boolean;
}

const quickShot = {
  gunId: id,
  target: targetFactsSchema
    .pick({ material: true, armorClass: true, cover: true, movement: true, save: true })
    .extend({
      kind: z.enum(['creature', 'structure']).default('creature'),
      size: targetFactsSchema.shape.size.unwrap().default('man'),
      /** Left out, the target is in range, and at short range if the gun has bands. */
      range: z.union([z.enum(BANDS), yards], 'Enter a range from 0 to 100,000.').optional(),
      rangedIn: z.boolean().default(false),
      fromParapet: z.boolean().default(false),
    })
    .prefault({}),
  /** In place of the holder's or the crew's. */
  firer: z.object({ characterClass: z.enum(CLASSES), level: whole(0, 99), experienced: z.boolean() }).optional(),
  load: loadSchema.default(USUAL_LOAD),
  rain: z.boolean().default(false),
  /** Lets powder burn where the campaign has it inert. */
  powderAllowed: z.boolean().default(false),
  decisions: decisionsSchema,
};

export const shotCalls = {
  'shots.preview': call(quickShot).returns<ShotPreview>(),
  /** Quick fire: one gun, with no fight set up. `rangedIn` is what to say of the same target for the next shot. */
  'shots.fire': call({
    ...quickShot,
    /** Where dice are typed in `rolled`, it fires as many shots as they are for. */
    shots: whole(1, 100).default(1),
    rolled: rolledSchema.optional(),
    dice: typedDice,
    overrule,
  }).returns<Told & { rangedIn: boolean }>(),
  /** A blow with an empty pistol. In a fight it falls on the gun's target. */
  'shots.club': call({
    gunId: id,
    firer: quickShot.firer,
    armorClass: armorClass.default(10),
    mounted: z.boolean().default(false),
    fightId: id.optional(),
    decisions: decisionsSchema,
    dice: typedDice,
  }).returns<Told>(),
  'shots.workings': call({ entryId: id }).returns<EntryWorkings>(),
  /** Resolves the last firing again with one gun's result decided by the DM. Of many volleys, `entryId` says which. */
  'shots.overrule': call({ gunId: id, decision: decisionSchema, entryId: id.optional() }).returns(),

  'powder.hazard': call({ pounds: amount(0.001, 1e7) }).returns<{ chance: number; dice: Total; radiusFt: number }>(),
  'powder.accident': call({
    pounds: amount(0.001, 1e7),
    chance: whole(0, 100).optional(),
    /** It is the campaign's own powder, so a blast takes it from the stores. */
    ours: z.boolean().default(true),
    fightId: id.optional(),
    dice: typedDice,
    overrule,
  }).returns<Told>(),
};
