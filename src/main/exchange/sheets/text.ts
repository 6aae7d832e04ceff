import Papa from 'papaparse';
import { addRow, findHeadings, HEADINGS_WITHIN_ROWS, tableOf, type Row, type Table } from './table';

const DELIMITERS = ['\t', ';', ',', '|'] as const;

/** A cell that only begins with a quotation mark, as `"Ironmouth" the elder` does, is text like any other. */
function withStrayQuotesQuoted(text: string, delimiter: string): string {
  const [start, end] = [`(?<=^|[${delimiter}\n]) *`, `(?=[${delimiter}\n]|$)`];
  const cell = new RegExp(`${start}(?:("[^"]*(?:""[^"]*)*") *${end}|("[^${delimiter}\n]*))`, 'g');
  return text.replace(cell, (_, sound?: string, stray = '') => sound ?? `"${String(stray).replaceAll('"', '""')}"`);
}

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let row = 0;
  Papa.parse<string[]>(withStrayQuotesQuoted(text, delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data }) => addRow(rows, ++row, data),
  });
  return rows;
}

/** The mark that shows the most headings, or else the first that splits most rows. A single column has none. */
function delimiterOf(text: string): string {
  const top = text.split('\n', HEADINGS_WITHIN_ROWS).join('\n');
  const trials = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(withStrayQuotesQuoted(top, delimiter), { delimiter, newline: '\n' })
      .data.map((cells, row) => ({ row, cells: cells.map((cell) => cell.trim()) }))
      .filter(({ cells }) => cells.some(Boolean));
    const { at, known } = findHeadings(rows);
    const split = rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2;
    return { delimiter, known, splits: at < 0 ? split : (rows[at]?.cells.length ?? 0) > 1 };
  });
  return trials.toSorted((a, b) => b.known - a.known || Number(b.splits) - Number(a.splits))[0]?.delimiter ?? '\t';
}

/** CSV by any separator, or rows copied from a spreadsheet. */
export function tableInText(whole: string): Table {
  // Excel takes a first line of `sep=;` as a hint, and does not count it as a row.
  const text = whole.replace(/\r\n?/g, '\n').replace(/^sep=.\n/i, '');
  const delimiter = delimiterOf(text);
  return tableOf('', rowsOf(text, delimiter), delimiter !== '\t');
}
