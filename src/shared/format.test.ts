import { expect, test } from 'vitest';
import { coin, fold, fraction, length, percent, wordsSought } from './format';
import { readNumber } from './read-number';

test('figures read as the books print them', () => {
  expect([346_003, 210, 0, -15].map(coin)).toEqual(['1,730 gp 3 cp', '1 gp 1 sp', '0 gp', '−1 sp 5 cp']);
  expect([0.5, 3.25, 5.7, 1200].map(fraction)).toEqual(['½', '3¼', '5.7', '1,200']);
  expect([144, 93, 5].map(length)).toEqual(['12 ft', '7 ft 9 in', '5 in']);
});

test('a chance is never rounded to certainty', () => {
  expect([0, 1e-9, 0.3567, 0.99999, 1].map(percent)).toEqual(['0%', '<0.1%', '35.7%', '>99.9%', '100%']);
});

test('folding ignores accents, case and spacing', () => {
  expect([' Černá  VDOVA', 'Łódź', 'Ötvös'].map(fold)).toEqual(['cerna vdova', 'lodz', 'otvos']);
  expect(fold('The Bishop’s “Mite” – 2')).toBe(fold(`the bishop's "mite" - 2`));
  expect(wordsSought(' “Bishop’s  Thumb” ')).toEqual(["bishop's", 'thumb']);
});

test('typed numbers', () => {
  expect(['1,500', '2,5', '0,125', '3½', '−3', ' 12 '].map((text) => readNumber(text))).toEqual([
    1500, 2.5, 0.125, 3.5, -3, 12,
  ]);
  for (const text of ['', 'ten', '0x10', '1,2,3', '1 2', '4/2', '--3']) expect(readNumber(text), text).toBeNaN();
  for (const text of ['1,200', '1.200', '1\u202f200', '1’200', '1.200,00', '1,200.0', '1.2E+03']) {
    expect([readNumber(text), readNumber(text, true)], text).toEqual([1200, 1200]);
  }
  expect(['2.000', '1.234.567', '0.500', '1.125', '1 1/2'].map((text) => readNumber(text))).toEqual([
    2000, 1234567, 0.5, 1.125, 1.5,
  ]);
  expect(readNumber('1.125', true)).toBe(1125);
});
