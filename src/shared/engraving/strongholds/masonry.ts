import { noise } from '../parts/rough';
import type { Pen, Stuff } from '../pen';
import { box, closed, mix, open, times } from '../traces';
import { endsOf, runsOf, skyline, type Strip } from './face';

/** A stretch of stonework: a wall, a tower or a turret. */
export interface Mass {
  left: number;
  right: number;
  height: number;
  stuff: Stuff;
  /** How high the ruin has left it, at any place. */
  standing: (x: number) => number;
  round?: boolean;
  /** Its parapet stands out on corbels. */
  corbelled?: boolean;
  /** A taller neighbour on the left shades it. */
  shaded?: boolean;
}

/** Stones grow with the drawing, so that a long wall is not lost in its joints. */
const courseOf = (pen: Pen, height: number): number =>
  height / Math.max(2, Math.round(height / Math.max(1.7, pen.pitch * 2.5)));

function stripsOf({ left, right, height, round, standing }: Mass, course: number, raised = 0): Strip[] {
  const count = 2 * Math.max(2, Math.round(((right - left) * (round ? 1.25 : 1)) / course / 2.1));
  const edge = (at: number): number =>
    mix(left, right, round ? 0.5 + Math.sin((at / count - 0.5) * 2.5) / (2 * Math.sin(1.25)) : at / count);
  return times(count, (at) => {
    const left = standing((edge(at) + edge(at + 1)) / 2) + raised;
    return {
      left: edge(at),
      right: edge(at + 1),
      height: left >= height ? height : Math.floor(left / course) * course,
    };
  });
}

/** The far side of the wall, or the inside of a tower, which a notch lays open. */
function core(pen: Pen, mass: Mass, course: number): void {
  const standing = (x: number): number => {
    const near = mass.standing(x + course);
    return near < course && !mass.corbelled
      ? 0
      : near + (mass.height - near) * (mass.corbelled ? 0.26 + 0.12 * noise(Math.floor(x / 3)) : 0.16);
  };
  const strips = stripsOf({ ...mass, standing }, course, course * 0.3);
  pen.solid(mass.stuff, skyline(strips));
  for (const { left, right, height } of strips) {
    const near = Math.max(0, mass.standing((left + right) / 2) - 2 * course);
    const lines = Math.max(1, Math.round((right - left) / (pen.pitch * 0.62)));
    if (height <= near || mass.standing(left) + mass.standing(right) >= mass.height * 2) continue;
    pen.line(
      ...times(lines, (n) => open([mix(left, right, n / lines), -height], [mix(left, right, n / lines), -near])),
    );
  }
}

function joints(pen: Pen, mass: Mass, strips: Strip[], course: number): void {
  for (let row = 0; row * course < mass.height - 0.1; row++) {
    const [foot, head] = [-row * course, -(row + 1) * course];
    for (const [at, { left, right, height }] of strips.entries()) {
      if (height < -head - 0.1) continue;
      const worn = noise(left + mass.height, row);
      if (row > 0 && worn > 0.14) pen.hair(open([left, foot], [right, foot]));
      if ((at + row) % 2) continue;
      if (at > 0 && worn > 0.22) pen.hair(open([left, foot], [left, head]));
      const next = strips[at + 1];
      if (mass.round || worn < 0.8 || !next || next.height < -head - 0.1) continue;
      // Here and there a darker stone.
      for (const share of [0.3, 0.55, 0.8]) {
        const y = mix(head, foot, share);
        pen.hair(open([mix(next.right, left, share) + 0.2, y], [next.right - 0.25, y]));
      }
    }
  }
}

/** Upright lines that thicken away from the light, which comes from the left. */
function shading(pen: Pen, mass: Mass, strips: Strip[]): void {
  const { left, right, round, shaded } = mass;
  for (let x = left + pen.pitch / 2; x < right; x += pen.pitch * 0.85) {
    const across = (x - left) / (right - left);
    const dark = round ? Math.max((across - 0.5) * 2, 0.3 - across * 3) : mass.corbelled ? (across - 0.86) * 5 : 0;
    const depth = Math.max(dark, shaded ? 0.75 - (x - left) / 7 : 0);
    const top = -(strips.find((strip) => strip.right >= x)?.height ?? 0);
    if (depth > 0.04 && top < 0) pen.ink(box(x, top, x + pen.pitch * (0.03 + 0.4 * depth), 0));
  }
}

