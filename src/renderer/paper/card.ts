import type { Block, Card } from '../../shared/paper';
import { stripsOf } from './blocks';
import { frame, FRAME, INSET, type CardSize } from './card-frame';
import { handoutOf } from './handout';
import { centred, flushRight, largest, linesOf } from './lines';
import { heightOf, lozenge, MM, pour, rect, stacked, stroke, type Face, type PageMark, type Strip } from './marks';
import { lineWidth, SMALLEST_TYPE, type Style } from './type';

export const CARD_SIZES = {
  poker: { width: 180, height: 252, sizes: [7.5, SMALLEST_TYPE] },
  tarot: { width: 70 * MM, height: 120 * MM, sizes: [8.5, 7.75, SMALLEST_TYPE] },
  index: { width: 216, height: 360, sizes: [9, 8, SMALLEST_TYPE] },
} satisfies Record<string, CardSize>;

/** Under the text, for the legend. */
const FOOT = 19;
const LEAST_DRAWING = 44;
/** The least panel in which the scale's label is still 7 pt. */
const SCALED_PANEL = { width: 53 * MM, height: 27.4 * MM };
const DM_ONLY = 'DM only';
const LINE_PITCH = 13;
const FOOTNOTE: Style = { font: 'sans', size: SMALLEST_TYPE, ink: 'faint' };

interface Heading {
  marks: PageMark[];
  /** Where the text under it begins. */
  top: number;
}

/** The name on a dark band, as large as its length allows. */
function banner(title: string, subtitle: string, { width }: CardSize, sizes: number[]): Heading {
  const room = width - 2 * INSET - 4;
  const set = (size: number): Strip[] => linesOf(title, { font: 'title', size, ink: 'light' }, room, true);
  const most = (sizes[0] ?? 0) * 1.8;
  const name = largest(sizes, set, (lines) => heightOf(lines) <= most);
  const strips = [...name, ...linesOf(subtitle, { font: 'italic', size: 8, ink: 'light' }, room, true)];
  const height = (title ? heightOf(strips) : 22) + 7;
  const marks = [
    rect(title ? 'band' : 'field', FRAME, FRAME, width - 2 * FRAME, height + 1.8),
    stroke('gilt', FRAME + 1.8, FRAME + height, width - 2 * FRAME - 3.6),
    ...stacked(strips, INSET + 2, FRAME + 4.3),
  ];
  return { marks, top: FRAME + height + 5 };
}

function footer(card: Card, { width, height }: CardSize, note: string): PageMark[] {
  const y = height - 11.7;
  const style: Style = { ...FOOTNOTE, font: 'bold', ink: 'danger' };
  const tab = lineWidth(DM_ONLY, style) + 6;
  const dm = card.secret
    ? [rect('warning', width - INSET - tab, y - 6.6, tab, 9), flushRight(DM_ONLY, style, width - INSET - 3, y)]
    : [];
  const words: PageMark[] = note ? [{ x: INSET, y, text: note, style: FOOTNOTE }] : [];
  return [...words, ...dm, lozenge('gold', width / 2, height - FRAME - 0.9, 3)];
}

/** Spare room is for the pencil. */
function writingLines({ width, height }: CardSize, from: number): PageMark[] {
  const count = Math.max(0, Math.floor((height - FOOT - 2 - from) / LINE_PITCH));
  return Array.from({ length: count }, (_, line) =>
    stroke('hair', INSET, from + (line + 1) * LINE_PITCH, width - 2 * INSET),
  );
}

/** The back of a card that has nothing to tell. */
function lattice(size: CardSize): Face {
  const { width, height } = size;
  const step = 22;
  const [columns, rows] = [Math.floor((width - 2 * INSET) / step), Math.floor((height - 2 * INSET) / step)];
  const marks = Array.from({ length: columns * rows }, (_, cell) => {
    const x = width / 2 + ((cell % columns) - (columns - 1) / 2) * step;
    const y = height / 2 + (Math.floor(cell / columns) - (rows - 1) / 2) * step;
    return [lozenge('gilt', x, y, step / 2), lozenge('gold', x, y, 1.6)];
  });
  return {
    marks: [rect('band', FRAME, FRAME, width - 2 * FRAME, height - 2 * FRAME), ...frame(size), ...marks.flat()],
  };
}

