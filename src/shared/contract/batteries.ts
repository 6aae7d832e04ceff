import { z } from 'zod';
import { LIMITS, TOO_MANY } from '../limits';
import type { GunLook } from '../look';
import { MOST_MEN, type Crew } from '../model/battery';
import { id, name, tally, whole } from '../model/fields';
import { loadSchema, type Load } from '../model/load';
import type { Material, Size } from '../terms';
import type { Provenance, Stat, Total } from '../totals';
import { call } from './call';

export interface BatteryListing {
  id: string;
  name: string;
  foe: boolean;
  gunIds: string[];
  /** The running fight that it is in. */
  fightId: string | null;
}

export interface BatteryGunView {
  gunId: string;
  name: string;
  patternName: string;
  look: GunLook;
  /** Why it can take no part, or null. */
  unfit: string | null;
  crew: Crew;
  leastCrew: number;
  mostCrew: number;
  experienced: boolean;
  /** How far a green crew has come. */
  progress: string;
  /** The holder, where a character aims the gun in place of a chief. */
  aimedBy: string | null;
  usualWageCp: number;
  reload: number | null;
  burst: Total;
  load: Load;
  loadText: string;
  shotsLeft: number | null;
}

export interface BatteryView extends BatteryListing {
  stats: Stat[];
  posts: BatteryGunView[];
}

export interface StructureListing extends Provenance {
  id: string;
  name: string;
  points: number;
  help: string;
  material: Material;
  size: Size;
}

const gunIds = z.array(id).max(LIMITS.batteryGuns, TOO_MANY.batteryGuns);

export const batteryCalls = {
  'batteries.list': call().returns<BatteryListing[]>(),
  'batteries.get': call({ id }).returns<BatteryView>(),
  /** Each gun leaves any other battery with its crew, or else gets the least crew. */
  'batteries.create': call({ name, gunIds: gunIds.default([]), foe: z.boolean().default(false) }).returns<{
    id: string;
  }>(),
  'batteries.edit': call({ id, name: name.optional(), foe: z.boolean().optional() }).returns(),
  'batteries.remove': call({ id }).returns(),
  'batteries.addGuns': call({ id, gunIds }).returns(),
  'batteries.removeGuns': call({ id, gunIds }).returns(),
  /** Changes the crews or loads of these guns, or of all. `least` and `most` go by each gun's pattern. */
  'batteries.man': call({
    id,
    gunIds: gunIds.optional(),
    men: z
      .union([whole(0, MOST_MEN), z.enum(['least', 'most'])], `Enter a whole number from 0 to ${MOST_MEN}.`)
      .optional(),
    /** Added to each crew as it then stands; negative for losses. */
    moreMen: whole(-MOST_MEN, MOST_MEN).default(0),
    chiefLevel: whole(0, 99).optional(),
    experienced: z.boolean().optional(),
    drilling: z.boolean().optional(),
    playerCharacters: z.boolean().optional(),
    wageCp: tally.nullable().optional(),
    load: loadSchema.optional(),
  }).returns(),
  'batteries.moveMen': call({ fromGunId: id, toGunId: id, men: whole(1, MOST_MEN) }).returns(),
  'structures.list': call().returns<StructureListing[]>(),
};
