import { CP_PER } from './units';

// Each takes some milliseconds to make, so the start does not wait for one that it has no use for.
let decimal: Intl.NumberFormat | undefined;
let inWords: Intl.ListFormat | undefined;
const QUARTERS: Partial<Record<number, string>> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

export function number(value: number): string {
  if (value >= 0 && value < 1000 && Number.isInteger(value)) return String(value);
  decimal ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });
  return decimal.format(value || 0).replace('-', '−');
}

export function signed(value: number): string {
  return value > 0 ? `+${number(value)}` : number(value);
}

/** `3½`, as the books print it. */
export function fraction(value: number): string {
  const part = QUARTERS[value % 1];
  return part ? `${value >= 1 ? number(Math.floor(value)) : ''}${part}` : number(value);
}

/** A chance from 0 to 1. It reads as 0% or 100% only when it is. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1) return '>99.9%';
  return `${number(Math.round(chance * 1000) / 10)}%`;
}

/** `1,730 gp 3 cp`. */
export function coin(cp: number): string {
  const owed = Math.abs(Math.round(cp));
  const coins = {
    gp: Math.floor(owed / CP_PER.gp),
    sp: Math.floor((owed % CP_PER.gp) / CP_PER.sp),
    cp: owed % CP_PER.sp,
  };
  const parts = Object.entries(coins).flatMap(([name, count]) => (count ? [`${number(count)} ${name}`] : []));
  return parts.length ? `${cp < 0 ? '−' : ''}${parts.join(' ')}` : '0 gp';
}

/** To the nearest gold piece, for totals where small change is noise. */
export function roundGold(cp: number): string {
  return `${number(Math.round(cp / CP_PER.gp))} gp`;
}

/** For a purse, which must never seem to hold more than it does. */
export function wholeGold(cp: number): string {
  return `${number(Math.floor(cp / CP_PER.gp))} gp`;
}

export function weight(lb: number): string {
  return `${fraction(lb)} lb`;
}

/** `½ point`, `2½ points`. */
export function pointsText(points: number): string {
  return `${fraction(points)} ${points > 0 && points <= 1 ? 'point' : 'points'}`;
}

export function length(inches: number): string {
  const whole = Math.round(inches);
  const parts = [whole >= 12 ? `${Math.floor(whole / 12)} ft` : '', whole % 12 ? `${whole % 12} in` : ''];
  return parts.filter(Boolean).join(' ') || `${fraction(inches)} in`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${number(amount)} ${amount === 1 ? one : many}`;
}

export function list(items: readonly string[]): string {
  inWords ??= new Intl.ListFormat('en-GB');
  return inWords.format(items);
}

/** `Meg, Bess and 3 others`. */
export function firstFew(items: readonly string[], most: number, other: string): string {
  return list(items.length > most ? [...items.slice(0, most), count(items.length - most, other)] : items);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN: Partial<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i', ς: 'σ' };

function plainly(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[łøđßæœıς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—−]/g, '-');
}

/** Without accents, case or stray spaces, and with a keyboard's quotes and dashes, for searching and matching. */
export function fold(text: string): string {
  // Most text is ASCII, and opening a large armory folds all of it.
  const plain = /[^ -~]/.test(text) ? plainly(text).replace(/\s/g, ' ') : text.toLowerCase();
  return plain.replace(/ {2,}/g, ' ').trim();
}

/** The words of a search, which may have been put in quotation marks. */
export const wordsSought = (text: string): string[] => fold(text).split(/[ "]/).filter(Boolean);

/** For matching headings and names, whatever their case, accents, spacing and punctuation. */
export const loosely = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

const UNITS = 'no one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBERS = [
  ...UNITS,
  ...TEENS,
  ...TENS.flatMap((tens) => [tens, ...UNITS.slice(1).map((unit) => `${tens}-${unit}`)]),
];

/** Spelled out below a hundred, for a line to be read aloud. */
export function spelled(amount: number): string {
  return NUMBERS[amount] ?? number(amount);
}
