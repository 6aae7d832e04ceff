import type { PartKind, PartLook } from '../../platforms';
import type { Material } from '../../terms';
import { flag } from '../parts/flag';
import { arch } from '../parts/rough';
import type { Pen, Stuff } from '../pen';
import { box, closed, mix, open, polar, times, type Point } from '../traces';
import { earthwork } from './earthwork';
import { standingAt, stands } from './face';
import { masonry, type Mass } from './masonry';
import { boards } from './timber';
import { siegeTower, timberHouse, timberTower } from './woodwork';
import { rubble, scarring } from './wreckage';

const STUFF: Record<Material, Stuff> = { hardRock: 'stone', softStone: 'sandstone', wood: 'wood', earth: 'clay' };

/** How far a turret and its flag rise over a tower. */
export const OVERHEAD_FT = 24;

function massOf(part: PartLook, more: Partial<Mass> = {}): Mass {
  const { widthFt, heightFt, material } = part;
  const standing = (x: number): number => standingAt(part, x);
  return { left: 0, right: widthFt, height: heightFt, stuff: STUFF[material], standing, ...more };
}

function loophole(pen: Pen, part: PartLook, x: number, height: number): void {
  if (!stands(part, x, height + 7)) return;
  pen.fitting(STUFF[part.material], arch(x, -height + 0.5, 2.2, 5.4));
  pen.solid('shade', arch(x, -height, 0.8, 4.2));
}

function casement(pen: Pen, part: PartLook, x: number, height: number): void {
  if (!stands(part, x, height + 9)) return;
  pen.fitting(STUFF[part.material], arch(x, -height + 0.5, 5.4, 6.8));
  pen.solid('shade', arch(x - 1.05, -height, 1.5, 4.6), arch(x + 1.05, -height, 1.5, 4.6));
}

/** The head of a stair, which stands behind the parapet for as long as the top under it does. */
function turret(pen: Pen, part: PartLook, x: number, flagged: boolean): void {
  if (!stands(part, x, part.heightFt)) return;
  pen.within({ x, y: -part.heightFt }, () => {
    if (flagged) flag(pen, [0, -14.5], 8);
    pen.solid(STUFF[part.material], box(-3, -7.5, 3, 1));
    pen.hair('M-3 -3.6L3 -3.6M-3 -5.6L-0.8 -5.6M0.8 -5.6L3 -5.6M2.4 -7.5L2.4 0M1.8 -7.5L1.8 0');
    pen.ink(arch(-0.1, -4.2, 0.8, 2.3));
    pen.solid('slate', 'M-4 -7.3Q-1.4 -10.5 0 -15.5Q1.4 -10.5 4 -7.3Z');
    pen.hair(...[-1.6, 0.2, 1.3, 2.1, 2.8, 3.4].map((foot) => open([0, -15], [foot * 0.35, -10.5, foot, -7.3])));
  });
}

/** The ring of stones around a way in, and the dark of the passage. */
function archway(pen: Pen, stuff: Stuff, x: number, width: number, height: number): void {
  const [half, centre]: [number, Point] = [width / 2, [x, width / 2 - height]];
  pen.fitting(stuff, arch(x, 0, width + 3.6, height + 1.8));
  pen.hair(...times(12, (n) => open(polar(centre, half, 180 + n * 16.36), polar(centre, half + 1.8, 180 + n * 16.36))));
  pen.solid('shade', arch(x, 0, width, height));
}

/** Every `storey` feet from the first floor up. */
const floorsOf = ({ heightFt }: PartLook, storey: number): number[] =>
  times(Math.max(0, Math.floor((heightFt - 9) / storey)), (floor) => 8 + floor * storey);

function wall(pen: Pen, part: PartLook, shaded: boolean): void {
  masonry(pen, massOf(part, { shaded }));
  const count = part.heightFt >= 16 ? Math.floor(part.widthFt / 15) : 0;
  for (let at = 0; at < count; at++) loophole(pen, part, (part.widthFt * (at + 0.5)) / count, part.heightFt - 12);
}

function roundTower(pen: Pen, part: PartLook): void {
  turret(pen, part, Math.max(4, part.widthFt * 0.2), true);
  masonry(pen, massOf(part, { round: true, corbelled: true }));
  floorsOf(part, 10).forEach((height, floor) => loophole(pen, part, part.widthFt * (floor % 2 ? 0.56 : 0.34), height));
}

function squareTower(pen: Pen, part: PartLook): void {
  const { widthFt } = part;
  const bays = Math.max(1, Math.floor(widthFt / 12));
  if (bays > 2) turret(pen, part, 4, false);
  turret(pen, part, widthFt - 4, true);
  masonry(pen, massOf(part, { corbelled: true }));
  for (const [floor, height] of floorsOf(part, 13).entries()) {
    for (const bay of times(bays, (at) => (widthFt * (at + 0.7)) / (bays + 0.4))) {
      (floor > 0 ? casement : loophole)(pen, part, bay, height);
    }
  }
}

