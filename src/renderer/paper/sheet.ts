import type { Section, Sheet } from '../../shared/paper';
import { stripsOf } from './blocks';
import type { Size } from './impose';
import { baseline, flushRight, largest, linesOf, spaced } from './lines';
import { heightOf, lozenge, pour, stacked, stroke, type Mark, type Page, type Strip } from './marks';
import { lineWidth, SMALLEST_TYPE, type Style } from './type';

const MARGIN = 30;
const FOOT = 14;
const GUTTER = 13;
const SIZES = [9, 8.5, 8.25, 8, 7.75, 7.5, 7.25, SMALLEST_TYPE];
const FOOTNOTE: Style = { font: 'sans', size: SMALLEST_TYPE, ink: 'faint' };
/** A band does not begin in less room than this. */
const LEAST_ROOM = 60;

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

function setAt(sheet: Sheet, paper: Size, size: number): Mark[][] {
  const width = paper.width - 2 * MARGIN;
  const bottom = paper.height - MARGIN - FOOT;
  const pages: Mark[][] = [];
  let [top, y] = [0, 0];
  const turn = (): void => {
    const head = masthead(sheet, width, pages.length === 0);
    pages.push(stacked(head, MARGIN, MARGIN - 4));
    top = y = MARGIN - 4 + heightOf(head);
  };
  turn();

  for (const { columns: count, sections } of sheet.bands) {
    const narrow = (width - GUTTER * (count - 1)) / count;
    const most = (bottom - MARGIN) * (sheet.pages ? 0.45 : 0.6);
    const strips = sections.flatMap((section) => sectionStrips(section, narrow, size, most));
    for (let from = 0; from < strips.length;) {
      const { columns, next } = evenly(strips, from, count, bottom - y);
      const cramped =
        bottom - y < LEAST_ROOM || torn(columns) || columns.some((one) => heightOf(one) > bottom - y + 0.1);
      if (y > top && cramped) {
        turn();
        continue;
      }
      columns.forEach((column, index) => pages.at(-1)?.push(...stacked(column, MARGIN + index * (narrow + GUTTER), y)));
      y += Math.max(...columns.map(heightOf)) + size;
      from = next;
      if (from < strips.length) turn();
    }
  }
  return pages;
}

export function sheetPages(sheet: Sheet, paper: Size): Page[] {
  const { pages: most } = sheet;
  const set = (size: number): Mark[][] => setAt(sheet, paper, size);
  // If it must run on even in the smallest type, it may as well fill those pages.
  const allowed = most && Math.max(most, set(SMALLEST_TYPE).length);
  const pages = allowed ? largest(SIZES, set, ({ length }) => length <= allowed) : set(8);
  const y = paper.height - MARGIN;
  const legend = stacked(
    linesOf(sheet.legend, FOOTNOTE, paper.width - 2 * MARGIN - 50),
    MARGIN,
    y - baseline(FOOTNOTE),
  );
  return pages.map((marks, index) => ({
    ...paper,
    faces: [],
    marks: [...marks, ...legend, flushRight(`${index + 1} of ${pages.length}`, FOOTNOTE, paper.width - MARGIN, y)],
  }));
}
