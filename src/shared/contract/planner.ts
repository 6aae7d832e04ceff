import { z } from 'zod';
import { number } from '../format';
import { LIMITS } from '../limits';
import type { GunLook } from '../look';
import { MOST_MEN } from '../model/battery';
import { amount, id, label, name, upToLimit, whole } from '../model/fields';
import { gunSchema } from '../model/gun';
import { patternSchema } from '../model/pattern';
import { targetFactsSchema } from '../model/target';
import type { Family, Material } from '../terms';
import type { Provenance, Total } from '../totals';
import { call, overrule } from './call';

export const WHAT_IFS = ['men', 'drilled', 'serviced', 'heavy', 'double', 'stocked'] as const;
export type WhatIf = (typeof WHAT_IFS)[number];

export const WHAT_IF: Record<WhatIf, string> = {
  men: 'Full crews',
  drilled: 'Drilled crews',
  serviced: 'Serviced first',
  heavy: 'Heavy charges',
  double: 'Double charges',
  stocked: 'Powder enough',
};

/** Guns fire as fast as they can for so many rounds, or bombard for so many days. */
export type Step = 'round' | 'day';

/** What a siege comes to. Expectations run up to and including the round of the breach. */
export interface Outlook {
  step: Step;
  /** The number of the first round or day. */
  first: number;
  /** The chance of a breach by the end of each. */
  breachedBy: number[];
  /** The first by which that is a half, and nine in ten; null if never within the forecast. */
  median: number | null;
  ninety: number | null;
  bursts: number;
  powderLb: number;
  /** For powder and shot. */
  cp: number;
  /** The worth of the guns that burst. */
  lostCp: number;
}

/** Guns that are alike in all that matters here. Expectations are for them all. */
export interface ForecastLine {
  name: string;
  count: number;
  look: GunLook;
  men: number;
  /** Why they do not fire, or null. */
  idle: string | null;
  /** Null where the men are too few to load it again. */
  reload: number | null;
  /** Of the next shot. `toHit` is the face needed on the d20, or null where there is no roll. */
  toHit: Total | null;
  siege: Total;
  burst: Total;
  shots: number;
  bursts: number;
  powderLb: number;
  cp: number;
}

export interface Forecast extends Outlook {
  /** Who fires at what, from how far. */
  title: string;
  headline: string;
  /** No gun can harm the structure; the headline says why. */
  hopeless: boolean;
  lines: ForecastLine[];
  /** Null where powder is not tracked, or is not drawn from the stores. */
  magazine: { verdict: 'sure' | 'likely' | 'doubtful' | 'short'; text: string } | null;
  leftOut: string;
}

export interface Alternative {
  changes: WhatIf[];
  label: string;
  /** Null where it would change nothing. */
  outlook: Outlook | null;
}

export interface Suggestion {
  /** `gunIds` is empty for guns from the shop. */
  guns: { patternId: string; name: string; look: GunLook; count: number; men: number; gunIds: string[] }[];
  chance: number;
  median: number | null;
  bursts: number;
  men: number;
  priceCp: number;
  /** Expected, beyond what comes with a new gun. */
  powderCp: number;
}

export interface Suggestions {
  step: Step;
  batteries: Suggestion[];
  /** No other battery beats the first. Otherwise it is only the best found. */
  proven: boolean;
  /** Why there are none, or null. */
  whyNone: string | null;
}

export interface DamageOdds {
  mean: number;
  killsSoldier: number;
  bars: { least: number; most: number; chance: number }[];
}

export interface Life {
  /** The chance of coming through each of the next shots. */
  survives: number[];
  /** Expected; null for a gun that need never burst. */
  safeShots: number | null;
}

export interface GunOdds {
  experienced: boolean;
  engine: boolean;
  wrecked: boolean;
  barrels: number;
  /** Its damage changes with the range, and is given at medium. */
  banded: boolean;
  damage: { man: DamageOdds; large: DamageOdds };
  life: { serviceEvery: number; neglected: Life; serviced: Life } | null;
}

/** Every shot is taken to hit. A figure is null where it has no meaning, as a spell has no price. */
export interface BalanceRow {
  id: string;
  name: string;
  group: 'yardstick' | 'draft' | Family;
  source: Provenance;
  damage: string;
  perHit: number;
  perRound: number;
  /** Damage a round for each 1,000 gp of its price. */
  perPrice: number | null;
  /** Damage for each gold piece of powder and shot. */
  perPowder: number | null;
  kills: number;
  siegePerRound: Record<Material, number> | null;
  priceCp: number | null;
}

