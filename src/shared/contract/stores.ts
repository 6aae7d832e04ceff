import { z } from 'zod';
import { LIMITS } from '../limits';
import type { GunLook } from '../look';
import { amount, id, note, whole } from '../model/fields';
import {
  boreIn,
  itemSchema,
  localPrice,
  WARES,
  type Ball,
  type Good,
  type Ingredient,
  type Ware,
} from '../model/stores';
import type { Rule } from '../rule';
import { POWDERS, type Powder } from '../terms';
import type { Cost, Provenance, Stat, Term } from '../totals';
import { call, overrule } from './call';

export interface StoresView {
  tracking: Record<'gold' | 'supplies', Rule<boolean>>;
  /** In pounds, or cords of willow. */
  goods: Record<Good, { amount: number; each: Cost }>;
  powder: Record<Powder, { dry: number; damp: number; effect: { text: string; from: Provenance | null } }>;
  poundOfPowder: Cost;
  shares: Record<Ingredient, Rule<number>>;
  /** The most powder that the ingredients make, and the one that runs out first. */
  mixable: { mostLb: number; scarce: Ingredient };
  /** Still needed to dry the damp powder. */
  daysToDry: number;
  prices: { ware: Ware; book: Rule<number>; local: number | undefined }[];
  rules: Record<'damp' | 'spoilage' | 'stage' | 'charcoal', Rule<number>>;
}

/** A ball that some gun takes. */
export interface ShotSize {
  boreIn: number;
  ballLb: number;
  kind: Ball;
  pattern: string;
  held: boolean;
}

export interface Caliber {
  boreIn: number;
  piles: { kind: Ball; count: number }[];
  mold: boolean;
  /** The held guns of this bore, by pattern. A lone gun goes by its own name. */
  fits: { name: string; guns: number; gunId: string }[];
  /** Where no gun fits, the nearest that would take it as undersize shot. */
  undersizeFor: string | null;
}

export interface Supply {
  gunId: string;
  name: string;
  pattern: string;
  look: GunLook;
  tracked: boolean;
  /** What it can keep its own count of, and that count. */
  carries: 'shots' | 'cartridges' | null;
  carried: number | null;
  /** With those that it carries. Null where nothing counts them, or it needs none. */
  shotsLeft: number | null;
  /** What the stores lack for a shot, or what will run out first. */
  limit: string;
  stats: Record<'cost' | 'kit' | 'encumbrance' | 'horses', Stat | null>;
  kit: Term[];
  helper: boolean;
}

export interface MixPlan {
  parts: { ingredient: Ingredient; needLb: number; haveLb: number }[];
  /** Names the scarce ingredient; null where there is enough. */
  shortage: string | null;
  /** Of the ingredients that are lacking. */
  cp: number;
}

export interface StockPlan {
  guns: number;
  /** A long list is cut short, and `more` counts the rest. */
  lines: ({ text: string } & Cost)[];
  more: number;
  cp: number;
}

const MOST = 10_000_000;
const quantity = amount(0.001, MOST);
const ballLb = amount(0, 10_000);
const grade = z.enum(POWDERS).default('standard');
const lot = { item: itemSchema, amount: quantity, ballLb: ballLb.default(0) };
const cast = { boreIn, ballLb: ballLb.gt(0), leadLb: quantity, loose: z.boolean().default(false) };

/** With neither guns nor a battery, it is for the whole armory. */
const stock = {
  shots: whole(1, 10_000),
  gunIds: z.array(id).max(LIMITS.guns).optional(),
  batteryId: id.optional(),
  /** Buys only what the stores lack. */
  topUp: z.boolean().default(true),
};

export const storesCalls = {
  'stores.view': call().returns<StoresView>(),
  'stores.shot': call().returns<{ calibers: Caliber[]; sizes: ShotSize[] }>(),
  'stores.gun': call({ id }).returns<Supply>(),
  'stores.guns': call({ page: whole(0, LIMITS.guns).default(0) }).returns<{
    rows: Supply[];
    page: number;
    pages: number;
    guns: number;
    horses: number;
  }>(),

  'stores.quote': call(lot).returns<Cost>(),
  /** `free` is for what is found, captured or given. */
  'stores.buy': call({ ...lot, free: z.boolean().default(false), overrule }).returns(),
  'stores.correct': call({ item: itemSchema, amount: amount(0, 1e9), note: note.default('') }).returns(),
  /** Without a price, it goes back to the book's. */
  'stores.setPrice': call({ ware: z.enum(WARES), price: localPrice.optional() }).returns(),
  'stores.stockPlan': call(stock).returns<StockPlan>(),
  'stores.stock': call({ ...stock, overrule }).returns(),

  'powder.mixPlan': call({ pounds: quantity }).returns<MixPlan>(),
  'powder.mix': call({ pounds: quantity, grade, buyLacking: z.boolean().default(false), overrule }).returns(),
  'powder.wet': call({ pounds: quantity, grade }).returns(),
  'powder.burnWillow': call({ cords: quantity }).returns(),

  'shot.castPlan': call(cast).returns<{ text: string; perLb: number; from: Provenance; moldCp: number | null }>(),
  /** Buys the mold if the stores have none. */
  'shot.cast': call({ ...cast, overrule }).returns(),
};
