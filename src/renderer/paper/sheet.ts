import type { Section, Sheet } from '../../shared/paper';
import { stripsOf } from './blocks';
import { frontispiece } from './frontispiece';
import type { Dimensions } from './impose';
import { baseline, flushRight, largest, linesOf, spaced } from './lines';
import {
  heightOf,
  lozenge,
  pour,
  stacked,
  stroke,
  type PageMark,
  type PaperPage,
  type Placed,
  type Strip,
} from './marks';
import { lineWidth, SMALLEST_TYPE, type Style } from './type';

const MARGIN = 30;
const FOOT = 14;
const GUTTER = 13;
const SIZES = [9, 8.5, 8.25, 8, 7.75, 7.5, 7.25, SMALLEST_TYPE];
/** For a sheet that may be of any length. */
const PLAIN_SIZE = 8;
const FOOTNOTE: Style = { font: 'sans', size: SMALLEST_TYPE, ink: 'faint' };
/** A band does not begin in less room than this. */
const LEAST_ROOM = 60;

interface Typesetting {
  pages: PageMark[][];
  /** On the first page. */
  faces: Placed[];
  /** How often a band runs over a page's end. */
  splits: number;
}

/** The subtitle shares the title's line if there is room. */
function masthead({ title, subtitle }: Sheet, width: number, first: boolean): Strip[] {
  const style: Style = { font: 'title', size: first && title.length < 60 ? 20 : 11 };
  const aside: Style = { font: 'italic', size: first ? 11 : 9, ink: 'faint' };
  const lines = linesOf(title, style, width);
  const beside = lineWidth(title, style) + lineWidth(subtitle, aside) + 12 <= width;
  if (beside) lines[0]?.marks.push(flushRight(subtitle, aside, width, baseline(style)));
  const rule = [stroke('rule', 0, 1, width), stroke('gilt', 0, 2.8, width), lozenge('gold', width / 2, 1.9, 3.2)];
  return [...lines, ...(beside ? [] : linesOf(subtitle, aside, width)), { height: 9, marks: rule }];
}

/** A section stays whole unless it is taller than `most`. */
function sectionStrips(section: Section, width: number, size: number, most: number): Strip[] {
  const strips = spaced(stripsOf(section, width, size), size * 0.95);
  const whole = heightOf(strips) <= most;
  return strips.map((strip, index) => ({ ...strip, keep: index < strips.length - 1 && (whole || strip.keep) }));
}

function fill(strips: Strip[], from: number, count: number, room: number): { columns: Strip[][]; next: number } {
  const columns: Strip[][] = [];
  let next = from;
  while (columns.length < count && next < strips.length) {
    const poured = pour(strips, next, room);
    columns.push(poured.taken);
    next = poured.next;
  }
  return { columns, next };
}

/** Whether a column had to end inside something that should have stayed together. */
const torn = (columns: Strip[][]): boolean => columns.some((column) => column.at(-1)?.keep);

/** The last page of a band has its columns as even as its sections allow. */
function evenly(strips: Strip[], from: number, count: number, room: number): ReturnType<typeof fill> {
  const full = fill(strips, from, count, room);
  if (count === 1 || full.next < strips.length) return full;
  for (let height = heightOf(strips.slice(from)) / count; height < room; height += 8) {
    const tried = fill(strips, from, count, height);
    if (tried.next === strips.length && !torn(tried.columns)) return tried;
  }
  return full;
}

/** Each section whole, in the column that is shortest so far. Null if they do not all fit so. */
function packed(sections: Strip[][], count: number, room: number): Strip[][] | null {
  const columns = Array.from({ length: count }, (): Strip[] => []);
  for (const section of sections) {
    const shortest = columns.reduce((a, b) => (heightOf(b) < heightOf(a) ? b : a));
    if (heightOf(shortest) + heightOf(section) > room) return null;
    shortest.push(...section);
  }
  return columns.every((column) => heightOf(column) <= room) ? columns : null;
}

function setAt(sheet: Sheet, paper: Dimensions, size: number): Typesetting {
  const width = paper.width - 2 * MARGIN;
  const bottom = paper.height - MARGIN - FOOT;
  const pages: PageMark[][] = [];
  let [top, y, splits] = [0, 0, 0];
  const turn = (): void => {
    const head = masthead(sheet, width, pages.length === 0);
    pages.push(stacked(head, MARGIN, MARGIN - 4));
    top = y = MARGIN - 4 + heightOf(head);
  };
  turn();
  const plate = sheet.elevation && frontispiece(sheet.elevation, { x: MARGIN, y, width });
  if (plate) {
    pages[0]?.push(...plate.marks);
    y += plate.height + size;
  }

  for (const { columns: count, sections } of sheet.bands) {
    const narrow = (width - GUTTER * (count - 1)) / count;
    const most = (bottom - MARGIN) * (sheet.pages ? 0.45 : 0.6);
    const apart = sections.map((section) => sectionStrips(section, narrow, size, most));
    const strips = apart.flat();
    for (let from = 0; from < strips.length;) {
      const inOrder = evenly(strips, from, count, bottom - y);
      // Reading order gives way if that keeps the band on this page.
      const squeezed = from === 0 && inOrder.next < strips.length && packed(apart, count, bottom - y);
      const { columns, next } = squeezed ? { columns: squeezed, next: strips.length } : inOrder;
      const cramped =
        bottom - y < LEAST_ROOM || torn(columns) || columns.some((one) => heightOf(one) > bottom - y + 0.1);
      if (y > top && cramped) {
        turn();
        continue;
      }
      columns.forEach((column, index) => pages.at(-1)?.push(...stacked(column, MARGIN + index * (narrow + GUTTER), y)));
      y += Math.max(...columns.map(heightOf)) + size;
      from = next;
      if (from < strips.length) {
        splits += 1;
        turn();
      }
    }
  }
  return { pages, splits, faces: plate ? [plate.placed] : [] };
}

export function sheetPages(sheet: Sheet, paper: Dimensions): PaperPage[] {
  const { pages: most } = sheet;
  const set = (size: number): Typesetting => setAt(sheet, paper, size);
  // The largest type that takes no more pages, and splits no more bands, than the smallest does.
  const smallest = set(most ? SMALLEST_TYPE : PLAIN_SIZE);
  const allowed = Math.max(most ?? 0, smallest.pages.length);
  const fits = (tried: Typesetting): boolean => tried.pages.length <= allowed && tried.splits <= smallest.splits;
  const { pages, faces } = most ? largest(SIZES, set, fits) : smallest;
  const y = paper.height - MARGIN;
  const legend = stacked(
    linesOf(sheet.legend, FOOTNOTE, paper.width - 2 * MARGIN - 50),
    MARGIN,
    y - baseline(FOOTNOTE),
  );
  return pages.map((marks, index) => ({
    ...paper,
    faces: index === 0 ? faces : [],
    marks: [...marks, ...legend, flushRight(`${index + 1} of ${pages.length}`, FOOTNOTE, paper.width - MARGIN, y)],
  }));
}
