import { cut, mix, times } from '../traces';
import type { Pen } from '../pen';

/** A patch of hatched earth with a few tufts. Draw it first, so that the gun stands on it. */
export function ground(pen: Pen, left: number, right: number, y: number): void {
  if (!pen.fine) return;
  for (let row = 0; row < 5; row++) {
    const inset = (right - left) * (row * 0.045 + pen.roll() * 0.03);
    const level = y + 1 + row * pen.pitch;
    for (let x = left + inset; x < right - inset - 20;) {
      const end = Math.min(right - inset, x + 60 + (pen.roll() * 500) / (row + 1));
      pen.ink(cut([x, level], [(x + end) / 2, level], [end, level], pen.pitch * (0.5 - row * 0.07)));
      x = end + (row - 1) * pen.roll() * 14;
    }
  }
  for (const share of [0.035, 0.97]) {
    const x = mix(left, right, share);
    pen.ink(
      ...times(5, (blade) => {
        const [lean, height] = [(blade - 1.7) * 6, 10 + pen.roll() * 14];
        return cut(
          [x + blade * 2, y + 1],
          [x + blade * 2 + lean * 0.3, y - height * 0.6],
          [x + lean * 1.3, y - height],
          1.7,
        );
      }),
    );
  }
}

/** The wisp from a lit match or fuse. */
export function smoke(pen: Pen, x: number, y: number, scale = 1): void {
  pen.within({ x, y, scale }, () => {
    pen.hair(
      'M0 -4C-9 -16 8 -22 1 -34C-4 -44 -20 -40 -22 -50C-23 -58 -12 -60 -11 -53M4 -9C2 -18 14 -24 8 -38Q5 -45 -3 -48',
    );
  });
}
