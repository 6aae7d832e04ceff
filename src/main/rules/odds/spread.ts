/** The chances of the whole numbers from `from` up. They need not sum to 1: what breaches the wall is dropped. */
export interface Spread {
  from: number;
  chances: number[];
}

/** Tails thinner than this are cut, since a sum of doubles near 1 cannot hold them. */
const THIN = 1e-16;

/** V8 then holds every list of chances as bare doubles, which it makes several times as quickly as a typed array. */
let blank = [0.5].fill(0);

export function zeros(length: number): number[] {
  while (blank.length < length) blank = blank.concat(blank);
  return blank.slice(0, length);
}

export const NOTHING: Spread = { from: 0, chances: zeros(0) };
export const SURELY_ZERO: Spread = { from: 0, chances: zeros(1).fill(1) };

/** One past the greatest value. */
export function endOf({ from, chances }: Spread): number {
  return from + chances.length;
}

function trimmed(from: number, chances: number[]): Spread {
  let [first, end] = [0, chances.length];
  while (first < end && (chances[first] as number) < THIN) first++;
  while (end > first && (chances[end - 1] as number) < THIN) end--;
  return { from: from + first, chances: end - first === chances.length ? chances : chances.slice(first, end) };
}

/**
 * Adds `weights[j] × source[i]` to `target[shift + i + j × stride]`, where that is within it. Nearly all the time goes
 * here, so it takes eight weights at a pass and keeps the source's last eight values at hand.
 */
// prettier-ignore
function addProducts(target: number[], source: number[], weights: number[], shift: number, stride: number): void {
  for (let j = 0; j < weights.length; j += 8) {
    const weight = (k: number): number => (j + k < weights.length ? (weights[j + k] as number) : 0);
    const w0 = weight(0), w1 = weight(1), w2 = weight(2), w3 = weight(3);
    const w4 = weight(4), w5 = weight(5), w6 = weight(6), w7 = weight(7);
    const offset = shift + j * stride;
    const first = Math.max(0, -offset - 7 * stride);
    const end = Math.min(source.length + 7 * stride, target.length - offset);
    for (let start = first; start < first + stride && start < source.length; start++) {
      let s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
      for (let i = start; i < end; i += stride) {
        const s0 = i < source.length ? (source[i] as number) : 0;
        const sum = w0 * s0 + w1 * s1 + (w2 * s2 + w3 * s3) + (w4 * s4 + w5 * s5 + (w6 * s6 + w7 * s7));
        if (i + offset >= 0) (target[i + offset] as number) += sum;
        s7 = s6; s6 = s5; s5 = s4; s4 = s3; s3 = s2; s2 = s1; s1 = s0;
      }
    }
  }
}

/** The weighted sum of spreads. */
export function mix(parts: readonly (readonly [Spread, number])[]): Spread {
  let [from, end] = [Infinity, 0];
  for (const [spread] of parts) {
    if (spread.chances.length === 0) continue;
    from = Math.min(from, spread.from);
    end = Math.max(end, endOf(spread));
  }
  if (end === 0) return NOTHING;
  const mixed = zeros(end - from);
  for (const [{ from: least, chances }, weight] of parts) {
    for (let at = 0; at < chances.length; at++)
      (mixed[least - from + at] as number) += weight * (chances[at] as number);
  }
  return trimmed(from, mixed);
}

/** The spread of `a + stride × b` for independent a and b, below `limit`. */
export function convolve(a: Spread, b: Spread, limit: number, stride = 1): Spread {
  if (b === SURELY_ZERO) return a;
  const from = a.from + b.from * stride;
  if (from >= limit || !a.chances.length || !b.chances.length) return NOTHING;
  const chances = zeros(Math.min(limit - from, a.chances.length + (b.chances.length - 1) * stride));
  addProducts(chances, a.chances, b.chances, 0, stride);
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
  const chances = zeros(Math.max(0, endOf(standing) - more.from * stride));
  addProducts(
    chances,
    standing.chances,
    more.chances.slice().reverse(),
    standing.from - (endOf(more) - 1) * stride,
    stride,
  );
  return trimmed(0, chances);
}

/** The chance of standing after the damage `taken` and `extra` more. */
// prettier-ignore
export function standingAfter(standing: Spread, taken: Spread, extra = 0): number {
  const shift = taken.from + extra - standing.from;
  const damage = taken.chances;
  const stands = standing.chances;
  const end = Math.min(damage.length, stands.length - shift);
  let index = Math.max(0, -shift);
  // Four sums, so that no addition waits for the one before.
  let a = 0, b = 0, c = 0, d = 0;
  for (; index + 3 < end; index += 4) {
    const at = index + shift;
    a += (damage[index] as number) * (stands[at] as number);
    b += (damage[index + 1] as number) * (stands[at + 1] as number);
    c += (damage[index + 2] as number) * (stands[at + 2] as number);
    d += (damage[index + 3] as number) * (stands[at + 3] as number);
  }
  for (; index < end; index++) a += (damage[index] as number) * (stands[index + shift] as number);
  return a + b + (c + d);
}

export function greatestDivisor(values: Iterable<number>): number {
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  // Every index follows from it, and V8 would otherwise go on holding those as doubles.
  return [...values].reduce(divisor, 0) | 0;
}
