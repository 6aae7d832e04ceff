import { arcCut, circle, closed, cut, open, polar, times, type Point } from '../traces';
import type { Pen } from '../pen';

/** A spoked wheel: a felloe to each pair of spokes, a nailed iron tyre and a banded nave. */
export function wheel(pen: Pen, x: number, y: number, radius: number, spokes: number): void {
  const centre: Point = [x, y];
  const [tyre, felloe, nave] = [radius - 4 - radius * 0.02, radius * 0.84 - 7, radius * 0.15 + 7];
  const count = pen.fine ? spokes : 6;
  const angles = times(count, (spoke) => 9 + (spoke * 360) / count);
  const half = 2.6 + radius * 0.022;
  const beside = (out: number, angle: number, offset: number): Point =>
    polar(polar(centre, out, angle), offset, angle + 90);

  pen.solid(
    'wood',
    ...angles.map((angle) =>
      pen.fine
        ? open(
            beside(nave * 0.8, angle, -half * 1.2),
            beside(felloe + 2, angle, -half * 0.8),
            beside(felloe + 2, angle, half * 0.8),
            beside(nave * 0.8, angle, half * 1.2),
          )
        : open(centre, polar(centre, felloe, angle)),
    ),
  );
  for (const angle of angles) {
    const shade = (angle > 135 && angle < 315 ? -1 : 1) * (angle > 45 && angle < 135 ? -1 : 1) * half * 0.4;
    pen.ink(
      closed(beside(nave, angle, shade * 0.2), beside(felloe, angle, shade * 1.8), beside(nave, angle, shade * 2.6)),
    );
  }
  pen.fitting('iron', circle(x, y, radius), circle(x, y, tyre));
  pen.solid('wood', circle(x, y, pen.fine ? tyre : radius), circle(x, y, felloe));
  const [step, rim] = [360 / count, tyre - felloe];
  angles.forEach((angle, spoke) => {
    const joint = angle + step / 2;
    pen.ink(
      circle(...polar(centre, radius + 0.5, joint), 2.6),
      circle(...polar(centre, felloe + rim * 0.5, angle), 1.7),
    );
    if (spoke % 2) return;
    pen.line(open(polar(centre, felloe, joint), polar(centre, tyre, joint)));
    const shaded = joint < 110 || joint > 320;
    for (const level of shaded ? [0.25, 0.55, 0.8] : [0.25]) {
      pen.ink(arcCut(centre, felloe + rim * level, joint + 3, joint + step * 2 - 3, rim * (shaded ? 0.15 : 0.11)));
    }
  });
  pen.solid('wood', circle(x, y, nave));
  pen.ink(arcCut(centre, nave * 0.82, -5, 100, nave * 0.18));
  pen.fitting('iron', circle(x, y, nave * 0.62));
  pen.ink(circle(x, y, nave * 0.28), cut([x, y - nave * 0.6], [x, y], [x, y + nave * 0.6], 4));
}
