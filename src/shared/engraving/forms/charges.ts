// Things that are placed or thrown. They have no mount, stock or lock.
import type { GunLook } from '../../look';
import { band, circle, cut, polar, times } from '../traces';
import { barrel } from '../parts/barrel';
import { corrode, petals } from '../parts/damage';
import { cord, forged } from '../parts/flat';
import { ground, smoke } from '../parts/ground';
import { tablet } from '../parts/ornament';
import { sawn } from '../parts/timber';
import { rings, tube, turned, type Profile } from '../parts/turned';
import type { Pen } from '../pen';

/** A fuse that winds away to the left of a point, spitting unless the charge is spent. */
function fuse(pen: Pen, look: GunLook, x: number, y: number): void {
  pen.within({ x, y }, () => {
    cord(pen, 'M4 0C-64 0 -62 -73 -104 -75C-137 -75 -133 -30 -177 -45', 11, 'solid');
    if (look.burst) return smoke(pen, -180, -48, 1.4);
    pen.solid('flame', circle(-182, -47, 9));
    pen.ink(
      ...times(9, (ray) => {
        const at = (out: number): readonly [number, number] => polar([-182, -47], out, 60 + ray * 33);
        return cut(at(15), at(22), at(ray % 2 ? 32 : 46), 3.2);
      }),
    );
  });
}

/** A bell of powder, bolted mouth first to the plank that is hung on the gate. */
export function petard(pen: Pen, look: GunLook): number {
  const length = 320;
  const profile: Profile = [
    [-34, 15],
    [0, 18],
    [0, 36],
    [56, 84, 12],
    [220, 106],
    [length, 146, -9],
  ];
  ground(pen, -230, 520, 200);
  pen.within({ x: -130, y: 200, turn: -29 }, () =>
    sawn(pen, [
      [0, 0],
      [-26, -16],
      [300, -22],
      [300, 0],
    ]),
  );
  fuse(pen, look, -32, 0);
  pen.solid('iron', circle(140, -112, 34), circle(140, -112, 22));
  barrel(pen, look, {
    profile,
    rings: [
      [62, 14],
      [206, 12],
      [length - 10, 22],
    ],
  });
  pen.within({ x: length + (look.burst ? 160 : 0), y: 200, turn: look.burst ? -82 : -90 }, () => {
    pen.solid('iron', 'M380 14C430 10 446 30 440 56Q434 74 416 76Q430 64 428 48Q424 24 380 30Z');
    sawn(pen, [
      [0, 0],
      [390, 0],
      [390, 56],
      [0, 56],
    ]);
    pen.fitting('iron', band(28, 20, 0, 56), band(368, 20, 0, 56));
    pen.ink(...[28, 368].flatMap((x) => [circle(x, 14, 4), circle(x, 42, 4)]));
  });
  return length / look.lengthIn;
}

export function dynamite(pen: Pen, look: GunLook): number {
  const length = 640;
  const end = look.burst ? length * 0.72 : length;
  const stick: Profile = [
    [0, 34],
    [8, 42, 2],
    [end - 8, 42],
    [end, look.burst ? 42 : 34, 2],
  ];
  ground(pen, -190, length + 90, 122);
  fuse(pen, look, -12, 0);
  for (const [x, y] of [
    [14, -78],
    [8, 80],
    [-14, 0],
  ] as const) {
    pen.within({ x, y }, () => {
      turned(pen, 'flame', stick);
      pen.hair(`M22 -42L22 42M${end - 22} -42L${end - 22} 42`);
      if (y === 0) corrode(pen, look, stick, 0, end);
    });
  }
  rings(
    pen,
    'clay',
    tube(0, length, 120),
    [110, 124, 138, 390, 404, 418].map((x) => [x, 14]),
  );
  tablet(pen, look, 190, 340, -4, 52);
  if (look.burst) petals(pen, end - 14, 42, 'flame');
  return length / look.lengthIn;
}

/** A stoppered clay jar in a rope sling, with its rag alight. */
export function firePot(pen: Pen, look: GunLook): number {
  const height = 290;
  const whole: Profile = [
    [0, 62],
    [130, 142, 20],
    [226, 62, 26],
    [266, 44, -8],
    [height, 60],
  ];
  const profile = look.burst ? whole.slice(0, 2) : whole;
  ground(pen, -270, 270, 0);
  if (!look.burst) {
    pen.solid(
      'flame',
      'M-34 -286C-74 -330 -30 -350 -40 -392C-16 -378 -12 -362 -8 -350C-8 -392 30 -404 28 -446C70 -408 44 -376 52 -350Q68 -360 72 -380C96 -336 64 -310 36 -286Z',
    );
    pen.ink(
      cut([-14, -296], [-24, -326], [-22, -354], 4),
      cut([6, -296], [14, -350], [34, -404], 5),
      cut([24, -296], [44, -322], [58, -340], 4),
    );
    pen.solid(
      'clay',
      ...[-1, 1].map(
        (s) =>
          `M${s * 42} -266C${s * 130} -296 ${s * 170} -230 ${s * 128} -168L${s * 114} -182C${s * 146} -228 ${s * 118} -272 ${s * 44} -248Z`,
      ),
    );
  }
  pen.within({ turn: -90 }, () => {
    turned(pen, 'clay', profile);
    corrode(pen, look, profile, 0, look.burst ? 130 : 240);
    rings(
      pen,
      'clay',
      whole,
      look.burst
        ? [[7, 14]]
        : [
            [7, 14],
            [130, 12],
            [244, 10],
            [height - 6, 16],
          ],
    );
  });
  if (look.burst) {
    forged(
      pen,
      'clay',
      'M-142 -128L-134 -186L-96 -150L-60 -214L-26 -156L14 -178L48 -140L104 -200L142 -128ZM180 0L200 -44L262 -20L250 0ZM-250 0L-212 -36L-176 0Z',
    );
    pen.line('M-26 -156L-40 -110L-18 -80L-34 -40M48 -140L64 -100L52 -70');
    smoke(pen, 0, -190, 2.6);
  }
  tablet(pen, look, -70, 70, -84, 46);
  return height / look.lengthIn;
}
