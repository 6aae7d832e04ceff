import { z } from 'zod';
import { LIMITS } from '../limits';
import { COVERS, MATERIALS, MOVEMENTS, SIZES } from '../terms';
import { amount, halves, id, name, whole } from './fields';

const TARGET_KINDS = ['structure', 'creature', 'gun'] as const;

/** How creatures take their first gunfire. */
const NERVES = ['steady', 'newToGuns', 'horses', 'trainedHorses'] as const;

export const yards = amount(0, 100_000);
export const armorClass = whole(-10, 10);

/** Something to shoot at, as a form describes it. In a fight it becomes a combatant, which keeps only what is its own. */
export const targetFactsSchema = z.object({
  kind: z.enum(TARGET_KINDS).default('structure'),
  name,
  yards,
  /** Defensive points, or the hit points of one creature. */
  points: halves(0.5),
  size: z.enum(SIZES).default('wall'),
  material: z.enum(MATERIALS).default('hardRock'),
  /** Null for a structure of the DM's own. */
  structureId: id.nullable().default(null),
  gunId: id.nullable().default(null),
  count: whole(1, LIMITS.troop).default(1),
  armorClass: armorClass.default(10),
  cover: z.enum(COVERS).default('none'),
  movement: z.enum(MOVEMENTS).default('still'),
  save: whole(1, 21).default(20),
  nerve: z.enum(NERVES).default('steady'),
  morale: whole(0, 100).default(50),
});
export type TargetFacts = z.infer<typeof targetFactsSchema>;

/** A structure as a form holds it. */
export type StructureChoice = Pick<TargetFacts, 'structureId' | 'name' | 'material' | 'size' | 'points' | 'yards'> & {
  /** A part of a saved stronghold. */
  partId?: string;
  /** Of a curtain wall. */
  heightFt?: number;
  thicknessFt?: number;
};

/** A start for a form, which fills in its figures from the campaign's rules. */
export function someStructure(): StructureChoice {
  return { structureId: 'curtainWall', name: '', material: 'hardRock', size: 'wall', points: NaN, yards: 300 };
}
