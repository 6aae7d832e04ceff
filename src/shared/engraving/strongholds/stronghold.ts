import type { PartLook, StrongholdLook } from '../../platforms';
import { ground } from '../parts/ground';
import { mountedGun } from '../parts/mounted';
import type { Pen } from '../pen';
import { box, mix, times } from '../traces';
import { building, fallen, OVERHEAD_FT } from './buildings';
import { standingAt } from './face';

const MARGIN_FT = 9;
/** Larger than life, or a gun would be lost among the merlons. */
const GUN_FT = 13;

const isTower = ({ kind }: PartLook): boolean =>
  kind === 'roundTower' || kind === 'squareTower' || kind === 'gatehouse';

/** Where each part begins and ends, in feet. */
export function spansOf({ parts }: StrongholdLook): [number, number][] {
  let right = 0;
  return parts.map(({ widthFt }) => [right, (right += widthFt)]);
}

export function frameOf(look: StrongholdLook): Pen['bounds'] {
  const width = spansOf(look).at(-1)?.[1] ?? 0;
  const height = Math.max(...look.parts.map((part) => part.heightFt + (isTower(part) ? OVERHEAD_FT : GUN_FT)));
  const margin = Math.max(MARGIN_FT, (height - width) / 2);
  return { left: -margin, top: -height, right: width + margin, bottom: Math.max(height * 0.06, width * 0.025) };
}

/** On whatever is left of the top, behind the merlons or `exposed` where those are gone. */
function guns(pen: Pen, part: PartLook, facing: 1 | -1, exposed: boolean): void {
  if (part.ruin === 1) return;
  const { widthFt, kind, guns } = part;
  const [from, to] =
    kind === 'roundTower'
      ? [widthFt * 0.3, widthFt]
      : kind === 'squareTower'
        ? [widthFt > 35 ? 7 : 0, widthFt - 7]
        : [0, widthFt];
  const room = Math.max(guns.length, Math.floor((to - from) / GUN_FT));
  const height = (x: number): number => (kind === 'gate' ? part.heightFt : standingAt(part, x));
  const places = times(room, (n) => mix(from, to, (n + 0.5) / room)).sort((a, b) => height(b) - height(a) || b - a);
  for (const [at, gun] of guns.entries()) {
    const x = places[at] ?? 0;
    const lower = kind === 'gatehouse' && Math.abs(x / widthFt - 0.5) < 0.2 ? 0.88 : 1;
    if (exposed !== height(x) < part.heightFt) continue;
    const rise = exposed ? -1 : 1.2;
    mountedGun(
      pen,
      gun,
      [x, -Math.min(height(x), part.heightFt * lower) - rise],
      Math.min(GUN_FT, ((to - from) / room) * 1.1),
      facing,
    );
  }
}

export function drawStronghold(pen: Pen, look: StrongholdLook): void {
  const { left, right } = frameOf(look);
  const spans = spansOf(look);
  const placed = look.parts.map((part, at) => ({ part, x: spans[at]?.[0] ?? 0, before: look.parts[at - 1] }));
  // The ground is cut in the sheet's own units, as a gun's is.
  const unit = pen.pitch / 5;
  pen.within({ scale: unit }, () => ground(pen, left / unit + 10, right / unit - 10, 0));
  if (!pen.fine) pen.solid('stone', box(left + 3, 0, right - 3, 0.1));
  // Towers stand forward of the walls.
  for (const { part, x, before } of placed.toSorted((a, b) => Number(isTower(a.part)) - Number(isTower(b.part)))) {
    pen.within({ x }, () => {
      const facing = x + part.widthFt / 2 < (left + right) / 2 ? -1 : 1;
      guns(pen, part, facing, false);
      building(pen, part, !!before && isTower(before) && before.ruin < 1);
      guns(pen, part, facing, true);
    });
  }
  for (const { part, x } of placed) pen.within({ x }, () => fallen(pen, part));
}