function gatehouse(pen: Pen, part: PartLook): void {
  const { widthFt, heightFt } = part;
  const [middle, drum] = [widthFt / 2, widthFt * 0.3];
  const [width, height] = [widthFt * 0.26, Math.min(heightFt * 0.5, widthFt * 0.4)];
  if (stands(part, drum / 2, heightFt)) flag(pen, [drum / 2, -heightFt], 11);
  masonry(
    pen,
    massOf(part, { left: drum - 1, right: widthFt - drum + 1, height: heightFt * 0.88, corbelled: true, shaded: true }),
  );
  if (stands(part, middle, height + 3)) {
    archway(pen, STUFF[part.material], middle, width, height);
    const reach = (x: number): number =>
      height - width / 2 + Math.sqrt(Math.max(0, (width / 2) ** 2 - (x - middle) ** 2));
    const bars = times(6, (n) => mix(middle - width / 2, middle + width / 2, (n + 1) / 7));
    const rails = [0.34, 0.48, 0.62].map((share) => height * share);
    pen.fitting('wood', ...rails.map((y) => box(middle - width / 2, -y - 0.45, middle + width / 2, -y)));
    pen.fitting(
      'wood',
      ...bars.map((x) =>
        closed(
          [x - 0.25, -reach(x)],
          [x + 0.25, -reach(x)],
          [x + 0.25, -height * 0.26],
          [x, -height * 0.19],
          [x - 0.25, -height * 0.26],
        ),
      ),
    );
  }
  if (heightFt * 0.88 - height > 11 && stands(part, middle, heightFt * 0.88)) {
    pen.within({ x: middle, y: -height - 7 }, () => {
      pen.fitting('brass', 'M-1.7 0L1.7 0Q1.9 3 0 4.2Q-1.9 3 -1.7 0Z');
      pen.line('M-1.5 2.2L0 0.8L1.5 2.2');
    });
  }
  for (const left of [0, widthFt - drum]) {
    masonry(pen, massOf(part, { left, right: left + drum, round: true, corbelled: true }));
    for (const floor of floorsOf(part, 11)) loophole(pen, part, left + drum * 0.42, floor);
  }
}

/** Its points are the leaves', so the stone around them stays whole. */
function gate(pen: Pen, part: PartLook, shaded: boolean): void {
  const { widthFt, heightFt, material } = part;
  const [width, height] = [Math.min(widthFt * 0.58, heightFt * 0.62), heightFt * 0.68];
  const [middle, left] = [widthFt / 2, (widthFt - width) / 2];
  const leaves = { ...part, widthFt: width, heightFt: height * 1.05 };
  masonry(pen, massOf(part, { stuff: 'stone', standing: () => heightFt, shaded }));
  archway(pen, 'stone', middle, width, height);
  pen.within({ x: left }, () => {
    const built = (x: number): number =>
      height - width / 2 + Math.sqrt(Math.max(0, (width / 2) ** 2 - (x - width / 2) ** 2));
    const standing = (x: number): number => standingAt(leaves, x);
    boards(pen, {
      left: 0,
      right: width,
      built,
      standing,
      stuff: material === 'wood' ? 'wood' : 'iron',
      straps: [height * 0.16, height * 0.52],
    });
    if (part.ruin === 0) pen.line(open([width / 2, 0], [width / 2, -height]));
    rubble(pen, leaves, 'wood');
  });
}

function stockade(pen: Pen, part: PartLook): void {
  const { widthFt, heightFt } = part;
  const straps = times(Math.max(2, Math.round(heightFt / 9)), (n) => n + 0.5).map(
    (n, _, all) => (heightFt * n) / all.length,
  );
  boards(pen, {
    left: 0,
    right: widthFt,
    built: () => heightFt,
    standing: (x) => standingAt(part, x),
    pointed: true,
    straps,
  });
}

const IN_STONE: Record<PartKind, (pen: Pen, part: PartLook, shaded: boolean) => void> = {
  wall,
  roundTower,
  squareTower,
  gatehouse,
  gate,
  palisade: wall,
};

const IN_WOOD = {
  ...{ wall: stockade, palisade: stockade, siegeTower, house: timberHouse },
  ...{ roundTower: timberTower, squareTower: timberTower, gatehouse: timberTower },
};

export function building(pen: Pen, part: PartLook, shaded: boolean): void {
  const { kind, material } = part;
  if (kind === 'gate' || material === 'hardRock' || material === 'softStone') IN_STONE[kind](pen, part, shaded);
  else (material === 'wood' ? IN_WOOD[part.form ?? kind] : earthwork)(pen, part);
  if (kind !== 'gate' && pen.fine) scarring(pen, part);
}

/** Drawn after every part, since a heap spills in front of its neighbours. */
export function fallen(pen: Pen, part: PartLook): void {
  if (part.kind !== 'gate') rubble(pen, part, STUFF[part.material]);
}
