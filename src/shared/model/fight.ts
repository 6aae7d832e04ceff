import { z } from 'zod';
import { amount, day, id, label, name, note, tally, whole } from './fields';
import { decisionSchema } from './shot';
import { targetSchema, yards } from './target';
import { wordsSchema } from './log';

const CHORES = ['clearing', 'emplacing', 'bearing', 'cleaning'] as const;

/** What the DM has told one gun to do. */
export const ordersSchema = z.object({
  targetId: id.nullable(),
  hold: z.boolean(),
  /** Null where the gun stands at the target's own range. */
  yards: yards.nullable(),
  modifier: decisionSchema.shape.modifier.unwrap(),
  needed: decisionSchema.shape.needed.unwrap().nullable(),
  /** Barrels turned on other targets, by target. The rest go to the gun's own. */
  spread: z.record(id, whole(0, 100)),
});

/** One gun in a fight. Its crew and load stay with its battery, so that losses outlast the fight. */
const fightGunSchema = ordersSchema.extend({
  gunId: id,
  batteryId: id,
  /** When it is loaded. It has a fraction where the rate is not a whole number of rounds. */
  readyAt: amount(0, 1e9),
  /** The rounds to a reload by which `readyAt` was reckoned, so that a change of crew can rescale what is left. */
  pace: amount(0, 1e6),
  /** Shots gone from a gun that holds several. */
  emptied: tally,
  chore: z.object({ kind: z.enum(CHORES), until: tally }).nullable(),
  /** The target of its last shot, on which it is ranged in. */
  laidOn: id.nullable(),
  safeShots: tally,
});
export type FightGun = z.infer<typeof fightGunSchema>;

export const footingSchema = z.object({ aboard: z.boolean(), parapet: z.boolean(), unarmored: z.boolean() });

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
  /** The DM has let powder burn where the campaign has it inert. */
  powderAllowed: z.boolean(),
});

/** One of the latest log entries, kept so that the screen need not read the log. */
const lineSchema = wordsSchema.extend({ entryId: id, round: tally, secret: note, grave: z.boolean() });
export type Line = z.infer<typeof lineSchema>;

const spentSchema = z.object({ shots: tally, powderMlb: tally, cp: tally, men: tally, guns: z.array(name) });
export type Spent = z.infer<typeof spentSchema>;

export const fightSchema = conditionsSchema.extend({
  id,
  day,
  round: whole(1, 1e9),
  positions: z.array(positionSchema),
  stations: z.array(fightGunSchema),
  targets: z.array(targetSchema).max(100, 'A fight can have at most 100 targets.'),
  lines: z.array(lineSchema),
  /** Counted so that each is told in other words than the last. */
  volleys: tally,
  /** Whether any gun has gone off yet. */
  opened: z.boolean(),
  /** What each side has used up and lost. */
  spent: z.object({ ours: spentSchema, foe: spentSchema }),
  /** Null while the fight runs. It names guns, since they may be gone by the time it is read. */
  ending: z.object({ due: z.array(name), experienced: z.array(name) }).nullable(),
});
export type Fight = z.infer<typeof fightSchema>;
