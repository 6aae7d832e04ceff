// Single cells, as people write them. Each reader gives undefined for what it cannot be sure of.
import { diceText, readDice } from '../../../shared/dice';
import { fold, loosely } from '../../../shared/format';
import { readNumber } from '../../../shared/read-number';
import { MOST_ENCHANTMENT, STAGES, type GunStatus, type Stage } from '../../../shared/terms';
import { CP_PER, GP_WEIGHT_PER_LB } from '../../../shared/units';

const QUOTED_CHARS = 40;
export const quoted = (text: string): string =>
  `“${text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text}”`;

/** How a table says that a figure does not apply. */
export const isDash = (text: string): boolean => /^([-–—]+|n\/a|none)?$/i.test(text);

export function readWhole(text: string): number | undefined {
  const value = readNumber(text, true);
  return Number.isInteger(value) ? value : undefined;
}

/** `3`, `x3` or `3 pcs`. */
export const readCount = (text: string): number | undefined =>
  readWhole(text.replace(/^[x×]\s*|\s*([x×]|pcs?\.?|pieces?|ea\.?|guns?)$/i, ''));

const COUNT_MARKED = /^(\d+) ?[x×] |,? [x×] ?(\d+)$| \([x×]?([1-9]\d{0,2})\)$/i;
const COUNT_BEFORE =
  /^([1-9]\d{0,2}) (?!(pounder|pdr|lb|gauge|bore|cal|calib(er|re)|in|inch|mm|shot|shooter|barrel\w*)s?\b)(?=[\p{L}+])/iu;
/** A greater number before a singular is a bore, as in `45 revolver`. */
const MOST_BEFORE_SINGULAR = 20;

/** `3 calivers`, `Caliver x3` or `Calivers (3)` as a name and a count. */
export function withoutCount(name: string): [string, number?] {
  const [mark, ...digits] = COUNT_MARKED.exec(name) ?? [];
  if (mark) return [name.replace(COUNT_MARKED, '').trim(), Number(digits.find(Boolean))];
  const [before, count] = COUNT_BEFORE.exec(name) ?? [];
  const counts = before && (Number(count) <= MOST_BEFORE_SINGULAR || /(s|cannon)\b/i.test(name));
  return counts ? [name.slice(before.length), Number(count)] : [name];
}

export function readEnchantment(text: string): number | undefined {
  const value = readYes(text) === false ? 0 : readWhole(text);
  return value !== undefined && Math.abs(value) <= MOST_ENCHANTMENT ? value || 0 : undefined;
}

/** What yes and no come to, under a heading that asks. */
const STAGE_ASKED: [RegExp, Stage, Stage][] = [
  [/hidden|secret/i, 'unknown', 'known'],
  [/^known/i, 'known', 'unknown'],
  [/^identified/i, 'known', 'seen'],
];

export function readStage(text: string, heading: string): Stage | undefined {
  const answer = readYes(text);
  if (answer === undefined) return STAGES.find((stage) => stage === loosely(text));
  const [, ifYes, ifNo] = STAGE_ASKED.find(([asks]) => asks.test(heading)) ?? [];
  return answer ? ifYes : ifNo;
}

export function readYes(text: string): boolean | undefined {
  return /^(yes|y|true|x|1)$/i.test(text) || (/^(no|n|false|0)$/i.test(text) ? false : undefined);
}

const FATES: [GunStatus, RegExp][] = [
  ['held', /^(held|ok|good|sound|active|equipped|carried|in service|in use|)$/],
  ['ordered', /^(on order|ordered)$/],
  ['sold', /^sold$/],
  ['lost', /^(lost|stolen|missing|used up)$/],
];
const WRECKED = /\b(wrecked|wreck|burst|destroyed|broken)\b/;

export function readStatus(text: string): { status: GunStatus; wrecked: boolean } | undefined {
  const words = fold(text);
  const fate = fold(words.replace(WRECKED, '').replace(/\band\b|[,;&]/g, ''));
  const [status] = FATES.find(([, names]) => names.test(fate)) ?? [];
  return status && { status, wrecked: WRECKED.test(words) };
}

const DAMAGE_TYPE = /\s+(piercing|bludgeoning|slashing|fire|p|b|s)\.?$/i;

/** `2d6`, `2-12` or `1d12 piercing`, and after a slash the damage to large creatures. */
export function readDamage(text: string): string[] | undefined {
  const parts = text.replace(DAMAGE_TYPE, '').split('/');
  const dice = parts.flatMap((part) => readDice(part) ?? []);
  return dice.length === parts.length && dice.length <= 2 ? dice.map(diceText) : undefined;
}

/** A unit's names, what it is stored as, and how many of those it makes. */
type Units<Base> = [RegExp, Base, number][];

export const COINS: Units<'gp' | 'dollar'> = [
  [/^(gp|g|gold|gold pieces?)$/, 'gp', 1],
  ...Object.entries(CP_PER).map(([coin, cp]): Units<'gp'>[0] => [new RegExp(`^${coin}$`), 'gp', cp / CP_PER.gp]),
  [/^(\$|dollars?)$/, 'dollar', 1],
];

export const WEIGHTS: Units<'lb'> = [
  [/^(lbs?|pounds?|#)$/, 'lb', 1],
  [/^(kg|kilos?)$/, 'lb', 2.2046],
  [/^(oz|ounces?)$/, 'lb', 1 / 16],
  [/^(gp|cn|coins?)$/, 'lb', 1 / GP_WEIGHT_PER_LB],
];

export const DISTANCES: Units<'yd' | 'in'> = [
  [/^(yds?|yards?|y)$/, 'yd', 1],
  [/^(ft|feet|foot|['’′])$/, 'yd', 1 / 3],
  [/^(m|met(er|re)s?)$/, 'yd', 1.0936],
  [/^(in|inch|inches|["”″])$/, 'in', 1],
];

export interface Measure<Base> {
  /** The number as it was written. */
  digits: string;
  value: number;
  base: Base;
}

const unitNamed = <Base>(units: Units<Base>, name: string): Units<Base>[0] | undefined =>
  units.find(([names]) => names.test(name.toLowerCase().replaceAll('.', '').trim()));

export const isUnit = (units: Units<string>, name: string): boolean => !!unitNamed(units, name);

/** `75 gp` as its number and its unit, either of which may be empty. */
export function splitUnit(text: string): [string, string] {
  const [, before = '', digits = '', after = ''] = /^(\$?)(.*[\d¼½¾])?(.*)$/s.exec(text.trim()) ?? [];
  return [digits.trim(), before + after.trim()];
}

/** `unit` is for a bare number. */
export function readMeasure<Base>(text: string, units: Units<Base>, unit: string): Measure<Base> | undefined {
  const [digits, written] = splitUnit(text);
  const [, base, size = NaN] = unitNamed(units, written || unit) ?? [];
  const value = readNumber(digits) * size;
  return base && value >= 0 ? { digits, value, base } : undefined;
}
