import { expect, test } from 'vitest';
import { testApp } from '../testing';
import { numberNeeded } from './hitting';
import { breathSave, moraleScore } from './people';
import { BOOK_RULES } from './rulebook/rules';

const monster = (hitDice) => ({ characterClass: 'fighter', level: 0, hitDice });
const each = (table, valueOf) => Object.fromEntries(Object.keys(table).map((key) => [key, valueOf(key)]));

test('the attack by hit dice, against AC 10', () => {
  // prettier-ignore
  const table = {
    '1/2': 11, '1-2': 11, '1-1': 10, 1: 9, '1+1': 8, '1+3': 8, '1+4': 6, 2: 6, 3: 6, '3+3': 6, '3+4': 5, 4: 5, 5: 5, 6: 3, 7: 3,
    8: 2, 9: 2, 10: 0, 11: 0, 12: -1, 13: -1, 14: -2, 15: -2, '15+4': -3, 16: -3, 40: -3,
  };
  expect(each(table, (dice) => numberNeeded(BOOK_RULES, monster(dice), [{ value: -10 }]).value)).toEqual(table);
});

test.each([
  ['fighter', { 0: 20, 1: 17, 2: 17, 3: 16, 5: 13, 7: 12, 9: 9, 11: 8, 13: 5, 15: 4, 30: 4 }],
  ['cleric', { 0: 16, 1: 16, 3: 16, 4: 15, 7: 13, 10: 12, 13: 11, 16: 10, 19: 8 }],
  ['druid', { 4: 15 }],
  ['thief', { 1: 16, 4: 16, 5: 15, 9: 14, 13: 13, 17: 12, 21: 11 }],
  ['assassin', { 9: 14 }],
  ['magicUser', { 1: 15, 5: 15, 6: 13, 11: 11, 16: 9, 21: 7 }],
])('a %s’s save against breath', (characterClass, table) => {
  expect(each(table, (level) => breathSave(BOOK_RULES, { characterClass, level: Number(level) }).value)).toEqual(table);
});

test('a monster saves as a fighter, a level higher for each 4 bonus points or part', () => {
  const table = { '1/2': 20, '1-1': 20, 1: 17, '1+1': 17, '2+1': 16, 4: 16, '4+1': 13, '5+4': 13, '5+5': 12, '8+1': 9 };
  expect(each(table, (dice) => breathSave(BOOK_RULES, monster(dice)).value)).toEqual(table);
});

test('the morale score', () => {
  const table = { '1/2': 50, '1-1': 50, 1: 50, '1+1': 51, '4+1': 66, '8+1': 86 };
  expect(each(table, (dice) => moraleScore(BOOK_RULES, monster(dice)).value)).toEqual(table);
  expect([0, 1, 5].map((level) => moraleScore(BOOK_RULES, { characterClass: 'fighter', level }).value)).toEqual([
    50, 50, 70,
  ]);
});

test('odds.hit takes one way of attacking, and only a THAC0 has no repeating 20s', async () => {
  const { call } = await testApp();
  const needed = async (input) => (await call('odds.hit', { armorClass: -3, ...input })).needed;
  expect(await needed({ hitDice: '4 + 1' })).toBe(18);
  expect(await needed({ hitDice: 1 })).toBe(20);
  expect(await needed({ characterClass: 'thief', level: 1 })).toBe(20);
  expect(await needed({ thac0: 21 })).toBe(24);
  for (const input of [{}, { thac0: 19, hitDice: '2' }, { hitDice: 'many' }])
    await expect(needed(input)).rejects.toMatchObject({ code: 'bad-input' });
});

test('a holder shoots by THAC0 or hit dice', async () => {
  const { call } = await testApp();
  const { id } = await call('people.add', { name: 'Ogre', hitDice: '4+1', patternIds: ['caliver'] });
  const [gunId] = (await call('guns.add', { patternId: 'caliver', holder: 'Ogre' })).ids;
  const face = async () => (await call('shots.preview', { gunId, target: { armorClass: 5 } })).attack.face;
  expect(await face()).toBe(10);
  await call('people.edit', { id, thac0: 12 });
  expect(await face()).toBe(7);
});

test('rest heals 1 a day, but not on the road, nor the dead, and the players read only of their own', async () => {
  const { call } = await testApp();
  await call('people.add', { name: 'Ann', playerCharacter: true, hitPoints: 12, wounds: 5 });
  await call('people.add', { name: 'Baron', hitPoints: 12, wounds: 2 });
  await call('people.add', { name: 'Cole', playerCharacter: true, hitPoints: 12, wounds: 22 });
  const left = async () => (await call('people.list')).map((person) => person.left);
  await call('time.pass', { days: 3, travelling: true });
  expect(await left()).toEqual([7, 10, -10]);
  await call('time.pass', { days: 3 });
  expect(await left()).toEqual([10, 12, -10]);
  const log = JSON.stringify(await call('log.page', {}));
  expect([log.includes('Ann healed 3 hit points'), log.includes('Baron')]).toEqual([true, false]);
});

test('hit points now are set directly, within what they have when whole', async () => {
  const { call } = await testApp();
  const { id } = await call('people.add', { name: 'Ann' });
  await expect(call('people.edit', { id, left: 3 })).rejects.toMatchObject({ field: 'left' });
  await call('people.edit', { id, hitPoints: 12, left: -2 });
  await expect(call('people.edit', { id, left: 13 })).rejects.toMatchObject({ field: 'left' });
  expect(await call('people.list')).toMatchObject([{ wounds: 14, left: -2 }]);
  await call('people.edit', { id, hitPoints: 3 });
  expect(await call('people.list')).toMatchObject([{ left: -2, dead: false }]);
});
