import { flag } from '../parts/flag';
import type { Pen } from '../pen';
import { lump, noise } from '../parts/rough';
import { between, box, closed, mix, open, times, type Point } from '../traces';
import type { Design, Mast } from './designs';
import { deckAt, sideAt } from './hull';

/** A sail, as where its cloth lies: `across` and `down` each run from 0 to 1. */
type Cloth = (across: number, down: number) => Point;

const course = (count: number, at: (share: number) => Point): Point[] => times(count + 1, (n) => at(n / count));

/** In many pieces, so that the water cuts it off cleanly. */
function spar(pen: Pen, from: Point, to: Point, thick: number): void {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const edge = (side: number): Point[] =>
    course(10, (share) => {
      const [[x, y], half] = [between(from, to, share), side * thick * (0.5 - share * 0.2)];
      return [x - Math.sin(angle) * half, y + Math.cos(angle) * half];
    });
  pen.solid('wood', closed(...edge(1), ...edge(-1).reverse()));
}

const rope = (pen: Pen, from: Point, to: Point): void =>
  pen.hair(open(...course(10, (share) => between(from, to, share))));

function sail(pen: Pen, cloth: Cloth, cloths: number, ruin: number, striped = false): void {
  // Shot tears the foot away first.
  const hem = (across: number): number =>
    1 - (ruin > 0.4 ? ruin * 0.55 * noise(Math.round(across * cloths * 2), cloths) ** 2 : 0);
  const panel = (from: number, to: number, pieces: number): Point[] => [
    ...course(pieces, (share) => cloth(mix(from, to, share), 0)),
    ...course(8, (share) => cloth(to, share * hem(to))),
    ...course(pieces, (share) => cloth(mix(to, from, share), hem(mix(to, from, share)))),
    ...course(8, (share) => cloth(from, (1 - share) * hem(from))),
  ];
  pen.solid('canvas', closed(...panel(0, 1, cloths * 2)));
  for (let n = 0; n < cloths; n++) {
    if (n > 0) pen.hair(open(...course(8, (share) => cloth(n / cloths, share * hem(n / cloths)))));
  }
  for (let n = 1; striped && n < cloths; n += 2)
    pen.fitting('flame', closed(...panel(n / cloths, (n + 1) / cloths, 2)));
  // The hollow of the sail is in shadow.
  const lines = cloths * 3;
  for (let n = 1; n < lines; n++) {
    const reach = 0.06 + 0.3 * Math.abs(n / lines - 0.35) ** 1.5 + 0.05 * noise(n);
    pen.hair(open(...course(3, (share) => cloth(reach * share, mix(0.04, hem(0) * 0.8, n / lines)))));
  }
  const holes = times(Math.round(ruin * cloths * 0.7), (n) =>
    lump(
      cloth(0.15 + ((n * 0.382 + cloths * 0.1) % 1) * 0.7, 0.15 + noise(cloths, n) * 0.42),
      1 + noise(n) * 1.1,
      n,
      10,
    ),
  );
  for (const hole of holes) pen.fitting('iron', hole);
}

function squareSail(
  pen: Pen,
  x: number,
  head: number,
  foot: number,
  spread: number,
  flare: number,
  ruin: number,
  striped?: boolean,
): Cloth {
  const cloth: Cloth = (across, down) => [
    x + (across - 0.5) * spread * mix(1, flare, down) + Math.sin(down * 2.6) * spread * (0.09 + 0.05 * across),
    mix(head, foot, down) + (across - 0.5) * spread * 0.08 - Math.sin(across * Math.PI) * down * (foot - head) * 0.15,
  ];
  sail(pen, cloth, 2 * Math.round(spread / 9) + 1, ruin, striped);
  spar(pen, cloth(-0.06, 0), cloth(1.06, 0), 1);
  return cloth;
}

