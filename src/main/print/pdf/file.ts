import { promisify } from 'node:util';
import { deflate, deflateSync } from 'node:zlib';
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

/** A PDF's numbered objects. */
class Objects {
  private readonly bodies: (string | Buffer)[][] = [];

  /** Gives the object's reference. Its body can be given later, for an object that others point back at. */
  add(...body: (string | Buffer)[]): string {
    return `${this.bodies.push(body)} 0 R`;
  }

  fill(reference: string, body: string): void {
    this.bodies[parseInt(reference) - 1] = [body];
  }

  stream(deflated: Buffer, entries = ''): string {
    return this.add(`<</Filter/FlateDecode/Length ${deflated.length}${entries}>>\nstream\n`, deflated, '\nendstream');
  }

  bytes(trailer: string): Buffer {
    const parts: Buffer[] = [];
    let length = 0;
    const put = (part: string | Buffer): void => {
      parts.push(typeof part === 'string' ? Buffer.from(part, 'latin1') : part);
      length += part.length;
    };
    put('%PDF-1.7\n%\xe2\xe3\xcf\xd3\n');
    const places = this.bodies.map((body, index) => {
      const place = `${String(length).padStart(10, '0')} 00000 n \n`;
      [`${index + 1} 0 obj\n`, ...body, '\nendobj\n'].forEach(put);
      return place;
    });
    const size = places.length + 1;
    const table = `xref\n0 ${size}\n0000000000 65535 f \n${places.join('')}`;
    put(`${table}trailer\n<</Size ${size}${trailer}>>\nstartxref\n${length}\n%%EOF\n`);
    return Buffer.concat(parts);
  }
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

function addFont(objects: Objects, font: EmbeddedFont, index: number): string {
  // Six capitals before the name say that it is a subset.
  const name = `/LINST${String.fromCharCode(65 + index)}+${font.name}`;
  const glyphs = Buffer.alloc(2 * Math.max(...font.letters.map(({ code }) => code)) + 2);
  for (const { code, glyph } of font.letters) glyphs.writeUInt16BE(glyph, 2 * code);
  const descriptor = objects.add(
    `<</Type/FontDescriptor/FontName${name}/Flags 4/FontBBox[${font.box.join(' ')}]/ItalicAngle ${font.italicAngle.toFixed(1)}`,
    `/Ascent ${font.ascent}/Descent ${font.descent}/CapHeight 650/StemV 80`,
    `/FontFile2 ${objects.stream(deflateSync(font.file), `/Length1 ${font.file.length}`)}>>`,
  );
  const face = objects.add(
    `<</Type/Font/Subtype/CIDFontType2/BaseFont${name}/FontDescriptor ${descriptor}`,
    '/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>',
    `/CIDToGIDMap ${objects.stream(deflateSync(glyphs))}`,
    `/W[${font.letters.map(({ code, width }) => `${code}[${width}]`).join('')}]>>`,
  );
  return objects.add(
    `<</Type/Font/Subtype/Type0/BaseFont${name}/Encoding/Identity-H/DescendantFonts[${face}]`,
    `/ToUnicode ${objects.stream(deflateSync(unicodeMap(font)))}>>`,
  );
}

/** Binds written pages and their fonts into a file. */
export function pdfFile(title: string, { width, height }: Laid, pages: PdfPage[], fonts: EmbeddedFont[]): Buffer {
  const objects = new Objects();
  const tree = objects.add();
  const named = fonts.map((font, index) => `/${font.font} ${addFont(objects, font, index)}`);
  const states = [...new Set(pages.flatMap((page) => page.opacities))].map((part) => `/a${part}<</ca ${part / 100}>>`);
  const resources = objects.add(`<</Font<<${named.join('')}>>/ExtGState<<${states.join('')}>>>>`);
  const box = `/MediaBox[0 0 ${width.toFixed(3)} ${height.toFixed(3)}]`;
  const leaves = pages.map(({ deflated }) =>
    objects.add(`<</Type/Page/Parent ${tree}${box}/Resources ${resources}/Contents ${objects.stream(deflated)}>>`),
  );
  objects.fill(tree, `<</Type/Pages/Count ${leaves.length}/Kids[${leaves.join(' ')}]>>`);
  // A reader that shrinks pages to fit would spoil the cards' size.
  const catalog = objects.add(`<</Type/Catalog/Pages ${tree}/Lang(en)/ViewerPreferences<</PrintScaling/None>>>>`);
  const utf16 = Buffer.from(`\ufeff${title}`, 'utf16le').swap16().toString('hex');
  return objects.bytes(`/Root ${catalog}/Info ${objects.add(`<</Title<${utf16}>/Producer(Linstock)>>`)}`);
}
