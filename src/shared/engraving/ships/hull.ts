import type { Pen } from '../pen';
import { arch, lump, noise } from '../parts/rough';
import { band, box, circle, closed, mix, open, polar, times, type Point } from '../traces';
import type { Castle, Design } from './designs';

/** Her side goes this far under water, which shows when she heels. */
const DRAUGHT = 7;
const STATIONS = 24;

/** A point of her side: `along` from the stern, and `down` from the rail at 0 to the keel at 1. */
export function sideAt({ length, sheer, rake, curve }: Design, along: number, down = 0): Point {
  const [stern, waist, bow] = sheer;
  const rail = waist + ((along < 0.5 ? stern : bow) - waist) * Math.abs(2 * along - 1) ** 2.6;
  const tuck = Math.max(0, down) ** curve * 1.7;
  return [mix(rake[0] * tuck - length / 2, length / 2 - rake[1] * tuck, along), mix(-rail, DRAUGHT, down)];
}

const strake = (design: Design, down: number, from = 0, to = 1): Point[] =>
  times(STATIONS + 1, (n) => sideAt(design, mix(from, to, n / STATIONS), down));

/** The height of whichever deck is uppermost there. */
export function deckAt(design: Design, along: number): Point {
  const [x, y] = sideAt(design, along);
  const castle = design.castles.find(({ from, to, style }) => along >= from && along <= to && style !== 'awning');
  return [x, castle ? roofOf(design, castle) : y];
}

const roofOf = (design: Design, { from, to, height }: Castle): number => sideAt(design, (from + to) / 2)[1] - height;

function castle(pen: Pen, design: Design, built: Castle): void {
  const { from, to, style, height } = built;
  const [[left], [right], top] = [sideAt(design, from), sideAt(design, to), roofOf(design, built)];
  const foot = strake(design, 0.04, Math.max(0, from), Math.min(1, to)).reverse();
  const across = (count: number): number[] => times(count, (n) => mix(left, right, (n + 0.5) / count));
  if (style === 'awning') {
    const [aft, fore] = [sideAt(design, from), sideAt(design, to)];
    pen.solid(
      'flame',
      closed(...foot, [aft[0] - 1, aft[1] - 5], [aft[0] + 5, top - 4, fore[0] - 5, top, fore[0], top + 3]),
    );
    pen.hair(
      ...across(7).map((x) =>
        open([x, top + height + 2], [x + 0.6, top + 4, x - 0.6, top + 0.6 + Math.max(0, x - left - 8) * 0.2]),
      ),
    );
    return;
  }
  pen.solid('wood', closed([left, top], [right, top], ...foot));
  pen.hair(...across(Math.round((right - left) / 1.3)).map((x) => open([x, top], [x, top + height * 0.62])));
  pen.fitting(
    'shade',
    ...across(Math.round((right - left) / 5.5))
      .slice(0, to > 0.9 ? -1 : undefined)
      .map((x) => arch(x, top + height * 0.85, 2, height * 0.52)),
  );
  if (style === 'cabin') {
    pen.solid('clay', closed([left - 2, top + 0.6], [left + 2, top - 4], [right - 2, top - 4], [right + 2, top + 0.6]));
    pen.hair(...across(22).map((x) => open([x, top - 3.6], [x + (x - (left + right) / 2) * 0.14, top + 0.4])));
    return;
  }
  const teeth = Math.round((right - left) / (style === 'battled' ? 3.4 : 1.7));
  const [half, rise] = style === 'battled' ? [1.05, 1.9] : [0.2, 2.2];
  pen[style === 'battled' ? 'solid' : 'fitting'](
    'wood',
    ...across(teeth).map((x) => box(x - half, top - rise, x + half, top)),
  );
  if (style === 'railed') pen.solid('wood', box(left - 0.4, top - 2.7, right + 0.4, top - 2.1));
  pen.solid('brass', box(left - 0.6, top - 0.3, right + 0.6, top + 0.9));
}

function ends(pen: Pen, design: Design): void {
  const [[aft, taffrail], [fore, stem]] = [sideAt(design, 0), sideAt(design, 1)];
  if (design.steering === 'rudder') {
    const post = times(6, (n) => sideAt(design, 0, 0.12 + n * 0.17));
    pen.solid(
      'wood',
      closed(
        ...post.map(([x, y]): Point => [x + 1, y]),
        ...post.map(([x, y], n): Point => [x - 1.2 - n * 0.9, y]).reverse(),
      ),
    );
  }
  pen.within({ x: fore, y: stem }, () => {
    if (design.prow === 'bowsprit') pen.solid('wood', 'M-10 0L16 -13.4L16.2 -12.8L-10 1.6Z');
    if (design.prow === 'ram') pen.solid('brass', 'M-3 1.5L13 2.2L15 3L13 3.8L-4 6Z');
    if (design.prow !== 'dragon') return;
    pen.solid(
      'wood',
      'M-4 3C0 -2 -3 -8 0 -12L-1.4 -14.6L1.6 -13.2C4 -14 6 -12.4 8.4 -12L8 -10.6L4.6 -10.4L7.2 -8.8L3 -8.6C1.5 -6 2.5 -1 -0.4 4Z',
    );
    pen.ink(circle(3, -11.8, 0.45));
  });
  if (design.prow === 'dragon') {
    pen.within({ x: aft, y: taffrail }, () =>
      pen.solid(
        'wood',
        'M4 3C0 -2 -0.5 -7 2 -9C3.6 -10 4.6 -8 3.2 -7C6.5 -6.5 6.6 -11.6 2.6 -11.6C-3 -11 -2.4 -2 0.4 4Z',
      ),
    );
  }
}

