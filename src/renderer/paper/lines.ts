import type { Run, Strip } from './marks';
import { lineWidth, wrap, type Style } from './type';

export const leading = ({ size }: Style): number => size * 1.18;

/** The baseline of a line whose top is at 0. */
export const baseline = ({ size }: Style): number => size * 0.87;

export function centred(text: string, style: Style, middle: number, y: number): Run {
  return { x: middle - lineWidth(text, style) / 2, y, text, style };
}

export function flushRight(text: string, style: Style, right: number, y: number): Run {
  return { x: right - lineWidth(text, style), y, text, style };
}

/** A strip for each line of the text, which is left out if it is empty. */
export function linesOf(text: string, style: Style, width: number, centre = false): Strip[] {
  return (text ? wrap(text, style, width) : []).map((line) => ({
    height: leading(style),
    marks: [
      centre ? centred(line, style, width / 2, baseline(style)) : { x: 0, y: baseline(style), text: line, style },
    ],
  }));
}

export function kept(strips: Strip[]): Strip[] {
  return strips.map((strip) => ({ ...strip, keep: true }));
}

export function spaced([first, ...rest]: Strip[], space: number): Strip[] {
  return first ? [{ ...first, space }, ...rest] : [];
}

/** The first of the sizes at which `set` gives something that fits, or else the last. */
export function largest<Set>(sizes: readonly number[], set: (size: number) => Set, fits: (set: Set) => boolean): Set {
  for (const size of sizes.slice(0, -1)) {
    const tried = set(size);
    if (fits(tried)) return tried;
  }
  return set(sizes.at(-1) as number);
}
