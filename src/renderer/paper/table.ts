import { addUp } from '../../shared/lists';
import type { Block, Column } from '../../shared/paper';
import { baseline, centred, kept, leading, spaced } from './lines';
import { rect, stroke, type PageMark, type Strip } from './marks';
import { lineWidth, SMALLEST_TYPE, wrap, type Style } from './type';

type TableBlock = Extract<Block, { type: 'table' }>;

const PAD = 2;

/** Spare room is shared out. Where there is too little, the widest columns give way and wrap. */
function widthsOf({ columns, rows }: TableBlock, body: Style, head: Style, width: number): number[] {
  const wanted = columns.map(({ label }, index) => {
    const words = label.split(' ').map((word) => lineWidth(word, head));
    return rows.reduce((most, row) => Math.max(most, lineWidth(row[index] ?? '', body)), Math.max(...words)) + 2 * PAD;
  });
  const whole = columns.map(({ label }, index) => Math.max(wanted[index] ?? 0, lineWidth(label, head) + 2 * PAD));
  const natural = addUp(whole) <= width ? whole : wanted;
  if (addUp(natural) <= width) return natural.map((one) => one + (width - addUp(natural)) / natural.length);
  const rising = wanted.toSorted((a, b) => a - b);
  const cap = Math.max(...rising.map((_, index) => (width - addUp(rising.slice(0, index))) / (rising.length - index)));
  return wanted.map((one) => Math.min(one, cap));
}

/** A row is a strip to a line, so that even one taller than a page can run on. */
function rowStrips(cells: string[], columns: Column[], widths: number[], style: Style, low = false): Strip[] {
  const wrapped = widths.map((width, index) => wrap(cells[index] ?? '', style, width - 2 * PAD));
  const count = Math.max(...wrapped.map((lines) => lines.length));
  const pad = style.size * 0.06;
  return Array.from({ length: count }, (_, at) => {
    const y = baseline(style) + (at === 0 ? pad : 0);
    let left = 0;
    const marks = wrapped.flatMap((lines, index): PageMark[] => {
      const [x, width] = [left, widths[index] ?? 0];
      const text = lines[low ? at - count + lines.length : at];
      left += width;
      if (!text) return [];
      return [columns[index]?.words ? { x: x + PAD, y, text, style } : centred(text, style, x + width / 2, y)];
    });
    const last = at === count - 1;
    return { marks, height: leading(style) + (at === 0 ? pad : 0) + (last ? pad : 0), keep: !last };
  });
}

export function tableStrips(table: TableBlock, width: number, size: number): Strip[] {
  const body: Style = { font: 'sans', size };
  const head: Style = { font: 'bold', size: Math.max(SMALLEST_TYPE, size - 0.5), ink: 'faint' };
  const widths = widthsOf(table, body, head, width);
  const labels = table.columns.map(({ label }) => label);
  const header = kept([
    ...rowStrips(labels, table.columns, widths, head, true),
    { height: 0.6, marks: [stroke('rule', 0, 0.3, width)] },
  ]);
  const rows = table.rows.flatMap((row, index) =>
    rowStrips(row, table.columns, widths, body).map((strip): Strip => {
      const stripe = index % 2 === 1 ? [rect('tint', 0, 0, width, strip.height)] : [];
      const keep = strip.keep || index === 0 || index === table.rows.length - 2;
      return { height: strip.height, marks: [...stripe, ...strip.marks], keep, repeat: header };
    }),
  );
  const last = rows.pop();
  const foot = last && { ...last, keep: false, height: last.height + 1.5 };
  foot?.marks.push(stroke('hair', 0, foot.height - 1.5, width));
  return [...spaced(header, 1), ...rows, ...(foot ? [foot] : [])];
}
