import { z } from 'zod';
import { LIMITS } from '../limits';
import { SHIP_SIDES } from '../platforms';
import { amount, dice, id, name, tally, whole } from './fields';
import { attackSchema } from './person';
import { targetFactsSchema } from './target';

const facts = targetFactsSchema.shape;

/** A place on a fight's one line, in yards. Our side begins at 0, and the foe further up. */
export const place = amount(-100_000, 100_000);

/** Hit points or defensive points, and how many are gone. A creature's wounds can run past its hit points. */
const healthSchema = z.object({ points: facts.points, taken: amount(0, 1e6) });
export type Health = z.infer<typeof healthSchema>;

/** From best to worst. Only those who withdraw go on firing. */
const SHAKEN = ['withdrawing', 'retreating', 'fled', 'yielded'] as const;
export type Shaken = (typeof SHAKEN)[number];

const anyCombatant = z.object({
  id,
  name,
  foe: z.boolean(),
  at: place,
  /** The players know nothing of it. It is no one's target, and fires only when told to, which reveals it. */
  hidden: z.boolean(),
  /** How it moves in a round in which the DM does not move it along the line. */
  movement: facts.movement,
  /** Yards that it has gone this round. */
  moved: amount(0, 1e9),
});

/** Greek fire that has rounds still to burn. On a troop it clings to the foremost. */
const firesSchema = z.array(z.object({ rounds: tally, damage: dice }));

const creature = anyCombatant.extend({
  cover: facts.cover,
  /** All who are in melee at one place are in the same melee. */
  melee: z.boolean(),
  /** Its fall shakes the troops of its side. */
  leader: z.boolean(),
  fires: firesSchema,
});

/** One of the campaign's people. Figures and wounds are the person's own, and so outlast the fight. */
const personSchema = creature.extend({
  kind: z.literal('person'),
  personId: id,
  /** Someone has stopped the bleeding. */
  aided: z.boolean(),
  /** As they left the fight. Null while it runs, and for someone whose hit points are not kept. */
  last: healthSchema.nullable(),
});

/** Like creatures, or a lone one who is not among the campaign's people. */
export const troopSchema = creature.extend({
  kind: z.literal('troop'),
  /** The foremost first. Shots strike him until he falls. */
  members: z.array(healthSchema).min(1).max(LIMITS.troop),
  attack: attackSchema,
  /** In game inches. */
  move: whole(0, 100),
  /** Counts for half when a shot into a melee picks its victim. */
  small: z.boolean(),
  closeOrder: z.boolean(),
  shaken: z.enum(SHAKEN).nullable(),
  /** The penalty at which it last checked morale. A greater one makes a check due. */
  checkedAt: whole(0, 1000),
  /** The stronghold that it was called out of, whose garrison loses the men that it loses. */
  garrisonOf: id.nullable(),
  ...targetFactsSchema.pick({ size: true, armorClass: true, save: true, nerve: true, morale: true }).shape,
});

/** What takes siege damage. What the flames do to one that is `alight` is for the DM to say. */
const battered = anyCombatant.extend({
  ...healthSchema.shape,
  size: facts.size,
  material: facts.material,
  alight: z.boolean(),
});

/** A gun with its crew, who are counted with its station. One that has no station is only something to shoot at. */
const gunSchema = battered.extend({
  kind: z.literal('gun'),
  gunId: facts.gunId,
  /** The hit points of each of its men, and the wounds of the foremost. */
  crewman: healthSchema,
});

const structureSchema = battered.extend({
  kind: z.literal('structure'),
  structureId: facts.structureId,
  shaken: z.literal('yielded').nullable(),
});

/** What guns stand on. Its figures and its damage are the saved record's, and so outlast the fight. */
const carrier = anyCombatant.extend({
  platformId: id,
  shaken: z.literal('yielded').nullable(),
  /** As it left the fight. Null while that runs. */
  last: healthSchema.nullable(),
});

/** Of a stronghold. */
const partSchema = carrier.extend({
  kind: z.literal('part'),
  partId: id,
  alight: z.boolean(),
  /** The points that it had, from which the night reckons the day's loss. */
  atDawn: amount(0, 1e6),
});

const shipSchema = carrier.extend({
  kind: z.literal('ship'),
  /** With a fire of this round, which her crew will beat out. One that lasts is on her record. */
  alight: z.boolean(),
  /** The side that bears, from the round `bearsIn` on. */
  bearing: z.enum(SHIP_SIDES),
  bearsIn: tally,
  /** The round until which a list silences a side. */
  lists: z.partialRecord(z.enum(SHIP_SIDES), tally),
  /** The round in which she goes under. Null while she has any hull. */
  goneIn: tally.nullable(),
});

export const combatantSchema = z.discriminatedUnion('kind', [
  personSchema,
  troopSchema,
  gunSchema,
  structureSchema,
  partSchema,
  shipSchema,
]);
export type Combatant = z.infer<typeof combatantSchema>;
export type CombatantOf<Kind extends Combatant['kind']> = Extract<Combatant, { kind: Kind }>;
export type Troop = CombatantOf<'troop'>;
export type Creature = CombatantOf<'person' | 'troop'>;
export type Battered = CombatantOf<'gun' | 'structure' | 'part' | 'ship'>;
export type Carrier = CombatantOf<'part' | 'ship'>;