export interface Balance {
  headline: string;
  soldier: string;
  rows: BalanceRow[];
}

export const forecastRounds = upToLimit(
  LIMITS.forecastRounds,
  `A forecast can run at most ${number(LIMITS.forecastRounds)} rounds.`,
);

export const forecastPoints = z
  .number('Enter the defensive points.')
  .positive('Enter more than 0 points.')
  .max(LIMITS.forecastPoints, `A forecast can take at most ${number(LIMITS.forecastPoints)} points.`);

/** A later sum from the same asker supersedes an earlier one, which is refused as `cancelled`. */
const asker = id.optional();

const together = z.array(z.enum(WHAT_IFS)).default([]);

/** With `days`, it is a bombardment of `shots` a gun each day, and `rounds` is passed over. */
const span = {
  rounds: forecastRounds.default(120),
  days: upToLimit(LIMITS.forecastDays, `A forecast can run at most ${LIMITS.forecastDays} days.`).optional(),
  shots: whole(1, 1000).optional(),
};

/** With `partId` it is that part of a saved stronghold, and only the range is read. */
const structure = targetFactsSchema
  .pick({ material: true, size: true, yards: true })
  .extend({ name: label.default(''), points: forecastPoints, partId: id.optional() });
export type Structure = z.infer<typeof structure>;

/** A battery before a structure, or all the guns that are laid on a target in a running fight. */
const siegeSchema = z.object({
  batteryId: id.optional(),
  structure: structure.optional(),
  rain: z.boolean().default(false),
  /** When emplacing is switched on: the guns have still to be set up. */
  unready: z.boolean().default(false),
  fightId: id.optional(),
  targetId: id.optional(),
  ...span,
});
export type Siege = z.infer<typeof siegeSchema>;

export interface PlannerChoices {
  batteries: { id: string; name: string }[];
  /** Running fights, with the structures that still stand. */
  fights: { id: string; name: string; targets: { id: string; name: string }[] }[];
  /** The parts of saved strongholds that still stand. */
  parts: (Omit<Structure, 'yards' | 'partId'> & { id: string; stronghold: string })[];
  /** A gun's shots in a day, by the rules. */
  shots: number;
  emplacing: boolean;
}

export const plannerCalls = {
  'planner.choices': call().returns<PlannerChoices>(),
  'planner.forecast': call({ ...siegeSchema.shape, asker }).returns<Forecast>(),
  /** Each change alone and then, if `together` names several, those at once. */
  'planner.whatIfs': call({ ...siegeSchema.shape, together, asker }).returns<Alternative[]>(),
  /** Asks where, and saves the forecast and its what-ifs as a one-page PDF. */
  'planner.brief': call({ ...siegeSchema.shape, together }).returns<{ path: string }>(),
  'planner.suggest': call({
    from: z.enum(['shop', 'owned']),
    /** For the guns, and the powder and shot that they can be expected to use. */
    gp: amount(0, 100_000_000),
    men: whole(1, 10_000),
    experienced: z.boolean().default(false),
    structure,
    ...span,
    /** Batteries with at least this chance are ranked by cost, and the rest by chance. */
    enough: amount(0.01, 0.999).default(0.9),
    asker,
  }).returns<Suggestions>(),
  /** Buys any guns that it needs and mans the battery, as one step. */
  'planner.muster': call({
    name,
    experienced: z.boolean().default(false),
    guns: z
      .array(
        z.object({ patternId: id, count: whole(1, LIMITS.batteryGuns), men: whole(1, MOST_MEN), gunIds: z.array(id) }),
      )
      .min(1, 'A battery needs a gun.'),
    overrule,
  }).returns<{ id: string }>(),
  /** A gun of the armory, or the record of one not yet built. Its own crew serves unless `experienced` is given. */
  'planner.gun': call({
    gun: z.union([id, gunSchema]),
    shots: whole(1, 1000).default(50),
    experienced: z.boolean().optional(),
    asker,
  }).returns<GunOdds>(),
  'planner.balance': call({
    pattern: patternSchema.optional(),
    crews: z.enum(['least', 'most']).default('least'),
    /** Also the patterns that the campaign neither sells nor owns. */
    all: z.boolean().default(false),
    asker,
  }).returns<Balance>(),
  'planner.cancel': call({ asker: id }).returns(),
};
