import { z } from 'zod';
import { LIMITS } from '../limits';
import type { GunLook } from '../look';
import { id, label, whole } from '../model/fields';
import { GRADES, GUN_STATUSES, STAGES, type Grade, type GunStatus, type ServiceState, type Stage } from '../terms';
import { call } from './call';

export const GUN_SORTS = [
  'name',
  'pattern',
  'holder',
  'place',
  'stage',
  'burst',
  'wear',
  'value',
  'weight',
  'added',
] as const;
export type GunSort = (typeof GUN_SORTS)[number];

const filter = {
  /** Every word must be found, in any order. */
  text: z.string().max(LIMITS.noteLength).default(''),
  patternId: id.optional(),
  /** Null for guns with no holder. */
  holderId: id.nullable().optional(),
  place: label.optional(),
  tag: label.optional(),
  grade: z.enum(GRADES).optional(),
  status: z.enum(GUN_STATUSES).optional(),
  stage: z.enum(STAGES).optional(),
  due: z.boolean().optional(),
  wrecked: z.boolean().optional(),
  /** In an enemy's battery, stronghold or ship. */
  foe: z.boolean().optional(),
  /** On a stronghold or a ship. */
  mounted: z.boolean().optional(),
  exceptIds: z.array(id).max(LIMITS.guns).optional(),
  sort: z.enum(GUN_SORTS).default('name'),
  descending: z.boolean().default(false),
};
export type GunFilter = z.input<z.ZodObject<typeof filter>>;

/** A gun as a list shows it. */
export interface GunRow {
  id: string;
  name: string;
  patternId: string;
  patternName: string;
  nature: string;
  holder: string;
  place: string;
  status: GunStatus;
  stage: Stage;
  wrecked: boolean;
  grade: Grade;
  /** Only a gun that can fire is ever due. */
  service: ServiceState;
  burstPercent: number;
  wear: number;
  valueCp: number;
  weightLb: number;
  look: GunLook;
}

/** Value and weight are of the guns in hand: those sold, lost or on order add nothing. */
export interface GunTotals {
  total: number;
  held: number;
  valueCp: number;
  weightLb: number;
}

export interface GunPage {
  total: number;
  offset: number;
  rows: GunRow[];
}

/** What there is to filter by, and to suggest in a field. */
export interface GunFacets {
  total: number;
  patterns: { id: string; name: string }[];
  holders: { id: string; name: string }[];
  places: string[];
  tags: string[];
}

export const gunSearchCalls = {
  'guns.search': call({
    ...filter,
    offset: whole(0, LIMITS.guns).default(0),
    limit: whole(0, 500).default(50),
  }).returns<GunPage>(),
  /** Apart from the page, which need not wait for every gun's worth. */
  'guns.totals': call(filter).returns<GunTotals>(),
  /** The ids of all that a search finds, in its order. */
  'guns.matching': call(filter).returns<string[]>(),
  /** Those of these guns that still exist and that the search does not find. */
  'guns.unlisted': call({ ...filter, ids: z.array(id).max(LIMITS.guns) }).returns<string[]>(),
  'guns.facets': call().returns<GunFacets>(),
};
