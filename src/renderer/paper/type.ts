import { FONT_NAMES, type Font } from '../../shared/paper';
import { remembered } from '../../shared/memory';

/** In points, as every length on paper is. */
export const SMALLEST_TYPE = 7;

const SERIF = 'Alegreya, Georgia, serif';
const SANS = '"Source Sans 3", sans-serif';

const FONTS: Record<Font, [cut: string, family: string]> = {
  serif: ['400', SERIF],
  italic: ['italic 400', SERIF],
  title: ['600', SERIF],
  sans: ['400', SANS],
  bold: ['600', SANS],
};

export type Ink = 'ink' | 'faint' | 'brass' | 'danger' | 'light';

export interface Style {
  font: Font;
  size: number;
  ink?: Ink;
}

const MEASURED_AT = 100;

export const cssFont = (font: Font, size = MEASURED_AT): string => `${FONTS[font][0]} ${size}px ${FONTS[font][1]}`;

export const loadFonts = (): Promise<unknown> =>
  Promise.all(FONT_NAMES.map((font) => document.fonts.load(cssFont(font))));

const gauges: Partial<Record<Font, (word: string) => number>> = {};

/** Measures in ems, with no page laid out for it. */
function gaugeFor(font: Font): (word: string) => number {
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.font = cssFont(font);
  // Any spacing turns ligatures off, as they are on the page.
  context.letterSpacing = '0.001px';
  context.textRendering = 'geometricPrecision';
  return remembered((word) => context.measureText(word).width / MEASURED_AT);
}

export function widthOf(text: string, { font, size }: Style): number {
  return (gauges[font] ??= gaugeFor(font))(text) * size;
}

const graphemes = new Intl.Segmenter();

/** Breaks one paragraph into lines, and a word that is longer than a line between its letters. */
export function wrap(text: string, style: Style, width: number, indent = 0): string[] {
  const space = widthOf(' ', style);
  const lines: string[] = [];
  let [line, used] = ['', indent];
  const put = (piece: string, spaced: boolean): void => {
    const wide = widthOf(piece, style);
    if (used > 0 && used + (spaced ? space : 0) + wide > width + 0.01) {
      // A dot that parts two items is not left hanging.
      lines.push(line.replace(/ ·$/, ''));
      [line, used] = piece === '·' ? ['', 0] : [piece, wide];
    } else [line, used] = spaced ? [`${line} ${piece}`, used + space + wide] : [line + piece, used + wide];
  };
  for (const word of text.split(/[ \p{Cc}\u2028\u2029]+/u)) {
    if (!word) continue;
    if (widthOf(word, style) <= width + 0.01) put(word, line !== '');
    else for (const { segment, index } of graphemes.segment(word)) put(segment, index === 0 && line !== '');
  }
  return [...lines, line];
}

/** The room that `wrap` needs to keep the text on one line. */
export function lineWidth(text: string, style: Style): number {
  return text.split(' ').reduce((sum, word) => sum + widthOf(word, style) + widthOf(' ', style), -widthOf(' ', style));
}