/** A name too tall for any banner is set as text, which can run on. */
function withShortName(card: Card, size: CardSize): Card {
  if (card.title.length + card.subtitle.length < 40) return card;
  if (banner(card.title, card.subtitle, size, [SMALLEST_TYPE]).top < size.height * 0.55) return card;
  const names = [card.title, card.subtitle].map((text): Block => ({ type: 'text', voice: 'prose', text }));
  return { ...card, title: '§', subtitle: '', front: [...names, ...card.front] };
}

/** The drawing takes what room the figures leave. Whatever still does not fit is handed on. */
function frontOf(card: Card, size: CardSize): { face: Face; rest: Strip[] } {
  const { marks, top } = banner(card.title, card.subtitle, size, [14, 12.5, 11, 10, 9, 8, SMALLEST_TYPE]);
  const width = size.width - 2 * INSET;
  const room = size.height - FOOT - top;
  const wanted = card.look ? SCALED_PANEL.height + 3 : 0;
  const strips = largest(
    size.sizes,
    (type) => stripsOf(card.front, width, type),
    (set) => heightOf(set) <= room - wanted,
  );
  const { taken, next } = pour(strips, 0, room - (card.look ? LEAST_DRAWING : 0));
  const spare = room - heightOf(taken);
  const panel = { x: INSET, y: top, width, height: spare - 3 };
  const face: Face = {
    family: card.family,
    marks: [
      ...frame(size),
      ...marks,
      ...stacked(taken, INSET, top + spare),
      ...footer(card, size, next < strips.length ? 'continued' : card.legend),
    ],
    drawing: card.look ? { ...panel, look: card.look, scaleBar: panel.height >= SCALED_PANEL.height } : undefined,
  };
  return { face, rest: strips.slice(next) };
}

/** The type shrinks, then spare text gives way. If neither makes it fit, all of it runs on in the smallest type. */
function backStrips(rest: Strip[], blocks: Block[], size: CardSize, room: number): Strip[] {
  const set = (type: number, chosen = blocks): Strip[] => [...rest, ...stripsOf(chosen, size.width - 2 * INSET, type)];
  const fits = (strips: Strip[]): boolean => heightOf(strips) <= room;
  const whole = largest(size.sizes, set, fits);
  if (fits(whole)) return whole;
  const spare: Block[] = blocks.filter((block) => block.type === 'text' && block.spare);
  const without = (count: number): Block[] =>
    blocks
      .filter((block) => !spare.slice(0, count).includes(block))
      .filter((block, at, left) => block.type !== 'heading' || (left[at + 1] ?? block).type !== 'heading');
  return spare.map((_, index) => set(SMALLEST_TYPE, without(index + 1))).find(fits) ?? whole;
}

/**
 * A card's faces in reading order: its front, its back, then both sides of as many more cards as its text needs.
 * With no backs, only the front's own text runs on.
 */
export function facesOf(given: Card, size: CardSize, backs: boolean): Face[] {
  const handout = given.handout && handoutOf(given, size);
  if (handout) return backs ? [handout, lattice(size)] : [handout];

  const card = withShortName(given, size);
  const { face, rest } = frontOf(card, size);
  if (rest.length === 0 && !backs) return [face];
  if (rest.length === 0 && card.back.length === 0) return [face, lattice(size)];

  const { marks, top } = banner(card.title, '', size, [9.5, 8.5, SMALLEST_TYPE]);
  const room = size.height - FOOT - top;
  const strips = backStrips(rest, backs ? card.back : [], size, room);
  const columns: Strip[][] = [];
  for (let from = 0; from < strips.length;) {
    const { taken, next } = pour(strips, from, room);
    columns.push(taken);
    from = next;
  }
  if (backs && columns.length % 2 === 0) columns.push([]);

  const more = columns.map((column, index): Face => {
    const count =
      columns.length > 1 &&
      centred(`${index + 2} of ${columns.length + 1}`, FOOTNOTE, size.width / 2 + 12, size.height - 11.7);
    return {
      family: card.family,
      marks: [
        ...frame(size),
        ...marks,
        ...stacked(column, INSET, top),
        ...(columns[index + 1]?.length ? [] : writingLines(size, top + heightOf(column))),
        ...footer(card, size, card.legend),
        ...(count ? [count] : []),
      ],
    };
  });
  return [face, ...more];
}
