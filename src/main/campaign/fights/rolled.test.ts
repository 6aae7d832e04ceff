import { expect, test } from 'vitest';
import { askText } from '../../../shared/rolls';
import { lastDice, skirmishOf } from './testing';

async function typed(f, text, gun = 0) {
  const { gunId, asks } = await f.row('Wren', gun);
  return { rolled: { [gunId]: { text, asked: askText(asks) } } };
}

const armed = (guns, foes = 'bandit, hp 50') => skirmishOf([{ name: 'Wren', guns }], foes);

test('every die that could spoil a player’s shot is asked of her, in order', async () => {
  const f = await armed(['arquebus']);
  await f.call('fights.set', { rain: true });
  expect(askText((await f.row('Wren')).asks)).toBe('d100 misfire, d100 burst, d20 to hit, d10 damage');
  await f.call('fights.fire', await typed(f, '99 50 20 7'));
  expect((await f.who('Bandit')).left).toBe(43);
  expect((await lastDice(f.app)).map((die) => die.typed)).toEqual([true, true, true, true]);
});

test('she fires as many shots as she rolled, and each keeps its own damage', async () => {
  const f = await armed(['single-action-revolver']);
  await f.call('fights.fire', await typed(f, '1 8, 20 2'));
  expect((await f.who('Bandit')).left).toBe(50 - 2 - 3);
  await f.end();
  expect((await f.row('Wren')).state).toBe('Loaded, 4 of 6');
});

test('her dice are refused once the target needs others, and nothing is fired', async () => {
  const f = await armed(['flintlock-musket'], 'bandit; ogre');
  const input = await typed(f, '20 12');
  const { gunId } = await f.row('Wren');
  await f.call('fights.order', { gunIds: [gunId], targetId: (await f.who('Ogre')).id });
  await expect(f.call('fights.fire', input)).rejects.toMatchObject({
    message: 'Wren now needs other dice than were typed: d20 to hit, d10 damage.',
    field: `rolled.${gunId}`,
  });
  expect((await f.row('Wren')).state).toBe('Loaded');
});

test('she fires the gun that she rolled for, and a die can still be changed afterwards', async () => {
  const f = await armed(['flintlock-pistol', 'flintlock-pistol']);
  const { gunId } = await f.row('Wren', 1);
  expect(await f.call('fights.fire', await typed(f, '20 6', 1))).toEqual({ gunIds: [gunId] });
  await f.app.call('history.amend', { dice: { [`${gunId}/damage/0`]: 2 } });
  expect((await f.who('Bandit')).left).toBe(48);
});

test('a shot from the armory takes them the same way, and is ranged in for the next', async () => {
  const { app } = await armed([]);
  const [gunId] = (await app.call('guns.add', { patternId: 'saker' })).ids;
  const input = { gunId, target: { kind: 'structure', size: 'wall' } };
  const rolled = { text: '50 7', asked: askText((await app.call('shots.preview', input)).asks) };
  expect(await app.call('shots.fire', { ...input, rolled })).toMatchObject({
    secret: 'Saker hits: 2 points.',
    rangedIn: true,
  });
});

test('dice that will not do for one man of a troop name his row', async () => {
  const f = await armed(['flintlock-musket'], '3 bandits, arquebus');
  const [, gunId] = (await f.who('Bandits')).gunIds;
  await expect(f.call('fights.fire', { rolled: { [gunId]: { text: '20', asked: 'd20' } } })).rejects.toThrow(
    'Bandits 2 now needs other dice',
  );
});
