// What artillery stands on. A barrel is always laid about BARREL_LENGTH long, with its breech at the origin.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { band, box, circle, mix, open, radians, times, type Point } from '../traces';
import type { Pen } from '../pen';
import { shadow } from './flat';
import { ground } from './ground';
import { carved, sawn, sleepers } from './timber';
import { balls, radiusAt, type Profile } from './turned';
import { wheel } from './wheel';

export const BARREL_LENGTH = 760;
const ELEVATION = 4;
const SLOPE = Math.tan(radians(ELEVATION));

export interface MountedBarrel {
  /** The outline that the mount must fit. */
  profile: Profile;
  /** The radius of the balls piled under the muzzle, for a gun that fires them. */
  shot?: number;
  stone?: boolean;
  /** The barrel has a cart of its own, where others have a bed. */
  carted?: boolean;
  draw: () => void;
}

const girthOf = ({ profile }: MountedBarrel): number =>
  Math.max(...[0.05, 0.3, 0.6].map((at) => radiusAt(profile, BARREL_LENGTH * at)));

const lengthOf = ({ profile }: MountedBarrel): number => profile.at(-1)?.[0] ?? BARREL_LENGTH;

/** A point on the laid barrel, at a share of its radius below the axis. */
const on = ({ profile }: MountedBarrel, x: number, level: number): Point => [
  x,
  radiusAt(profile, x) * level - x * SLOPE,
];

function lay(pen: Pen, barrel: MountedBarrel): void {
  pen.within({ turn: -ELEVATION }, barrel.draw);
}

function shotPile(pen: Pen, { shot, stone }: MountedBarrel, x: number, floor: number): void {
  if (!shot) return;
  const radius = clamp(shot, 9, 40);
  const rows = radius > 24 ? 1 : radius > 15 ? 2 : 3;
  const centres = times(rows, (row) =>
    times(rows - row, (ball): Point => [x + (2 * ball + row - rows + 1) * radius, floor - radius * (1 + row * 1.74)]),
  );
  balls(pen, stone ? 'stone' : 'iron', radius, ...centres.flat());
}

/** Iron straps, bolted through the timber, from `top` at each place down to `foot`. */
function straps(pen: Pen, tops: Point[], foot: (x: number) => number, bolted: (x: number) => number): void {
  pen.fitting('iron', ...tops.map(([x, y]) => band(x, 15, y, foot(x))));
  for (const [x, y] of tops) {
    pen.ink(
      ...[0.25, 0.75].map((share) => circle(x - 1, mix(bolted(x), foot(x), share), 3)),
      box(x + 4.5, y, x + 7.5, foot(x)),
    );
  }
}

function ringBolt(pen: Pen, x: number, y: number): void {
  pen.fitting('iron', circle(x, y + 13, 15), circle(x, y + 13, 10));
  pen.ink(circle(x, y, 5.5));
}

/** The hollowed baulk that a barrel is strapped into, with a stepped block to take the recoil. */
function baulk(pen: Pen, barrel: MountedBarrel, foot: number): void {
  const girth = girthOf(barrel);
  const [tail, front] = [(barrel.profile[0]?.[0] ?? 0) - 8, lengthOf(barrel) * 0.66];
  const [seat, nose] = [on(barrel, 0, 0.7)[1], on(barrel, front, 0.7)[1]];
  const block = -girth * 0.25;
  sawn(pen, [
    [tail - 86, foot],
    [tail - 86, mix(block, foot, 0.55)],
    [tail - 62, mix(block, foot, 0.55)],
    [tail - 54, mix(block, foot, 0.25)],
    [tail - 36, mix(block, foot, 0.25)],
    [tail - 28, block],
    [tail, block],
    [tail + 6, seat],
    [0, seat],
    [front, nose],
    [front + 6, mix(nose, foot, 0.35)],
    [front + 30, mix(nose, foot, 0.6)],
    [front + 30, foot],
  ]);
  shadow(pen, [8, seat], [front, nose], 13);
  const tops = [0.36, 0.59].map((share) => lengthOf(barrel) * share).map((x): Point => [x, on(barrel, x, -1)[1] - 2]);
  straps(
    pen,
    tops,
    () => foot - 5,
    (x) => mix(seat, nose, x / front),
  );
  ringBolt(pen, 110, mix(seat, foot, 0.25));
}

/** Splayed legs and a stretcher, from under a bed down to the floor. */
function trestle(pen: Pen, left: number, right: number, top: number, floor: number): void {
  const [splay, rail] = [(floor - top) * 0.3, mix(top, floor, 0.45)];
  sawn(pen, [
    [left - splay - 20, rail],
    [right + splay + 20, rail],
    [right + splay + 20, rail + 20],
    [left - splay - 20, rail + 20],
  ]);
  for (const [x, lean] of [
    [left, -splay],
    [right, splay],
  ] as const) {
    carved(pen, 'wood', [
      [x + lean - 15, floor, x + lean + 15, floor],
      [x - 21, top, x + 21, top],
    ]);
    pen.ink(circle(x + lean * 0.52, rail + 10, 4));
  }
}

/** Every gun fills its plate, so the bed tells its size: a small one is lifted to hand, and a great one needs more sleepers. */
function bed(pen: Pen, barrel: MountedBarrel, look: GunLook): void {
  const girth = girthOf(barrel);
  const foot = girth * 0.9 + 46;
  const [left, right] = [(barrel.profile[0]?.[0] ?? 0) - 35, lengthOf(barrel) * 0.6];
  const raised = look.lengthIn < 77 && girth < 70;
  const height = raised ? clamp(7200 / look.lengthIn - 10, 80, 180) : 32 + girth * 0.12;
  ground(pen, left - 95, BARREL_LENGTH + 20, foot + height);
  shotPile(pen, barrel, BARREL_LENGTH * 0.86, foot + height);
  if (raised) trestle(pen, left + 50, right - 30, foot, foot + height);
  else {
    const count = clamp(Math.floor((look.lengthIn - 20) / 38) + 1, 2, 5);
    sleepers(pen, foot, height, ...times(count, (n) => mix(left, right, n / (count - 1))));
  }
  lay(pen, barrel);
  baulk(pen, barrel, foot);
}

