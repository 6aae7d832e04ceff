import { z } from 'zod';
import type { StatusCounts } from '../fates';
import { LIMITS, TOO_MANY } from '../limits';
import type { GunLook } from '../look';
import { amount, id, label, name, upToLimit, whole } from '../model/fields';
import { gunSchema, overridesSchema, type Gun, type Overrides } from '../model/gun';
import { STAGES, TRAITS, type Grade, type ServiceState, type TraitKind } from '../terms';
import type { Cost, Provenance, Stat } from '../totals';
import { call } from './call';
import type { GunRow, GunTotals } from './gun-search';

export const gunCount = upToLimit(LIMITS.guns, TOO_MANY.guns);

const ids = z
  .array(id)
  .min(1, 'Choose a gun.')
  .max(LIMITS.guns)
  .transform((given) => [...new Set(given)]);

const shots = whole(0, 1_000_000_000).optional();

const gunEditSchema = gunSchema
  .pick({ name: true, alias: true, description: true, notes: true, secretNotes: true })
  .extend(
    gunSchema.pick({ maker: true, mark: true, motto: true, enchantment: true, keeping: true, carried: true }).shape,
  )
  .partial();
export type GunEdit = z.infer<typeof gunEditSchema>;

/** A figure that the DM can overrule for one gun. */
export interface Overridable {
  key: keyof Overrides;
  label: string;
  unit: string;
  /** What the rules give without the override. */
  usual: number | string;
  value?: number | string;
}

/** All that the gun's page shows, secrets included. */
export interface GunDetail {
  gun: Gun;
  patternName: string;
  /** What the thing is: `wheel-lock pistol`. Empty where the pattern's name says so. */
  nature: string;
  patternNote: string;
  look: GunLook;
  /** What the players call it and are told of it, from its look where the DM has written nothing. */
  forPlayers: { name: string; description: string };
  build: string[];
  holder: { id: string; name: string } | null;
  battery: { id: string; name: string } | null;
  /** Whether whoever would fire it knows the pattern. */
  experienced: boolean;
  /** Whether that is a crew, and not one person. */
  crewed: boolean;
  stats: Stat[];
  burst: Stat;
  misfire: Stat;
  grade: Grade;
  wear: number;
  service: ServiceState;
  /** Shots between services before the risk rises; null where it never does. */
  safeShots: number | null;
  worth: Cost;
  /** Of the figures that are not stats. */
  sources: Record<'wear' | 'worth' | 'traits', Provenance>;
  /** What each flaw or virtue does, whether or not this gun has it. */
  traitEffects: Record<TraitKind, string>;
  alloy: { label: string; effect: string } | null;
  overridable: Overridable[];
}

/** Several guns at once. A holder, place, stage or keeping is null where they differ. */
export interface GunSelection extends GunTotals {
  /** Those that still exist. */
  ids: string[];
  first: GunRow[];
  statuses: StatusCounts;
  tags: string[];
  /** Of those that are not sold or lost. */
  holder: string | null;
  place: string | null;
  stage: Gun['stage'] | null;
  keeping: Gun['keeping'] | null;
  enchantment: number | null;
}

export const gunCalls = {
  'guns.add': call({
    patternId: id,
    name: label.optional(),
    count: gunCount.default(1),
    holder: label.default(''),
    place: label.default(''),
  }).returns<{ ids: string[] }>(),
  'guns.list': call().returns<{ id: string; name: string; patternId: string }[]>(),
  'guns.get': call({ id }).returns<GunDetail>(),
  'guns.selection': call({ ids }).returns<GunSelection>(),

  /** Several guns given one name are numbered. Edits in a row with the same `typing` are one step to undo. */
  'guns.edit': call({ ids, typing: id.optional(), ...gunEditSchema.shape }).returns(),
  'guns.reveal': call({ ids, stage: z.enum(STAGES) }).returns(),
  'guns.tag': call({ ids, add: z.array(name).default([]), remove: z.array(name).default([]) }).returns(),
  /** A null value goes back to the rules' own figure. */
  'guns.override': call({
    id,
    key: overridesSchema.keyof(),
    value: z.union([z.number(), z.nan(), z.string()]).nullable(),
  }).returns(),
  'guns.resetOverrides': call({ id }).returns(),
  'guns.correct': call({
    id,
    shots,
    shotsSinceService: shots,
    shotsSinceCleaning: shots,
    wear: amount(0, 100).optional(),
    proven: z.boolean().optional(),
    wrecked: z.boolean().optional(),
  }).returns(),
  'guns.setTrait': call({
    id,
    kind: z.enum([...TRAITS, 'alloy', 'enchantment']),
    state: z.enum(['hidden', 'found', 'none']),
  }).returns(),

  /** A holder is given by name, and is added to the campaign's people if the name is new. Empty is no one. */
  'guns.transfer': call({ ids, holder: label.optional(), place: label.optional() }).returns(),
  /** The price is for them all. */
  'guns.sell': call({ ids, gp: amount(0, 1e12), buyer: label.default('') }).returns(),
  'guns.lose': call({ ids, how: label.default('') }).returns(),
  'guns.capture': call({ ids, captor: name, place: label.default('') }).returns(),
  'guns.recover': call({ ids }).returns(),
  'guns.duplicate': call({ ids }).returns<{ ids: string[] }>(),
  'guns.remove': call({ ids }).returns(),
};
