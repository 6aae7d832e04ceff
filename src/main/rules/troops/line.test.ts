import { expect, test } from 'vitest';
import { FORCE } from '../../../shared/contract/encounters';
import { capital } from '../../../shared/format';
import { sumOf } from '../../../shared/lists';
import { ERAS } from '../../../shared/terms';
import { skirmishOf } from '../../campaign/fights/testing';
import { testApp } from '../../testing';
import { BOOK_PATTERNS } from '../patterns/catalog';
import { patternFinder } from '../patterns/everyday-names';
import { BOOK_RULES, rulesFrom } from '../rulebook/rules';
import { forceLine } from './forces';
import { readLine } from './line';

const read = (line, values = {}) => readLine(line, rulesFrom(values), BOOK_PATTERNS);
const brief = ({ groups, problems }) => [
  ...groups.map(({ count, name, guns }) =>
    [count, capital(name), ...guns.map((gun) => `${gun.count} ${gun.patternId}`)].join(' '),
  ),
  ...problems,
];

test.each([
  '6 bandits, arquebus; captain, 2 flintlock pistols',
  '  6 BANDITS ,ARQUEBUSES ;; Captain , two Flintlock Pistols;',
  'six bandits with harquebuses and a captain with a brace of pistols.',
  '6 bandits (arquebus), captain (2x pistol, flintlock)',
  '6 bandits — arquebus; captain – two flintlock pistols',
  '6 bandits w/ arquebuses; Captain: 2 pistols',
  'bandits x6, arquebus each, swords\n1 captain 2 pistols',
  '6 bandits armed with 6 matchlocks, led by the captain, pistol ×2',
])('%j is the ambush', (line) => {
  expect(brief(read(line))).toEqual(['6 Bandits 1 arquebus', '1 Captain 2 flintlock-pistol']);
});

test.each([
  ['bandit', 8, 12, '1d6', 0, null, 'man', 20, 50],
  ['pirates', 8, 12, '1d6', 0, null, 'man', 20, 50],
  ['men-at-arms', 7, 12, '1d4+3', 0, null, 'man', 20, 50],
  ['watchmen', 7, 12, '1d4+3', 0, null, 'man', 20, 50],
  ['sergeant', 5, 9, '1d10', 1, null, 'man', 17, 50],
  ['captain of the guard', 4, 9, '5d10', 5, null, 'man', 13, 70],
  ['goblins', 6, 6, '1d7', 0, '1-1', 'small', 20, 50],
  ['orc guards', 6, 9, '1d8', 0, '1', 'man', 17, 50],
  ['hobgoblin', 5, 9, '1d8+1', 0, '1+1', 'man', 17, 51],
  ['ogre', 5, 9, '4d8+1', 0, '4+1', 'giant', 13, 66],
  ['hill giants', 4, 12, '8d8+1', 0, '8+1', 'giant', 9, 86],
  ['light warhorse', 7, 24, '2d8', 0, '2', 'horse', 17, 55],
  ['medium war horses', 7, 18, '2d8+2', 0, '2+2', 'horse', 16, 57],
])('%s are stock troops', (line, ...cells) => {
  const [{ armorClass, move, hitPoints, attack, size, small, save, morale }] = read(line).groups;
  expect([armorClass, move, hitPoints, attack.level, attack.hitDice, small ? 'small' : size, save, morale]).toEqual(
    cells,
  );
});

