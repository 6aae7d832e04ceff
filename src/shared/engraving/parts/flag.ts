import type { Pen } from '../pen';
import type { Point } from '../traces';

/** A staff with a swallow-tailed pennant, standing on this point. */
export function flag(pen: Pen, [x, y]: Point, height: number): void {
  pen.within({ x, y, scale: height / 10 }, () => {
    pen.solid('wood', 'M-0.12 0L-0.12 -10.4L0.12 -10.4L0.12 0Z');
    pen.solid('brass', 'M0.2 -10C3 -11.4 5 -8 10.5 -9.4L7.4 -7.9L10 -6.4C5.5 -5.4 3 -8.2 0.2 -6.6Z');
    pen.hair('M3.6 -9.6L3.4 -7.2M4.4 -9.4L4.2 -7M5.2 -9.1L5 -6.9');
  });
}
