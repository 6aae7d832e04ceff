import type { PartLook } from '../../platforms';
import { lump, noise } from '../parts/rough';
import type { Pen, Stuff } from '../pen';
import { closed, open, polar, times, type Point } from '../traces';
import { spotAt, standingAt } from './face';

/** Cracks that run down from each notch, and the marks of the balls around it. */
export function scarring(pen: Pen, part: PartLook): void {
  const within = ([x, y]: Point): boolean => x > 2 && x < part.widthFt - 2 && y < -2 && -y < standingAt(part, x) - 4;
  for (const [spot, share] of part.scars.entries()) {
    for (const n of times(Math.ceil(share * (2 + part.ruin * 7)), (at) => at + spot * 9)) {
      const x = spotAt(part, spot) + (noise(n, 1) - 0.5) * Math.min(part.widthFt * 0.8, 32);
      const hit: Point = [x, -part.heightFt * (0.12 + 0.62 * noise(n, 2))];
      const inGateway = part.kind === 'gatehouse' && Math.abs(x / part.widthFt - 0.5) < 0.18;
      if (!within(hit) || inGateway) continue;
      pen.fitting('shade', lump(hit, 1.15, n, 10));
      pen.hair(
        ...times(5, (ray) =>
          open(polar(hit, 0.8, ray * 72 + n * 31), polar(hit, 2 + noise(n, ray), ray * 72 + n * 31 + 9)),
        ),
      );
    }
    for (const side of share > 0 ? [-1, 1] : []) {
      const x = spotAt(part, spot) + side * (1.5 + part.ruin * Math.min(9, part.widthFt * 0.3));
      const top = -standingAt(part, x) + 2;
      const crack = times(6, (n): Point => [x + side * n * 0.5 + (n % 2) * noise(n, spot) * 1.4, top + n * 1.3]);
      const kept = crack.filter(([across, down]) => across > 0.5 && across < part.widthFt - 0.5 && down < -1);
      if (kept.length > 1) pen.line(open(...kept));
    }
  }
}

/** What has fallen lies in a heap under the place that it fell from. */
export function rubble(pen: Pen, part: PartLook, stuff: Stuff): void {
  for (const [spot, share] of part.scars.entries()) {
    if (share === 0) continue;
    const fallen = share * part.ruin;
    const middle = spotAt(part, spot);
    const half = Math.min(3 + fallen * Math.min(17, part.widthFt * 0.55), Math.min(middle, part.widthFt - middle) + 4);
    const height = fallen * Math.min(stuff === 'wood' ? 2 : 10, part.heightFt * 0.2);
    const heap = (out: number): number => height * (1 - Math.abs(out) ** 1.5);
    const crest = times(13, (n): Point => [
      middle + (n / 6 - 1) * half,
      0.4 - heap(n / 6 - 1) * (0.8 + 0.3 * noise(n, spot)),
    ]);
    if (height > 1) {
      pen.solid(stuff, closed(...crest));
      pen.hair(
        ...times(Math.floor(half * 3), (n) => n / (half * 1.5) - 1).map((out) =>
          open([middle + out * half, -heap(out) * 0.6], [middle + out * half - 0.4, 0.3]),
        ),
      );
    }
    for (const n of times(Math.ceil(3 + fallen * half * (stuff === 'wood' ? 0.6 : 2.6)), (at) => at + spot * 50)) {
      const out = (noise(n, 4) * 2 - 1) * 1.1;
      const [x, y] = [middle + out * half, 0.3 - Math.max(0, heap(out)) * noise(n, 5)];
      const [long, deep] = stuff === 'wood' ? [2 + 2 * noise(n, 6), 0.4] : [0.7 + 0.8 * noise(n, 6), 0.7];
      pen.within({ x, y, turn: (noise(n, 7) - 0.5) * (stuff === 'wood' ? 50 : 90) }, () => {
        pen.fitting(
          stuff,
          closed([-long, -deep], [long * 0.8, -deep], [long, deep * 0.2], [long * 0.8, deep], [-long * 0.9, deep]),
        );
        pen.ink(closed([-long * 0.9, deep], [long * 0.8, deep], [long * 0.9, deep * 0.45]));
      });
    }
  }
}
