import type { GunLook } from '../../look';
import { engrave } from '../engrave';
import type { Pen } from '../pen';
import { times, type Point, type Trace } from '../traces';

/** A pen's own path data, back as traces through `place`. */
function retraced(data: string, place: (x: number, y: number) => Point): Trace[] {
  return data
    .split('M')
    .slice(1)
    .map((outline) => {
      let [x, y] = [0, 0];
      const steps = outline.split(/[lqc]/).map((step) => {
        const numbers = (step.match(/-?\d+/g) ?? []).map(Number);
        const points = times(numbers.length / 2, (n): Point => [
          x + (numbers[2 * n] ?? 0),
          y + (numbers[2 * n + 1] ?? 0),
        ]);
        [x, y] = points.at(-1) ?? [x, y];
        return points.flatMap((point) => place(...point));
      });
      return { steps, closed: outline.endsWith('z') };
    });
}

/** A gun as it stands on a wall or a deck: its own thumbnail, fitted to `length`. It faces right if `facing` is 1. */
export function mountedGun(pen: Pen, look: GunLook, [x, y]: Point, length: number, facing: 1 | -1): void {
  if (!pen.fine) return;
  const { viewBox, layers } = engrave(look, 'thumb');
  const [left, top, width, height] = viewBox;
  const scale = length / Math.max(width, height * 1.2);
  const place = (across: number, down: number): Point => [
    x + (across - left - width / 2) * scale * facing,
    y + (down - top - height * 0.96) * scale,
  ];
  for (const { stuff, body } of layers) pen.fitting(stuff === 'metal' ? 'shade' : stuff, ...retraced(body, place));
}