function wagon(pen: Pen, barrel: MountedBarrel): void {
  const girth = girthOf(barrel);
  const [foot, radius] = [girth * 0.9 + 46, 78 + girth * 0.1];
  const floor = foot + 14 + radius;
  const tail = barrel.profile[0]?.[0] ?? 0;
  ground(pen, tail - 130, BARREL_LENGTH + 20, floor);
  shotPile(pen, barrel, BARREL_LENGTH * 0.88, floor);
  lay(pen, barrel);
  baulk(pen, barrel, foot);
  wheel(pen, tail + 10, foot + 24, radius - 10, 8);
  wheel(pen, lengthOf(barrel) * 0.56, foot + 14, radius, 8);
}

/** Long cheeks that run down to a trail, with the trunnion under a cap-square and a quoin under the breech. */
function fieldCarriage(pen: Pen, barrel: MountedBarrel, look: GunLook): void {
  const girth = girthOf(barrel);
  const radius = 116 + clamp(1800 / look.lengthIn, 0, 36);
  const [x, y] = on(barrel, lengthOf(barrel) * 0.43, 0.3);
  const pin = clamp(girth * 0.34, 12, 26);
  const axle = y + radius + pin + 4;
  const floor = axle + radius;
  const [knee, trail] = [Math.max(y + 46, girth + 26), -250];
  ground(pen, trail - 70, BARREL_LENGTH + 20, floor);
  shotPile(pen, barrel, BARREL_LENGTH * 0.85, floor);
  sawn(pen, [
    [-50, girth * 0.75 + 16],
    [-44, girth * 0.75],
    [110, girth * 0.6],
    [110, knee + 50],
    [-20, knee + 70],
  ]);
  lay(pen, barrel);
  pen.fitting('iron', circle(trail - 32, floor - 40, 19), circle(trail - 32, floor - 40, 12));
  const [shoulder, elbow] = [x - 130, 40];
  carved(
    pen,
    'wood',
    [
      [trail - 18, floor - 56, trail - 14, floor - 8],
      [trail + 34, floor - 56, trail + 56, floor - 2],
      [
        mix(trail, elbow, 0.56),
        mix(floor - 44, knee, 0.56),
        mix(trail, elbow, 0.56) + 26,
        mix(floor - 44, knee, 0.56) + 56,
      ],
      [elbow, knee, elbow + 24, knee + 70],
      [elbow, knee, elbow + 24, knee + 70],
      [shoulder, y + 10, shoulder + 14, mix(knee + 70, axle, 0.25)],
      [shoulder + 40, y + 2, shoulder + 50, mix(knee + 70, axle, 0.45)],
      [x + 66, y, x + 40, mix(knee + 70, axle, 0.9)],
    ],
    -0.3,
  );
  for (const share of [0.3, 0.8]) {
    pen.within({ x: mix(trail, elbow, share), y: mix(floor - 44, knee, share), turn: -27 }, () => {
      straps(
        pen,
        [[0, 0]],
        () => 48 + share * 22,
        () => 0,
      );
    });
  }
  pen.fitting(
    'iron',
    `M${x - 62} ${y + 5}L${x - 62} ${y - 5}L${x - pin - 7} ${y - 5}C${x - pin - 5} ${y - pin * 1.35 - 9} ${x + pin + 5} ${y - pin * 1.35 - 9} ${x + pin + 7} ${y - 5}L${x + 62} ${y - 5}L${x + 62} ${y + 5}Z`,
  );
  pen.ink(circle(x - 50, y - 6, 4), circle(x + 50, y - 6, 4));
  balls(pen, 'metal', pin, [x, y]);
  wheel(pen, x + 14, axle, radius, look.boreIn > 5.5 ? 14 : 12);
}

/** A barrow for a light piece: one axle, long handles and a prop. */
function cart(pen: Pen, barrel: MountedBarrel): void {
  const [x, y] = on(barrel, BARREL_LENGTH * 0.44, 1);
  const [radius, top] = [132, on(barrel, 0, 1)[1]];
  const floor = y + 96 + radius;
  ground(pen, -170, BARREL_LENGTH, floor);
  carved(pen, 'wood', [
    [-46, floor, -28, floor],
    [-22, top + 110, -2, top + 110],
    [14, top + 20, 40, top + 20],
  ]);
  pen.line(open([-14, top + 120], [120, top + 24]));
  lay(pen, barrel);
  sawn(pen, [
    [x - 70, y + 20],
    [x + 70, y + 10],
    [x + 26, y + 110],
    [x - 26, y + 110],
  ]);
  carved(
    pen,
    'wood',
    [
      [-210, top + 34, -208, top + 52],
      [-120, top + 12, -116, top + 34],
      [0, top - 3, 2, top + 36],
      [x, y - 3, x, y + 42],
      [x + 190, y - 3 - 190 * SLOPE, x + 176, y + 16],
    ],
    -0.6,
  );
  wheel(pen, x, y + 96, radius, 12);
}

export function mounted(pen: Pen, look: GunLook, barrel: MountedBarrel): void {
  if (look.mount === 'trunnions') fieldCarriage(pen, barrel, look);
  else if (look.mount === 'wheeled') wagon(pen, barrel);
  else if (barrel.carted) cart(pen, barrel);
  else bed(pen, barrel, look);
}
