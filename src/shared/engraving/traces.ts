// The shapes that a pen can put down. Y runs downward, as it does in SVG.

export type Point = readonly [x: number, y: number];

/** A starting point, then steps of two numbers (a line), four (a quadratic curve) or six (a cubic one). */
export interface Trace {
  steps: (readonly number[])[];
  closed: boolean;
}

/** A string is SVG path data, kept to the absolute commands M, L, Q, C and Z. */
export type Path = string | Trace;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (from: Point, to: Point, share: number): Point => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

export const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const polar = ([x, y]: Point, radius: number, degrees: number): Point => [
  x + radius * Math.cos(radians(degrees)),
  y + radius * Math.sin(radians(degrees)),
];

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** Each item with the one after it. */
export const pairs = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.slice(1).map((item, index) => [items[index] as Item, item]);

/** Made of cubic curves, since Chromium writes an SVG arc into a PDF as dozens of pieces. Two will do for a dot. */
export function circle(x: number, y: number, radius: number): Trace {
  const [left, right, top, bottom] = [x - radius, x + radius, y - radius, y + radius];
  if (radius < 6) {
    const reach = (radius * 4) / 3;
    return closed(
      [left, y],
      [left, y - reach, right, y - reach, right, y],
      [right, y + reach, left, y + reach, left, y],
    );
  }
  const reach = radius * 0.5523;
  return closed(
    [left, y],
    [left, y - reach, x - reach, top, x, top],
    [x + reach, top, right, y - reach, right, y],
    [right, y + reach, x + reach, bottom, x, bottom],
    [x - reach, bottom, left, y + reach, left, y],
  );
}

export const open = (...steps: (readonly number[])[]): Trace => ({ steps, closed: false });

export const closed = (...steps: (readonly number[])[]): Trace => ({ steps, closed: true });

export const box = (left: number, top: number, right: number, bottom: number): Trace =>
  closed([left, top], [right, top], [right, bottom], [left, bottom]);

/** An upright band with rounded ends: a ring or strap seen from the side. */
export function band(x: number, width: number, top: number, bottom: number): Trace {
  const [left, right, round] = [x - width / 2, x + width / 2, Math.min(width * 0.7, 7)];
  return closed([left, top], [x, top - round, right, top], [right, bottom], [x, bottom + round, left, bottom]);
}

/** The control point that takes a quadratic curve through `middle`. */
const control = (from: Point, middle: Point, to: Point): Point => between(between(from, to, 0.5), middle, 2);

export const bow = (from: Point, middle: Point, to: Point): Trace => open(from, [...control(from, middle, to), ...to]);

/** A burin's cut: pointed at both ends and `width` across at the middle. */
export function cut(from: Point, middle: Point, to: Point, width: number): Trace {
  const [x, y] = control(from, middle, to);
  const swell = width / (distance(from, to) || 1);
  const [dx, dy] = [(from[1] - to[1]) * swell, (to[0] - from[0]) * swell];
  return closed(from, [x + dx, y + dy, to[0], to[1]], [x - dx, y - dy, from[0], from[1]]);
}

/** A cut along part of a circle. Keep it under a quarter turn. */
export const arcCut = (centre: Point, radius: number, from: number, to: number, width: number): Trace =>
  cut(polar(centre, radius, from), polar(centre, radius, (from + to) / 2), polar(centre, radius, to), width);

export function parse(data: string): Trace[] {
  return data
    .split('M')
    .slice(1)
    .map((part) => ({
      closed: part.endsWith('Z'),
      steps: part
        .replace('Z', '')
        .split(/[LQC]/)
        .map((step) => step.trim().split(' ').map(Number)),
    }));
}
