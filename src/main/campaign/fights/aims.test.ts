import { describe, expect, test } from 'vitest';
import { fightWith, skirmishOf } from './testing';

const PARTY = [{ name: 'Wren', guns: ['flintlock-pistol'] }, { name: 'Aldo' }];

/** How many of its guns are turned on each, by name. */
async function aimsOf(f, name) {
  const { rows, combatants } = await f.view();
  const { id } = combatants.find((one) => one.name === name);
  const aims = {};
  for (const { targetId } of rows.filter(({ combatantId }) => combatantId === id)) {
    const target = combatants.find((one) => one.id === targetId).name;
    aims[target] = (aims[target] ?? 0) + 1;
  }
  return aims;
}

describe('those who come into a running fight', () => {
  const bandits = async () => {
    const f = await skirmishOf(PARTY, '6 bandits, arquebus');
    await f.fire();
    return { ...f, help: (more) => f.call('fights.reinforce', { line: '4 soldiers', foe: false, ...more }) };
  };

  test('draw their share of the fire, until it is undone', async () => {
    const f = await bandits();
    await f.help();
    expect(await aimsOf(f, 'Bandits')).toEqual({ Wren: 1, Aldo: 1, Soldiers: 4 });
    await f.app.call('history.undo');
    expect(await aimsOf(f, 'Bandits')).toEqual({ Wren: 3, Aldo: 3 });
  });

  test('draw none from out of range', async () => {
    const f = await bandits();
    await f.help({ at: -500 });
    expect(await aimsOf(f, 'Bandits')).toEqual({ Wren: 3, Aldo: 3 });
  });

  test('turn no gun whose target the DM chose, even one that it had already, until he spreads them out', async () => {
    const f = await bandits();
    const combatantIds = [(await f.who('Bandits')).id];
    await f.call('fights.order', { combatantIds, targetId: (await f.who('Wren')).id });
    await f.help();
    expect(await aimsOf(f, 'Bandits')).toEqual({ Wren: 6 });
    await f.app.call('history.undo');
    await f.call('fights.order', { combatantIds, spreadOut: true });
    await f.help();
    expect((await aimsOf(f, 'Bandits')).Soldiers).toBe(4);
  });

  test.each(['fights.edit', 'fights.fire'])(
    'draw none while hidden, and their share after %s shows them',
    async (name) => {
      const f = await bandits();
      const { combatantIds } = await f.help({ line: '4 soldiers, arquebus', hidden: true });
      expect(await aimsOf(f, 'Bandits')).toEqual({ Wren: 3, Aldo: 3 });
      await (name === 'fights.fire' ? f.fire([], 1, { combatantIds }) : f.call(name, { combatantIds, hidden: false }));
      expect((await aimsOf(f, 'Bandits')).Soldiers).toBe(4);
    },
  );

  test('turn no gun that the DM left with no target', async () => {
    const f = await bandits();
    await f.call('fights.order', { combatantIds: [(await f.who('Bandits')).id], targetId: null });
    await f.help();
    expect((await f.who('Bandits')).targetIds).toEqual([]);
  });

  test('leave the players’ characters to pick their own targets', async () => {
    const f = await skirmishOf([PARTY[0], { ...PARTY[0], name: 'Aldo' }], 'ogre');
    await f.call('fights.reinforce', { line: '10 orcs' });
    expect([await aimsOf(f, 'Wren'), await aimsOf(f, 'Aldo')]).toEqual([{ Ogre: 1 }, { Ogre: 1 }]);
  });

  test('turn artillery, but not a gun that is ranged in', async () => {
    const f = await fightWith(['falcon', 'falcon', 'falcon'], { target: { name: 'Hut', points: 900, yards: 300 } });
    await f.call('fights.order', { gunIds: f.guns, spreadOut: true });
    await f.fire({}, { gunId: f.guns[0], calls: { [f.guns[0]]: { firing: 'safe', aim: 'miss' } } });
    const hut = (await f.row()).targetId;
    const [orcs] = (await f.call('fights.reinforce', { line: '20 orcs' })).combatantIds;
    expect((await f.view()).rows.map(({ targetId }) => targetId)).toEqual([hut, orcs, orcs]);
  });
});
