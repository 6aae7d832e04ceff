import type { Card } from '../../shared/paper';
import { frame, FRAME, INSET, type CardSize } from './card-frame';
import { largest, linesOf } from './lines';
import { heightOf, lozenge, moved, stacked, stroke, type Face, type PageMark, type Strip } from './marks';
import { lineWidth, SMALLEST_TYPE, wrap, type Style } from './type';

/** The parts of the card's height that the drawing would like, and the least that it will take. */
const [WANTED, LEAST] = [0.5, 0.36];
const MARGIN = INSET + 4;
const GAP = 4;

/** A rule with a lozenge at its end, on each side of a name that leaves room for them. */
function flourishes(width: number, nameWidth: number, y: number): PageMark[] {
  const from = nameWidth / 2 + 8;
  const length = Math.min(40, width / 2 - MARGIN - from - 6);
  if (length < 10) return [];
  return [-1, 1].flatMap((side) => [
    stroke('gilt', width / 2 + side * from, y, side * length),
    lozenge('gold', width / 2 + side * (from + length + 3), y, 2),
  ]);
}

/** Centred lines of about one length, so that no word is left alone on the last. */
function balanced(text: string, style: Style, room: number): Strip[] {
  const lines = wrap(text, style, room).length;
  const narrower = lines > 1 && text.includes(' ') ? [0.6, 0.7, 0.8, 0.9].map((part) => room * part) : [];
  const width = narrower.find((less) => wrap(text, style, less).length === lines) ?? room;
  return linesOf(text, style, width, true).map((line) => ({
    ...line,
    marks: moved(line.marks, (room - width) / 2, 0),
  }));
}

/**
 * The Seen card, as a plate from a book: the drawing, with its name and description under it. It lies on its side,
 * since guns are long. Null if its words would crowd the drawing out, and it must run on as other cards do.
 */
export function handoutOf({ title, front, look }: Card, upright: CardSize): Face | null {
  if (!look) return null;
  const size = { ...upright, width: upright.height, height: upright.width };
  const { width, height } = size;
  const [room, tall] = [width - 2 * MARGIN, height - 2 * MARGIN];
  const body = (upright.sizes[0] ?? SMALLEST_TYPE) + 2;

  const name = largest(
    [1.65, 1.4, 1.15].map((times) => body * times),
    (type): Style => ({ font: 'title', size: type }),
    (style) => lineWidth(title, style) <= room,
  );
  const names = balanced(title, name, room);
  const paragraphs = front.flatMap((block) => (block.type === 'text' ? block.text.split(/[\r\n]+/) : []));
  const left = (words: Strip[]): number => tall - heightOf([...names, ...words]) - 2 * GAP;
  const words = largest(
    [body, body - 0.75, body - 1.5, SMALLEST_TYPE + 0.5],
    (type) => paragraphs.flatMap((text) => balanced(text.trim(), { font: 'italic', size: type }, room)),
    (set) => left(set) >= height * WANTED,
  );
  if (left(words) < height * LEAST) return null;

  const top = MARGIN + left(words) + 1.5 * GAP;
  const corners = [FRAME + 0.9, width - FRAME - 0.9].flatMap((x) =>
    [FRAME + 0.9, height - FRAME - 0.9].map((y) => lozenge('gold', x, y, 3)),
  );
  return {
    sideways: true,
    marks: [
      ...frame(size),
      ...corners,
      ...(names.length === 1 ? flourishes(width, lineWidth(title, name), top + name.size * 0.62) : []),
      ...stacked(names, MARGIN, top),
      ...stacked(words, MARGIN, top + heightOf(names) + GAP / 2),
    ],
    drawing: { x: MARGIN, y: MARGIN, width: room, height: left(words), look, scaleBar: false },
  };
}
