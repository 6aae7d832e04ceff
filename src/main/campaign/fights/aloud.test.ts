import { expect, test } from 'vitest';
import { skirmishOf } from './testing';

const WREN = { name: 'Wren', hitPoints: 900 };
const sentencesOf = (text) => text.split(/(?<=[.!]) /);
const troops = (count, each, from = 0) =>
  Array.from(
    { length: count },
    (_, at) => `${each} ${'bcdfghjklmnpqrstvwxz'[(at + from) % 20]}${at < 20 ? 'e' : 'o'}lves, arquebus, hp 3`,
  ).join('; ');

async function battle(foes, ours) {
  const f = await skirmishOf([WREN], foes);
  await f.call('fights.reinforce', { line: ours, foe: false });
  await f.call('fights.edit', { combatantIds: [(await f.who('Wren')).id], hidden: true });
  return f;
}

test.each([
  ['thirty troops', troops(30, 3), '20 soldiers, caliver'],
  ['thirty troops a side', troops(30, 3), troops(30, 2, 7).replaceAll('lves', 'rcs')],
  ['a hundred a side', '100 bandits, arquebus; captain, 2 pistols', '100 soldiers, caliver'],
])('a volley of %s is four sentences at most, which tell the sides apart', async (_, foes, ours) => {
  const f = await battle(foes, ours);
  const names = (await f.view()).combatants.map(({ name }) => name);
  await f.fire(names, 1);
  const { text } = await f.line();
  expect(sentencesOf(text).length).toBeLessThanOrEqual(4);
  expect(text.split(' ').length).toBeLessThanOrEqual(75);
  expect(text).toMatch(/On your side, the \w+.* hit the \w+/);
  expect(text).toMatch(/On the enemy’s side, the \w+.* hit the \w+/);
});

test('a summary says who hit whom, who missed and who fell', async () => {
  const party = ['Wren', 'Odo', 'Mirt', 'Aldo', 'Bree'].map((name) => ({ name, guns: ['caliver'] }));
  const f = await skirmishOf(party, '6 bandits, hp 1; ogre, hp 90');
  for (const { name } of party) {
    const targetId = (await f.who(name === 'Mirt' ? 'Ogre' : 'Bandits')).id;
    await f.call('fights.order', { gunIds: (await f.who(name)).gunIds, targetId });
  }
  await f.fire(['Wren', 'Odo', 'Mirt']);
  expect((await f.line()).text).toBe(
    'Wren and Odo hit the bandits twice, and Mirt hits the ogre, while Aldo and Bree miss. Two of the bandits fall.',
  );
});

test('a crowd of lone namesakes is not told as one man', async () => {
  const f = await skirmishOf([WREN], Array(9).fill('bandit, arquebus').join('; '));
  await f.fire(['Bandit']);
  expect((await f.line()).text).toBe('The bandit and others hit Wren nine times.');
});

test('namesakes on the two sides are told apart', async () => {
  const f = await battle('3 soldiers, arquebus, hp 50', '2 soldiers, hp 50');
  await f.fire(['Soldiers']);
  expect((await f.line()).text).toMatch(/the enemy’s soldiers.*hitting your soldiers three times/i);
});

test('a name’s own “The” is small within a sentence', async () => {
  const f = await skirmishOf([{ name: 'The Mouser', hitPoints: 90, guns: ['caliver'] }], '2 bandits, arquebus, hp 50');
  await f.app.call('guns.edit', { ids: (await f.who('The Mouser')).gunIds, name: 'The Widow' });
  await f.fire(['Bandits']);
  expect((await f.line()).text).toMatch(/(^|\. )The Mouser [^.]*the Widow/);
  expect((await f.line()).text).toContain('hitting the Mouser twice');
});

test('a charge has its line, which undo takes back with it', async () => {
  const f = await skirmishOf([WREN], '3 orcs; ogre, hidden');
  const combatantIds = [(await f.who('Orcs')).id, (await f.who('Ogre')).id];
  await f.call('fights.engage', { combatantIds, targetId: (await f.who('Wren')).id });
  expect(await f.line()).toMatchObject({ text: 'The orcs and the ogre charge Wren!', secret: '20 yards, into melee.' });
  await f.app.call('history.undo');
  expect(await f.line()).toBeUndefined();
});

test('many troops that panic, or check morale, share a sentence', async () => {
  const f = await skirmishOf(
    [{ ...WREN, guns: ['caliver'] }],
    troops(9, 2).replaceAll('arquebus', 'morale 0, new to guns'),
  );
  const combatantIds = (await f.view()).combatants.flatMap(({ id, foe }) => (foe ? id : []));
  await f.call('fights.morale', {
    combatantIds,
    dice: Object.fromEntries(combatantIds.map((id) => [`${id}/morale/0`, 1])),
  });
  const few = 'the belves, the celves, the delves, the felves and others';
  expect((await f.line()).text).toBe(`T${few.slice(1)} give ground, still fighting.`);
  await f.app.call('rules.set', { key: 'fussy.morale', value: true });
  await f.fire();
  expect(sentencesOf((await f.line()).text).slice(1)).toEqual([`Panic takes hold of ${few}.`]);
});

test('the report calls the other side the enemy', async () => {
  const f = await skirmishOf([WREN], '2 bandits, arquebus');
  await f.fire();
  expect((await f.view()).report.at(-1).label).toBe('The enemy');
});

test('those whom their own guns fell are told apart from those who are shot', async () => {
  const f = await battle('100 bandits, arquebus, hp 1', '100 soldiers, arquebus, hp 1');
  const guns = [(await f.who('Soldiers')).gunIds, (await f.who('Bandits')).gunIds];
  // On each side, twelve hit the foremost and the last three burst.
  const call = (at) => (at >= 97 ? { firing: 'burst' } : { firing: 'safe', aim: at < 12 ? 'hit' : 'miss' });
  await f.call('fights.fire', {
    calls: Object.fromEntries(guns.flatMap((own) => own.map((id, at) => [id, call(at)]))),
  });
  expect(sentencesOf((await f.line()).text).sort()).toEqual([
    'Among the bandits, three weapons burst; the blasts fell three of the bandits.',
    'Among the soldiers, three weapons burst; the blasts fell three of the soldiers.',
    'On the enemy’s side, the bandits hit the soldiers twelve times; twelve of the soldiers fall.',
    'On your side, the soldiers hit the bandits twelve times; twelve of the bandits fall.',
  ]);
});

test('one gun of a hundred that bursts is not told as the only one', async () => {
  const f = await battle('100 bandits, arquebus, hp 1', '100 soldiers, arquebus, hp 1');
  const guns = [(await f.who('Soldiers')).gunIds, (await f.who('Bandits')).gunIds];
  const call = (at) => (at === 99 ? { firing: 'burst' } : { firing: 'safe', aim: at < 12 ? 'hit' : 'miss' });
  await f.call('fights.fire', {
    calls: Object.fromEntries(guns.flatMap((own) => own.map((id, at) => [id, call(at)]))),
  });
  expect((await f.line()).text).toContain('Among the bandits, one weapon bursts;');
});
