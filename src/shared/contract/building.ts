import { z } from 'zod';
import type { GunLook } from '../look';
import { amount, id, label, whole } from '../model/fields';
import { choicesSchema, variationSchema, type Gun } from '../model/gun';
import type { Die } from '../model/log';
import {
  ERAS,
  FLAWS,
  SKILLS,
  TRAITS,
  VIRTUES,
  type ChoiceName,
  type Choices,
  type Flaw,
  type Grade,
  type TraitKind,
} from '../terms';
import type { Cost, Stat, Term } from '../totals';
import { call, overrule } from './call';
import { gunCount } from './guns';

/** A preview and the command that commits it are given the same seed, and so roll the same. */
export const seed = whole(0, 2 ** 31 - 1);

const rollsSchema = variationSchema.extend({
  flaws: z.array(z.enum(FLAWS)).max(FLAWS.length),
  virtues: z.array(z.enum(VIRTUES)).max(VIRTUES.length),
  alloy: whole(1, 3),
});
/** All that chance decides about a gun. */
export type Rolls = z.infer<typeof rollsSchema>;
export type RollName = keyof Rolls;
const rollName = rollsSchema.keyof();

const order = z.object({
  patternId: id,
  choices: choicesSchema.partial().default({}),
  name: label.default(''),
  alias: label.default(''),
  maker: label.default(''),
  mark: label.default(''),
  motto: label.default(''),
  count: gunCount.default(1),
  how: z.enum(['free', 'buy', 'commission']).default('free'),
  /** The campaign's own, unless it is given. */
  market: amount(1, 10).optional(),
  /** A hired smith's skill and calibers take the place of the next two. */
  smithId: id.nullable().default(null),
  skill: z.enum(SKILLS).default('journeyman'),
  standardCalibers: z.boolean().default(false),
  individual: z.boolean().default(false),
  seed: seed.default(0),
  /** A roll with a seed of its own can be rolled again while the others stay. */
  seeds: z.partialRecord(rollName, seed).default({}),
  /** Rolls that the DM has set or locked. */
  set: rollsSchema.partial().default({}),
});
export type BuildOrder = z.infer<typeof order>;

export interface Offered {
  name: ChoiceName;
  options: { value: string; effects: string }[];
}

export interface RollsView {
  values: Rolls;
  /** Those that apply to this gun. */
  names: RollName[];
  possibleFlaws: Flaw[];
  flawChance: Term[];
  flawPercent: number;
  virtuePercent: number;
}

/** A figure beside what it was, where it differs. */
export type ComparedStat = Stat & { was?: string };

export interface BuildPreview {
  /** The order's choices and set rolls, without any that make no sense for the gun. */
  fitted: { choices: Choices; set: Partial<Rolls> };
  offered: Offered[];
  /** Why the shop does not sell the pattern, or null. */
  notOffered: string | null;
  /** Where the campaign's limits will make its every shot a dud, or null. */
  inert: string | null;
  patternName: string;
  canBeIndividual: boolean;
  /** The first gun of the batch. */
  gun: Gun;
  look: GunLook;
  stats: ComparedStat[];
  rolls: RollsView;
  dice: Die[];
  /** Its bore is its own, so it needs its own mold or shot. */
  oddBore: boolean;
  market: number;
  bill: Cost;
  days: { value: number; terms: Term[] };
  /** When the last gun of a commission would arrive. */
  arrivesDay: number;
}

export interface Naming {
  name: string;
  maker: string;
  mark: string;
  motto: string;
}

const hoard = z.object({
  /** Null for the campaign's ceiling. */
  era: z.enum(ERAS).nullable().default(null),
  /** Guns of earlier eras may turn up too. */
  earlier: z.boolean().default(true),
  family: z.enum(['small-arm', 'artillery']).nullable().default(null),
  budgetGp: amount(1, 100_000_000),
  most: whole(1, 50).default(1),
  age: z.enum(['new', 'used', 'old', 'antique']).default('new'),
  /** Time has not worn them, and will not while they wait to be found. */
  sealed: z.boolean().default(true),
  holder: label.default(''),
  place: label.default(''),
  seed: seed.default(0),
});
export type HoardOrder = z.infer<typeof hoard>;

export interface HoardGun {
  name: string;
  patternName: string;
  build: string[];
  /** For the DM alone. */
  traits: string[];
  years: number;
  grade: Grade;
  worthCp: number;
  look: GunLook;
  notOffered: string | null;
}

export const buildingCalls = {
  'build.preview': call(order.shape).returns<BuildPreview>(),
  'build.commit': call({ ...order.shape, overrule }).returns<{ ids: string[]; text: string }>(),
  'build.suggest': call({ patternId: id, seed }).returns<Naming>(),
  'hoard.preview': call(hoard.shape).returns<{ guns: HoardGun[]; worthCp: number }>(),
  'hoard.place': call(hoard.shape).returns<{ ids: string[]; text: string }>(),
  /** The rolls of a gun that exists. */
  'rolls.get': call({ id }).returns<RollsView & { name: string; stats: ComparedStat[] }>(),
  /** A flaw or a virtue at random, of those that a gun or an order can have and has not. Null if there is none. */
  'rolls.pick': call({
    of: z.union([id, order]),
    name: z.enum(['flaws', 'virtues']),
    had: z.array(z.enum(TRAITS)).max(TRAITS.length),
    seed,
  }).returns<TraitKind | null>(),
  'rolls.change': call({
    id,
    reroll: z.array(rollName).default([]),
    set: order.shape.set,
  }).returns<Die[]>(),
};
