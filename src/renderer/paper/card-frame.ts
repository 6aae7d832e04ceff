import { rect, type PageMark } from './marks';

export interface CardSize {
  width: number;
  height: number;
  /** Of plain text, from the size that is liked best. */
  sizes: number[];
}

/** The frame stands this far in from the cut, and the text this far. */
export const [FRAME, INSET] = [6.5, 11.5];

export function frame({ width, height }: CardSize): PageMark[] {
  const inner = FRAME + 1.8;
  return [
    rect('rule', FRAME, FRAME, width - 2 * FRAME, height - 2 * FRAME),
    rect('gilt', inner, inner, width - 2 * inner, height - 2 * inner),
  ];
}
