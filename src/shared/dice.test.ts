import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceText, rangeText, readDice } from './dice';

test.each([
  ['4d8', '4d8'],
  [' 4 D 8 + 1 ', '4d8+1'],
  ['d6', '1d6'],
  ['2d6 - 1', '2d6-1'],
  ['4-32', '4d8'],
  ['4 – 32', '4d8'],
  ['2-6', '2d3'],
  ['2-9', '1d8+1'],
  ['4-7', '1d4+3'],
  ['3-13', '2d6+1'],
  ['1000d6', '1000d6'],
])('%j is %s', (typed, dice) => {
  expect(diceText(readDice(typed))).toBe(dice);
});

test.each(['', 'many', '0d6', 'd0', '1001d6', '8-4', '4d', '1 2d6', '1.5d6'])('%j is no dice', (typed) => {
  expect(readDice(typed)).toBeNull();
});

test('a range reads as dice with that very range', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 200 }), (least, more) => {
      expect(rangeText(readDice(`${least}-${least + more}`))).toBe(`${least}-${least + more}`);
    }),
    { seed: 1 },
  );
});

test.each([
  ['1d4-6', '0'],
  ['1d6-2', '0-4'],
  ['3d1', '3'],
])('%s runs over %s', (dice, range) => expect(rangeText(readDice(dice))).toBe(range));
