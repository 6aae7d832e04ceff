import { expect, test } from 'vitest';
import { USUAL_LOAD } from '../../shared/model/load';
import { artilleryAttack, faceNeeded, hitChance, reach, smallArmAttack } from './hitting';
import { STANDARD_CHOICES } from './gun-spec';
import { bookSpec } from './testing';
import { PARTS_PER_WEAR } from './wear';

function face({ id = 'caliver', facts = {}, values = {}, load = {}, ...given }) {
  const shooter = { characterClass: 'fighter', level: 1, missileAdjustment: 0, proficient: true, ...given };
  const aim = { armorClass: 5, band: 'short', cover: 'none', fromParapet: false, ...given };
  return faceNeeded(smallArmAttack(bookSpec(id, facts, values), shooter, aim, { ...USUAL_LOAD, ...load }));
}

test.each([
  ['fighter', { 0: 11, 1: 10, 2: 10, 3: 8, 5: 6, 7: 4, 9: 2, 11: 0, 13: -2, 15: -4, 17: -6, 30: -6 }],
  ['cleric', { 0: 10, 3: 10, 4: 8, 7: 6, 10: 4, 13: 2, 16: 0, 19: -1 }],
  ['monk', { 4: 8 }],
  ['druid', { 7: 6 }],
  ['thief', { 1: 11, 5: 9, 9: 6, 13: 4, 17: 2, 21: 0 }],
  ['assassin', { 5: 9 }],
  ['magicUser', { 1: 11, 6: 9, 11: 6, 16: 3, 21: 1 }],
])('a %s against AC 10, by level', (characterClass, byLevel) => {
  const faces = Object.keys(byLevel).map((level) => face({ characterClass, level: Number(level), armorClass: 10 }));
  expect(faces).toEqual(Object.values(byLevel));
});

test('20 is needed six times before 21', () => {
  expect([1, 0, -1, -5, -6, -10].map((armorClass) => face({ armorClass }))).toEqual([19, 20, 20, 20, 21, 25]);
});

test.each([
  [{}, 15],
  [{ band: 'medium' }, 17],
  [{ band: 'long' }, 20],
  [{ proficient: false }, 17],
  [{ proficient: false, characterClass: 'magicUser' }, 21],
  [{ missileAdjustment: 2, facts: { enchantment: 1 } }, 12],
  ...Object.entries({ assassin: 18, cleric: 18, thief: 19, monk: 18, druid: 19 }).map(([characterClass, needed]) => [
    { proficient: false, characterClass },
    needed,
  ]),
  [{ cover: 'quarter' }, 17],
  [{ cover: 'threeQuarters', armorClass: 10 }, 17],
  [{ cover: 'nineTenths', armorClass: 10, level: 3 }, 18],
  [{ cover: 'half' }, 19],
  [{ cover: 'nineTenths' }, 20],
  [{ armorClass: 2, values: { 'aim.pierce': true } }, 14],
  [{ armorClass: 2, band: 'medium', values: { 'aim.pierce': true } }, 20],
  [{ id: 'heavy-musket' }, 16],
  [{ id: 'derringer' }, 15],
  [{ id: 'derringer', values: { 'aim.bandModifier': 'attack' } }, 13],
  [{ fromParapet: true, facts: { choices: { ...STANDARD_CHOICES, stock: 'hooked' } } }, 14],
  [{ facts: { wearParts: 80 * PARTS_PER_WEAR, traits: [{ kind: 'crookedBore', found: false }] } }, 18],
  [{ facts: { shotsSinceCleaning: 12 }, values: { 'fussy.fouling': true } }, 17],
  [{ load: { fit: 'undersize' } }, 19],
  [{ load: { shot: 'pellets' } }, 13],
  [{ id: 'blunderbuss', load: { shot: 'pellets' } }, 15],
  [{ load: { shot: 'bolt' } }, 17],
])('a small arm with %j hits on %i', (given, needed) => {
  expect(face(given)).toBe(needed);
});

test.each([
  [0, 'still', 'wall', false, 7],
  [0, 'still', 'wall', true, 3],
  [3, 'still', 'giant', false, 9],
  [0, 'slow', 'horse', true, 16],
  [0, 'moderate', 'building', false, 15],
  [0, 'fast', 'man', false, 23],
])('a level %i chief, at a %s %s, ranged in %s, hits on %i', (level, movement, size, rangedIn, needed) => {
  expect(faceNeeded(artilleryAttack(bookSpec('culverin'), level, { movement, size, rangedIn }))).toBe(needed);
});

test('a natural 1 or 20 is not special', () => {
  const chance = (level, movement, size) =>
    hitChance(artilleryAttack(bookSpec('culverin'), level, { movement, size, rangedIn: true }));
  expect([chance(9, 'still', 'wall'), chance(0, 'fast', 'man')]).toEqual([1, 0]);
});

test.each([
  ['culverin', { 299: 'too-near', 300: 'long', 2600: 'long', 2601: 'too-far' }],
  ['dragon', { 10: 'short', 25: 'medium', 26: 'long', 41: 'too-far' }],
  ['handgun', { 17: 'short', 33: 'medium', 50: 'long', 51: 'too-far' }],
])('a %s’s reach, by yards', (id, byYards) => {
  expect(Object.keys(byYards).map((yards) => reach(bookSpec(id), Number(yards)))).toEqual(Object.values(byYards));
});

test('a game inch is ten feet indoors', () => {
  expect(reach(bookSpec('caliver'), 20, USUAL_LOAD, true)).toBe('medium');
});
