import type { PartLook } from '../../platforms';
import { flag } from '../parts/flag';
import { arch } from '../parts/rough';
import type { Pen } from '../pen';
import { box, circle, closed, mix, open, polar, times, type Point, type Trace } from '../traces';
import { runsOf, standingAt, stands } from './face';

// Framed buildings: boards behind posts, rails and braces.

const TIMBER_FT = 1.2;
const BOARD_FT = 1.5;
const STOREY_FT = 9;

function brace([x1, y1]: Point, [x2, y2]: Point): Trace {
  const half = TIMBER_FT * 0.45;
  return closed([x1 - half, y1], [x1 + half, y1], [x2 + half, y2], [x2 - half, y2]);
}

/** Posts stand as high as the ruin has left them. A rail or a brace needs both of its posts. */
function framed(pen: Pen, part: PartLook, height: number, bays: number, storeys: number): void {
  const { widthFt } = part;
  const standing = (x: number): number => standingAt(part, x);
  const tops = times(25, (n) => (widthFt * n) / 24).map((x): Point => [x, -Math.min(height, standing(x))]);
  pen.solid('wood', closed([0, 0], ...tops, [widthFt, 0]));
  const seams = times(Math.floor(height / BOARD_FT), (n) => (n + 1) * BOARD_FT);
  const boards = seams.flatMap((y) => runsOf(tops, ([, top]) => -top > y).map((run) => run.map(([x]) => [x, -y])));
  pen.hair(...boards.flatMap((run) => (run.length > 1 ? open(run[0] ?? [], run.at(-1) ?? []) : [])));
  const postAt = (post: number): number => mix(TIMBER_FT / 2, widthFt - TIMBER_FT / 2, post / bays);
  for (const bay of times(bays, (n) => n)) {
    const [left, right] = [postAt(bay), postAt(bay + 1)];
    const least = Math.min(standing(left), standing((left + right) / 2), standing(right));
    for (const storey of times(storeys, (n) => n)) {
      const [floor, ceiling] = [(height * storey) / storeys, (height * (storey + 1)) / storeys];
      if (least < ceiling) break;
      const [foot, head] = bay < bays / 2 ? [left, right] : [right, left];
      if (bay === 0 || bay === bays - 1) pen.fitting('wood', brace([foot, -floor], [head, -ceiling]));
      pen.fitting('wood', box(left, -ceiling, right, TIMBER_FT - ceiling));
    }
  }
  const posts = times(bays + 1, postAt);
  pen.solid('wood', ...posts.map((x) => box(x - TIMBER_FT / 2, -Math.min(height, standing(x)), x + TIMBER_FT / 2, 0)));
}

export function timberTower(pen: Pen, part: PartLook): void {
  const { widthFt, heightFt } = part;
  const deck = heightFt - 4;
  const bays = 2 * Math.max(1, Math.round(widthFt / 16));
  if (stands(part, 2, heightFt)) flag(pen, [2, -heightFt], 9);
  framed(pen, part, deck, bays, Math.max(1, Math.round(deck / STOREY_FT)));
  const [middle, way] = [widthFt / 2, Math.min(widthFt * 0.3, deck * 0.5)];
  if (part.kind === 'gatehouse' && stands(part, middle, way * 1.2)) pen.solid('shade', arch(middle, 0, way, way * 1.2));
  // The breastwork stands out all round, in merlons and gaps.
  const count = 2 * Math.max(2, Math.round(widthFt / 5)) + 1;
  const edge = (at: number): number => mix(-1.2, widthFt + 1.2, at / count);
  const whole = times(count, (at) => at).filter((at) => standingAt(part, edge(at + 0.5)) >= heightFt);
  pen.solid('wood', ...whole.map((at) => box(edge(at), at % 2 ? -deck - 2.2 : -heightFt, edge(at + 1), 0.6 - deck)));
  pen.ink(...whole.map((at) => box(edge(at), -deck, edge(at + 1), 0.6 - deck)));
}

export function siegeTower(pen: Pen, part: PartLook): void {
  const { widthFt, heightFt } = part;
  const radius = widthFt * 0.17;
  for (const side of [-1, 1]) {
    // A bridge on each hand, since it may face either way.
    const x = ((side + 1) * widthFt) / 2;
    const [hinge, tip]: [Point, Point] = [
      [x, -heightFt * 0.62],
      [x + side * 6, -heightFt * 0.84],
    ];
    if (!stands(part, x, heightFt)) continue;
    pen.solid('wood', brace(hinge, tip));
    pen.line(open(tip, [x, -heightFt * 0.88]));
  }
  timberTower(pen, part);
  pen.solid('wood', box(-2, -radius - 0.8, widthFt + 2, 0.8 - radius));
  for (const x of [widthFt * 0.12, widthFt * 0.88]) {
    const hub: Point = [x, -radius];
    pen.solid('iron', circle(...hub, radius));
    pen.fitting('wood', circle(...hub, radius * 0.86));
    pen.hair(...times(8, (n) => open(polar(hub, radius * 0.25, n * 45), polar(hub, radius * 0.86, n * 45))));
    pen.fitting('iron', circle(...hub, radius * 0.25));
  }
}

export function timberHouse(pen: Pen, part: PartLook): void {
  const { widthFt, heightFt } = part;
  const eaves = heightFt * 0.52;
  framed(pen, part, eaves, 5, 1);
  if (stands(part, widthFt / 2, eaves)) pen.solid('shade', box(widthFt * 0.44, -eaves * 0.72, widthFt * 0.56, 0));
  for (const x of [widthFt * 0.305, widthFt * 0.695].filter((at) => stands(part, at, eaves))) {
    pen.fitting('shade', box(x - 1.3, -eaves * 0.68, x + 1.3, -eaves * 0.38));
  }
  // A hipped thatch, which a hole may part.
  const top = (x: number): number => {
    const hip = Math.min(1, (Math.min(x, widthFt - x) + 2) / (widthFt * 0.22));
    return Math.max(eaves - 0.4, Math.min(mix(eaves, heightFt, hip), standingAt(part, x)));
  };
  const across = times(41, (n) => mix(-2, widthFt + 2, n / 40));
  const runs = runsOf(across, (x) => top(x) >= eaves).filter(({ length }) => length > 2);
  for (const run of runs) {
    const [from, to] = [run[0] ?? 0, run.at(-1) ?? 0];
    pen.solid('canvas', closed([from, 0.4 - eaves], ...run.map((x): Point => [x, -top(x)]), [to, 0.4 - eaves]));
    pen.hair(...run.map((x, n) => open([x, 0.4 - eaves], [x, -mix(eaves, top(x), n % 2 ? 0.9 : 0.5)])));
  }
}
