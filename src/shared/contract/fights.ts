import { z } from 'zod';
import { LIMITS } from '../limits';
import type { GunLook } from '../look';
import { place, troopSchema, type Combatant, type CombatantOf } from '../model/combatant';
import { conditionsSchema, footingSchema, ordersSchema, type Fight, type Line } from '../model/fight';
import { halves, id, label, name, note, audience, tally, typedDice } from '../model/fields';
import { loadSchema, type Load } from '../model/load';
import type { Person } from '../model/person';
import { decisionsSchema, rolledSchema } from '../model/shot';
import { targetFactsSchema, yards, type TargetFacts } from '../model/target';
import { SEAS, type PlatformLook, type ShipSide } from '../platforms';
import type { Band, ServiceState } from '../terms';
import type { Total } from '../totals';
import { call, overrule, type Call } from './call';
import type { NextShot } from './shots';

export const TIMELINE_ROUNDS = 10;

export type FightListing = Pick<FightView, 'id' | 'name' | 'day' | 'today' | 'round' | 'running'>;

/** It can fire; it will in time; it waits for the DM; it is out of the fight. */
export type Readiness = 'ready' | 'waiting' | 'stopped' | 'out';

/** One gun. */
export interface FightRow extends NextShot, z.infer<typeof ordersSchema> {
  gunId: string;
  combatantId: string;
  /** Which of a troop carries it. */
  member: number;
  batteryId: string | null;
  name: string;
  patternName: string;
  look: GunLook;
  /** `Loaded`, `Loading: 3 rounds`, or why it cannot fire. */
  state: string;
  standing: Readiness;
  /** It is one of those that `fights.fire` would fire now. */
  firesNext: boolean;
  /** Yards to its target, whether measured on the line or given by the DM. */
  range: number | null;
  /** In yards, with this load: its least range, and the top of each band. A gun without bands has only `long`. */
  reach: { least: number; bands: { band: Band; yards: number }[] };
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
  /** It must be loaded before it can fire. */
  empty: boolean;
  can: { clean: boolean; refill: boolean; club: boolean; trip: boolean; hail: boolean; pickUp: boolean };
}

export interface Standing {
  /** Hit points or defensive points, when whole and now. Null for a person whose hit points are not kept. */
  points: number | null;
  /** Below 0 for someone who is dying or dead. */
  left: number | null;
  down: boolean;
  gunIds: string[];
  /** The one of them to show: the next to fire, or else the nearest to it. */
  inHand: string | null;
}

/** A troop's points are those of its foremost. */
interface CombatantFigures extends Standing {
  /** How many it has, and how many of them are not down. A gun or a structure is one. */
  count: number;
  standing: number;
  /** `Loaded`, `4 of 6 ready`, `Dying`, `Fled`, `Breached`; empty for something whole that has no gun. */
  state: string;
  readiness: Readiness;
  /** All that its guns are turned on. */
  targetIds: string[];
  /** The battery that it came with, whose guns the window may fold into one row. */
  batteryId: string | null;
  burning: boolean;
  /** Yards that it can go in a round; null where the rules give it no move. */
  pace: number | null;
  /** The part or the ship that a gun stands on. Its `side` is null on a part, and in a ship's hold. */
  on: { combatantId: string; side: ShipSide | null } | null;
}

export interface ShipInFight {
  /** `guns` are those that are fit. */
  sides: { side: ShipSide; guns: number }[];
  /** The worse of what is wrong with her load of guns. */
  lading: 'Overloaded' | 'Lopsided' | null;
  /** In percent, for a volley from the side that bears. Null where nothing there recoils. */
  mishap: Total | null;
}

export interface PlatformInFight extends Pick<Combatant, 'id' | 'name' | 'foe' | 'hidden'> {
  /** The DM's, with guns that the players may not know of. */
  look: PlatformLook;
  /** Its parts, in the look's order, or the ship. */
  combatantIds: string[];
  /** The men who can still be called out. */
  garrison: number;
}

export type CombatantView = CombatantFigures &
  (
    | (CombatantOf<'person'> &
        Pick<Person, 'playerCharacter' | 'characterClass' | 'armorClass'> & { dying: boolean; dead: boolean })
    | (Omit<CombatantOf<'troop'>, 'members'> & {
        members: Standing[];
        /** Where a check is due: it stands on a d100 at or under this. */
        moraleDue: Total | null;
      })
    | (CombatantOf<'gun'> & { look: GunLook | null; men: number })
    | CombatantOf<'structure' | 'part'>
    | (CombatantOf<'ship'> & ShipInFight)
  );

/** A combatant that is there to be shot at, or is being shot at, in brief. */
export interface TargetSummary extends Pick<Combatant, 'id' | 'name'>, Pick<Standing, 'points' | 'left' | 'down'> {
  kind: TargetFacts['kind'];
  /** From the nearest of the other side. */
  yards: number;
  count: number;
  fallen: number;
}

