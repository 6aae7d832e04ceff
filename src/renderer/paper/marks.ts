import type { GunLook } from '../../shared/look';
import type { PlatformLook } from '../../shared/platforms';
import type { Family } from '../../shared/terms';
import { PAINTS, type Brush, type Paint, type Palette } from './palette';
import type { Style } from './type';

/** One line of text, by the left end of its baseline. */
export interface Run {
  x: number;
  y: number;
  text: string;
  style: Style;
}

/** `path` is relative to the point, so that a shape moves without being rewritten. */
export interface Shape {
  x: number;
  y: number;
  paint: Paint;
  path: string;
}

export type PageMark = Run | Shape;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A slice of a column that is never split. */
export interface Strip {
  height: number;
  marks: PageMark[];
  /** Above it, except at the top of a column. */
  space?: number;
  /** It stays with the next strip. */
  keep?: boolean;
  /** Goes above it if it begins a column: a table's header. */
  repeat?: Strip[];
}

/** One side of a card, or all of a sheet. */
export interface Face {
  marks: PageMark[];
  family?: Family | null;
  /** It is laid out wide, and its top lies along the left edge of an upright card. */
  sideways?: boolean;
  drawing?: Box & { look: GunLook; scaleBar: boolean };
  /** A stronghold or a ship, which fills the face. */
  elevation?: PlatformLook;
}

/** A face in its place on a page. */
export interface Placed extends Box {
  face: Face;
  /** Upside down. */
  turned?: boolean;
}

export interface PaperPage {
  width: number;
  height: number;
  /** Beneath the faces. */
  marks: PageMark[];
  faces: Placed[];
}

export const MM = 72 / 25.4;

export const short = (value: number): number => Math.round(value * 100) / 100;

export function rect(paint: Paint, x: number, y: number, width: number, height: number): Shape {
  return { x, y, paint, path: `h${short(width)}v${short(height)}h${short(-width)}z` };
}

export function stroke(paint: Paint, x: number, y: number, across: number, down = 0): Shape {
  return { x, y, paint, path: `l${short(across)} ${short(down)}` };
}

export function lozenge(paint: Paint, x: number, y: number, radius: number): Shape {
  const r = short(radius);
  return { x: x - r, y, paint, path: `l${r} ${-r}l${r} ${r}l${-r} ${r}z` };
}

export function moved(marks: readonly PageMark[], across: number, down: number): PageMark[] {
  return marks.map((mark) => {
    const [x, y] = [mark.x + across, mark.y + down];
    return 'text' in mark ? { x, y, text: mark.text, style: mark.style } : { x, y, paint: mark.paint, path: mark.path };
  });
}

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, { height, space = 0 }, index) => sum + height + (index > 0 ? space : 0), 0);
}

/** The strips one under another, from this corner. */
export function stacked(strips: readonly Strip[], x: number, top: number): PageMark[] {
  let y = top;
  return strips.flatMap(({ marks, height, space = 0 }, index) => {
    y += (index > 0 ? space : 0) + height;
    return moved(marks, x, y - height);
  });
}

/** As many strips from `from` on as a column holds, and where the next column begins. It takes at least one. */
export function pour(strips: readonly Strip[], from: number, room: number): { taken: Strip[]; next: number } {
  const header = strips[from]?.repeat ?? [];
  let used = heightOf(header);
  let [end, lastBreak] = [from, from];
  for (let strip = strips[end]; strip; strip = strips[end]) {
    used += strip.height + (end > from ? (strip.space ?? 0) : 0);
    if (used > room + 0.01 && end > from) break;
    end += 1;
    if (!strip.keep || end === strips.length) lastBreak = end;
  }
  const next = lastBreak > from ? lastBreak : end;
  return { taken: [...header, ...strips.slice(from, next)], next };
}

/** The shapes among the marks as one path to a paint, in the order that they are put down. */
export function pathsOf(marks: readonly PageMark[], { brushes }: Palette): (Brush & { d: string })[] {
  const joined: Partial<Record<Paint, string>> = {};
  for (const mark of marks) {
    if ('paint' in mark)
      joined[mark.paint] = `${joined[mark.paint] ?? ''}M${short(mark.x)} ${short(mark.y)}${mark.path}`;
  }
  return PAINTS.flatMap((paint) => {
    const [d, brush] = [joined[paint], brushes[paint]];
    return d && (brush.fill ?? brush.stroke) ? { ...brush, d } : [];
  });
}
