import { expect, test } from 'vitest';
import { testApp } from '../testing';

const heldBy = async ({ call }) =>
  (await call('people.party', {})).map(({ held }) => held.map(({ name, proficient }) => [name, proficient]));

test('a character is entered with her guns in one step', async () => {
  const app = await testApp();
  await app.call('people.add', {
    name: 'Wren',
    playerCharacter: true,
    give: 'a brace of Pistols, cap and ball revolver; caliver +1 and dragon',
  });
  expect(await heldBy(app)).toEqual([
    ['Flintlock pistol 1', 'Flintlock pistol 2', 'Cap and ball revolver', 'Caliver', 'Dragon'].map((name) => [
      name,
      true,
    ]),
  ]);
  expect(app.library.campaign.guns.all().map(({ enchantment }) => enchantment)).toEqual([0, 0, 0, 1, 0]);
  await app.call('history.undo');
  expect([await app.call('people.list'), await app.call('guns.list')]).toEqual([[], []]);
});

test('a pattern’s name makes a new gun, and a gun’s name hands that one over', async () => {
  const app = await testApp();
  await app.call('guns.add', { patternId: 'caliver', holder: 'Baron' });
  await app.call('guns.add', { patternId: 'dragon', name: 'Thunder, and Lightning' });
  const { id } = await app.call('people.add', { name: 'Wren', playerCharacter: true, give: 'caliver' });
  await app.call('people.edit', { id, give: 'thunder, and lightning' });
  expect(await heldBy(app)).toEqual([
    [
      ['Thunder, and Lightning', false],
      ['Caliver 2', true],
    ],
  ]);
  expect(await app.call('people.list')).toMatchObject([{ name: 'Baron', guns: 1 }, { guns: 2 }]);
});

test.each(['pistol, zorgle', '500 pistols', '0 pistols'])('%j gives nothing, and adds no one', async (give) => {
  const { call } = await testApp();
  await expect(call('people.add', { name: 'Wren', give })).rejects.toMatchObject({ field: 'give' });
  expect([await call('people.list'), await call('guns.list')]).toEqual([[], []]);
});

test('a town watch is armed in one line, with its shots', async () => {
  const { call, library } = await testApp();
  const { foes } = await call('encounters.preset', { force: 'watch', size: 20 });
  expect(foes).toBe(
    '17 watchmen, caliver, 6 shots; 2 sergeants, flintlock pistol, 6 shots; captain, 2 flintlock pistols, 6 shots',
  );
  const { ids } = await call('encounters.arm', { foes, holder: 'Town watch', place: 'Karsk' });
  const guns = ids.map((id) => library.campaign.guns.get(id));
  expect(new Set(guns.map(({ name }) => name)).size).toBe(21);
  expect(guns).toMatchObject(Array(21).fill({ status: 'held', carried: 6, place: 'Karsk' }));
  expect(await call('people.list')).toMatchObject([
    { name: 'Town watch', guns: 21, patternIds: ['caliver', 'flintlock-pistol'] },
  ]);
  await expect(call('encounters.arm', { foes: '3 ogres', holder: 'Ogres' })).rejects.toMatchObject({ field: 'foes' });

  const alone = await call('encounters.arm', { foes: '2 harbour guards, caliver; sergeant, dragon' });
  const holders = alone.ids.map((id) => library.campaign.people.get(library.campaign.guns.get(id).holderId).name);
  expect(holders).toEqual(Array(3).fill('Harbour guards'));
});
