import { addUp } from '../../shared/lists';
import type { Block, Figure } from '../../shared/paper';
import { baseline, centred, flushRight, kept, leading, linesOf, spaced } from './lines';
import { heightOf, rect, short, stacked, stroke, type PageMark, type Strip } from './marks';
import { remembered } from '../../shared/memory';
import { tableStrips } from './table';
import { lineWidth, SMALLEST_TYPE, wrap, type Style } from './type';

type Of<Type extends Block['type']> = Extract<Block, { type: Type }>;

const small = (size: number): Style => ({ font: 'sans', size: Math.max(SMALLEST_TYPE, size - 1), ink: 'faint' });

/** The aside shares the last line if there is room, and a rule joins the two. */
function heading({ text, aside = '', danger, major }: Of<'heading'>, width: number, size: number): Strip[] {
  const style: Style = {
    font: 'title',
    size: size + (major ? 5.5 : 1.75),
    ink: danger ? 'danger' : major ? 'ink' : 'brass',
  };
  const lines = linesOf(text, style, width);
  const from = lineWidth(wrap(text, style, width).at(-1) ?? '', style) + 3;
  const beside = aside !== '' && from + lineWidth(aside, small(size)) <= width;
  const to = beside ? width - lineWidth(aside, small(size)) - 3 : width;
  const marks = lines.at(-1)?.marks ?? [];
  if (beside) marks.push(flushRight(aside, small(size), width, baseline(style)));
  if (to - from > 4 && !major) marks.push(stroke('hair', from, baseline(style) - 2, to - from));
  const under = beside ? [] : linesOf(aside, small(size), width);
  return spaced(kept([...lines, ...under]), size * 0.45);
}

function text({ text: words, lead, voice }: Of<'text'>, width: number, size: number): Strip[] {
  const paragraphs = words.split(/[\r\n]+/).filter((paragraph) => paragraph.trim());
  if (voice === 'quote') {
    return paragraphs.flatMap((one) => spaced(linesOf(one, { font: 'italic', size: size + 1 }, width, true), 2));
  }
  const style: Style = voice ? { font: 'serif', size: size + 0.5 } : { font: 'sans', size };
  const bold: Style = { font: 'bold', size };
  const y = baseline(style);
  return paragraphs.flatMap((paragraph, index) => {
    const indent = lead && index === 0 ? lineWidth(lead, bold) + size * 0.4 : 0;
    const strips = wrap(paragraph, style, width, indent).map((line, at): Strip => {
      const marks: PageMark[] = lead && indent && at === 0 ? [{ x: 0, y, text: lead, style: bold }] : [];
      if (line) marks.push({ x: at === 0 ? indent : 0, y, text: line, style });
      return { height: leading(voice ? bold : style) + (voice ? 0.2 : 0), marks };
    });
    return spaced(strips, size * 0.17);
  });
}

/** Ruled cells. The figures shrink together until they fit, and past that they wrap. */
function figures({ figures: cells }: Of<'figures'>, width: number, size: number): Strip[] {
  const note = small(size);
  const needs = (value: Style): number[] =>
    cells.map(
      ({ label, text, aside = '' }) =>
        4 + Math.max(lineWidth(label, note), lineWidth(text, value), lineWidth(aside, note)),
    );
  const total = (value: Style): number => addUp(needs(value));
  const sizes = [3.5, 2.5, 1.5].map((more): Style => ({ font: 'bold', size: size + more }));
  const value = sizes.find((style) => total(style) <= width) ?? { font: 'bold', size };
  const spare = width - total(value);
  const widths = needs(value).map((need) =>
    spare >= 0 ? need + spare / cells.length : (need * width) / (width - spare),
  );

  const cell = ({ label, text, aside = '' }: Figure, room: number): Strip[] => [
    ...linesOf(label, note, room, true),
    ...(text ? linesOf(text, value, room, true) : [{ height: 20, marks: [] }]).map((strip) => ({
      ...strip,
      height: strip.height - 1.2,
      space: -0.8,
    })),
    ...linesOf(aside, note, room, true),
  ];
  const columns = cells.map((figure, index) => cell(figure, (widths[index] ?? 0) - 1));
  const height = Math.max(0, ...columns.map(heightOf)) + 3;
  let left = 0;
  const marks = columns.flatMap((strips, index) => {
    const x = left;
    left += widths[index] ?? 0;
    return [...stacked(strips, x + 0.5, 1.7), ...(index > 0 ? [stroke('hair', x, 0, 0, height)] : [])];
  });
  return [{ height, space: 0, marks: [rect('field', 0, 0, width, height), ...marks] }];
}