/** Merlons on a breastwork, wherever the top still stands. */
function parapet(pen: Pen, mass: Mass, strips: Strip[], course: number): void {
  const { left, right, height, corbelled, stuff } = mass;
  const out = corbelled ? Math.min(1.2, (right - left) * 0.07) : 0;
  const foot = height - course * (corbelled ? 1.5 : 0.9);
  const count = Math.max(2, Math.round((right - left) / Math.max(5, course * 2.6)) + (corbelled ? 1 : 0));
  const pitch = (right - left + 2 * out) / (count - 0.4);
  for (const run of runsOf(strips, (strip) => strip.height === height)) {
    const ends = endsOf(run);
    const [from, to] = [ends[0] - (run[0] === strips[0] ? out : 0), ends[1] + (run.at(-1) === strips.at(-1) ? out : 0)];
    const teeth = times(count * 2 - 1, (at): Strip => {
      const start = left - out + Math.floor(at / 2) * pitch;
      const [a, b] = at % 2 ? [start + pitch * 0.6, start + pitch] : [start, start + pitch * 0.6];
      return { left: Math.max(from, a), right: Math.min(to, b), height: height + (at % 2 ? 0.2 : course * 1.25) };
    }).filter((tooth) => tooth.right > tooth.left);
    const drop = course * (corbelled ? 1 : 0.45);
    const hatch = times(
      Math.floor((ends[1] - ends[0]) / (pen.pitch * 0.7)),
      (n) => ends[0] + (n + 0.7) * pen.pitch * 0.7,
    );
    pen.hair(...hatch.map((x) => open([x, -foot], [x - drop * 0.2, -foot + drop * (0.8 + noise(x) * 0.5)])));
    pen.solid(stuff, skyline(teeth, foot));
    pen.hair(open([from, -foot - course * 0.3], [to, -foot - course * 0.3]));
    for (const tooth of teeth.filter((one) => one.height > height + 1 && one.right - one.left > pitch * 0.4)) {
      const [top, middle] = [-tooth.height, (tooth.left + tooth.right) / 2];
      pen.hair(open([tooth.left, top + 0.45], [tooth.right, top + 0.45]));
      pen.ink(closed([tooth.right, top + 0.45], [tooth.right, -height], [tooth.right - 0.4, -height]));
      if (corbelled) pen.line(open([middle, top + course * 0.75], [middle, top + course * 1.6]));
    }
    if (!corbelled) continue;
    const corbels = Math.max(1, Math.round((ends[1] - ends[0]) / (course * 1.3)));
    const places = times(corbels + 1, (n) => mix(ends[0], ends[1], n / corbels));
    pen.fitting(
      stuff,
      ...places.map((x) =>
        closed(
          [x - 0.5, -foot],
          [x + 0.5, -foot],
          [x + 0.4, -foot + drop * 0.6],
          [x, -foot + drop],
          [x - 0.4, -foot + drop * 0.6],
        ),
      ),
    );
  }
}

export function masonry(pen: Pen, mass: Mass): void {
  const course = courseOf(pen, mass.height);
  const strips = stripsOf(mass, course);
  if (strips.some(({ height }) => height < mass.height)) core(pen, mass, course);
  const runs = runsOf(strips, ({ height }) => height > 0);
  pen.solid(mass.stuff, ...runs.map((run) => skyline(run)));
  if (pen.fine) {
    joints(pen, mass, strips, course);
    shading(pen, mass, strips);
  }
  parapet(pen, mass, strips, course);
  // A plinth, which a tower's foot spreads into.
  for (const run of runsOf(strips, ({ height }) => height > course * 2)) {
    const [[from, to], splay] = [endsOf(run), mass.corbelled ? 0.9 : 0];
    pen.fitting(mass.stuff, closed([from, -course], [to, -course], [to + splay, 0], [from - splay, 0]));
    pen.hair(...run.flatMap(({ left }, at) => (at % 3 === 1 ? open([left, -course], [left, 0]) : [])));
    pen.stain(box(from, -course, to, 0));
  }
}
