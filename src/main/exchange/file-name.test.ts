import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName } from './file-name';

test.each([
  ['Černá vdova', 'Černá vdova.pdf'],
  ['Cards.PDF', 'Cards.pdf'],
  ['Colt .45', 'Colt .45.pdf'],
  ['../../Old "Meg": 1/2?', 'Old Meg 1 2.pdf'],
  ['two\nlines', 'two lines.pdf'],
  ['Con', '_Con.pdf'],
  [' ... ', 'Untitled.pdf'],
])('%j is saved as %s', (text, name) => {
  expect(safeFileName(text, ['pdf'])).toBe(name);
});

test('any text gives a short, whole name in one folder', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
    const name = safeFileName(text, ['linstock']);
    expect(name).toMatch(/^[^./\\][^/\\]*\.linstock$/);
    expect(Buffer.byteLength(name)).toBeLessThan(200);
    expect(name.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
