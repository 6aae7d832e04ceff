import { fold } from '../../shared/format';

export const COLUMNS = [
  'name',
  'pattern',
  'count',
  'holder',
  'shots fired',
  'shots since service',
  'notes',
  'secret notes',
] as const;
export type CsvColumn = (typeof COLUMNS)[number];

/** For matching headings and pattern names, whatever their case, spacing and punctuation. */
export const loosely = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

const HEADINGS = new Map<string, CsvColumn>([
  ...COLUMNS.map((column): [string, CsvColumn] => [loosely(column), column]),
  ['quantity', 'count'],
  ['qty', 'count'],
  ['owner', 'holder'],
  ['shots', 'shots fired'],
  ['note', 'notes'],
  ['secretnote', 'secret notes'],
]);

export const columnOf = (heading: string): CsvColumn | undefined => HEADINGS.get(loosely(heading));

/** What a spreadsheet would run. Text that already looks guarded is guarded again, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@]/;

export const guarded = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
export const unguarded = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);

const PLAIN = /^\+?(\d+)(?:[.,]0{1,2})?$/;
const GROUPED = /^\+?([1-9]\d{0,2}([\s.,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const SCIENTIFIC = /^\d(\.\d+)?e\+?\d+$/i;

/** Only whole numbers are wanted, so a mark before three digits can only be a thousands separator. */
export function wholeNumber(text: string): number | undefined {
  if (SCIENTIFIC.test(text)) return Number.isInteger(Number(text)) ? Number(text) : undefined;
  const digits = (PLAIN.exec(text) ?? GROUPED.exec(text))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}
