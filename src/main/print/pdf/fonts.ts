import { inflateSync } from 'node:zlib';
import { createFont, type FontEditor } from 'fonteditor-core';
import { FONT_NAMES, type Font, type Laid } from '../../../shared/paper';

/** The faces that the window's style sheet loads, as data addresses. Each is read only when it is wanted. */
const FILES = import.meta.glob<string>(
  [
    '../../../../node_modules/@fontsource/alegreya/files/*-{400-normal,400-italic,600-normal}.woff',
    '../../../../node_modules/@fontsource/source-sans-3/files/*-{400,600}-normal.woff',
  ],
  { query: '?inline', import: 'default', exhaustive: true },
);

const FACES: Record<Font, [family: string, cut: string]> = {
  serif: ['alegreya', '400-normal'],
  italic: ['alegreya', '400-italic'],
  title: ['alegreya', '600-normal'],
  sans: ['source-sans-3', '400-normal'],
  bold: ['source-sans-3', '600-normal'],
};

/** A face comes in a file for each of these. The commonest are first. */
const ALPHABETS = ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese', 'cyrillic-ext', 'greek-ext'];

/** These have no place of their own in a line: they need shaping. */
const SHAPED = /[\p{M}\p{Cf}]/u;

/** A face cut down to the letters in use. Lengths are in thousandths of an em. */
export interface EmbeddedFont {
  font: Font;
  name: string;
  /** TrueType. */
  file: Buffer;
  letters: { code: number; glyph: number; width: number }[];
  box: number[];
  ascent: number;
  descent: number;
  italicAngle: number;
}

async function subsetOf(font: Font, alphabet: string, codes: number[]): Promise<FontEditor.Font> {
  const [family, cut] = FACES[font];
  const [, load] = Object.entries(FILES).find(([path]) => path.endsWith(`/${family}-${alphabet}-${cut}.woff`)) ?? [];
  if (!load) throw new Error(`The font ${family} ${alphabet} ${cut} is not bundled`);
  const woff = Buffer.from((await load()).replace(/^.*?,/, ''), 'base64');
  const inflate = (bytes: number[]): number[] => inflateSync(Uint8Array.from(bytes)) as unknown as number[];
  return createFont(woff, { type: 'woff', subset: codes, compound2simple: true, inflate });
}

async function embedded(font: Font, text: string): Promise<EmbeddedFont | null> {
  const codes = [...text].map((letter) => letter.codePointAt(0) ?? 0);
  const face = await subsetOf(font, 'latin', codes);
  const { glyf, head, hhea, post, name } = face.get();
  const glyphOf = (code: number): number => glyf.findIndex((glyph) => glyph.unicode?.includes(code));
  for (const alphabet of ALPHABETS.slice(1)) {
    const lacking = codes.filter((code) => glyphOf(code) < 0);
    if (lacking.length > 0) glyf.push(...(await subsetOf(font, alphabet, lacking)).get().glyf.slice(1));
  }
  if (codes.some((code) => code > 0xffff || glyphOf(code) < 0)) return null;
  const scaled = (units = 0): number => Math.round((units * 1000) / (head.unitsPerEm ?? 1000));
  return {
    font,
    name: name.postScriptName ?? font,
    letters: codes.map((code) => ({ code, glyph: glyphOf(code), width: scaled(glyf[glyphOf(code)]?.advanceWidth) })),
    box: [head.xMin, head.yMin, head.xMax, head.yMax].map(scaled),
    ascent: scaled(hhea.ascent),
    descent: scaled(hhea.descent),
    italicAngle: post.italicAngle,
    file: face.write({ type: 'ttf', toBuffer: true }) as Buffer,
  };
}

/** Null if the bundled fonts cannot set all of the letters, one after another. */
export async function embeddedFonts(letters: Laid['letters']): Promise<EmbeddedFont[] | null> {
  if (SHAPED.test(Object.values(letters).join(''))) return null;
  const fonts = await Promise.all(
    FONT_NAMES.filter((font) => letters[font]).map((font) => embedded(font, letters[font])),
  );
  return fonts.every((font) => font !== null) ? fonts : null;
}
