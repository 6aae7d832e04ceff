import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { PAPERS, usualSettings } from '../../shared/model/printing';
import { CARD_SIZES, facesOf } from './card';
import { impose, PAPER_SIZES } from './impose';
import { MM } from './marks';
import { Pen } from '../../shared/engraving/pen';
import { Stream } from './pdf/stream';
import { sheetPages } from './sheet';
import { lineWidth } from './type';

// Letters half an em wide, and one that is ten ems.
const measureText = (text) => ({ width: [...text].reduce((sum, letter) => sum + (letter === '﷽' ? 1000 : 50), 0) });
vi.stubGlobal('OffscreenCanvas', function () {
  return { getContext: () => ({ measureText }) };
});

const words = (maxLength, ...letters) =>
  fc.oneof(
    fc.string({ unit: fc.constantFrom(...letters), maxLength, size: 'max' }),
    fc.string({ unit: fc.constantFrom(...letters, ' ', ' ', '\n'), maxLength, size: 'max' }),
  );
const runsOf = (marks) => marks.filter((mark) => 'text' in mark);
const only = (text, letters) => text.match(new RegExp(`[${letters}]`, 'gu'))?.join('') ?? '';
const printed = (faces) => faces.flatMap(({ marks }) => runsOf(marks).map(({ text }) => text)).join('');

function strays(marks, { width, height }, margin) {
  return runsOf(marks).filter(
    ({ x, y, text, style }) =>
      style.size < 7 || x < margin || x + lineWidth(text, style) > width - margin || y < margin || y > height - margin,
  );
}

const card = (facts) => ({
  title: 'Gun',
  subtitle: '',
  family: 'artillery',
  look: {},
  front: [],
  back: [],
  legend: '',
  ...facts,
});

describe('a card', () => {
  it('holds every letter of its name and notes, inside its frame and at 7 pt or more', () => {
    const sizes = fc.constantFrom(...Object.values(CARD_SIZES));
    const texts = [
      words(200, 'Ж', 'Щ'),
      fc.integer({ min: 0, max: 200 }),
      words(3000, 'α', 'β'),
      words(20_000, 'γ', 'δ'),
    ];
    const whole = fc.property(sizes, ...texts, (size, name, wide, front, back) => {
      const title = wide % 4 ? name : '﷽'.repeat(wide);
      const block = (text) => [{ type: 'text', voice: 'prose', text }];
      const faces = facesOf(card({ title, front: block(front), back: block(back) }), size, true);
      expect(faces.length % 2).toBe(0);
      expect(faces.flatMap(({ marks }) => strays(marks, size, 9))).toEqual([]);
      expect(only(printed(faces), 'αβγδ')).toBe(only(front + back, 'αβγδ'));
      expect(only(printed(faces), 'ЖЩ﷽')).toContain(only(title, 'ЖЩ﷽'));
    });
    fc.assert(whole, { seed: 6, numRuns: 16 });
  }, 30_000);

  it('gives up old events only when that saves a second card', () => {
    const line = (text, spare) => ({ type: 'text', text, spare });
    const withLines = (count) => {
      const back = [
        ...Array(count).fill(line('note')),
        { type: 'heading', text: 'α' },
        line('Ж', true),
        line('Щ', true),
      ];
      const faces = facesOf(card({ back }), CARD_SIZES.poker, true);
      return `${faces.length}${only(printed(faces), 'αЖЩ')}`;
    };
    expect([...new Set(Array.from({ length: 30 }, (_, count) => withLines(count)))]).toEqual([
      '2αЖЩ',
      '2αЩ',
      '2',
      '4αЖЩ',
    ]);
  });
});

describe('a handout', () => {
  const handout = (title, text) => card({ title, handout: true, family: null, front: [{ type: 'text', text }] });

  it.each(Object.keys(CARD_SIZES))('lies on its side, and gives the drawing half of a %s card', (name) => {
    const size = CARD_SIZES[name];
    const [front, ...backs] = facesOf(handout('An iron wand', 'A tube of black iron. '.repeat(6)), size, true);
    expect([front.sideways, backs.length, printed(backs)]).toEqual([true, 1, '']);
    expect(front.drawing.width).toBeGreaterThan(size.width);
    expect(front.drawing.height).toBeGreaterThanOrEqual(size.width / 2);
  });

  it('holds every letter, clear of the drawing, however long its words', () => {
    const sizes = fc.constantFrom(...Object.values(CARD_SIZES));
    const whole = fc.property(sizes, words(200, 'Ж'), words(900, 'α', 'β'), (size, title, text) => {
      const faces = facesOf(handout(title, text), size, false);
      const [{ sideways, drawing, marks }] = faces;
      const shape = sideways ? { width: size.height, height: size.width } : size;
      expect(faces.flatMap((face) => strays(face.marks, shape, 9))).toEqual([]);
      expect(only(printed(faces), 'αβ')).toBe(only(text, 'αβ'));
      expect(only(printed(faces), 'Ж')).toContain(only(title, 'Ж'));
      expect(runsOf(marks).filter(({ y }) => y > drawing.y && y < drawing.y + drawing.height)).toEqual([]);
    });
    fc.assert(whole, { seed: 6, numRuns: 40 });
  }, 30_000);
});

