import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { parse, radians, type Mark, type Point, type Trace } from './marks';

/** Forms are laid out about this wide, so that one set of line weights suits them all. */
export const SHEET = 1000;
/** Path data is in whole numbers, this many to a unit of the sheet. */
export const GRID = 4;
const HATCH_PITCH = 5;

/** `metal` is whatever the gun was made of; `iron` is smith's work on any gun. */
export type Stuff = 'metal' | 'iron' | 'brass' | 'wood' | 'clay' | 'stone' | 'flame' | 'bare';

/** One part of the gun, which hides what was drawn before it. The strings are path data. */
export interface Layer {
  stuff: Stuff;
  bold: boolean;
  body: string;
  gleam: string;
  stain: string;
  hair: string;
  line: string;
  ink: string;
}

export interface Frame {
  x?: number;
  y?: number;
  /** Degrees, clockwise. */
  turn?: number;
  scale?: number;
}

/** A source of numbers from 0 up to 1. */
export function dice(seed: number): () => number {
  const generator = xoroshiro128plus(seed | 0);
  // Neighbouring seeds begin alike.
  for (let spent = 0; spent < 8; spent++) generator.next();
  return () => uniformFloat32(generator);
}

const COMMANDS = ['', '', 'l', '', 'q', '', 'c'];

/** Collects marks into layers, back to front, and keeps their bounds. */
export class Pen {
  readonly layers: Layer[] = [];
  readonly bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  readonly roll: () => number;
  /** False for a thumbnail, which takes solid parts and nothing else. */
  readonly fine: boolean;
  private readonly stretch: number;
  private frame = { x: 0, y: 0, cos: 1, sin: 0, scale: 1 };

  constructor(seed: number, fine: boolean, stretch = 1) {
    this.roll = dice(seed);
    this.fine = fine;
    this.stretch = stretch;
  }

  /** The gap between shading lines in the present frame, so that all parts are shaded alike on paper. */
  get pitch(): number {
    return HATCH_PITCH / this.frame.scale;
  }

  within({ x = 0, y = 0, turn = 0, scale = 1 }: Frame, draw: () => void): void {
    const outer = this.frame;
    const [cos, sin] = [Math.cos(radians(turn)) * scale, Math.sin(radians(turn)) * scale];
    this.frame = {
      x: outer.x + x * outer.cos - y * outer.sin,
      y: outer.y + x * outer.sin + y * outer.cos,
      cos: outer.cos * cos - outer.sin * sin,
      sin: outer.sin * cos + outer.cos * sin,
      scale: outer.scale * scale,
    };
    draw();
    this.frame = outer;
  }

  /** Begins a main part. Where two of its outlines overlap, they leave a hole. */
  solid(stuff: Stuff, ...outlines: Mark[]): void {
    this.begin(stuff, true, outlines);
  }

  /** Begins a small part, in a lighter line. */
  fitting(stuff: Stuff, ...outlines: Mark[]): void {
    if (this.fine) this.begin(stuff, false, outlines);
  }

  line(...marks: Mark[]): void {
    this.add('line', marks);
  }

  hair(...marks: Mark[]): void {
    this.add('hair', marks);
  }

  /** Fills the marks with ink. */
  ink(...marks: Mark[]): void {
    this.add('ink', marks);
  }

  /** Washes the marks with rust or verdigris. */
  stain(...marks: Mark[]): void {
    this.add('stain', marks);
  }

  /** Leaves the marks unwashed, as a highlight. */
  gleam(...marks: Mark[]): void {
    this.add('gleam', marks);
  }

  private begin(stuff: Stuff, bold: boolean, outlines: Mark[]): void {
    this.layers.push({ stuff, bold, body: this.write(outlines), gleam: '', stain: '', hair: '', line: '', ink: '' });
  }

  private add(kind: 'line' | 'hair' | 'ink' | 'stain' | 'gleam', marks: Mark[]): void {
    if (!this.fine) return;
    if (this.layers.length === 0) this.begin('bare', false, []);
    (this.layers.at(-1) as Layer)[kind] += this.write(marks);
  }

  private write(marks: Mark[]): string {
    let data = '';
    for (const mark of marks) data += typeof mark === 'string' ? this.write(parse(mark)) : this.writeTrace(mark);
    return data;
  }

  private writeTrace({ steps, closed }: Trace): string {
    let data = '';
    let from: Point | undefined;
    for (const step of steps) {
      data += from ? COMMANDS[step.length] : 'M';
      let to = from;
      for (let index = 0; index < step.length; index += 2) {
        to = this.place(step[index] as number, step[index + 1] as number);
        const dx = to[0] - (from?.[0] ?? 0);
        const dy = to[1] - (from?.[1] ?? 0);
        data += (index > 0 && dx >= 0 ? ' ' : '') + dx + (dy >= 0 ? ' ' : '') + dy;
      }
      from = to;
    }
    return closed ? data + 'z' : data;
  }

  private place(localX: number, localY: number): Point {
    const { frame, bounds } = this;
    const x = Math.round((frame.x + localX * frame.cos - localY * frame.sin) * GRID);
    const y = Math.round((frame.y + localX * frame.sin + localY * frame.cos) * GRID * this.stretch);
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
    return [x, y];
  }
}
