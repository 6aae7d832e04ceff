import type { Row, Table } from './table';

// Headings within a sheet: a lone `Pistols` above the rows that list them.

/** Not `Bess` or `Arquebus`. */
const PLURAL = /[^su'’]s$/i;
const KIND = /\b(artillery|ordnance|cannon|gear|equipment|misc(ellaneous)?|other)$/i;
const SET_OFF = /:$|^[-=*#_[]/;

const isLone = ({ cells }: Row): boolean => cells.filter(Boolean).length === 1;

/**
 * A lone cell may as well be a gun with no other facts, or a name that lacks its pattern. It is a heading if it reads as
 * one, or if the sheet opens with one.
 */
export function withoutSections(table: Table, namesPattern: (cell: string) => unknown): Table {
  const { rows } = table;
  const first = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const textOf = ({ cells }: Row): string => cells[first] ?? '';
  const full = rows.filter((row) => !isLone(row));
  const lone = rows.filter((row) => isLone(row) && textOf(row) && row.row < (full.at(-1)?.row ?? 0));
  if (lone.length === 0) return table;

  const listsPatterns = full.filter((row) => namesPattern(textOf(row))).length * 2 >= full.length;
  const isGun = (text: string): boolean =>
    listsPatterns && !SET_OFF.test(text) && (/\d/.test(text) || !PLURAL.test(text)) && !!namesPattern(text);
  const readsAsHeading = (text: string): boolean => [PLURAL, KIND, SET_OFF].some((sign) => sign.test(text));
  const headings = lone.filter((row) => !isGun(textOf(row)));
  const sections = new Set(headings[0] === rows[0] ? headings : headings.filter((row) => readsAsHeading(textOf(row))));
  return { ...table, rows: rows.filter((row) => !sections.has(row)) };
}
