const QUARTERS: Partial<Record<string, string>> = { '¼': ' 1/4', '½': ' 1/2', '¾': ' 3/4' };
const FRACTION = /^(?:(\d+)\s+)?(\d+)\/(\d+)$/;
const GROUPED = /^([1-9]\d{0,2}([\s.,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const PLAIN = /^(?:\d+[.,]?\d*|[.,]\d+|\d(?:[.,]\d+)?e\+?\d+)$/i;

/** `1.250` is thousands in half the world, and a fraction in the rest. */
export const readsTwoWays = (text: string): boolean => /^[+−-]?[1-9]\d{0,2}\.\d{3}$/.test(text.trim());

function readDigits(text: string, whole: boolean): number {
  const [, units = 0, over, under] = FRACTION.exec(text) ?? [];
  if (over) return Number(over) < Number(under) ? Number(units) + Number(over) / Number(under) : NaN;
  // A fraction is not padded with zeros, so `2.000` and `1.500` are thousands where `1.125` is not.
  const isFraction = !whole && readsTwoWays(text) && !text.endsWith('0');
  const [, groups, , decimals = ''] = (!isFraction && GROUPED.exec(text)) || [];
  if (groups) return Number(`${groups.replace(/\D/g, '')}.${decimals}`);
  return PLAIN.test(text) ? Number(text.replace(',', '.')) : NaN;
}

/**
 * A number as a DM types it or a spreadsheet saves it: `1,500`, `2.000`, `1 200,50`, `2,5`, `1½` or `−3`. NaN for anything else.
 * Where only a `whole` number can be meant, a point before three digits is always thousands.
 */
export function readNumber(text: string, whole = false): number {
  const [, sign, digits = ''] = /^([+−-]?)(.*)$/s.exec(text.trim()) ?? [];
  const size = readDigits(digits.replace(/[¼½¾]/, (part) => QUARTERS[part] ?? part).trim(), whole);
  return sign && sign !== '+' ? -size : size;
}
