/** A number as a DM types it: `1,500`, `2.5`, `2,5`, `½` or `−3`. NaN for anything else. */
export function readNumber(text: string): number {
  const typed = text.replace(/\s/g, '').replace('−', '-').replace('½', '.5').replace('¼', '.25').replace('¾', '.75');
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed);
  const plain = grouped ? typed.replaceAll(',', '') : typed.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}
