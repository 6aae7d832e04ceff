import { expect, test } from 'vitest';
import { dieName } from '../../shared/dice';
import { USUAL_LOAD } from '../../shared/model/load';
import { copper } from '../../shared/units';
import { rollWound, siegeValue, woundOf } from './damage';
import { Dice } from './dice';
import { horsesFor, powderOf, rangeOf, weightOf } from './figures';
import { STANDARD_CHOICES } from './gun-spec';
import { powderPrice, priceOf, worthOf } from './prices';
import { BOOK_RULES } from './rulebook/rules';
import { bookSpec } from './testing';
import { PARTS_PER_WEAR } from './wear';

const loaded = (load) => ({ ...USUAL_LOAD, ...load });

test('choices multiply, and are rounded once', () => {
  const choices = {
    ...STANDARD_CHOICES,
    metal: 'steel',
    making: 'hooped',
    loading: 'breech',
    barrel: 'long',
    mount: 'wheeled',
  };
  const spec = bookSpec('saker', { choices, wearParts: 45 * PARTS_PER_WEAR }, { 'limits.market': 3 });
  expect(priceOf(spec).cp).toBe(copper(20872.5));
  expect(worthOf(spec).cp).toBe(copper(11479.875));
  expect(rangeOf(spec, 'longRange').value).toBe(1380);
  expect(rangeOf(spec, 'longRange', loaded({ charge: 'light', shot: 'scrap' })).value).toBe(345);
  expect([weightOf(spec).value, horsesFor(spec)]).toEqual([2250, 5]);
});

test('100 lb of powder costs 1,730 gp 3 cp, and a culverin’s charge about 208 gp', () => {
  expect(powderPrice(BOOK_RULES, 100).cp).toBe(copper(1730) + 3);
  expect(powderPrice(BOOK_RULES, powderOf(bookSpec('culverin')).value).value).toBeCloseTo(207.6, 1);
});

test.each([
  [{}, 12, 8, 1],
  [{ charge: 'light' }, 6, 4, 0.5],
  [{ charge: 'heavy' }, 18, 10, 1],
  [{ charge: 'double' }, 24, 12, 1.5],
  [{ shot: 'pellets' }, 12, 0, 0],
])('a culverin with %j burns %d lb and does %d to wood and %d to earth', (load, ...expected) => {
  const spec = bookSpec('culverin');
  const totals = [
    powderOf(spec, loaded(load)),
    ...['wood', 'earth'].map((material) => siegeValue(spec, material, loaded(load))),
  ];
  expect(totals.map(({ value }) => value)).toEqual(expected);
});

test('a setting confines siege damage to 200 yards', () => {
  const spec = bookSpec('saker', {}, { 'laying.closeSiege': true });
  expect([200, 201].map((yards) => siegeValue(spec, 'wood', USUAL_LOAD, yards).value)).toEqual([6, 0]);
});

test.each([
  ['culverin', {}, {}, undefined, [1, 8, 3, 5], 17],
  ['culverin', {}, { powder: 'coarse' }, undefined, [1, 8, 3, 5], 14],
  ['culverin', {}, { powder: 'fine', charge: 'double' }, undefined, [1, 8, 3, 5], 29],
  ['culverin', { enchantment: 2 }, { charge: 'light' }, undefined, [1, 8, 3, 5], 10],
  ['caliver', {}, {}, 'long', [8], 9],
  ['shotgun', {}, {}, 'short', [4], 6],
  ['shotgun', {}, {}, 'long', [1], 1],
])('%#: a %s’s damage', (id, facts, load, band, faces, damage) => {
  const dice = Dice.seeded(1, Object.fromEntries(faces.map((face, index) => [dieName('gun', 'damage', index), face])));
  expect(rollWound(woundOf(bookSpec(id, facts), false, loaded(load), band), dice, 'gun')).toBe(damage);
  expect(dice.rolled).toHaveLength(faces.length);
});
