/** What a spreadsheet would run. Text that already looks guarded is guarded again, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@]/;

export const guarded = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
export const unguarded = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);
