import { describe, expect, test } from 'vitest';
import { fightWith, many, skirmishOf } from './testing';

const WREN = { name: 'Wren', guns: ['flintlock-pistol'] };

describe('typed damage', () => {
  test('goes to a troop’s foremost, to several at once, and a minus heals no further than whole', async () => {
    const f = await skirmishOf([WREN], '3 bandits, hp 4');
    const left = async () => (await f.who('Bandits')).members.map((one) => one.left);
    await f.harm('Bandits', 9);
    await f.harm('Bandits', 1, { member: 2 });
    expect(await left()).toEqual([-5, 4, 3]);
    await f.harm('Bandits', -3);
    await f.harm('Bandits', -9);
    expect(await left()).toEqual([4, 4, 4]);
    await f.call('fights.harm', { combatantId: (await f.view()).combatants.map(({ id }) => id), points: 4 });
    expect((await f.view()).combatants).toMatchObject([{ left: 16 }, { standing: 2 }]);
    await expect(f.harm('Bandits', 1, { member: 3 })).rejects.toThrow('only 3');
  });

  test('goes to several of one troop in one step, and is told once', async () => {
    const f = await skirmishOf([WREN], '4 bandits, hp 4');
    const { id } = await f.who('Bandits');
    await f.call('fights.harm', { combatantId: id, points: 3, member: { [id]: [1, 3, 3] } });
    expect((await f.who('Bandits')).members.map(({ left }) => left)).toEqual([4, 1, 4, 1]);
    expect((await f.view()).lines).toMatchObject([{ text: 'Two of the bandits are hurt.' }]);
  });

  test('lasts into the next fight, while the one that is over keeps its own figure', async () => {
    const f = await skirmishOf([WREN], 'ogre');
    await f.harm('Wren', 9);
    await f.call('fights.end');
    await f.app.call('time.pass', { days: 2 });
    const next = await f.app.call('fights.skirmish', { foes: 'ogre', yards: 5 });
    expect((await f.app.call('fights.get', next)).combatants[0].left).toBe(13);
    expect((await f.who('Wren')).left).toBe(11);
  });

  test('stops at death, so that the dead can be raised from the number that is shown', async () => {
    const f = await skirmishOf([WREN], 'ogre, 20 hp');
    for (const name of ['Wren', 'Ogre']) await f.harm(name, 137);
    expect([await f.who('Wren'), await f.who('Ogre')]).toMatchObject(Array(2).fill({ left: -10, state: 'Dead' }));
    await f.harm('Wren', -11);
    expect(await f.who('Wren')).toMatchObject({ left: 1, down: false });
    await f.app.call('rules.set', { key: 'dying.death', value: -3 });
    await f.app.call('people.edit', { id: (await f.who('Wren')).personId, left: -50 });
    expect(await f.who('Wren')).toMatchObject({ left: -3, state: 'Dead' });
  });

  test('new hit points leave what is left as it was shown', async () => {
    const f = await skirmishOf([WREN], 'ogre, hp 20');
    const edit = async (change) => f.call('fights.edit', { combatantIds: [(await f.who('Ogre')).id], ...change });
    await edit({ points: 25 });
    expect(await f.who('Ogre')).toMatchObject({ points: 25, left: 25 });
    await f.harm('Ogre', 10);
    await edit({ points: 30 });
    expect(await f.who('Ogre')).toMatchObject({ points: 30, left: 15 });
    await edit({ points: 12, left: 11 });
    expect(await f.who('Ogre')).toMatchObject({ points: 12, left: 11 });
  });

  test('a gun that is put back from 0 is no wreck', async () => {
    const f = await fightWith(['saker']);
    const combatantIds = [(await f.row()).combatantId];
    await f.call('fights.edit', { combatantIds, left: 0 });
    expect(f.gun().wrecked).toBe(true);
    await f.call('fights.edit', { combatantIds, left: 1 });
    expect((await f.row()).state).toBe('Loaded');
    expect((await f.view()).report).toContainEqual({ label: 'Guns lost', text: 'None' });
  });
});

