import { readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName, PrintScaling, type PDFRef } from '@cantoo/pdf-lib';
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { FONT_NAMES, glyphCode, type Font, type Laid, type PageContent } from '../../shared/paper';
import { PAGES } from '../windows/protocol';

registerFormat(TTFFont);

/** The files that `ui/fonts.css` loads, so that the words are as wide as the window measured them. */
const FILES: Record<Font, string> = {
  serif: 'Alegreya_400Regular.ttf',
  italic: 'Alegreya_400Regular_Italic.ttf',
  title: 'Alegreya_600SemiBold.ttf',
  sans: 'SourceSans3-Regular.ttf',
  bold: 'SourceSans3-Semibold.ttf',
};

/** Marks and controls need shaping, and the window would take a surrogate pair for two letters. */
const SHAPED = /[\p{M}\p{Cf}\u{10000}-\u{10ffff}]/u;

/** Letters are put in one at a time, so the tables that shape a word, which are slow to read, are left unread. */
function unshaped(file: Uint8Array): ReturnType<typeof create> {
  const font = create(file) as TTFFont;
  return Object.assign(font, { layout: (text: string) => ({ glyphs: font.glyphsForString(text) }) });
}

function saveUnscaled(pdf: PDFDocument): Promise<Uint8Array> {
  // A reader that shrinks pages to fit would spoil the cards' size.
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

/** Chromium's own PDF, asking readers not to scale it. */
export async function unscaled(file: Uint8Array): Promise<Uint8Array> {
  return saveUnscaled(await PDFDocument.load(file, { updateMetadata: false }));
}

export interface PdfFile {
  addPage(page: PageContent): void;
  save(): Promise<Uint8Array>;
}

/** A file for the pages that the window writes. Null if the bundled fonts cannot set every letter by itself. */
export async function pdfFile(title: string, { width, height, letters }: Laid): Promise<PdfFile | null> {
  if (SHAPED.test(Object.values(letters).join(''))) return null;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  pdf.setProducer('Linstock');
  pdf.registerFontkit({ create: unshaped });
  const fonts: Record<string, PDFRef> = {};
  for (const [index, name] of FONT_NAMES.filter((name) => letters[name]).entries()) {
    // Six capitals before the name say that it is a subset.
    const customName = `LINST${String.fromCharCode(65 + index)}+${parse(FILES[name]).name}`;
    const file = await readFile(join(PAGES, 'assets', FILES[name]));
    const font = await pdf.embedFont(file, { subset: true, customName });
    // A subset numbers its glyphs as it meets them. A letter with no glyph of its own breaks the count.
    if ([...letters[name]].some((letter, at) => font.encodeText(letter).asString() !== glyphCode(at))) return null;
    await font.embed();
    fonts[name] = font.ref;
  }
  const { context } = pdf;
  const states = context.obj({});
  const resources = context.register(context.obj({ Font: fonts, ExtGState: states }));
  return {
    addPage({ content, opacities }) {
      const { node } = pdf.addPage([width, height]);
      for (const percent of opacities) states.set(PDFName.of(`a${percent}`), context.obj({ ca: percent / 100 }));
      node.set(PDFName.Resources, resources);
      // A page takes about a millisecond, which is less than handing it to another thread would.
      const deflated = deflateSync(content, { level: 1 });
      node.set(PDFName.Contents, context.register(context.stream(deflated, { Filter: 'FlateDecode' })));
    },
    save: () => saveUnscaled(pdf),
  };
}
