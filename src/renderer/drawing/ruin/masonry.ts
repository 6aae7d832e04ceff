import { GROUND, MIDDLE, noise, polygon, steps, stroke, toHeap, type Part } from './sketch';

/** A run of wall, in courses of stone. */
export interface Mass {
  left: number;
  right: number;
  courses: number;
  crenels?: boolean;
  /** Shaded as a drum. */
  round?: boolean;
  /** Courses that are left out at the foot, as in a gable. */
  over?: number;
}

const COURSE = 7;
const STONE = 13;

interface Stone {
  x: number;
  y: number;
  width: number;
  shade: number;
}

function stonesOf({ left, right, courses, crenels, round, over = 0 }: Mass): Stone[] {
  const count = Math.max(1, Math.round((right - left) / STONE));
  const width = (right - left) / count;
  const stone = (from: number, to: number, course: number): Stone => {
    const across = ((from + to) / 2 - left) / (right - left);
    const y = GROUND - (course + 1) * COURSE;
    return { x: from, y, width: to - from, shade: round ? across ** 2 : noise(from, y) ** 3 * 0.7 };
  };
  const laid = steps(over, courses, 1).flatMap((course) =>
    steps(course % 2 ? -0.5 : 0, count, 1).map((place) =>
      stone(left + Math.max(0, place) * width, left + Math.min(count, place + 1) * width, course),
    ),
  );
  const merlon = (right - left) / (count * 2 - 1);
  const merlons = crenels
    ? steps(0, count * 2, 2).map((at) => stone(left + at * merlon, left + (at + 1) * merlon, courses))
    : [];
  return [...laid, ...merlons];
}

function carve({ x, y, width, shade }: Stone, cracked: boolean): Pick<Part, 'body' | 'hatching'> {
  const chip = (corner: number): number => noise(x + corner, y) * 0.7;
  const hatch = steps(x + width - 1.6, x + width - 1.6 + Math.max(0.1, shade * (width - 3)), 1.5).map((at) =>
    stroke(2 * (x + width - 1.6) - at, y + 1.4, -0.7, COURSE - 2.6),
  );
  const crack = `M${(x + width * (0.3 + chip(5) / 2)).toFixed(1)} ${y}l1.6 2.2l-2.4 1.9l1.8 2.9m-1.8 -2.9l-2 0.6`;
  return {
    body: polygon([
      [x + chip(1), y + chip(2)],
      [x + width - chip(3), y + chip(4)],
      [x + width, y + COURSE],
      [x, y + COURSE],
    ]),
    hatching: hatch.join('') + (cracked ? crack : ''),
  };
}

/** Stones fall from the top of the middle outward, so that the breach is a widening notch and none hangs in the air. */
export function masonry(masses: Mass[], ruin: number): Part[] {
  const stones = masses.flatMap(stonesOf);
  const span = Math.max(...masses.map(({ right }) => right - MIDDLE));
  const slope = span > 50 ? 1.15 : 1.9;
  const depth = ({ x, y, width }: Stone): number => y + Math.abs(x + width / 2 - MIDDLE) * slope + noise(x, y) * 4;
  const doomed = stones.filter((stone) => depth(stone) < GROUND + 14).sort((a, b) => depth(a) - depth(b));
  // The lowest courses hold until the breach itself.
  const loose = doomed.filter((stone) => depth(stone) < GROUND - 12).length;
  const gone = ruin >= 1 ? doomed.length : Math.ceil(loose * ruin);
  const edge = gone ? depth(doomed[gone - 1] as Stone) + 13 : -Infinity;
  return stones.map((stone) => {
    const order = doomed.indexOf(stone);
    const fell = order >= 0 && order < gone;
    const part: Part = { stuff: 'stone', ...carve(stone, !fell && depth(stone) < edge) };
    return fell ? { ...part, fallen: toHeap(stone.x + stone.width / 2, stone.y + COURSE / 2, order) } : part;
  });
}