function lateen(pen: Pen, x: number, head: number, deck: number, spread: number, ruin: number): Cloth {
  const peak: Point = [x - spread * 0.46, head - spread * 0.26];
  const tack: Point = [x + spread * 0.42, Math.min(deck - 5, head + spread * 0.42)];
  const clew: Point = [x - spread * 0.34, deck - 5];
  const cloth: Cloth = (across, down) => {
    const [along, low] = between(between(peak, tack, across), between(clew, tack, across), down);
    return [
      along + Math.sin(down * Math.PI) * spread * 0.07 * (1 - across),
      low - Math.sin(across * Math.PI) * (1.5 + down * 1.2),
    ];
  };
  sail(pen, cloth, Math.round(spread / 6), ruin);
  spar(pen, cloth(0.5, 0), cloth(-0.04, 0), 1);
  spar(pen, cloth(0.5, 0), cloth(1.04, 0), 1);
  return cloth;
}

function shrouds(pen: Pen, design: Design, { at }: Mast, head: Point): void {
  const feet = times(4, (n) => deckAt(design, Math.max(0.01, at - 0.015 - n * 0.022)));
  for (const foot of feet) rope(pen, head, [foot[0], foot[1] + 1]);
  const [near, far] = [feet[0] as Point, feet[3] as Point];
  for (let rung = 0.3; rung < 1 && design.strakes > 5; rung += 0.055)
    pen.hair(open(between(head, near, rung), between(head, far, rung)));
}

function mast(pen: Pen, design: Design, stepped: Mast, ruin: number): void {
  const { at, height, spread, rig, top, striped } = stepped;
  const [x, deck] = deckAt(design, at);
  const hounds = -height * (top === 'sail' ? 0.68 : 0.84);
  const topmast = ruin < 0.6;
  spar(pen, [x, sideAt(design, at)[1] + 2], [x, topmast ? -height + 4 : hounds - 2], 1.7);
  shrouds(pen, design, stepped, [x, hounds]);
  rope(pen, [x, hounds], deckAt(design, Math.min(1, at + 0.42)));
  if (topmast) {
    rope(pen, [x, -height + 5], deckAt(design, Math.max(0, at - 0.45)));
    if (design.prow === 'bowsprit' && at > 0.5)
      rope(
        pen,
        [x, -height + 5],
        between(sideAt(design, 1), [design.length / 2 + 16, sideAt(design, 1)[1] - 13], 0.97),
      );
    flag(pen, [x, -height + 4], 6.5);
    if (top === 'sail') squareSail(pen, x, -height + 7, hounds - 3, spread * 0.5, 1.5, ruin);
  }
  const cloth =
    rig === 'square'
      ? squareSail(pen, x, hounds + 3, Math.min(deck - 6, hounds + spread * 0.95), spread, 1.04, ruin, striped)
      : lateen(pen, x, hounds + 7, deck, spread, ruin);
  if (ruin <= 0.4) rope(pen, cloth(0, 1), deckAt(design, Math.max(0, at - 0.26)));
  if (ruin <= 0.4 && rig === 'square') rope(pen, cloth(1, 1), deckAt(design, Math.min(1, at + 0.08)));
  if (!top) return;
  pen.solid('wood', closed([x - 3, hounds - 3], [x + 3, hounds - 3], [x + 1.9, hounds + 0.4], [x - 1.9, hounds + 0.4]));
  pen.hair(...[-1.2, 0, 1.2].map((out) => open([x + out * 1.4, hounds - 3], [x + out, hounds + 0.4])));
  pen.fitting('brass', box(x - 3.2, hounds - 3.5, x + 3.2, hounds - 2.7));
}

/** Shot away a man's height over the deck, with the rest trailing over her side. */
function stump(pen: Pen, design: Design, { at, height }: Mast): void {
  const [x, deck] = deckAt(design, at);
  pen.within({ x, y: deck }, () => pen.solid('wood', 'M-0.9 3L-0.9 -9L-0.4 -11.5L0 -9.4L0.5 -12.4L0.9 -8.6L0.9 3Z'));
  const end: Point = [x + (at < 0.5 ? -1 : 1) * height * 0.42, -1];
  spar(pen, [x, deck - 8], end, 1.5);
  pen.hair(open([x, deck - 7], [x - 3, deck - 1, x - 8, deck]));
}

export function rigging(pen: Pen, design: Design, ruin: number): void {
  const tallest = Math.max(...design.masts.map(({ height }) => height));
  for (const [at, stepped] of design.masts.entries()) {
    const lost = stepped.height < tallest && ruin >= (at === 0 ? 0.75 : 0.85);
    if (lost) stump(pen, design, stepped);
    else mast(pen, design, stepped, ruin);
  }
}
