// Locks, seen from the right. The origin is the breech, on the line of the bore, and a lock plate is about 150 long.
import type { Era } from '../../terms';
import { arcCut, circle, open, polar, times } from '../traces';
import type { Pen, Placement } from '../pen';
import { cord, forged } from './flat';
import { smoke } from './ground';

export function screws(pen: Pen, radius: number, ...heads: (readonly [number, number])[]): void {
  for (const [x, y] of heads) {
    pen.hair(circle(x, y, radius), open([x - radius * 0.7, y + radius * 0.7], [x + radius * 0.7, y - radius * 0.7]));
  }
}

const PAN = 'M4 -2L33 -2Q31 12 18 12Q6 12 4 -2Z';

/** A bare pan, and a match brought down to it by a plain lever. */
function touchhole(pen: Pen): void {
  pen.solid(
    'iron',
    'M-92 74C-52 72 -44 52 -40 24C-38 -8 -40 -44 -8 -46Q8 -46 14 -30L7 -26Q3 -38 -8 -38C-30 -36 -28 -6 -31 25C-35 60 -50 80 -92 79Z',
  );
  pen.fitting('iron', PAN, circle(-35, 23, 8));
  screws(pen, 3.5, [-35, 23]);
  pen.ink(circle(13, -23, 4));
  smoke(pen, 20, -28, 0.8);
}

function matchlock(pen: Pen): void {
  forged(pen, 'iron', 'M-72 22L-62 12L92 9L102 20L92 31L-62 35Z', 'fitting');
  pen.hair('M-58 30L88 27');
  screws(pen, 3.5, [-52, 22], [40, 20]);
  pen.fitting('iron', PAN, 'M0 -2L0 -24Q7 -22 7 -2Z');
  cord(pen, 'M29 -28C42 -59 83 -72 103 -38C119 -11 103 40 115 71C122 90 144 88 148 71', 6.5);
  forged(
    pen,
    'iron',
    'M72 22C66 6 86 -6 80 -24C76 -38 60 -42 50 -32L36 -34L42 -48C62 -60 88 -48 91 -24C93 -4 80 6 86 20Q80 30 72 22Z',
  );
  screws(pen, 3, [79, 19]);
  pen.ink(circle(28, -27, 4.2), circle(53, -44, 2));
  smoke(pen, 22, -30, 0.8);
}

function wheelLock(pen: Pen): void {
  forged(pen, 'iron', 'M-76 28Q-52 12 -20 8L96 7Q108 16 98 28L54 34C44 62 -8 64 -22 40Q-50 38 -76 28Z', 'fitting');
  screws(pen, 3, [-50, 26]);
  pen.line('M52 16L88 20Q95 24 87 27L56 28');
  forged(
    pen,
    'iron',
    'M76 14C88 -4 80 -22 60 -26L44 -24L30 -8L18 -16L30 -36L42 -38C50 -42 44 -56 34 -58C48 -64 58 -48 56 -38C90 -36 102 -6 88 18Q80 22 76 14Z',
  );
  pen.ink('M19 -15L29 -8L22 -1L14 -4Z', circle(83, 12, 2.5));
  pen.line('M26 -36L42 -18');
  pen.solid('brass', circle(15, 27, 25));
  pen.line(circle(15, 27, 17));
  pen.hair(...times(14, (tooth) => open(polar([15, 27], 17, tooth * 25.7), polar([15, 27], 25, tooth * 25.7))));
  pen.ink('M10 22L20 22L20 32L10 32Z', arcCut([15, 27], 12.5, -5, 100, 2.6));
}

function flintlock(pen: Pen): void {
  forged(pen, 'iron', 'M-84 35Q-62 14 -34 9L62 8Q78 12 76 22Q74 32 58 33L-30 38Q-60 40 -84 35Z', 'fitting');
  pen.line('M42 15L64 17Q71 21 64 25L34 27');
  pen.hair('M-58 21L-56 37M-63 24L-61 37');
  pen.fitting('iron', PAN);
  forged(
    pen,
    'iron',
    'M-38 27C-45 12 -27 6 -36 -7C-45 -19 -44 -29 -39 -35L-47 -58Q-44 -64 -40 -58L-32 -38L-9 -35Q-12 -27 -27 -27C-34 -20 -17 -10 -17 6C-17 14 -16 22 -20 28Q-29 36 -38 27Z',
  );
  forged(pen, 'iron', 'M10 -3C19 -20 20 -40 14 -58C27 -46 30 -24 26 -8L42 -6Q52 -2 50 10L43 10Q42 -1 32 -3Z');
  pen.fitting('iron', 'M-37 -48L-9 -43Q-16 -54 -39 -54Z', 'M-26 -53L-25 -60L-21 -60L-21 -52Z', circle(-23, -63, 3.6));
  pen.ink('M-30 -46L-8 -43L4 -37L-8 -35L-29 -38Z');
  screws(pen, 4.5, [-29, 21]);
}

function percussion(pen: Pen): void {
  forged(pen, 'iron', 'M-80 34Q-60 14 -34 9L34 9Q50 12 48 22Q46 33 30 34L-30 38Q-60 40 -80 34Z', 'fitting');
  pen.fitting('iron', 'M2 8L2 -10L0 -20L8 -23L12 -12Q26 -8 22 8Z');
  forged(
    pen,
    'iron',
    'M-38 27C-44 10 -34 0 -36 -14Q-36 -26 -30 -32Q-42 -40 -50 -56Q-44 -60 -38 -52Q-30 -42 -18 -40L4 -38L9 -25L-4 -21L-8 -27C-26 -28 -18 -8 -17 6C-17 14 -16 22 -20 28Q-29 36 -38 27Z',
  );
  screws(pen, 4.5, [-29, 21]);
  screws(pen, 2.5, [32, 22]);
}

const LOCKS: Record<Era, (pen: Pen) => void> = {
  early: touchhole,
  matchlock,
  'wheel-lock': wheelLock,
  flintlock,
  'boot-hill': percussion,
};

export function lock(pen: Pen, era: Era, placement: Placement = {}): void {
  pen.within(placement, () => LOCKS[era](pen));
}

/** The trigger that goes with a lock, hanging from the origin. Draw it before the stock, which hides its root. */
export function trigger(pen: Pen, era: Era, placement: Placement): void {
  pen.within(placement, () => {
    if (era === 'early') return;
    if (era === 'matchlock') {
      pen.solid('iron', 'M26 -10C26 22 4 24 -24 30Q-60 40 -84 56L-86 51Q-62 34 -26 24C0 18 18 16 18 -10Z');
      pen.fitting('iron', circle(-88, 55, 5.5));
      return;
    }
    pen.solid('brass', 'M33 -14C42 42 -26 46 -29 14Q-34 4 -48 4L-50 -4L-25 -6C-27 41 37 36 29 -14Z');
    pen.ink('M-4 -8L4 -8Q-4 12 6 24Q-10 16 -4 -8Z');
  });
}
