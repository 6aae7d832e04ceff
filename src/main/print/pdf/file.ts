import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { PDFDocument, PDFName, PDFString, PrintScaling, type PDFContext, type PDFRef } from 'pdf-lib';
import type { Laid, Press } from '../../../shared/paper';
import type { EmbeddedFont } from './fonts';

export interface PdfPage {
  deflated: Buffer;
  opacities: number[];
}

/** Compresses off the main thread, while the window writes the next pages. */
export async function pageOf({ content, opacities }: ReturnType<Press['write']>[number]): Promise<PdfPage> {
  return { deflated: await promisify(deflate)(content, { level: 1, chunkSize: 1 << 17 }), opacities };
}

const hex = (code: number): string => `<${code.toString(16).padStart(4, '0')}>`;

/** What lets the text be selected and searched. A list may have at most 100 entries. */
function unicodeMap({ letters }: EmbeddedFont): string {
  const lists = Array.from({ length: Math.ceil(letters.length / 100) }, (_, list) => {
    const pairs = letters.slice(list * 100, list * 100 + 100).map(({ code }) => `${hex(code)} ${hex(code)}`);
    return `${pairs.length} beginbfchar\n${pairs.join('\n')}\nendbfchar`;
  });
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...lists,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

/** The pages name each letter by its code, so the font maps codes to glyphs. The library's own fonts go by glyph. */
function addFont(context: PDFContext, font: EmbeddedFont, index: number): PDFRef {
  // Six capitals before the name say that it is a subset.
  const name = `LINST${String.fromCharCode(65 + index)}+${font.name}`;
  const glyphs = Buffer.alloc(2 * Math.max(...font.letters.map(({ code }) => code)) + 2);
  for (const { code, glyph } of font.letters) glyphs.writeUInt16BE(glyph, 2 * code);
  const descriptor = context.obj({
    Type: 'FontDescriptor',
    FontName: name,
    Flags: 4,
    FontBBox: font.box,
    ItalicAngle: font.italicAngle,
    Ascent: font.ascent,
    Descent: font.descent,
    CapHeight: font.ascent,
    StemV: 0,
    FontFile2: context.register(context.flateStream(font.file, { Length1: font.file.length })),
  });
  const face = context.obj({
    Type: 'Font',
    Subtype: 'CIDFontType2',
    BaseFont: name,
    FontDescriptor: context.register(descriptor),
    CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 },
    CIDToGIDMap: context.register(context.flateStream(glyphs)),
    W: font.letters.flatMap(({ code, width }) => [code, [width]]),
  });
  const whole = context.obj({
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: name,
    Encoding: 'Identity-H',
    DescendantFonts: [context.register(face)],
    ToUnicode: context.register(context.flateStream(unicodeMap(font))),
  });
  return context.register(whole);
}

/** Binds written pages and their fonts into a file. */
export async function pdfFile(title: string, laid: Laid, pages: PdfPage[], fonts: EmbeddedFont[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const { context } = pdf;
  const opacities = pages.flatMap((page) => page.opacities);
  const resources = context.register(
    context.obj({
      Font: Object.fromEntries(fonts.map((font, index) => [font.font, addFont(context, font, index)])),
      ExtGState: Object.fromEntries(opacities.map((percent) => [`a${percent}`, { ca: percent / 100 }])),
    }),
  );
  for (const { deflated } of pages) {
    const { node } = pdf.addPage([laid.width, laid.height]);
    node.set(PDFName.Resources, resources);
    node.set(PDFName.Contents, context.register(context.stream(deflated, { Filter: 'FlateDecode' })));
  }
  pdf.setTitle(title);
  pdf.setProducer('Linstock');
  // A reader that shrinks pages to fit would spoil the cards' size.
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}