export interface PositionView extends z.infer<typeof footingSchema> {
  batteryId: string;
  name: string;
  foe: boolean;
  /** How many bands the smoke would add to a shot this round. */
  smoke: number;
}

/** A foe's gun that was left on the field, or carried off it. */
export interface Spoil {
  gunId: string;
  name: string;
  patternName: string;
  look: GunLook;
  wrecked: boolean;
  /** Whose it was. */
  from: string;
  /** Its owner fell or surrendered. */
  left: boolean;
}

export interface FightView
  extends z.infer<typeof conditionsSchema>, Pick<Fight, 'id' | 'day' | 'round' | 'lines' | 'initiative'> {
  running: boolean;
  /** Which day of the fight it is, from 1. */
  today: number;
  /** The last round of a day's light, and the shots that each gun has in a bombardment unless the DM says. */
  dusk: number;
  shotsADay: number;
  platforms: PlatformInFight[];
  /** Why every shot here is a dud unless the DM allows it. */
  inert: string | null;
  /** Whose guns `fights.fire` would fire now; null when none is ready. */
  turn: 'ours' | 'foe' | 'both' | null;
  /** The yards that each side closes by, unless the DM gives another distance. */
  strides: Record<'ours' | 'foe', number>;
  combatants: CombatantView[];
  positions: PositionView[];
  rows: FightRow[];
  targets: TargetSummary[];
  report: { label: string; text: string }[];
  /** Once it is over, the guns that can still be looted. */
  spoils: Spoil[];
}

/** By troop. */
const members = z.record(id, z.array(tally).max(LIMITS.troop));
const ids = z.array(id).min(1, 'Choose someone.').max(LIMITS.combatants);
const side = z.enum(['ours', 'foe', 'both']);
const surprised = z.enum(['none', 'ours', 'foe']).default('none');

/** Other programs give the DM's decisions to `fights.fire` as `calls`. */
const volley = z
  .object({
    id,
    /** Fires just these guns, or these combatants, whoever has the initiative. */
    gunId: z.union([id, ids]).optional(),
    combatantIds: ids.optional(),
    /** By gun. Those for a gun that does not fire now are passed over. */
    rolled: z.record(id, rolledSchema).default({}),
    dice: typedDice,
    calls: decisionsSchema,
    overrule,
  })
  .transform(({ calls, ...input }) => ({ ...input, decisions: calls }));

const troop = troopSchema.shape;
const facts = targetFactsSchema.shape;

/** Each combatant takes those that its kind has. */
const changes = z.object({
  name,
  foe: z.boolean(),
  hidden: z.boolean(),
  movement: facts.movement.unwrap(),
  cover: facts.cover.unwrap(),
  /** False breaks off. To join one, `fights.engage`. */
  melee: z.literal(false),
  leader: z.boolean(),
  aided: z.boolean(),
  closeOrder: z.boolean(),
  shaken: troop.shaken,
  move: troop.move,
  armorClass: facts.armorClass.unwrap(),
  save: facts.save.unwrap(),
  morale: facts.morale.unwrap(),
  nerve: facts.nerve.unwrap(),
  size: facts.size.unwrap(),
  material: facts.material.unwrap(),
  /** When whole: of each of a troop, or of `member`. What is left stays as it is unless it is given too, or was whole. */
  points: facts.points,
  /** Of a troop's foremost, or of `member`. */
  left: halves(-100),
  member: tally,
});

