// Shoulder guns of the frontier, laid out at 24 units to the inch with the breech at the origin.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { band } from '../traces';
import { barrel, reachOf, sealed, twin } from '../parts/barrel';
import { forged } from '../parts/flat';
import { lock, screws, trigger } from '../parts/locks';
import { tablet } from '../parts/ornament';
import { hook, stock, type Butt } from '../parts/stock';
import { carved } from '../parts/timber';
import { tube, turned } from '../parts/turned';
import { SHEET, type Pen } from '../pen';

const BEHIND = 380;

const CRESCENT: Butt = {
  ribs: [
    [-380, 34, -376, 146],
    [-290, 26, -288, 116],
    [-196, 18, -196, 84],
    [-164, 22, -160, 72],
    [-70, 0, -70, 50],
  ],
  dish: 0.26,
  cap: 'plate',
};
const PISTOL_GRIP: Butt = {
  ribs: [
    [-376, 30, -384, 152],
    [-290, 22, -290, 122],
    [-200, 14, -196, 92],
    [-166, 24, -164, 102],
    [-166, 24, -164, 102],
    [-120, 12, -124, 66],
    [-50, -6, -50, 46],
  ],
  dish: 0.06,
  cap: 'plate',
};

function shoulderGun(pen: Pen, look: GunLook, draw: (length: number, radius: number) => void): number {
  const length = clamp(look.lengthIn * 24 - BEHIND, 260, 1300);
  pen.within({ scale: SHEET / (BEHIND + length) }, () => draw(length, 11 + clamp(look.boreIn, 0.2, 2) * 5));
  return SHEET / look.lengthIn;
}

function foreEnd(pen: Pen, look: GunLook, end: number, top: number, depth: number): void {
  hook(pen, look, end * 0.75, depth - 10);
  carved(pen, 'wood', [
    [20, top, 20, depth],
    [end * 0.55, top, end * 0.55, depth - 4],
    [end, top, end - 8, depth - 14],
  ]);
}

function sights(pen: Pen, look: GunLook, length: number, radius: number): void {
  pen.fitting('iron', `M110 ${-radius}L114 ${-radius - 7}L150 ${-radius - 14}L154 ${-radius}Z`);
  if (!look.burst)
    pen.solid(
      'brass',
      `M${length - 36} 0L${length - 32} ${-radius - 9}Q${length - 18} ${-radius - 10} ${length - 14} 0Z`,
    );
}

export function rifle(pen: Pen, look: GunLook): number {
  return shoulderGun(pen, look, (length, radius) => {
    // A military rifle is stocked nearly to the muzzle, and a carbine half way.
    const end = Math.min(length * (look.lengthIn > 44 ? 0.8 : 0.5), reachOf(look, length) - 30);
    trigger(pen, look.era, { x: -56, y: 50 });
    sights(pen, look, length, radius);
    barrel(pen, sealed(look), { profile: tube(0, length, radius * 1.1, radius * 0.85), clear: 60 });
    foreEnd(pen, look, end, 4, 42);
    pen.fitting('iron', band(end - 22, 12, -radius, 30), ...(end > 400 ? [band(end * 0.52, 12, -radius, 37)] : []));
    stock(pen, look, CRESCENT);
    forged(pen, 'metal', 'M-74 0Q-40 -6 -24 -20L34 -20L34 46L-74 52Z');

    lock(pen, look.era, { x: -22, y: 2 });
  });
}

export function leverRifle(pen: Pen, look: GunLook): number {
  return shoulderGun(pen, look, (length, radius) => {
    const reach = reachOf(look, length);
    pen.solid(
      'iron',
      'M0 44C6 92 -44 96 -58 76C-84 106 -170 132 -176 96C-178 76 -130 62 -70 44Z',
      'M-8 50C-4 84 -46 88 -52 58Z',
      'M-62 58C-76 94 -164 122 -168 96C-168 82 -120 70 -62 58Z',
    );
    pen.ink('M-34 50L-26 50Q-32 64 -22 76Q-40 68 -34 50Z');
    pen.within({ y: radius + 8 }, () => turned(pen, 'metal', tube(40, reach - 16, 8)));
    sights(pen, look, length, radius);
    barrel(pen, sealed(look), { profile: tube(0, length, radius, radius * 0.88), clear: 70 });
    foreEnd(pen, look, Math.min(290, reach * 0.62), 7, 47);
    pen.fitting('iron', band(reach - 60, 11, -radius + 1, radius + 15));
    stock(pen, look, CRESCENT);
    if (look.era === 'boot-hill') pen.solid('iron', 'M-68 0Q-72 -20 -92 -30Q-88 -38 -74 -31Q-58 -26 -46 -12Z');
    forged(pen, 'brass', 'M-84 2Q-56 -4 -40 -18L66 -18L66 48L20 52L-84 55Q-72 28 -84 2Z');
    pen.line('M-46 4Q-50 22 -46 42L28 40L28 -6L-34 -6Z', 'M36 -18L36 50');
    pen.ink('M-22 20L20 18L20 31L-22 31Q-30 25 -22 20Z');

    screws(pen, 3.5, [-62, 20], [51, 8]);
    tablet(pen, look, -32, 20, 6, 18);
    if (look.era !== 'boot-hill') lock(pen, look.era, { y: -8 });
  });
}

export function shotgun(pen: Pen, look: GunLook): number {
  return shoulderGun(pen, look, (length, radius) => {
    trigger(pen, look.era, { x: -52, y: 48 });
    if (look.barrels > 1) {
      lock(pen, look.era, { x: 6, y: -22 });
      twin(pen, look, -radius * 1.75, length - 8, radius);
    }
    barrel(pen, sealed(look), {
      profile: tube(0, length, radius * 1.15, radius * 0.95),
      clear: 50,
      rings: [[length - 3, 5]],
    });
    foreEnd(pen, look, Math.min(250, reachOf(look, length) * 0.7), 9, 42);
    stock(pen, look, PISTOL_GRIP);
    forged(
      pen,
      'metal',
      `M-54 -6Q-30 -12 -22 ${-radius * 2}Q-8 ${-radius * 2.9} 4 ${-radius * 2.6}L4 10L52 10Q62 28 50 42L-54 48Z`,
    );
    lock(pen, look.era, { x: -20, y: 2 });
  });
}
