import { describe, expect, test, vi } from 'vitest';
import { Dice } from '../../rules/dice';
import { testApp } from '../../testing';

async function twoTroops() {
  const { call, data } = await testApp();
  await call('people.add', { name: 'Odo', playerCharacter: true, hitPoints: 40 });
  const { id } = await call('fights.skirmish', { foes: '30 bandits, arquebus', yards: 40 });
  await call('fights.reinforce', { id, line: '30 soldiers, caliver', foe: false });
  const rows = async () => (await call('fights.get', { id })).rows;
  const outcome = async () => ({ ...(await data()), header: null });
  return { call, id, rows, outcome };
}

describe('a volley that was foreseen', () => {
  test.each([
    ['all', 60],
    ['chosen', 30],
  ])('changes nothing until it is fired by %s, and then rolls nothing more', async (who, guns) => {
    const { call, id, rows, outcome } = await twoTroops();
    const before = await outcome();
    const volleys = { all: { id }, chosen: { id, combatantIds: [(await rows())[0].combatantId] } };
    for (const volley of Object.values(volleys)) await call('fights.foresee', volley);
    expect(await outcome()).toEqual(before);
    const roll = vi.spyOn(Dice.prototype, 'roll');
    expect((await call('fights.fire', volleys[who])).gunIds).toHaveLength(guns);
    expect(roll).not.toHaveBeenCalled();
    roll.mockRestore();
  });

  test.each([
    ['nothing comes between', ({ call, id }) => call('fights.fire', { id })],
    [
      'it begins to rain',
      ({ call, id }) => call('fights.set', { id, rain: true }).then(() => call('fights.fire', { id })),
    ],
    ['the soldiers are undone', ({ call, id }) => call('history.undo').then(() => call('fights.fire', { id }))],
    [
      'the DM calls a burst',
      async ({ call, id, rows }) =>
        call('fights.fire', { id, calls: { [(await rows())[0].gunId]: { firing: 'burst' } } }),
    ],
    [
      'it is fired, undone and fired again',
      async ({ call, id }) => {
        for (const name of ['fights.fire', 'history.undo', 'fights.fire'])
          await call(name, name === 'history.undo' ? {} : { id });
      },
    ],
  ])('is the volley that it would have been, and is undone alike, when %s', async (_, play) => {
    const [plain, foreseen] = [await twoTroops(), await twoTroops()];
    await foreseen.call('fights.foresee', { id: foreseen.id });
    for (const step of [play, ({ call }) => call('history.undo')]) {
      await step(plain);
      await step(foreseen);
      expect(await foreseen.outcome()).toEqual(await plain.outcome());
    }
  });
});

test('each of a troop has his own row, however like the next he is', async () => {
  const { call, id, rows } = await twoTroops();
  const [first, second, third] = await rows();
  await call('fights.order', { id, gunIds: [second.gunId], modifier: 3 });
  await call('fights.fire', { id, gunId: third.gunId, calls: { [third.gunId]: { firing: 'safe' } } });
  const now = await rows();
  const rowOf = ({ gunId }) => now.find((row) => row.gunId === gunId);
  expect(rowOf(second).attack.face).toBe(rowOf(first).attack.face - 3);
  expect([first, third].map(rowOf)).toMatchObject([
    { standing: 'ready', shotsSinceService: 0 },
    { standing: 'waiting', shotsSinceService: 1 },
  ]);
  for (const own of [(row) => row.name, (row) => row.look.seed, (row) => row.combatantId + row.member]) {
    expect(new Set(now.map(own)).size).toBe(60);
  }
});
