import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { circle } from '../traces';
import { barrel } from '../parts/barrel';
import { cord } from '../parts/flat';
import { smoke } from '../parts/ground';
import { lock } from '../parts/locks';
import { hook } from '../parts/stock';
import { carved, type Rib } from '../parts/timber';
import { rings, tube, type Profile } from '../parts/turned';
import type { Pen } from '../pen';

/** A short iron pot socketed on a pole twice its length. */
export function handgun(pen: Pen, look: GunLook): number {
  const length = 380;
  const radius = clamp((length * look.boreIn * 1.1) / look.lengthIn, 24, 52);
  const droop = look.stock === 'curved' ? 110 : 0;
  const pole = (x: number, half: number): Rib => [x, droop * (x / 620) ** 2 - half, x, droop * (x / 620) ** 2 + half];
  const profile: Profile = [
    [-90, 21],
    [0, radius * 0.8, -3],
    [20, radius * 1.1, 3],
    [130, radius * 1.1],
    [150, radius * 0.86],
    [length - 40, radius * 0.8],
    [length, radius * 1.12, -3],
  ];
  pen.within({ turn: -7 }, () => {
    carved(pen, 'wood', [pole(-620, 22), pole(-560, 16), pole(-400, 16), pole(-240, 17), pole(-80, 18)], -0.5);
    rings(pen, 'iron', tube(-200, 0, 18), [[-130, 10]]);
    hook(pen, look, length * 0.58, radius * 0.8, 1.3);
    barrel(pen, look, {
      profile,
      rings: [
        [-84, 12],
        [14, 14],
        [136, 14],
        [length - 46, 8],
        [length - 7, 15],
      ],
    });
    if (look.era !== 'early') return lock(pen, look.era, { x: 20, y: -radius * 0.8 });
    cord(pen, `M62 ${-radius - 14}C40 -96 -30 -104 -84 -70C-120 -46 -140 -30 -152 -14C-170 14 -166 66 -214 74`, 10);
    pen.ink(circle(64, -radius - 11, 6));
    smoke(pen, 76, -radius - 14, 1.3);
  });
  return length / look.lengthIn;
}
