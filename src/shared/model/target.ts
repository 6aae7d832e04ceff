import { z } from 'zod';
import { LIMITS } from '../limits';
import { COVERS, MATERIALS, MOVEMENTS, SIZES } from '../terms';
import { amount, dice, id, name, tally, whole } from './fields';

const TARGET_KINDS = ['structure', 'creature', 'gun'] as const;

/** How creatures take their first gunfire. */
const NERVES = ['steady', 'newToGuns', 'horses', 'trainedHorses'] as const;

export const yards = amount(0, 100_000);
export const armorClass = whole(-10, 10);

/** What the DM can say about a target of any kind. Each kind keeps only what is its own. */
export const targetFactsSchema = z.object({
  kind: z.enum(TARGET_KINDS).default('structure'),
  name,
  yards,
  /** Defensive points, or the hit points of one creature. */
  points: amount(0.5, LIMITS.forecastPoints).multipleOf(0.5, 'Points go in halves.'),
  size: z.enum(SIZES).default('wall'),
  material: z.enum(MATERIALS).default('hardRock'),
  /** Null for a structure of the DM's own. */
  structureId: id.nullable().default(null),
  gunId: id.nullable().default(null),
  /** Like creatures in a body. Balls strike the foremost until he falls. */
  count: whole(1, 1000).default(1),
  armorClass: armorClass.default(10),
  cover: z.enum(COVERS).default('none'),
  movement: z.enum(MOVEMENTS).default('still'),
  save: whole(1, 21).default(20),
  nerve: z.enum(NERVES).default('steady'),
  morale: whole(0, 100).default(50),
});
export type TargetFacts = z.infer<typeof targetFactsSchema>;

const facts = targetFactsSchema.shape;

const anyTarget = targetFactsSchema.pick({ name: true, yards: true, points: true, size: true, movement: true }).extend({
  id,
  /** The points that it has lost or, of creatures, that the foremost still standing has. */
  taken: amount(0, LIMITS.forecastPoints),
});

/** What takes siege damage. What the flames do to one that is `alight` is for the DM to say. */
const battered = anyTarget.extend({ material: facts.material, alight: z.boolean() });

export const targetSchema = z.discriminatedUnion('kind', [
  battered.extend({
    kind: z.literal('structure'),
    structureId: facts.structureId,
    shaken: z.literal('yielded').nullable(),
  }),
  battered.extend({ kind: z.literal('gun'), gunId: facts.gunId }),
  anyTarget.extend({
    kind: z.literal('creature'),
    ...targetFactsSchema.pick({ count: true, armorClass: true, cover: true, save: true, nerve: true, morale: true })
      .shape,
    fallen: tally,
    /** Greek fire that has rounds still to burn. */
    fires: z.array(z.object({ rounds: tally, damage: dice })),
    shaken: z.enum(['fled', 'yielded']).nullable(),
  }),
]);
export type Target = z.infer<typeof targetSchema>;
export type CreatureTarget = Extract<Target, { kind: 'creature' }>;
export type BatteredTarget = Exclude<Target, CreatureTarget>;

/** A structure as a form holds it. */
export type StructureChoice = Pick<TargetFacts, 'structureId' | 'name' | 'material' | 'size' | 'points' | 'yards'>;

/** A start for a form, which fills in its figures from the campaign's rules. */
export function someStructure(): StructureChoice {
  return { structureId: 'curtainWall', name: '', material: 'hardRock', size: 'wall', points: NaN, yards: 300 };
}
