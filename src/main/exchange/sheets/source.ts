import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { LIMITS, TOO_MANY } from '../../../shared/limits';
import { Refusal } from '../../../shared/result';
import { ENCODING_NAMES, type Encoding } from '../../../shared/sheets';
import { badFile } from '../disk';
import { addRow, tableOf, type Row, type Table } from './table';
import { tableInText } from './text';

/** A file or a paste, as tables of text. */
export interface Sheet {
  tables: Table[];
  /** Set where the text is not surely Unicode, so that its letters are a guess. */
  encoding?: Encoding;
}

const UNICODE = ['ascii', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const unreadable = (path: string, cause: string): Refusal =>
  badFile(
    path,
    `is not a file that Linstock can read: ${cause}. From a spreadsheet, save as .xlsx or CSV, with no password.`,
  );
/** How an .xls file begins, and any workbook that has a password. */
const OLD_OFFICE = '\xd0\xcf\x11\xe0';

function readText(bytes: Buffer, path: string, chosen?: Encoding): Sheet {
  const includeEncodings = [...UNICODE, ...ENCODING_NAMES];
  const encoding = chosen ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length }).encoding;
  const text = encoding && iconv.decode(bytes, encoding);
  if (!encoding || !text || text.includes('\0')) throw unreadable(path, 'it holds codes that are not text');
  const guess = ENCODING_NAMES.find((name) => name === encoding.toLowerCase());
  return { tables: [tableInText(text)], encoding: chosen ?? (guess === 'utf-8' ? undefined : guess) };
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  if (typeof cell !== 'number') return String(cell ?? '');
  // A sum's last digits are noise, and a fourth place keeps 1.125 from being read as thousands.
  return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}

async function readWorkbook(bytes: Buffer, path: string): Promise<Sheet> {
  if (bytes.length > LIMITS.workbookBytes) throw new Refusal('limit', TOO_MANY.workbookBytes);
  const { default: readXlsx } = await import('read-excel-file/universal');
  const tabs = await readXlsx(new Uint8Array(bytes).buffer).catch(() => []);
  if (tabs.length === 0) throw unreadable(path, 'it is damaged, or is of another kind, such as .ods');
  const tables = tabs.map(({ sheet, data }) => {
    const rows: Row[] = [];
    for (const [at, cells] of data.entries()) addRow(rows, at + 1, cells.map(textOf));
    return tableOf(sheet, rows);
  });
  return { tables };
}

/** `path` is only for messages. A workbook is known by being a zip file, whatever it is called. */
export async function readSheet(content: Buffer | string, path: string, encoding?: Encoding): Promise<Sheet> {
  if (typeof content === 'string') return { tables: [tableInText(content)] };
  const signature = content.toString('latin1', 0, 4);
  if (signature === OLD_OFFICE) throw unreadable(path, 'it is in the old .xls format, or has a password');
  return signature === 'PK\x03\x04' ? readWorkbook(content, path) : readText(content, path, encoding);
}
