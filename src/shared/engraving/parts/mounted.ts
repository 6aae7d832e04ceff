import type { GunLook } from '../../look';
import { engrave } from '../engrave';
import { pointsAfter, STEP, type Outline } from '../outline';
import type { Pen } from '../pen';
import { times, type Point, type Trace } from '../traces';

/** What a pen has put down, back as traces through `place`. */
function retraced({ steps }: Outline, place: (x: number, y: number) => Point): Trace[] {
  const traces: Trace[] = [];
  for (let at = 0; at < steps.length;) {
    const step = steps[at++] as number;
    if (step === STEP.move) traces.push({ steps: [], closed: false });
    const trace = traces.at(-1) as Trace;
    if (step === STEP.close) trace.closed = true;
    else trace.steps.push(times(pointsAfter(step), () => place(steps[at++] as number, steps[at++] as number)).flat());
  }
  return traces;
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
