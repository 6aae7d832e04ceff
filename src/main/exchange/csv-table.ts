import { detect } from 'chardet';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { columnOf, unguarded, type CsvColumn } from './csv-cells';
import { badFile } from './disk';

export interface CsvRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: Partial<Record<CsvColumn, string>>;
  /** Why the cells cannot be trusted to be in their columns. */
  fault?: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_ROWS = 200;

function findHeader(text: string): { delimiter: string; at: number; headings: string[] } | undefined {
  const known = (headings: string[]): number => headings.filter(columnOf).length;
  return DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: HEADER_WITHIN_ROWS })
      .data.map((headings, at) => ({ delimiter, at, headings }))
      .filter(({ headings }) => headings.some((heading) => columnOf(heading) === 'pattern')),
  ).sort((a, b) => known(b.headings) - known(a.headings) || a.at - b.at)[0];
}

function textOf(bytes: Buffer, path: string): string {
  try {
    return iconv.decode(bytes, detect(bytes) ?? 'utf8').replace(/\r\n?/g, '\n');
  } catch {
    throw badFile(path, 'is not text that Linstock can read. Save it as CSV (UTF-8).');
  }
}

/** Hands over each row below the header that has anything in it, and gives the headings that are not Linstock's. */
export function readTable(bytes: Buffer, path: string, take: (row: CsvRow) => void): string[] {
  const text = textOf(bytes, path);
  const header = findHeader(text);
  if (!header) {
    throw badFile(
      path,
      'is neither a Linstock campaign nor a CSV file with a “pattern” column. From a spreadsheet, save as CSV, with a row of headings above the guns.',
    );
  }
  const { delimiter, at, headings } = header;
  const columns = headings.map(columnOf);
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) throw badFile(path, `has two columns for “${twice}”. Remove or rename one.`);

  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const values = data.map((cell) => cell.trim());
      if (++row <= at + 1 || values.every((value) => value === '')) return;
      // Sheets pasted one below another repeat their headings.
      if (columns.every((column, index) => !column || columnOf(values[index] ?? '') === column)) return;
      const cells: CsvRow['cells'] = {};
      for (const [index, column] of columns.entries()) if (column) cells[column] = unguarded(values[index] ?? '');
      take({ row, cells, fault: faultIn(values.slice(headings.length), errors) });
    },
  });
  return headings.map((heading) => heading.trim()).filter((heading, index) => heading && !columns[index]);
}

function faultIn(surplus: string[], errors: Papa.ParseError[]): string | undefined {
  if (errors.length > 0) {
    return 'A quotation mark is out of place, and may have swallowed the rows below. Close it, or write "" for a mark inside quotes.';
  }
  return surplus.some(Boolean)
    ? 'There are more cells than headings. Put quotation marks around any text that holds the separator.'
    : undefined;
}
