import { z } from 'zod';
import type { GunLook } from '../look';
import { conditionsSchema, footingSchema, ordersSchema, type Fight, type Line } from '../model/fight';
import { amount, id, label, name, audience, tally, typedDice } from '../model/fields';
import { loadSchema, type Load } from '../model/load';
import { decisionsSchema } from '../model/shot';
import { targetFactsSchema, yards, type Target } from '../model/target';
import type { ServiceState } from '../terms';
import { call, overrule, type Call } from './call';
import type { NextShot } from './shots';

export const TIMELINE_ROUNDS = 10;

export type FightListing = Pick<FightView, 'id' | 'name' | 'day' | 'round' | 'running'>;

export interface FightRow extends NextShot, z.infer<typeof ordersSchema> {
  gunId: string;
  batteryId: string;
  name: string;
  patternName: string;
  look: GunLook;
  /** `Loaded`, `3 rounds to go`, or why it cannot fire. */
  state: string;
  standing: 'ready' | 'waiting' | 'stopped' | 'out';
  /** For each round from this one, whether it would fire if it fired as soon as it could. */
  timeline: boolean[];
  men: number;
  leastCrew: number;
  experienced: boolean;
  barrels: number;
  shotsSinceService: number;
  service: ServiceState;
  load: Load;
  loadText: string;
  can: { clean: boolean; refill: boolean; club: boolean; trip: boolean };
}

export type TargetView = Target & {
  /** Of the structure, or of the foremost creature. */
  left: number;
  down: boolean;
  burning: boolean;
  /** These are the gun's, where the target is one. */
  gunId: string | null;
  look: GunLook | null;
};

export interface PositionView extends z.infer<typeof footingSchema> {
  batteryId: string;
  name: string;
  foe: boolean;
  /** How many bands the smoke would add to a shot this round. */
  smoke: number;
}

export interface FightView extends z.infer<typeof conditionsSchema>, Pick<Fight, 'id' | 'day' | 'round' | 'lines'> {
  running: boolean;
  /** Why every shot here is a dud unless the DM allows it. */
  inert: string | null;
  positions: PositionView[];
  rows: FightRow[];
  targets: TargetView[];
  report: { label: string; text: string }[];
}

/** Other programs give the DM's decisions to `fights.fire` as `calls`. */
const volley = z
  .object({ id, gunId: id.optional(), dice: typedDice, calls: decisionsSchema, overrule })
  .transform(({ calls, ...input }) => ({ ...input, decisions: calls }));

export const fightCalls = {
  'fights.list': call().returns<FightListing[]>(),
  /** Which fussy rules a form should ask about, and the latest running fight in which a shot has been fired. */
  'fights.setting': call().returns<{ emplacing: boolean; morale: boolean; underWay: string | null }>(),
  'fights.get': call({ id }).returns<FightView>(),
  /** Every line, from the log. */
  'fights.record': call({ id }).returns<Omit<Line, 'round' | 'grave'>[]>(),
  'fights.markdown': call({ id, audience }).returns<string>(),

  'fights.start': call({
    name,
    batteryIds: z.array(id).min(1, 'Choose a battery.'),
    /** Left out, it is where the first gun is kept. */
    place: label.optional(),
    target: targetFactsSchema.optional(),
    unloaded: z.boolean().default(false),
    unemplaced: z.boolean().default(false),
    surprised: z.enum(['none', 'ours', 'foe']).default('none'),
    overrule,
  }).returns<{ id: string }>(),
  'fights.set': call({ id, ...conditionsSchema.partial().shape }).returns(),
  'fights.join': call({ id, batteryId: id }).returns(),
  'fights.stand': call({ id, batteryId: id, ...footingSchema.partial().shape, overrule }).returns(),

  'fights.addTarget': call({ id, ...targetFactsSchema.shape }).returns<{ targetId: string }>(),
  'fights.targetGun': call({ id, gunId: id, yards }).returns<{ targetId: string }>(),
  'fights.editTarget': call({
    id,
    targetId: id,
    ...targetFactsSchema.shape,
    left: amount(0, 2000).multipleOf(0.5, 'Points go in halves.').optional(),
    fallen: tally.optional(),
  }).returns(),
  'fights.douse': call({ id, targetId: id }).returns(),
  'fights.removeTarget': call({ id, targetId: id }).returns(),

  'fights.order': call({
    id,
    gunIds: z.array(id),
    ...ordersSchema.partial().shape,
    load: loadSchema.optional(),
  }).returns(),
  /** `load` is the DM's word that it is ready now; `refill` tops up a repeater. */
  'fights.task': call({ id, gunId: id, task: z.enum(['load', 'refill', 'clean']) }).returns(),

  /** All ready guns that are not holding fire, or just the one. Gives the guns that tried to. */
  'fights.fire': { input: volley } as Call<typeof volley, { gunIds: string[] }>,
  /** `decisions` are for each gun's next shot; `overruled` are for the volleys of given rounds. */
  'fights.fireUntilBreached': call({
    id,
    dice: typedDice,
    decisions: decisionsSchema,
    overruled: z.record(z.string().max(12), decisionsSchema).default({}),
  }).returns<{ gunIds: string[]; stopped: string }>(),
  'fights.advance': call({ id, to: z.enum(['round', 'ready']).default('round'), dice: typedDice }).returns(),
  'fights.initiative': call({ id, dice: typedDice }).returns(),
  'fights.surrender': call({ id, targetId: id, dice: typedDice, overrule }).returns(),
  'fights.end': call({ id }).returns(),
  'fights.remove': call({ id }).returns(),
};