describe('a sheet', () => {
  it('runs a table on under its header, and loses no cell', () => {
    const rows = fc.array(fc.tuple(words(200, 'α'), words(200, 'β')), { minLength: 80, maxLength: 150 });
    const whole = fc.property(rows, (cells) => {
      const table = { type: 'table', columns: [{ label: 'Ж', words: true }, { label: 'Щ' }], rows: cells };
      const sheet = { title: 'Roster', subtitle: '', legend: '', bands: [{ columns: 1, sections: [[table]] }] };
      const pages = sheetPages(sheet, PAPER_SIZES.letter);
      expect(pages.length).toBeGreaterThan(1);
      expect(pages.flatMap((page) => strays(page.marks, page, 20))).toEqual([]);
      expect(only(printed(pages), 'ЖЩ')).toBe('ЖЩ'.repeat(pages.length));
      expect(only(printed(pages), 'αβ')).toHaveLength(only(cells.flat().join(''), 'αβ').length);
    });
    fc.assert(whole, { seed: 6, numRuns: 8 });
  }, 30_000);
});

describe('imposing', () => {
  const cases = PAPERS.flatMap((paper) =>
    Object.keys(CARD_SIZES).flatMap((size) => [false, true].map((bleed) => ({ paper, size, bleed }))),
  );

  it.each(cases)('puts each back with its front: $paper, $size, bleed $bleed', ({ paper, size, bleed }) => {
    const faces = Array.from({ length: 22 }, () => ({ marks: [] }));
    for (const sides of ['long-edge', 'short-edge', 'fold']) {
      const pages = impose(faces, CARD_SIZES[size], { ...usualSettings(paper), sides, bleed, offsetX: 2, offsetY: -1 });
      const all = pages.flatMap((page, leaf) => page.faces.map((placed) => ({ ...placed, page, leaf })));
      expect(all).toHaveLength(faces.length);
      for (let at = 0; at < faces.length; at += 2) {
        const [front, back] = [at, at + 1].map((index) => all.find(({ face }) => face === faces[index]));
        const { x, y, width, height, page, leaf } = front;
        const [backLeaf, backX, backY] = {
          'long-edge': [leaf + 1, page.width - x - width + 2 * MM, y - MM],
          'short-edge': [leaf + 1, x + 2 * MM, page.height - y - height - MM],
          fold: [leaf, x + width, y],
        }[sides];
        expect(back).toMatchObject({ leaf: backLeaf, x: expect.closeTo(backX), y: expect.closeTo(backY) });
        expect(back.turned).toBe(sides === 'short-edge');
        expect(Math.min(x, y, page.width - x - width, page.height - y - height)).toBeGreaterThanOrEqual(5 * MM);
      }
    }
  });
});

describe('cutting', () => {
  const pageWith = (settings) =>
    impose([{ marks: [] }], CARD_SIZES.poker, { ...usualSettings('a4'), sides: 'fronts', ...settings })[0];

  it('runs the ground 3 mm past the card with bleed, and has two crop marks at each corner', () => {
    const [bare, bled, marked] = [
      { bleed: false, cropMarks: false },
      { bleed: true, cropMarks: false },
      { bleed: false, cropMarks: true },
    ].map(pageWith);
    const beyond = ({ faces: [card], marks: [ground] }) => [(card.x - ground.x) / MM, (card.y - ground.y) / MM];
    expect([beyond(bare), beyond(bled)]).toEqual([
      [0, 0],
      [expect.closeTo(3), expect.closeTo(3)],
    ]);
    const crops = ({ marks }) => marks.filter(({ paint }) => paint === 'crop');
    const [{ x, y, width, height }] = marked.faces;
    const onCut = (at, ...cuts) => cuts.some((cut) => Math.abs(at - cut) < 0.01);
    expect(crops(bare)).toEqual([]);
    expect(crops(marked).map((mark) => onCut(mark.x, x, x + width) || onCut(mark.y, y, y + height))).toEqual(
      Array(8).fill(true),
    );
  });
});

describe('a path in a PDF', () => {
  it.each([
    ['M10 20l5-6h3v-4z', 1, '10 20 m 15 14 l 18 14 l 18 10 l h'],
    ['M-1.25 612.5h0.05zm1 1', 100, '-125 61250 m -120 61250 l h -25 61350 m'],
  ])('%s', (d, scale, operators) => {
    const stream = new Stream();
    stream.path(d, scale);
    expect(new TextDecoder().decode(stream.take()).trim()).toBe(operators);
  });

  it('is the same curve as on the screen', () => {
    const pen = new Pen(1, true);
    pen.solid('iron', 'M1 2Q7 17 22 2C23 3 24 5 25 -7L0 0Z');
    const [stream, { body }] = [new Stream(), pen.layers[0]];
    stream.outline(body);
    expect(String(body)).toBe('M4 8q24 60 84 0c4 4 8 12 12-36l-100 28z');
    expect(new TextDecoder().decode(stream.take()).trim()).toBe(
      '4 8 m 20 48 48 48 88 8 c 92 12 96 20 100 -28 c 0 0 l h',
    );
  });
});
