// Artillery of many barrels.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { band, box, circle, closed, mix, open, times, type Point } from '../traces';
import { barrel, reachOf, sealed } from '../parts/barrel';
import { petals } from '../parts/damage';
import { lock, screws } from '../parts/locks';
import { mounted, BARREL_LENGTH } from '../parts/mounts';
import { sawn } from '../parts/timber';
import { rings, tube, turned, type Profile } from '../parts/turned';
import type { Pen } from '../pen';
import { vent } from './ordnance';

/** The far barrels of a ribald, each showing above and a little behind the one before it, like organ pipes. */
function rank(pen: Pen, count: number, radius: number, length: number, shift: Point): void {
  const tops = times(count, (far): Point => [shift[0] * (far + 1), shift[1] * (far + 1) - radius]);
  const depth = -shift[1];
  pen.solid(
    'metal',
    ...tops.map(([x, y]) => {
      const end = x * 1.6 + length;
      return closed([x, y + depth], [x, y], [end - 30, y], [end - 8, y, end, y - 2], [end, y + depth]);
    }),
  );
  for (const [x, y] of tops) {
    const end = x * 1.6 + length;
    pen.gleam(box(x, y + depth * 0.15, end - 10, y + depth * 0.42));
    pen.ink(closed([x, y + depth * 0.7], [end - 30, y + depth * 0.86], [end - 30, y + depth], [x, y + depth]));
    pen.hair(open([x, y + depth * 0.55], [end - 200, y + depth * 0.62]), open([end - 30, y], [end - 30, y + depth]));
  }
  const mouths = tops.map(([x, y]): Point => [x * 1.6 + length, y + depth * 0.45]);
  const mouth = Math.min(depth * 0.53, radius);
  pen.fitting('metal', ...mouths.map(([x, y]) => circle(x, y, mouth)));
  pen.ink(...mouths.map(([x, y]) => circle(x + 1, y, mouth * 0.58)));
}

export function ribald(pen: Pen, look: GunLook): number {
  const radius = clamp((BARREL_LENGTH * look.boreIn) / look.lengthIn, 12, 22);
  const behind = clamp(look.barrels - 1, 0, pen.fine ? 23 : 4);
  const rise = Math.min(radius * 2.6, 180 / (behind || 1));
  const shift: Point = [-rise * 0.3, -rise];
  const [backX, backY] = [shift[0] * behind, shift[1] * behind - radius];
  const profile: Profile = [
    [0, radius * 1.1],
    [BARREL_LENGTH - 30, radius * 0.9],
    [BARREL_LENGTH, radius * 1.2, -2],
  ];
  mounted(pen, look, {
    profile,
    carted: true,
    draw: () => {
      rank(pen, behind, radius, BARREL_LENGTH * (look.burst ? 0.8 : 0.99), shift);
      barrel(pen, look, { profile, rings: [[BARREL_LENGTH - 34, 8]] });
      const clamps = [0.36, 0.59].map((share) => BARREL_LENGTH * share);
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
  return BARREL_LENGTH / look.lengthIn;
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
    profile: [...profile, [BARREL_LENGTH, radius]],
    carted: true,
    draw: () => {
      const reach = reachOf(look, BARREL_LENGTH);
      for (const level of [-0.72, 0.72, -0.27, 0.27]) {
        pen.within({ x: casing, y: level * radius }, () =>
          turned(pen, 'metal', tube(0, reach - casing, radius * 0.21)),
        );
      }
      rings(pen, 'brass', tube(0, BARREL_LENGTH, radius * 0.95), [
        [casing + 150, 16],
        ...(look.burst ? [] : [[BARREL_LENGTH - 34, 20] as const]),
      ]);
      if (look.burst) petals(pen, reach, radius * 0.9);
      pen.within({ x: 190, y: -radius, turn: -6 }, () => {
        pen.solid('iron', box(-19, -140, 19, 0));
        pen.ink(box(-5, -128, 5, -30), box(13, -140, 19, 0));
        pen.solid('brass', 'M-36 -30L36 -30L26 10L-26 10Z');
      });
      barrel(
        pen,
        { ...sealed(look), burst: false },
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
  return BARREL_LENGTH / look.lengthIn;
}
