// Artillery of many barrels.
import type { GunLook } from '../../../shared/look';
import { band, box, circle, clamp, closed, cut, mix, open, times, type Point } from '../marks';
import { barrel, reachOf } from '../parts/barrel';
import { petals } from '../parts/damage';
import { lock, screws } from '../parts/locks';
import { mounted, PIECE } from '../parts/mounts';
import { sawn } from '../parts/timber';
import { rings, turned, type Profile } from '../parts/turned';
import type { Pen } from '../pen';
import { vent } from './ordnance';

const tube = (length: number, radius: number): Profile => [
  [0, radius],
  [length, radius],
];

/** The far barrels of a ribald, each showing above and a little behind the one before it, like organ pipes. */
function rank(pen: Pen, count: number, radius: number, length: number, shift: Point): void {
  const tops = times(count, (far): Point => [shift[0] * (far + 1), shift[1] * (far + 1) - radius]);
  const depth = -shift[1];
  pen.solid(
    'metal',
    ...tops.map(([x, y]) => {
      const end = x * 2.4 + length;
      return closed([x, y + depth], [x, y], [end - 26, y], [end - 8, y, end, y - 2], [end, y + depth]);
    }),
  );
  for (const [x, y] of tops) {
    const [end, low] = [x * 2.4 + length, y + depth * 0.72];
    pen.ink(box(x, low, end - 14, y + depth), cut([end - 4, y], [end - 4, y + depth / 2], [end - 4, y + depth], 5));
    pen.hair(open([end - 30, y], [end - 30, y + depth]));
  }
}

export function ribald(pen: Pen, look: GunLook): number {
  const radius = clamp((PIECE * look.boreIn) / look.lengthIn, 12, 22);
  const behind = clamp(look.barrels - 1, 0, pen.fine ? 23 : 4);
  const rise = Math.min(radius * 2.6, 150 / (behind || 1));
  const shift: Point = [-rise * 0.3, -rise];
  const [backX, backY] = [shift[0] * behind, shift[1] * behind - radius];
  const profile: Profile = [
    [0, radius * 1.1],
    [PIECE - 30, radius * 0.9],
    [PIECE, radius * 1.2, -2],
  ];
  mounted(pen, look, {
    profile,
    carted: true,
    draw: () => {
      rank(pen, behind, radius, look.burst ? PIECE * 0.9 : PIECE, shift);
      barrel(pen, look, { profile, rings: [[PIECE - 34, 8]] });
      const clamps = [0.29, 0.6].map((share) => PIECE * share);
      pen.fitting(
        'iron',
        ...clamps.map((x) =>
          closed(
            [x - 11, radius + 6],
            [x - 11, -radius],
            [x + backX * 1.6 - 11, backY - 5],
            [x + backX * 1.6 + 11, backY - 5],
            [x + 11, -radius],
            [x + 11, radius + 6],
          ),
        ),
      );
      for (const x of clamps)
        pen.ink(...times(4, (bolt) => circle(x + backX * 1.6 * (bolt / 3.2), mix(-radius, backY, bolt / 3.2), 3)));
      sawn(pen, [
        [-34, radius + 6],
        [backX - 34, backY - 10],
        [backX + 8, backY - 10],
        [10, -radius],
        [10, radius + 6],
      ]);
      pen.within({ x: backX - 14, y: backY - 10 }, () => vent(pen, look, 0, 0));
    },
  });
  return PIECE / look.lengthIn;
}

export function gatling(pen: Pen, look: GunLook): number {
  const [casing, radius] = [250, clamp(46 + (look.boreIn / look.lengthIn) * 300, 48, 64)];
  const profile: Profile = [
    [-46, 9],
    [-24, 11, 8],
    [0, radius, 10],
    [casing, radius],
  ];
  mounted(pen, look, {
    profile: [...profile, [PIECE, radius]],
    carted: true,
    draw: () => {
      const reach = reachOf(look, PIECE);
      for (const level of [-0.72, 0.72, -0.27, 0.27]) {
        pen.within({ x: casing, y: level * radius }, () => turned(pen, 'metal', tube(reach - casing, radius * 0.21)));
      }
      rings(pen, 'brass', tube(PIECE, radius * 0.95), [
        [casing + 150, 16],
        ...(look.burst ? [] : [[PIECE - 34, 20] as const]),
      ]);
      if (look.burst) petals(pen, reach, radius * 0.9);
      pen.within({ x: 190, y: -radius, turn: -6 }, () => {
        pen.solid('iron', box(-19, -140, 19, 0));
        pen.ink(box(-5, -128, 5, -30), box(13, -140, 19, 0));
        pen.solid('brass', 'M-36 -30L36 -30L26 10L-26 10Z');
      });
      barrel(
        pen,
        { ...look, burst: false },
        {
          profile,
          rings: [
            [8, 16],
            [casing - 9, 18],
          ],
        },
      );
      pen.solid('iron', 'M30 -4L-38 -92L-28 -100L42 -14Z');
      pen.solid('wood', band(-58, 62, -106, -88));
      pen.fitting('brass', circle(36, -8, 16));
      screws(pen, 7, [36, -8]);
      if (look.era !== 'boot-hill') lock(pen, look.era, { x: 90, y: -radius, scale: 0.6 });
    },
  });
  return PIECE / look.lengthIn;
}
