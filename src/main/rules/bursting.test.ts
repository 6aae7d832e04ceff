import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_LOAD } from '../../shared/model/load';
import { burstChance, EXPERIENCED, GREEN } from './bursting';
import { misfireChance } from './misfiring';
import { STANDARD_CHOICES } from './gun-spec';
import { PRESET_VALUES } from './rulebook/rules';
import { survivalChance } from './survival';
import { bookSpec } from './testing';
import { PARTS_PER_WEAR } from './wear';

const built = (choices) => ({ choices: { ...STANDARD_CHOICES, ...choices } });
const worn = (wear) => ({ wearParts: wear * PARTS_PER_WEAR });

test.each([
  [1, 10, 5],
  [2, 9, 4],
  [25, 9, 4],
  [26, 11, 6],
  [27, 13, 8],
  [80, 100, 100],
])('shot %i bursts on %i%% with a green crew and %i%% with an experienced one', (shot, green, experienced) => {
  const spec = bookSpec('culverin', { proven: shot > 1, shotsSinceService: shot - 1 });
  expect([burstChance(spec, GREEN).value, burstChance(spec, EXPERIENCED).value]).toEqual([green, experienced]);
});

test('35.7% of new guns survive 25 shots with an experienced crew, and 9.4% with a green one', () => {
  expect(survivalChance(bookSpec('saker'), EXPERIENCED, 25)).toBeCloseTo(0.357, 3);
  expect(survivalChance(bookSpec('saker'), GREEN, 25)).toBeCloseTo(0.094, 3);
});

test.each([
  ['arquebus', {}, {}, {}, 10],
  ['dragon', { shotsSinceService: 40 }, {}, {}, 0],
  ['dragon', built({ metal: 'steel' }), {}, {}, 0],
  ['dragon', worn(72), {}, {}, 5],
  ['derringer', {}, {}, {}, 0],
  ['dragon', {}, { 'burst.smallArms': 'all' }, {}, 10],
  ['caliver', {}, { 'burst.smallArms': 'none' }, {}, 0],
  ['handgun', {}, { 'burst.smallArms': 'none' }, {}, 10],
  ['greek-fire', {}, {}, {}, 0],
  ['saker', built({ metal: 'latten', loading: 'breech' }), {}, {}, 14],
  ['saker', { ...built({ metal: 'guessed' }), alloy: { roll: 1, found: false } }, {}, {}, 14],
  ['saker', { traits: [{ kind: 'airHole', found: false }] }, {}, {}, 13],
  ['saker', { ...built({ metal: 'gunmetal' }), proven: true }, PRESET_VALUES.gentle, {}, 1],
  ['saker', {}, {}, { charge: 'double', powder: 'fine', shot: 'hollow' }, 47],
  ['saker', {}, {}, { charge: 'heavy', powder: 'coarse' }, 19],
  ['dragon', {}, {}, { fit: 'oversize' }, 100],
  ['saker', {}, {}, { shot: 'heated', clayWad: false }, 100],
  ['saker', { overrides: { burst: 0 } }, {}, {}, 0],
])('%#: a %s’s chance of bursting', (id, facts, values, load, percent) => {
  expect(burstChance(bookSpec(id, facts, values), GREEN, { ...USUAL_LOAD, ...load }).value).toBe(percent);
});

test('player characters never master artillery, under the fussy rule', () => {
  const hands = { experienced: true, playerCharacters: true };
  expect(burstChance(bookSpec('saker'), hands).value).toBe(5);
  expect(burstChance(bookSpec('saker', {}, PRESET_VALUES.fussy), hands).value).toBe(15);
  expect(burstChance(bookSpec('caliver', {}, PRESET_VALUES.fussy), hands).value).toBe(5);
});

test('the chance is the sum of its terms, and stays from 1 to 100', () => {
  const cases = fc.record({ base: fc.nat(100), shots: fc.nat(200), wear: fc.nat(100), experienced: fc.boolean() });
  fc.assert(
    fc.property(cases, ({ base, shots, wear, experienced }) => {
      const spec = bookSpec('falcon', { ...worn(wear), shotsSinceService: shots }, { 'burst.base': base });
      const { value, terms } = burstChance(spec, { experienced });
      return value >= 1 && value <= 100 && value === terms.reduce((sum, term) => sum + term.value, 0);
    }),
    { seed: 1 },
  );
});

test.each([
  ['caliver', 0, 5, 60],
  ['dragon', 0, 8, 10],
  ['flintlock-pistol', 0, 15, 40],
  ['saker', 0, 0, 25],
  ['shotgun', 0, 0, 0],
])('a %s misfires on %i%% dry, %i%% dry and fussy, and %i%% in rain', (id, ...chances) => {
  const fussy = bookSpec(id, {}, PRESET_VALUES.fussy);
  expect(
    [misfireChance(bookSpec(id)), misfireChance(fussy), misfireChance(fussy, true)].map(({ value }) => value),
  ).toEqual(chances);
});

test('damp powder, wear, flaws and fouling add to misfires', () => {
  const facts = { ...worn(40), traits: [{ kind: 'weakSpring', found: false }], shotsSinceCleaning: 8 };
  expect(misfireChance(bookSpec('dragon', facts), false, { ...USUAL_LOAD, damp: true }).value).toBe(55);
  expect(misfireChance(bookSpec('dragon', facts, { 'fussy.fouling': true })).value).toBe(19);
  expect(
    misfireChance(bookSpec('dragon', { ...facts, ...built({ stock: 'curved' }) }, { 'fussy.fouling': true })).value,
  ).toBe(17);
});