export const fightCalls = {
  'fights.list': call().returns<FightListing[]>(),
  /** Which fussy rules a form should ask about, and the latest running fight in which a shot has been fired. */
  'fights.setting': call().returns<{ emplacing: boolean; morale: boolean; underWay: string | null }>(),
  'fights.get': call({ id }).returns<FightView>(),
  /** Every line, from the log. */
  'fights.record': call({ id }).returns<Omit<Line, 'round' | 'grave'>[]>(),
  'fights.markdown': call({ id, audience }).returns<string>(),

  /** The party against the foes of one line, in round 1. */
  'fights.skirmish': call({
    foes: note,
    yards,
    /** Left out, it is named for the foes. */
    name: name.optional(),
    /** Left out, the player characters. */
    personIds: z.array(id).max(LIMITS.combatants).optional(),
    place: label.default(''),
    indoors: z.boolean().default(false),
    surprised,
    overrule,
  }).returns<{ id: string }>(),
  /** Batteries, strongholds and ships, each on its own side, with or without a first target. */
  'fights.start': call({
    /** Left out, it is named for them. */
    name: name.optional(),
    /** A platform brings its battery, and a battery its platform. */
    batteryIds: z.array(id).default([]),
    platformIds: z.array(id).default([]),
    /** The part of a stronghold to batter. Left out, the weakest wall. */
    partId: id.optional(),
    sea: z.enum(SEAS).default('breeze'),
    /** Left out, it is where the first gun is kept. */
    place: label.optional(),
    target: targetFactsSchema.optional(),
    /** Between the two sides. Left out, it is the target's range, or 300. */
    yards: yards.optional(),
    unloaded: z.boolean().default(false),
    unemplaced: z.boolean().default(false),
    surprised,
    overrule,
  }).returns<{ id: string }>(),
  'fights.set': call({ id, ...conditionsSchema.partial().shape }).returns(),
  /** Left out, `at` is where the rest of that side stands. */
  'fights.join': call({
    id,
    batteryId: id.optional(),
    platformId: id.optional(),
    at: place.optional(),
    overrule,
  }).returns(),
  /** Brings in the troops of one line, or people, or both. */
  'fights.reinforce': call({
    id,
    line: note.default(''),
    personIds: z.array(id).max(LIMITS.combatants).default([]),
    foe: z.boolean().default(true),
    at: place.optional(),
    hidden: z.boolean().default(false),
  }).returns<{ combatantIds: string[] }>(),
  /** A structure, or anything else that does not shoot back, at `yards` from the other side. */
  'fights.addTarget': call({ id, ...facts, foe: z.boolean().optional() }).returns<{ targetId: string }>(),
  'fights.stand': call({ id, batteryId: id, ...footingSchema.partial().shape }).returns(),

  'fights.edit': call({ id, combatantIds: ids, ...changes.partial().shape }).returns(),
  /** A minus heals. On a troop it goes to `member`, or the foremost; on a gun to the piece, or with `crew` to its men. */
  'fights.harm': call({
    id,
    combatantId: z.union([id, ids]),
    points: halves(-LIMITS.forecastPoints),
    /** Several are given by troop. */
    member: z.union([tally, members]).optional(),
    crew: z.boolean().optional(),
  }).returns(),
  'fights.douse': call({ id, combatantId: id }).returns(),
  /** Takes them out of the fight. */
  'fights.dismiss': call({ id, combatantIds: ids }).returns(),

  /**
   * Going further than one's move needs overruling, except while the field is being set.
   * Any `members` that are given leave their troop, and become one of their own.
   */
  'fights.move': call({ id, combatantIds: ids, members: members.optional(), to: place, overrule }).returns(),
  /** Each who can walk goes so far toward the nearest enemy, and stops on reaching him. A minus draws back. */
  'fights.close': call({ id, side, yards: place, overrule }).returns(),
  /** They go to the target's place, and all are then in melee. */
  'fights.engage': call({ id, combatantIds: ids, members: members.optional(), targetId: id, overrule }).returns(),

  /** For these guns, and every gun of these combatants. A target on their own side needs overruling. */
  'fights.order': call({
    id,
    gunIds: z.array(id).default([]),
    combatantIds: z.array(id).default([]),
    ...ordersSchema.partial().shape,
    /** In place of `targetId`: shares them out over the other side. */
    spreadOut: z.boolean().optional(),
    load: loadSchema.optional(),
    overrule,
  }).returns(),
  /** `load` is the DM's word that it is ready now; `refill` tops up a repeater. */
  'fights.task': call({ id, gunId: id, task: z.enum(['load', 'refill', 'clean']) }).returns(),

  /** All ready guns whose turn it is and that are not holding fire. Gives the guns that tried to. */
  'fights.fire': { input: volley } as Call<typeof volley, { gunIds: string[] }>,
  /** Changes nothing, but the same `fights.fire` is then quicker. */
  'fights.foresee': { input: volley } as Call<typeof volley, null>,
  /** `decisions` are for each gun's next shot; `overruled` are for the volleys of given rounds. */
  'fights.fireUntilBreached': call({
    id,
    rolled: z.record(id, rolledSchema).default({}),
    dice: typedDice,
    decisions: decisionsSchema,
    overruled: z.record(z.string().max(12), decisionsSchema).default({}),
  }).returns<{ gunIds: string[]; stopped: string }>(),
  'fights.advance': call({ id, to: z.enum(['round', 'ready']).default('round'), dice: typedDice }).returns(),
  /** Its dice are named `ID/our side/0` and `ID/the foe/0`. */
  'fights.initiative': call({ id, dice: typedDice }).returns(),
  /** For these troops, or for all that are due. */
  'fights.morale': call({ id, combatantIds: ids.optional(), dice: typedDice }).returns(),
  'fights.surrender': call({ id, targetId: id, dice: typedDice, overrule }).returns(),
  'fights.end': call({ id }).returns(),
  /** After the fight, these of its spoils enter the armory. */
  'fights.loot': call({ id, gunIds: z.array(id).min(1, 'Choose a gun.'), holderId: id.optional() }).returns(),
  'fights.remove': call({ id }).returns(),
};
