import { z } from 'zod';
import type { Arm, Likeness } from '../likeness';
import { encounterSchema, type Encounter } from '../model/encounter';
import { id, label, note, whole } from '../model/fields';
import { call } from './call';

export const FORCE = {
  watch: 'A town watch',
  garrison: 'A keep’s garrison',
  bandits: 'A bandit gang',
  pirates: 'A pirate crew',
};
export type Force = keyof typeof FORCE;

const LARGEST_FORCE = 1000;

/** One part of the line, as it was understood. */
export interface GroupPreview {
  name: string;
  count: number;
  /** `AC 8`, `1-6 hp`, `level 0` */
  figures: string[];
  /** `Arquebus`, `2 × Flintlock pistol` */
  guns: string[];
  /** It is no stock troop and was given no figures, so it has a common man's. */
  assumed: boolean;
  likeness: Likeness;
  arm: Arm;
}

export interface LinePreview {
  groups: GroupPreview[];
  /** A sentence for each thing that was not understood. */
  problems: string[];
}

export const encounterCalls = {
  'encounters.preview': call({ foes: note }).returns<LinePreview>(),
  /** The line for so many in all, leaders included, with guns that the campaign has. */
  'encounters.preset': call({
    force: z.enum(Object.keys(FORCE) as Force[]),
    size: whole(1, LARGEST_FORCE),
  }).returns<{ foes: string }>(),
  /** Puts the line's guns in the armory, with their shots, in the hands of one holder who knows them. With none given, that is its first group. */
  'encounters.arm': call({ foes: note, holder: label.default(''), place: label.default('') }).returns<{
    ids: string[];
  }>(),
  'encounters.list': call().returns<Encounter[]>(),
  /** With an id, in place of that one. With no name, it is named for its foes. */
  'encounters.save': call({
    ...encounterSchema.shape,
    id: id.optional(),
    name: label.default(''),
    place: label.default(''),
    indoors: z.boolean().default(false),
  }).returns<{ id: string }>(),
  'encounters.remove': call({ id }).returns(),
};