test.each([
  [
    '3 gnolls AC 5 hp 12 HD 2',
    { name: 'gnolls', count: 3, armorClass: 5, hitPoints: 12, attack: { hitDice: '2' }, assumed: false },
  ],
  ['3 gnolls, 2 HD, ac: -1, move 9"', { hitPoints: '2d8', armorClass: -1, move: 9, morale: 55 }],
  ['troll, HD 6 + 6, large', { hitPoints: '6d8+6', size: 'giant', save: 12 }],
  ['bandit, 4-7 hp 2 pistols', { hitPoints: '1d4+3', guns: [{ count: 2 }] }],
  [
    'Mad Meg, THAC0 14, save 9, morale 90, leader',
    { name: 'Mad Meg', attack: { thac0: 14 }, save: 9, morale: 90, leader: true },
  ],
  [
    '5th level wizard, dragon',
    { attack: { characterClass: 'magicUser', level: 5 }, hitPoints: '5d4', guns: [{ patternId: 'dragon' }] },
  ],
  ['Rusk, thief level 9', { name: 'Rusk', attack: { characterClass: 'thief', level: 9 }, save: 14 }],
  ['red dragon, HD 10', { name: 'red dragon', guns: [] }],
  ['dragon, HD 10', { name: 'dragon', guns: [] }],
  ['40 arquebusiers in close order', { count: 40, armorClass: 7, closeOrder: true, guns: [{ patternId: 'arquebus' }] }],
  ['12 muskets', { name: 'soldiers', count: 12, guns: [{ patternId: 'flintlock-musket', count: 1 }] }],
  [
    '2 hidden snipers, caliver +1, 4 shots, 75% cover',
    { name: 'snipers', hidden: true, shots: 4, cover: 'threeQuarters', assumed: true, guns: [{ enchantment: 1 }] },
  ],
  ['outlaw with a cap and ball revolver', { guns: [{ patternId: 'cap-and-ball-revolver' }] }],
  ['4 pirates, 4 sakers', { count: 4, guns: [{ patternId: 'saker', count: 4 }] }],
  ['basilisk, HD 6+1', { name: 'basilisk', guns: [] }],
  ['Baron Karsk, fighter 9 hp 61', { name: 'Baron Karsk', hitPoints: 61, attack: { level: 9 } }],
  ['Zed (MU7), AC: 9', { name: 'Zed', armorClass: 9, attack: { characterClass: 'magicUser', level: 7 } }],
  ['thief 5, pistol', { name: 'thief', hitPoints: '5d6' }],
  ['fighter 9 hp', { hitPoints: 9, attack: { level: 1 } }],
  ['wizard 2 pistols', { attack: { level: 1 }, guns: [{ count: 2 }] }],
  ['1,000 orcs', { count: 1000 }],
  ...['MU 7', 'mu7', 'M-U 7', 'magic user 7', 'Zed, MU 7.', 'Zed MU 7 AC 9', 'Zed (AC 9; MU 7)'].map((line) => [
    line,
    { count: 1, hitPoints: '7d4', attack: { characterClass: 'magicUser', level: 7 } },
  ]),
  ['F3', { name: 'fighter', attack: { level: 3 } }],
  ['C 5, pistol', { name: 'cleric', attack: { characterClass: 'cleric', level: 5 }, guns: [{ count: 1 }] }],
  ['2 T4 with pistols', { name: 'thieves', count: 2, attack: { characterClass: 'thief', level: 4 } }],
  ['6 bandits (F3), arquebus', { count: 6, hitPoints: '3d10', guns: [{ patternId: 'arquebus' }] }],
  ['6 bandits, thief 4', { count: 6, attack: { characterClass: 'thief', level: 4 } }],
  ['captain AC 4 F5', { name: 'captain', armorClass: 4, attack: { level: 5 } }],
  ['Mr T 2 pistols', { name: 'Mr T', guns: [{ count: 2 }] }],
  ...[
    '3 orcs, hp 3,4,5',
    '3 orcs (AC 6; hp: 3, 4 and 5)',
    '3 orcs, 3, 4, 5 hp',
    'orcs hp 3/4/5',
    '3 orcs hp 3,4,5 AC 6',
  ].map((line) => [line, { count: 3, hitPoints: [3, 4, 5] }]),
  ['2 orcs, hp 6, 5, 2 pistols', { hitPoints: [6, 5], guns: [{ count: 2 }] }],
  ['2 orcs, hp 6, 2 pistols', { hitPoints: 6, guns: [{ count: 2 }] }],
  ['2 orcs, AC 7, 4 hp', { hitPoints: 4, armorClass: 7 }],
  ['2 giants, hp 95,110', { hitPoints: [95, 110] }],
  ['titan, hp 1,200', { hitPoints: 1200 }],
  ['dragon', { name: 'dragon', guns: [], assumed: true }],
  ['2 basilisks, AC 4', { name: 'basilisks', count: 2, guns: [] }],
  ['captain with a pistol and a dragon', { guns: [{ patternId: 'flintlock-pistol' }, { patternId: 'dragon' }] }],
  ...Object.entries({ unarmored: 10, leather: 8, 'studded leather': 7, 'chain mail and shield': 4, plate: 3 }).map(
    ([worn, armorClass]) => [`soldier, ${worn}`, { armorClass }],
  ),
])('%s', (line, group) => {
  expect(read(line)).toMatchObject({ groups: [group], problems: [] });
});