/** A pole with a blade, from the rail down to the water. */
function oar(pen: Pen, [x, y]: Point, turn: number, width: number): void {
  const length = (4 - y) / Math.cos((turn * Math.PI) / 180);
  const edge: Point[] = [
    [width * 0.4, -1.5],
    [width * 0.4, length * 0.5],
    [width, length * 0.62],
    [width, length],
  ];
  pen.within({ x, y, turn }, () =>
    pen.solid('clay', closed(...edge, ...edge.map(([out, down]): Point => [-out, down]).reverse())),
  );
}

function planking(pen: Pen, design: Design): void {
  const rows = design.strakes + 3;
  for (let row = 1; row < rows; row++) {
    pen.line(open(...strake(design, row / rows)));
    for (let butt = noise(row) * 0.16 + 0.03; butt < 0.98; butt += 0.19) {
      pen.hair(open(sideAt(design, butt, row / rows), sideAt(design, butt, (row + 1) / rows)));
    }
    // She darkens toward the water and toward her ends.
    const reach = Math.min(0.5, 0.04 + (row / rows) ** 2 * 1.1);
    for (const down of [(row + 0.36) / rows, (row + 0.68) / rows]) {
      pen.hair(open(...strake(design, down, 0, reach * 0.6)), open(...strake(design, down, 1 - reach, 1)));
    }
  }
}

export function casks(pen: Pen, design: Design): void {
  for (const along of design.cargo ?? []) {
    const [x, y] = sideAt(design, along);
    pen.within({ x, y }, () => {
      pen.solid('clay', 'M-2.3 1Q-3.6 -2.6 -2.3 -6L2.3 -6Q3.6 -2.6 2.3 1Z');
      pen.line('M-2.8 -4.4L2.8 -4.4M-2.9 -1.2L2.9 -1.2');
      pen.hair('M-1 -6L-1.2 1M0.6 -6L0.8 1M1.6 -6Q2.4 -2.6 1.7 1');
    });
  }
}

export function hull(pen: Pen, design: Design, ruin: number): void {
  ends(pen, design);
  for (const built of design.castles) castle(pen, design, built);
  const end = (along: number): Point[] => times(11, (n) => sideAt(design, along, n / 10));
  pen.solid('wood', closed(...strake(design, 0), ...end(1), ...strake(design, 1).reverse(), ...end(0).reverse()));
  if (pen.fine) planking(pen, design);
  pen.fitting('clay', closed(...strake(design, 0), ...strake(design, 0.055).reverse()));
  if (design.strakes > 5) {
    pen.fitting('shade', closed(...strake(design, 0.3), ...strake(design, 0.335).reverse()));
    pen.fitting(
      'wood',
      ...[0.36, 0.45, 0.54, 0.63].map((along) => band(sideAt(design, along)[0], 0.9, sideAt(design, along, 0.2)[1], 0)),
    );
  }
  const [first, last] = design.castles.length > 0 ? [0.3, 0.77] : [0.18, 0.82];
  for (const n of times(design.shields ? 14 : 0, (at) => at)) {
    const [x, y] = sideAt(design, mix(first, last, n / 13));
    if (noise(n, 8) < ruin * 0.6) continue;
    pen.fitting(n % 2 ? 'brass' : 'bare', circle(x, y + 0.7, 1.9));
    pen.ink(circle(x, y + 0.7, 0.5));
  }
  for (const n of times(Math.round(ruin * 8), (at) => at)) {
    const hole = sideAt(design, 0.14 + ((n * 0.382 + 0.45) % 1) * 0.72, 0.2 + noise(n, 2) * 0.16);
    const size = (1.1 + noise(n, 3) * 0.7) * Math.min(1.9, design.sheer[1] / 6);
    pen.fitting('bare', lump(hole, size * 1.5, n, 14));
    pen.solid('shade', lump(hole, size, n, 12));
    pen.hair(...[10, 170, 200, 345].map((angle) => open(polar(hole, size, angle), polar(hole, size * 2.2, angle))));
  }
  for (const n of times(design.oars, (at) => at)) {
    const along = design.oars > 3 ? mix(0.2, 0.84, n / (design.oars - 1)) : 0.36 + n * 0.17;
    if (noise(n, 9) >= ruin * 0.7)
      oar(
        pen,
        sideAt(design, along, design.oars > 3 ? 0.2 : 0),
        48 + ruin * (noise(n) - 0.5) * 40,
        design.oars > 3 ? 0.55 : 0.9,
      );
  }
  if (design.steering === 'oar') oar(pen, sideAt(design, 0.09, -0.08), 32, 1.5);
}
