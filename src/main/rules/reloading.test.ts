import { expect, test } from 'vitest';
import { USUAL_LOAD } from '../../shared/model/load';
import { STANDARD_CHOICES } from './gun-spec';
import { reloadRounds } from './reloading';
import { bookSpec } from './testing';

test.each([
  ['culverin', { 0: null, 1: null, 2: 8, 3: 8, 4: 4, 5: 4, 6: 3, 7: 3, 8: 3, 9: 2, 20: 2 }],
  ['saker', { 1: null, 2: 6, 3: 3, 4: 2, 5: 2 }],
  ['cannon-royal', { 2: null, 3: 28, 6: 14, 10: 10, 15: 7 }],
  ['falcon', { 1: 4, 2: 2, 3: 1 }],
  ['ribald', { 1: 24, 2: 12, 3: 8, 4: 8 }],
  ['bombard', { 3: null, 4: 120, 7: 120, 15: 120 }],
  ['handgun', { 1: 2, 2: 1 }],
  ['arquebus', { 0: null, 1: 3, 2: 2, 3: 2 }],
  ['blunderbuss', { 1: 2, 2: 2 }],
  ['repeating-rifle', { 1: 1, 2: 1 }],
])('rounds to reload a %s, by crew', (id, byCrew) => {
  expect(Object.keys(byCrew).map((men) => reloadRounds(bookSpec(id), Number(men)))).toEqual(Object.values(byCrew));
});

test('the arquebus’s loader follows the setting', () => {
  const withLoader = (rate) => reloadRounds(bookSpec('arquebus', {}, { 'reload.arquebusLoader': rate }), 2);
  expect([withLoader('2/3'), withLoader('3/2')]).toEqual([3 / 2, 2 / 3]);
});

test('a breech saves a round, but never the last, and a powder train costs one', () => {
  const breech = { choices: { ...STANDARD_CHOICES, loading: 'breech' } };
  expect(reloadRounds(bookSpec('culverin', breech), 4)).toBe(3);
  expect(reloadRounds(bookSpec('bombard', breech), 15)).toBe(120);
  expect(reloadRounds(bookSpec('falcon', breech), 3)).toBe(1);
  expect(reloadRounds(bookSpec('falcon'), 3, { ...USUAL_LOAD, train: true })).toBe(2);
});
