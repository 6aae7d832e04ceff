import { FONT_NAMES, glyphCode, type Font, type Laid, type PageContent } from '../../../shared/paper';
import { pathsOf, type Box, type Face, type PageMark, type PaperPage, type Run } from '../marks';
import { remembered } from '../../../shared/memory';
import { paletteOf, type Palette } from '../palette';
import { widthOf } from '../type';
import { rgbOf } from './colours';
import type { Drawn } from './drawing';
import { Stream } from './stream';

// The same marks that PageView shows, as PDF operators.

/** Marks are written in hundredths of a point. */
const FINE = 100;
const SCALE_LETTERS = '0123456789½ inches feet foot';

const out = new Stream();
const letters = {} as Laid['letters'];

/** Two bytes a letter, with the kerning that the text was measured with. */
function encoder(font: Font): (text: string) => string {
  const ems = (text: string): number => widthOf(text, { font, size: 1 });
  const kern = remembered((pair) => Math.round(1000 * (ems(pair.charAt(0)) + ems(pair.charAt(1)) - ems(pair))));
  return remembered((given) => {
    const text = given.replaceAll('\u00a0', ' ');
    let shown = '';
    for (let at = 0; at < text.length; at++) {
      const pair = text.slice(at, at + 2);
      const gap = pair.length === 2 && !pair.includes(' ') ? kern(pair) : 0;
      shown += glyphCode(letters[font].indexOf(text.charAt(at))) + (gap ? `>${gap}<` : '');
    }
    return `[<${shown}>]TJ`;
  });
}

const ENCODE = Object.fromEntries(FONT_NAMES.map((font) => [font, encoder(font)])) as Record<
  Font,
  (text: string) => string
>;

function writeRuns(runs: Run[], palette: Palette, scale: number): void {
  let last: Run['style'] | undefined;
  out.put('BT');
  for (const { x, y, text, style } of runs) {
    if (style.font !== last?.font || style.size !== last.size)
      out.put(`/${style.font} ${(style.size * scale).toFixed(1)} Tf`);
    if (!last || style.ink !== last.ink) out.put(`${rgbOf(palette.inks[style.ink ?? 'ink'])} rg`);
    out.put('1 0 0 -1');
    out.point(x * scale, y * scale);
    out.put('Tm');
    out.put(ENCODE[style.font](text));
    last = style;
  }
  out.put('ET');
}

function writeMarks(marks: PageMark[], palette: Palette): void {
  out.put(`q ${1 / FINE} 0 0 ${1 / FINE} 0 0 cm`);
  for (const { d, fill, stroke, weight = 0 } of pathsOf(marks, palette)) {
    if (fill) out.put(`${rgbOf(fill)} rg`);
    if (stroke) out.put(`${rgbOf(stroke)} RG ${Math.round(weight * FINE)} w`);
    out.path(d, FINE);
    out.put(fill && stroke ? 'B' : fill ? 'f' : 'S');
  }
  writeRuns(
    marks.filter((mark) => 'text' in mark),
    palette,
    FINE,
  );
  out.put('Q');
}

const matrix = (...values: number[]): string => `${values.map((value) => Number(value.toFixed(6))).join(' ')} cm`;

/** Fitted to its panel and centred, as an SVG is. */
function writeDrawing(panel: Box, drawn: Drawn, palette: Palette): void {
  const [left, top, width, height] = drawn.viewBox;
  const scale = Math.min(panel.width / width, panel.height / height);
  const x = panel.x + panel.width / 2 - (left + width / 2) * scale;
  const y = panel.y + panel.height / 2 - (top + height / 2) * scale;
  out.put(`q ${matrix(scale, 0, 0, scale, x, y)}`);
  out.append(drawn.content);
  if (drawn.words.length > 0) writeRuns(drawn.words, palette, 1);
  out.put('Q');
}

/** `drawings` are those of its faces, in their order. */
export function contentOf(page: PaperPage, drawings: (Drawn | undefined)[], lowInk: boolean): PageContent {
  // A PDF's y runs upward.
  out.put(matrix(1, 0, 0, -1, 0, page.height));
  writeMarks(page.marks, paletteOf(lowInk));
  for (const [at, { face, x, y, width, height, turned }] of page.faces.entries()) {
    const palette = paletteOf(lowInk, face.family);
    out.put(`q ${turned ? matrix(-1, 0, 0, -1, x + width, y + height) : matrix(1, 0, 0, 1, x, y)}`);
    if (face.sideways) out.put(matrix(0, -1, 1, 0, 0, height));
    writeMarks(face.marks, palette);
    const drawn = drawings[at];
    if (drawn) writeDrawing(face.drawing ?? { x: 0, y: 0, width, height }, drawn, palette);
    out.put('Q');
  }
  return { content: out.take(), opacities: [...new Set(drawings.flatMap((drawn) => drawn?.opacities ?? []))] };
}

/** Comes before any page is written, since a letter's place in its font's list is its glyph. */
export function listLetters(pages: PaperPage[]): Laid['letters'] {
  const texts = new Map(FONT_NAMES.map((font) => [font, new Set<string>()]));
  for (const page of pages) {
    for (const { marks, drawing } of [page as Face, ...page.faces.map(({ face }) => face)]) {
      for (const mark of marks) if ('text' in mark) texts.get(mark.style.font)?.add(mark.text);
      if (drawing?.scaleBar) texts.get('serif')?.add(SCALE_LETTERS);
    }
  }
  for (const [font, used] of texts) letters[font] = [...new Set([...used].join('').replaceAll('\u00a0', ' '))].join('');
  return letters;
}
