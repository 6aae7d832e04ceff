// Revolvers and pocket pistols, laid out with the back of the barrel at the origin.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { box, circle, cut } from '../traces';
import { barrel, reachOf, sealed, twin } from '../parts/barrel';
import { forged } from '../parts/flat';
import { lock, screws } from '../parts/locks';
import { tablet } from '../parts/ornament';
import { hook, stock, type Butt } from '../parts/stock';
import { tube, turned } from '../parts/turned';
import { SHEET, type Pen } from '../pen';

const PLOUGH_HANDLE: Butt = {
  ribs: [
    [-378, 268, -256, 284],
    [-356, 196, -262, 214],
    [-322, 118, -246, 156],
    [-272, 68, -218, 124],
    [-212, 48, -190, 118],
  ],
  dish: -0.08,
  cap: 'plate',
};
const BIRDS_HEAD: Butt = {
  ribs: [
    [-290, 262, -168, 272],
    [-296, 176, -164, 204],
    [-250, 84, -140, 146],
    [-160, 26, -96, 120],
  ],
  dish: -0.62,
};

function blade(pen: Pen, look: GunLook, length: number, top: number): void {
  if (!look.burst)
    pen.solid(
      'metal',
      `M${length - 56} ${top + 4}Q${length - 36} ${top - 30} ${length - 14} ${top - 12}L${length - 12} ${top + 4}Z`,
    );
}

export function revolver(pen: Pen, look: GunLook): number {
  const length = clamp(look.lengthIn * 68 - 378, 170, 1100);
  const radius = 17 + clamp(look.boreIn, 0.2, 1.2) * 14;
  const scale = SHEET / Math.max(length + 378, 860);
  pen.within({ scale }, () => {
    if (look.era === 'boot-hill') {
      forged(
        pen,
        'iron',
        'M-206 46Q-204 4 -226 -14Q-250 -24 -262 -46Q-252 -54 -238 -42Q-214 -26 -190 -32L-160 -24L-160 40Z',
      );
      pen.hair('M-252 -44L-256 -38M-244 -39L-249 -32M-236 -34L-241 -27');
    }
    pen.solid('brass', 'M-196 112C-204 214 -66 216 -76 108Z', 'M-185 120C-190 200 -80 202 -87 116Z');
    pen.ink('M-162 116L-148 116Q-160 150 -136 174Q-172 160 -162 116Z');
    hook(pen, look, length * 0.5, radius + 24);
    pen.within({ y: radius + 12 }, () =>
      turned(pen, 'metal', tube(0, Math.min(270, reachOf(look, length) - 30), 14, 13)),
    );
    blade(pen, look, length, -radius);
    barrel(pen, sealed(look), { profile: tube(0, length, radius * 1.06, radius * 0.94), clear: 20 });
    stock(pen, look, PLOUGH_HANDLE);
    forged(
      pen,
      'metal',
      'M-232 54Q-200 40 -184 2Q-174 -34 -150 -38L8 -38Q22 -36 22 -24L22 66Q18 102 -14 110L-200 126Q-206 80 -232 54Z',
    );
    pen.ink(box(-139, -26, -11, 86));
    pen.line('M-142 -16C-186 -8 -186 66 -142 76');
    pen.ink(cut([-146, 4], [-154, 40], [-146, 70], 5));
    screws(pen, 6, [-186, 84], [-158, 100], [4, 66]);
    pen.within({ y: 30 }, () => {
      turned(pen, 'metal', [
        [-136, 53],
        [-20, 53],
        [-14, 48],
      ]);
      pen.fitting(
        'metal',
        ...[-32, 0, 32].map((y) => `M-15 ${y - 9}L-72 ${y - 9}Q-92 ${y} -72 ${y + 9}L-15 ${y + 9}Z`),
      );
      pen.ink(
        ...[-32, 0, 32].flatMap((y) => [
          `M-15 ${y - 9}L-72 ${y - 9}Q-80 ${y - 6} -82 ${y}L-15 ${y - 3}Z`,
          box(-120, y * 0.9 + 10, -108, y * 0.9 + 17),
        ]),
      );
    });
    if (look.era !== 'boot-hill') lock(pen, look.era, { x: -160, y: -14, scale: 1.2 });
  });
  return (scale * (length + 378)) / look.lengthIn;
}

export function derringer(pen: Pen, look: GunLook): number {
  const length = clamp(look.lengthIn * 140 - 296, 300, 800);
  const radius = 27 + clamp(look.boreIn, 0.2, 1.2) * 14;
  const scale = SHEET / Math.max(length + 296, 900);
  const upper = look.barrels > 1 ? -radius * 2 : 0;
  pen.within({ scale }, () => {
    if (look.era === 'boot-hill')
      forged(
        pen,
        'iron',
        'M-112 0Q-112 -36 -136 -50Q-160 -62 -166 -86Q-152 -92 -140 -76Q-112 -56 -84 -62L-50 -44L-50 10Z',
      );
    hook(pen, look, length * 0.6, radius + 26, 1.2);
    pen.within({ y: 22 }, () => {
      blade(pen, look, length, upper - radius);
      if (upper) twin(pen, look, upper + 1, length, radius * 1.03);
      barrel(pen, sealed(look), { profile: tube(0, length, radius), rings: [[length - 5, 10]] });
    });
    stock(pen, look, BIRDS_HEAD);
    pen.ink('M-22 110L6 110Q-4 140 14 164Q-24 156 -22 110Z');
    const top = upper + 20 - radius;
    forged(
      pen,
      'brass',
      `M-176 32Q-110 0 -76 ${top * 0.6}Q-50 ${top} 4 ${top}L4 ${radius + 20}L150 ${radius + 20}Q140 ${radius + 52} 60 104Q-8 108 -18 124L-18 166Q-44 164 -50 132Q-70 118 -106 130Q-110 60 -176 32Z`,
    );

    screws(pen, 8, [-74, 34], [-20, 68]);
    tablet(pen, look, -48, -10, 4, 30);
    pen.fitting('metal', circle(6, top, 15));
    screws(pen, 6, [6, top]);
    if (look.era !== 'boot-hill') lock(pen, look.era, { x: -60, y: -10, scale: 1.5 });
  });
  return (scale * (length + 296)) / look.lengthIn;
}
