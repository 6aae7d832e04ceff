import { z } from 'zod';
import { LIMITS, TOO_MANY } from '../limits';
import { SEAS } from '../platforms';
import { MOST_MEN } from './battery';
import { combatantSchema } from './combatant';
import { loadSchema } from './load';
import { amount, day, id, label, name, note, tally, whole } from './fields';
import { decisionSchema } from './shot';
import { yards } from './target';
import { wordsSchema } from './log';

const CHORES = ['clearing', 'emplacing', 'bearing', 'cleaning'] as const;

/** What the DM has told one gun to do. */
export const ordersSchema = z.object({
  /** A combatant. */
  targetId: id.nullable(),
  hold: z.boolean(),
  /** Null where the range is the distance between the two places on the line. */
  yards: yards.nullable(),
  modifier: decisionSchema.shape.modifier.unwrap(),
  needed: decisionSchema.shape.needed.unwrap().nullable(),
  /** Barrels turned on other targets, by target. The rest go to the gun's own. */
  spread: z.record(id, whole(0, 100)),
});

/** One gun in a fight. */
const fightGunSchema = ordersSchema.extend({
  gunId: id,
  /** Whose it is and, in a troop, which member's. */
  combatantId: id,
  member: tally,
  /** A battery keeps its guns' crews and loads, so that losses outlast the fight. Any other gun has its own. */
  served: z.union([z.object({ batteryId: id }), z.object({ men: whole(0, MOST_MEN), load: loadSchema })]),
  /** The last round in which its trigger was pulled; 0 if there is none. */
  firedIn: tally,
  /** When it is loaded. It has a fraction where the rate is not a whole number of rounds. */
  readyAt: amount(0, 1e9),
  /** The rounds to a reload by which `readyAt` was reckoned, so that a change of crew can rescale what is left. */
  pace: amount(0, 1e6),
  /** Shots gone from a gun that holds several. */
  emptied: tally,
  chore: z.object({ kind: z.enum(CHORES), until: tally }).nullable(),
  /** The DM chose its target, so it does not turn on whoever comes next. */
  directed: z.boolean(),
  /** The target of its last shot, on which it is ranged in. */
  laidOn: id.nullable(),
  safeShots: tally,
  /** Since dawn. A bombardment counts them among the day's. */
  shotsToday: tally,
  /** It has hail shot in place of its load's, until night or another order. */
  hail: z.boolean(),
});
export type FightGun = z.infer<typeof fightGunSchema>;

export const footingSchema = z.object({ parapet: z.boolean(), unarmored: z.boolean() });

/** Where one battery stands. */
const positionSchema = footingSchema.extend({
  batteryId: id,
  /** The last round in which it fired, and for how many rounds in a row. */
  smoke: z.object({ round: tally, run: tally }),
});
export type Position = z.infer<typeof positionSchema>;

export const conditionsSchema = z.object({
  name,
  place: label,
  rain: z.boolean(),
  indoors: z.boolean(),
  /** It tells only on shots from a ship or at one. */
  sea: z.enum(SEAS),
  /** The DM has let powder burn where the campaign has it inert. */
  powderAllowed: z.boolean(),
});

/** One of the latest log entries, kept so that the screen need not read the log. */
const lineSchema = wordsSchema.extend({
  entryId: id,
  round: tally,
  /** In place of the round, for what tells of hours: `Day 2`, `Night 2`. */
  when: label.optional(),
  secret: note,
  grave: z.boolean(),
});
export type Line = z.infer<typeof lineSchema>;

const spentSchema = z.object({ shots: tally, powderMlb: tally, cp: tally, men: tally, guns: z.array(name) });
export type Spent = z.infer<typeof spentSchema>;

export const fightSchema = conditionsSchema.extend({
  id,
  /** On which it began. */
  day,
  /** Days that the calendar has passed since. Each dawn begins again at round 1. */
  nights: tally,
  round: whole(1, 1e9),
  /** Work that the foe's gunsmith has put into a gun that he has not finished. */
  foeSmithDays: tally,
  positions: z.array(positionSchema),
  combatants: z.array(combatantSchema).max(LIMITS.combatants, TOO_MANY.combatants),
  stations: z.array(fightGunSchema).max(LIMITS.fightGuns, TOO_MANY.fightGuns),
  /** Each side's d6 this round. Until it is rolled, all fire together. */
  initiative: z.object({ ours: whole(1, 6), foe: whole(1, 6) }).nullable(),
  lines: z.array(lineSchema),
  /** Counted so that each is told in other words than the last. */
  volleys: tally,
  /** Whether any gun has gone off yet. */
  opened: z.boolean(),
  /** What each side has used up and lost. */
  spent: z.object({ ours: spentSchema, foe: spentSchema }),
  /** Null while the fight runs. It names guns, since they may be gone by the time it is read. */
  ending: z
    .object({
      due: z.array(name),
      experienced: z.array(name),
      /** The guns that came with troops, and whose each was. Those that are still the foe's can be looted. */
      spoils: z.array(z.object({ gunId: id, combatantId: id, member: tally })),
    })
    .nullable(),
});
export type Fight = z.infer<typeof fightSchema>;