test.each([
  ['6 bandits, zorgle', '“zorgle”'],
  ['6 bandits, AC 14', 'switch between descending and ascending'],
  ['6 bandits, hp 0', '“hp 0”'],
  ['6 bandits, HD 0', '“HD 0”'],
  ['6 bandits, hp 3,4,5', '3 hit points are listed for 6'],
  ['2 bandits, hp 3, 0', 'runs from 1'],
  ['0 bandits', 'from 1 to 1,000'],
  ['5000 bandits', 'from 1 to 1,000'],
  ['bandit, 99 pistols', 'from 1 to 10 guns'],
  ['2 sakers', 'Say whose'],
  ['2d6 bandits, arquebus', 'roll how many'],
  ['6 bandits, 3 with arquebus', 'a group of their own'],
  ['AC 7', 'names no one'],
  ['6', 'Say what'],
])('%s is named as a problem', (line, words) => {
  expect(read(line).problems).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['6 orcs led by a dragon', '1 Dragon'],
  ['6 orcs and MU 7', '1 Magic-user'],
  ['6 orcs, F1, led by C 5', '1 Cleric'],
  ['6 orcs, 2 F3', '2 Fighters'],
])('%s is two groups', (line, other) => {
  expect(brief(read(line))).toEqual(['6 Orcs', other]);
});

test('listed hit points are shown as they were understood, and go to each of the troop in turn', async () => {
  const f = await skirmishOf([{ name: 'Wren' }], '3 orcs, hp 3,4,5');
  expect((await f.who('Orcs')).members.map(({ left }) => left)).toEqual([3, 4, 5]);
  expect((await f.app.call('encounters.preview', { foes: '2 orcs, hp 3,4' })).groups[0].figures).toContain('3, 4 hp');
});

test('armor class is typed as the campaign has it', () => {
  expect(
    ['osric', 'ose'].map((scale) => read('orc, AC 14', { 'tracking.armorScale': scale }).groups[0].armorClass),
  ).toEqual([6, 5]);
});

test('everyday names find their patterns', () => {
  const find = patternFinder(BOOK_PATTERNS, BOOK_RULES);
  // prettier-ignore
  const names = {
    Musket: 'flintlock-musket', 'Wheellock pistol': 'dragon', 'Wheel-lock': 'dragon', Handgonne: 'handgun', Sakers: 'saker',
    Culverine: 'culverin', Colverin: 'culverin', 'Demi cannon': 'demi-cannon', Blunderbus: 'blunderbuss', Blunderbusses: 'blunderbuss',
    'Pistol, flintlock': 'flintlock-pistol', Rifles: 'army-rifle', 'Caliver +1': 'caliver', Caviler: 'caliver', Crossbow: undefined, '': undefined,
  };
  expect(Object.keys(names).map((name) => find(name)?.pattern.id)).toEqual(Object.values(names));
  expect(
    BOOK_PATTERNS.filter(
      (pattern) => find(pattern.name).pattern !== pattern || find(`${pattern.name}s`).pattern !== pattern,
    ),
  ).toEqual([]);
  expect(patternFinder(BOOK_PATTERNS, rulesFrom({ 'limits.ceiling': 'wheel-lock' }))('pistol').pattern.id).toBe(
    'dragon',
  );
});

test('a preset of any size, in any era, is that many armed men with their powder', () => {
  for (const force of Object.keys(FORCE))
    for (const era of ERAS) {
      const rules = rulesFrom({ 'limits.ceiling': era });
      for (const size of [1, 2, 3, 7, 20, 1000]) {
        const { groups, problems } = readLine(forceLine(force, size, rules, BOOK_PATTERNS), rules, BOOK_PATTERNS);
        expect([problems, sumOf(groups, ({ count }) => count)]).toEqual([[], size]);
        expect(groups.filter(({ guns, shots, assumed }) => guns.length !== 1 || !shots || assumed)).toEqual([]);
      }
    }
});

test('an encounter is saved, changed and removed, and one that cannot be read is not saved', async () => {
  const { call } = await testApp();
  const { id } = await call('encounters.save', { foes: '6 bandits, arquebus', yards: 60 });
  await call('encounters.save', { id, foes: '7 bandits, arquebus', yards: 40 });
  await expect(call('encounters.save', { foes: 'orc, zorgle', yards: 9 })).rejects.toMatchObject({ field: 'foes' });
  expect(await call('encounters.list')).toMatchObject([
    { id, name: 'Bandits', foes: '7 bandits, arquebus', yards: 40 },
  ]);
  await call('encounters.remove', { id });
  expect(await call('encounters.list')).toEqual([]);
});