describe('a player character who is down', () => {
  test('loses 1 a round, and dies at -10', async () => {
    const f = await skirmishOf([WREN, { name: 'Aldo' }], 'ogre');
    await f.harm('Wren', 27);
    await f.end(2);
    expect(await f.who('Wren')).toMatchObject({ left: -9, state: 'Dying', standing: 0 });
    await f.end(3);
    expect(await f.who('Wren')).toMatchObject({ left: -10, state: 'Dead' });
    expect((await f.line()).text).toBe('Wren has bled to death.');
    const next = await f.app.call('fights.skirmish', { foes: 'ogre', yards: 5 });
    expect((await f.app.call('fights.get', next)).combatants.map(({ name }) => name)).toEqual(['Aldo', 'Ogre']);
  });

  test.each([
    ['aid', async (f) => f.call('fights.edit', { combatantIds: [(await f.who('Wren')).id], aided: true }), -3],
    ['healing', (f) => f.harm('Wren', -1), -2],
  ])('stops bleeding with %s', async (_, help, left) => {
    const f = await skirmishOf([WREN], 'ogre');
    await f.harm('Wren', 23);
    await help(f);
    await f.end(2);
    expect(await f.who('Wren')).toMatchObject({ left, state: 'Down' });
  });
});

describe('a burst or a flash', () => {
  test('wounds the one who fired, in a fight or from the armory', async () => {
    const f = await skirmishOf([{ name: 'Wren', guns: ['caliver', 'caliver'] }], '2 bandits, arquebus, hp 5');
    const [first, second] = (await f.who('Wren')).gunIds;
    const [, theirs] = (await f.who('Bandits')).gunIds;
    const blast = (gun) => ({ [`${gun}/burst/0`]: 1, [`${gun}/blast/0`]: 5, [`${gun}/blast/1`]: 6 });
    for (const gunId of [first, theirs]) await f.call('fights.fire', { gunId, dice: blast(gunId) });
    expect((await f.view()).combatants).toMatchObject([{ left: 9 }, { members: [{ left: 5 }, { down: true }] }]);
    expect((await f.line()).text).toMatch(/^Among the bandits, .*one weapon .* one of the bandits/i);
    const dice = { [`${second}/misfire/0`]: 1, ...many(`${second}/flash`, 1, 2) };
    const { secret } = await f.app.call('shots.fire', { gunId: second, rain: true, dice, overrule: true });
    expect(secret).toContain('Wren has 7 hp left.');
  });
});

describe('morale', () => {
  test('falls due at a quarter, at half, and as the leader goes down and dies', async () => {
    const f = await skirmishOf([WREN], '7 bandits, hp 4; captain, hp 4');
    const due = async () => (await f.who('Bandits')).moraleDue?.value;
    const { id } = await f.who('Bandits');
    const seen = [];
    for (const [name, points] of [
      ['Bandits', 4],
      ['Bandits', 4],
      ['Bandits', 4],
      ['Bandits', 4],
      ['Captain', 4],
      ['Captain', 10],
    ]) {
      await f.harm(name, points);
      seen.push(await due());
      if (seen.at(-1)) await f.call('fights.morale', { combatantIds: [id], dice: { [`${id}/morale/0`]: 1 } });
    }
    expect(seen).toEqual([undefined, 45, undefined, 35, 25, 5]);
  });

  test.each([
    [45, null, 'Loaded'],
    [60, 'withdrawing', 'Loaded'],
    [61, 'retreating', 'Retreating'],
    [76, 'fled', 'Fled'],
    [95, 'fled', 'Fled'],
    [96, 'yielded', 'Surrendered'],
  ])('of 45, on %i, leaves them %s', async (face, shaken, state) => {
    const f = await skirmishOf([WREN], '4 bandits, arquebus, hp 4');
    await f.harm('Bandits', 4);
    await f.call('fights.morale', { dice: { [`${(await f.who('Bandits')).id}/morale/0`]: face } });
    expect(await f.who('Bandits')).toMatchObject({ shaken, state, moraleDue: null });
    expect((await f.row('Bandits', 3)).firesNext).toBe(state === 'Loaded');
  });
});

test('a troop that cannot fire gives the reason of those who are up and armed', async () => {
  const f = await skirmishOf([{ name: 'Wren', hitPoints: 90 }], '4 bandits, arquebus, hp 4');
  const [, second, ...rest] = (await f.who('Bandits')).gunIds;
  await f.harm('Bandits', 4);
  const safe = rest.map((gunId) => [`${gunId}/burst/0`, 100]);
  await f.call('fights.fire', { dice: Object.fromEntries([[`${second}/burst/0`, 1], ...safe]) });
  await expect(f.call('fights.fire')).rejects.toThrow(/^No gun can fire: Bandits \(loading: \d rounds\)\.$/);
});
