import type { PartLook } from '../../platforms';
import { noise } from '../parts/rough';
import type { Pen } from '../pen';
import { closed, cut, times, type Point } from '../traces';
import { standingAt } from './face';

/** A bank, which slumps where stone would fall. */
export function earthwork(pen: Pen, part: PartLook): void {
  const { widthFt, heightFt } = part;
  const foot = Math.min(5, heightFt / 3);
  const crest = (x: number): number =>
    Math.min(standingAt(part, x) - noise(x) * 0.4, (heightFt * (Math.min(x, widthFt - x) + foot)) / (foot * 1.6));
  const count = Math.round((widthFt + 2 * foot) / pen.pitch / 1.2);
  const top = times(count + 1, (at): Point => {
    const x = -foot + ((widthFt + 2 * foot) * at) / count;
    return [x, -Math.max(0, crest(x))];
  });
  pen.solid('clay', closed([-foot, 0], ...top, [widthFt + foot, 0]));
  for (const [x, y] of top.filter(([, y]) => y < -2)) {
    const [drop, lean] = [-y * (0.35 + 0.55 * noise(x, 5)), (x / widthFt - 0.5) * 0.3];
    pen.ink(cut([x, y + 0.6], [x + (lean * drop) / 2, y + drop / 2], [x + lean * drop, y + drop], pen.pitch * 0.3));
  }
}
