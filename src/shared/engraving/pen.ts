import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Outline, STEP } from './outline';
import { parse, radians, type Path, type Trace } from './traces';

/** Forms are laid out about this wide, so that one set of line weights suits them all. */
export const SHEET = 1000;
/** Path data is in whole numbers, this many to a unit of the sheet. */
export const GRID = 4;
const HATCH_PITCH = 5;

/** `metal` is whatever the gun was made of; `iron` is smith's work on any gun. */
export type Stuff = 'metal' | 'iron' | 'brass' | 'wood' | 'clay' | 'stone' | 'flame' | 'bare' | Scenery;
type Scenery = 'sandstone' | 'slate' | 'canvas' | 'water' | 'fire' | 'glow' | 'shade';

/** One part of the gun, which hides what was drawn before it. */
export interface Layer {
  stuff: Stuff;
  bold: boolean;
  body: Outline;
  gleam?: Outline;
  stain?: Outline;
  hair?: Outline;
  line?: Outline;
  ink?: Outline;
}

export interface Placement {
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

/** Collects paths into layers, back to front, and keeps their bounds. */
export class Pen {
  readonly layers: Layer[] = [];
  readonly bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  readonly roll: () => number;
  private placement = { x: 0, y: 0, cos: 1, sin: 0, scale: 1 };
  private floor = Infinity;

  constructor(
    seed: number,
    /** False for a thumbnail, which takes solid parts and nothing else. */
    readonly fine: boolean,
    private readonly stretch = 1,
  ) {
    this.roll = dice(seed);
  }

  /** The gap between shading lines in the present frame, so that all parts are shaded alike on paper. */
  get pitch(): number {
    return HATCH_PITCH / this.placement.scale;
  }

  within({ x = 0, y = 0, turn = 0, scale = 1 }: Placement, draw: () => void): void {
    const outer = this.placement;
    const [cos, sin] = [Math.cos(radians(turn)) * scale, Math.sin(radians(turn)) * scale];
    this.placement = {
      x: outer.x + x * outer.cos - y * outer.sin,
      y: outer.y + x * outer.sin + y * outer.cos,
      cos: outer.cos * cos - outer.sin * sin,
      sin: outer.sin * cos + outer.cos * sin,
      scale: outer.scale * scale,
    };
    draw();
    this.placement = outer;
  }

  /** Whatever would go below the sheet's level of 0 is pressed flat against it, as the water hides a hull. */
  above(draw: () => void): void {
    this.floor = 0;
    draw();
    this.floor = Infinity;
  }

  /** Begins a main part. Where two of its outlines overlap, they leave a hole. */
  solid(stuff: Stuff, ...outlines: Path[]): void {
    this.begin(stuff, true, outlines);
  }

  /** Begins a small part, in a lighter line. */
  fitting(stuff: Stuff, ...outlines: Path[]): void {
    if (this.fine) this.begin(stuff, false, outlines);
  }

  line(...paths: Path[]): void {
    this.add('line', paths);
  }

  hair(...paths: Path[]): void {
    this.add('hair', paths);
  }

  /** Fills the paths with ink. */
  ink(...paths: Path[]): void {
    this.add('ink', paths);
  }

  /** Washes the paths with rust or verdigris. */
  stain(...paths: Path[]): void {
    this.add('stain', paths);
  }

  /** Leaves the paths unwashed, as a highlight. */
  gleam(...paths: Path[]): void {
    this.add('gleam', paths);
  }

  private begin(stuff: Stuff, bold: boolean, outlines: Path[]): void {
    const body = new Outline();
    this.layers.push({ stuff, bold, body });
    this.write(body, outlines);
  }

  private add(kind: 'line' | 'hair' | 'ink' | 'stain' | 'gleam', paths: Path[]): void {
    if (!this.fine) return;
    if (this.layers.length === 0) this.begin('bare', false, []);
    this.write(((this.layers.at(-1) as Layer)[kind] ??= new Outline()), paths);
  }

  private write(outline: Outline, paths: Path[]): void {
    for (const path of paths) {
      if (typeof path === 'string') this.write(outline, parse(path));
      else this.writeTrace(outline, path);
    }
  }

  private writeTrace(outline: Outline, { steps, closed }: Trace): void {
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at] as readonly number[];
      outline.steps.push(at === 0 ? STEP.move : step.length >> 1);
      for (let index = 0; index < step.length; index += 2) {
        this.place(outline, step[index] as number, step[index + 1] as number);
      }
    }
    if (closed && steps.length > 0) outline.steps.push(STEP.close);
  }

  private place({ steps }: Outline, localX: number, localY: number): void {
    const { placement, bounds } = this;
    const x = Math.round((placement.x + localX * placement.cos - localY * placement.sin) * GRID);
    const down = Math.min(this.floor, placement.y + localX * placement.sin + localY * placement.cos);
    const y = Math.round(down * GRID * this.stretch);
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
    steps.push(x, y);
  }
}