/** In fives, as a tally is read. */
function boxes({ boxes: labels, ticked, danger }: Of<'boxes'>, width: number): Strip[] {
  const style: Style = { font: 'sans', size: SMALLEST_TYPE, ink: danger ? 'danger' : 'faint' };
  const least = Math.max(danger ? 14 : 10, ...labels.map((label) => lineWidth(label, style) + 2));
  const gap = 2;
  const fives = Math.max(1, Math.min(danger ? 2 : 4, Math.floor((width + gap) / (5 * least + gap))));
  const side = (width - gap * (fives - 1)) / (5 * fives);
  const height = Math.min(side, 11.5);
  return Array.from({ length: Math.ceil(labels.length / (5 * fives)) }, (_, row) => {
    const first = row * 5 * fives;
    const marks = labels.slice(first, first + 5 * fives).flatMap((label, index, all): PageMark[] => {
      const x = index * side + Math.floor(index / 5) * gap;
      const edge =
        index % 5 === 0
          ? rect(danger ? 'warning' : 'field', x, 0, Math.min(5, all.length - index) * side, height)
          : stroke('hair', x, 0, 0, height);
      const [across, down] = [short(side - 4), short(height - 4)];
      if (first + index < ticked) {
        return [edge, { x: x + 2, y: 2, paint: 'pen', path: `l${across} ${down}m0 ${-down}l${-across} ${down}` }];
      }
      return label ? [edge, centred(label, style, x + side / 2, height / 2 + 2.3)] : [edge];
    });
    return { height: height + 1, space: 1, marks };
  });
}

function curve({ chances, step }: Of<'curve'>, width: number, size: number): Strip[] {
  const note = small(size);
  const [left, top, height] = [26, 5, Math.min(170, width * 0.42)];
  const across = (at: number): number => left + ((width - left - 8) * at) / Math.max(1, chances.length);
  const down = (chance: number): number => top + height * (1 - chance);
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((span) => chances.length / span <= 10) ?? 1000;
  const ticks = Array.from({ length: Math.floor(chances.length / every) }, (_, index) => (index + 1) * every);
  const rises = chances.map(
    (chance, at) => `h${(across(1) - left).toFixed(4)}v${(down(chance) - down(chances[at - 1] ?? 0)).toFixed(4)}`,
  );
  const marks: PageMark[] = [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((chance) => [
      stroke(chance ? 'hair' : 'rule', left, down(chance), width - left - 8),
      flushRight(`${chance * 100}%`, note, left - 4, down(chance) + 2.3),
    ]),
    ...ticks.flatMap((at) => [
      stroke('rule', across(at), down(0), 0, 3),
      centred(String(at), note, across(at), down(0) + 11),
    ]),
    centred(step, note, (width + left) / 2, down(0) + 21),
    { x: left, y: down(0), paint: 'pen', path: rises.join('') },
  ];
  return [{ height: top + height + 25, space: 3, marks }];
}

function stripsOfOne(block: Block, width: number, size: number): Strip[] {
  switch (block.type) {
    case 'heading':
      return heading(block, width, size);
    case 'text':
      return text(block, width, size);
    case 'figures':
      return figures(block, width, size);
    case 'table':
      return tableStrips(block, width, size);
    case 'boxes':
      return boxes(block, width);
    case 'curve':
      return curve(block, width, size);
  }
}

const stripsFor = remembered((key) => stripsOfOne(...(JSON.parse(key) as Parameters<typeof stripsOfOne>)));

/** Sets blocks in a column of this width. `size` is that of plain text; nothing is smaller than 7 pt. */
export function stripsOf(blocks: readonly Block[], width: number, size: number): Strip[] {
  return blocks.flatMap((block, index) => {
    // A table can be a whole armory, and is never met twice.
    const strips =
      block.type === 'table' ? stripsOfOne(block, width, size) : stripsFor(JSON.stringify([block, width, size]));
    return block.type === 'text' && blocks[index - 1]?.type === 'figures' ? spaced(strips, 3) : strips;
  });
}
