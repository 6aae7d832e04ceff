/** The chances of the whole numbers from `from` up. They need not sum to 1: what breaches the wall is dropped. */
export interface Spread {
  from: number;
  chances: Float64Array;
}

/** Tails thinner than this are cut, far below anything that a sum of doubles near 1 can hold. */
const THIN = 1e-20;

export const NOTHING: Spread = { from: 0, chances: new Float64Array(0) };
export const SURELY_ZERO: Spread = { from: 0, chances: Float64Array.of(1) };

/** One past the greatest value. */
export function endOf({ from, chances }: Spread): number {
  return from + chances.length;
}

function trimmed(from: number, chances: Float64Array): Spread {
  let [first, end] = [0, chances.length];
  while (first < end && (chances[first] as number) < THIN) first++;
  while (end > first && (chances[end - 1] as number) < THIN) end--;
  return { from: from + first, chances: chances.subarray(first, end) };
}

/** Adds `weight` times `source`, shifted by `shift`, where it falls within `target`. Nearly all the time goes here. */
function addShifted(target: Float64Array, source: Float64Array, shift: number, weight: number): void {
  const end = Math.min(source.length, target.length - shift);
  for (let index = Math.max(0, -shift); index < end; index++) {
    (target[index + shift] as number) += weight * (source[index] as number);
  }
}

/** The weighted sum of spreads. */
export function mix(parts: readonly (readonly [Spread, number])[]): Spread {
  const held = parts.filter(([spread, weight]) => weight > 0 && spread.chances.length > 0);
  if (held.length === 0) return NOTHING;
  const from = Math.min(...held.map(([spread]) => spread.from));
  const chances = new Float64Array(Math.max(...held.map(([spread]) => endOf(spread))) - from);
  for (const [spread, weight] of held) addShifted(chances, spread.chances, spread.from - from, weight);
  return trimmed(from, chances);
}

/** The spread of `a + stride × b` for independent a and b, below `limit`. */
export function convolve(a: Spread, b: Spread, limit: number, stride = 1): Spread {
  const from = a.from + b.from * stride;
  if (from >= limit || !a.chances.length || !b.chances.length) return NOTHING;
  const chances = new Float64Array(Math.min(limit - from, a.chances.length + (b.chances.length - 1) * stride));
  for (let index = 0; index < b.chances.length && index * stride < chances.length; index++) {
    const weight = b.chances[index] as number;
    if (weight > 0) addShifted(chances, a.chances, index * stride, weight);
  }
  return trimmed(from, chances);
}

/** The sum of `count` independent copies, below `limit`. */
export function repeated(spread: Spread, count: number, limit: number): Spread {
  if (count <= 1) return count === 1 ? spread : SURELY_ZERO;
  const half = repeated(spread, Math.floor(count / 2), limit);
  const even = convolve(half, half, limit);
  return count % 2 ? convolve(even, spread, limit) : even;
}

/** Given the chance of standing after each amount of damage, the same with `stride × more` still to come. */
export function withMore(standing: Spread, more: Spread, stride: number): Spread {
  const chances = new Float64Array(Math.max(0, endOf(standing) - more.from * stride));
  for (let index = 0; index < more.chances.length; index++) {
    const weight = more.chances[index] as number;
    if (weight > 0) addShifted(chances, standing.chances, standing.from - (more.from + index) * stride, weight);
  }
  return trimmed(0, chances);
}

/** The chance of standing after the damage `taken` and `extra` more. */
export function standingAfter(standing: Spread, taken: Spread, extra = 0): number {
  const shift = taken.from + extra - standing.from;
  const [damage, stands] = [taken.chances, standing.chances];
  const end = Math.min(damage.length, stands.length - shift);
  let sum = 0;
  for (let index = Math.max(0, -shift); index < end; index++) {
    sum += (damage[index] as number) * (stands[index + shift] as number);
  }
  return sum;
}

export function greatestDivisor(values: Iterable<number>): number {
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  return [...values].reduce(divisor, 0);
}
