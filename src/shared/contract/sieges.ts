import { z } from 'zod';
import { LIMITS } from '../limits';
import { id, note, typedDice, whole } from '../model/fields';
import { yards } from '../model/target';
import { SHIP_SIDES } from '../platforms';
import { ROUNDS_PER_DAY } from '../units';
import { call, overrule } from './call';
import type { TimeReport } from './time';

/** The day's report is among the fight's lines. One of these two is null. */
export interface Bombarded {
  /** Why it ended before dusk. The same call goes on from there. */
  stopped: string | null;
  night: TimeReport | null;
}

/** What strongholds and ships add to a fight's calls. */
export const siegeCalls = {
  /** Both sides fire until dusk, and the night passes. It stops early when a wall, a ship or a person goes down. */
  'fights.bombard': call({
    id,
    /** For each gun in the whole day. Left out, the rule's. */
    shots: whole(1, ROUNDS_PER_DAY).optional(),
    stopAtBurst: z.boolean().default(false),
    dice: typedDice,
    overrule,
  }).returns<Bombarded>(),
  /** The stormers come on, the garrison turns out, and the defenders' guns load hail shot. */
  'fights.storm': call({
    id,
    /** A combatant. One that still stands needs overruling. */
    breachId: id,
    /** With neither, the stormers are the creatures that their side already has. */
    line: note.default(''),
    personIds: z.array(id).max(LIMITS.combatants).default([]),
    /** From the breach. Left out, as far as hail shot carries. */
    yards: yards.optional(),
    overrule,
  }).returns<{ combatantIds: string[] }>(),
  /** Brings men of the garrison in as a troop: all that are left, unless `men` says. */
  'fights.callOut': call({ id, strongholdId: id, men: whole(1, LIMITS.troop).optional() }).returns<{
    combatantId: string;
  }>(),
  'fights.comeAbout': call({ id, combatantId: id, side: z.enum(SHIP_SIDES) }).returns(),
};
