import { describe, expect, test } from 'vitest';
import { testApp } from '../../testing';
import { fightWith, many, men, skirmishOf } from './testing';

const AMBUSH = '6 bandits, arquebus; captain, 2 flintlock pistols';
const WREN = { name: 'Wren', guns: ['flintlock-pistol'] };
const ALDO = { name: 'Aldo' };
const initiative = (f, ours, foe) =>
  f.call('fights.initiative', { dice: { [`${f.id}/our side/0`]: ours, [`${f.id}/the foe/0`]: foe } });

test('the guns that are named fire, one to a man, and no others', async () => {
  const f = await skirmishOf([ALDO], '3 bandits, 2 flintlock pistols', { yards: 10 });
  const { members } = await f.who('Bandits');
  const { gunIds } = await f.call('fights.fire', { gunId: [...members[0].gunIds, members[2].inHand] });
  expect(gunIds).toEqual([members[0].inHand, members[2].inHand]);
});

describe('setting up', () => {
  test('one line sets the party against its foes, with targets spread over the other side', async () => {
    const f = await skirmishOf([WREN, ALDO, { name: 'Porter', playerCharacter: false }], AMBUSH, { yards: 60 });
    const { combatants, rows, round } = await f.view();
    expect(round).toBe(1);
    expect(combatants).toMatchObject([
      { name: 'Wren', foe: false, at: 0, standing: 1, gunIds: { length: 1 }, state: 'Out of range' },
      { name: 'Aldo', foe: false, gunIds: [] },
      { name: 'Bandits', foe: true, at: 60, standing: 6, gunIds: { length: 6 }, state: 'Loaded' },
      { name: 'Captain', foe: true, standing: 1, gunIds: { length: 2 } },
    ]);
    const aimedAt = rows.map(({ targetId }) => combatants.find(({ id }) => id === targetId).name);
    expect(aimedAt.slice(0, 7)).toEqual(['Bandits', 'Wren', 'Aldo', 'Wren', 'Aldo', 'Wren', 'Aldo']);
    const own = { combatantIds: [combatants[0].id], targetId: combatants[1].id };
    await expect(f.call('fights.order', own)).rejects.toMatchObject({ code: 'needs-overrule' });
  });

  test('the line’s enchantment and artillery come to the fight', async () => {
    const f = await skirmishOf([WREN], '2 pirates, caliver +2, 3 rabinets');
    const { rows, combatants } = await f.view();
    expect(combatants.map(({ kind, gunIds }) => `${kind} ${gunIds.length}`)).toEqual([
      'person 1',
      'troop 2',
      'gun 1',
      'gun 1',
      'gun 1',
    ]);
    expect(rows.map(({ gunId }) => f.app.library.campaign.guns.get(gunId).enchantment)).toEqual([0, 2, 2, 0, 0, 0]);
  });

  test('no one is renamed to another’s name, and a finished fight outlasts its people', async () => {
    const f = await skirmishOf([WREN, ALDO], AMBUSH);
    const { id, personId } = await f.who('Wren');
    await expect(f.call('fights.edit', { combatantIds: [id], name: 'aldo' })).rejects.toMatchObject({ field: 'name' });
    await f.harm('Wren', 25);
    await f.call('fights.end');
    await f.app.call('people.remove', { id: personId });
    expect(await f.who('Wren')).toMatchObject({ left: -5, state: 'Down' });
    for (const audience of ['dm', 'players']) expect(await f.call('fights.markdown', { audience })).toContain('Wren');
  });

  test('a line that is not understood, or no party, starts nothing', async () => {
    const app = await testApp();
    await expect(app.call('fights.skirmish', { foes: AMBUSH, yards: 9 })).rejects.toThrow('Add the party');
    await app.call('people.add', { name: 'Wren', playerCharacter: true });
    await expect(app.call('fights.skirmish', { foes: '', yards: 9 })).rejects.toMatchObject({ field: 'foes' });
    expect(await app.call('fights.list')).toEqual([]);
  });

  test('the foe’s guns stay out of the armory until they are looted, and go with the fight', async () => {
    const f = await skirmishOf([WREN], AMBUSH);
    const armory = async () => (await f.app.call('guns.list')).map(({ patternId }) => patternId);
    await f.harm('Captain', 99);
    await expect(f.call('fights.loot', { gunIds: (await f.who('Captain')).gunIds })).rejects.toThrow('first');
    await f.call('fights.end');
    expect(await armory()).toHaveLength(1);
    const left = (await f.view()).spoils.filter((spoil) => spoil.left);
    expect(left).toMatchObject([{ from: 'Captain' }, { from: 'Captain' }]);
    const { personId } = await f.who('Wren');
    await f.call('fights.loot', { gunIds: [left[0].gunId], holderId: personId });
    expect((await f.view()).spoils).toHaveLength(7);
    await f.call('fights.remove');
    expect(f.app.library.campaign.guns.all()).toMatchObject([
      {},
      { status: 'held', stage: 'known', holderId: personId },
    ]);
  });

  test('a second skirmish leaves the first as it was, and no one in either can be removed', async () => {
    const f = await skirmishOf([WREN], AMBUSH);
    await f.fire();
    const before = await f.view();
    await f.app.call('fights.skirmish', { foes: 'ogre', yards: 10 });
    expect(await f.view()).toEqual(before);
    await expect(f.app.call('people.remove', { id: before.combatants[0].personId })).rejects.toThrow('End that fight');
  });

  test('a man with two pistols in a battery is one man', async () => {
    const app = await testApp();
    await app.call('rules.set', { key: 'tracking.gold', value: true });
    await app.call('people.edit', { ...(await app.call('people.add', { name: 'Baron' })), level: 5 });
    const { ids } = await app.call('guns.add', { patternId: 'dragon', count: 2 });
    await app.call('guns.transfer', { ids, holder: 'Baron' });
    const battery = await app.call('batteries.create', { name: 'Staff', gunIds: ids });
    const { stats } = await app.call('batteries.get', battery);
    expect(stats.filter(({ label }) => /^(Men|Pay)/.test(label)).map(({ text }) => text)).toEqual(['1', '2 gp']);
    const { id } = await app.call('fights.start', { name: 'Duel', batteryIds: [battery.id], target: men() });
    expect((await app.call('fights.get', { id })).combatants).toMatchObject([{ name: 'Baron', gunIds: ids }, {}]);
    expect(await app.call('fights.fire', { id })).toEqual({ gunIds: [ids[0]] });
  });
});

describe('a round', () => {
  test('whoever wins the initiative fires first, and the fallen do not fire', async () => {
    const f = await skirmishOf([WREN], '2 bandits, arquebus, hp 3');
    const { gunIds } = await f.who('Bandits');
    await initiative(f, 5, 2);
    expect((await f.view()).turn).toBe('ours');
    await f.fire(['Wren'], 3);
    expect((await f.line()).text).toMatch(/^Wren .* the flintlock pistol at the bandits, and one of them \w+/);
    expect(await f.view()).toMatchObject({ turn: 'foe', rows: [{}, { state: 'Down' }, { state: 'Loaded' }] });
    await expect(f.fire([], 1, { gunId: gunIds[0], overrule: true })).rejects.toThrow('(down)');
    expect(await f.fire()).toEqual({ gunIds: [gunIds[1]] });
    await f.end();
    expect((await f.view()).initiative).toBeNull();
  });

  test.each([[true], [false]])('on a tie (%s), or with no initiative, even the fallen get their shot', async (tie) => {
    const f = await skirmishOf([WREN], 'bandit, arquebus, hp 3');
    if (tie) await initiative(f, 3, 3);
    await f.fire(['Wren', 'Bandit'], 3);
    expect((await f.view()).combatants).toMatchObject([{ left: 17 }, { standing: 0 }]);
  });

  test('a gun that changes hands is fired by its new holder, and is no more loaded than it was', async () => {
    const f = await skirmishOf([WREN, ALDO], '2 bandits, arquebus');
    const [pistol] = (await f.who('Wren')).gunIds;
    await f.fire();
    const { state } = await f.row('Wren');
    await f.app.call('guns.transfer', { ids: [pistol], holder: 'Aldo' });
    expect(await f.who('Wren')).toMatchObject({ gunIds: [] });
    expect(await f.row('Aldo')).toMatchObject({ gunId: pistol, state });
    await f.app.call('people.edit', { id: (await f.who('Wren')).personId, give: 'caliver' });
    expect(await f.row('Wren')).toMatchObject({ name: 'Caliver', state: 'Loaded' });
  });

  test('the line says who hit whom', async () => {
    const f = await skirmishOf([{ ...WREN, hitPoints: 6 }, ALDO], '3 bandits, arquebus, hp 9');
    await f.fire(['Bandits'], 3);
    const { text, secret } = await f.line();
    expect(text).toMatch(
      /^Wren .* at the bandits, but .*the bandits.*, hitting Wren twice and Aldo once\. Wren goes down\.$/i,
    );
    expect(secret).toContain('Bandits: 3 hits (3, 3 damage to Wren; 3 damage to Aldo).');
  });

  test('one gun a round, the next loaded one, and one loaded at a time', async () => {
    const f = await skirmishOf([{ name: 'Wren', guns: ['arquebus', 'arquebus'] }], 'ogre');
    const { gunIds } = await f.who('Wren');
    const fired = [];
    for (let round = 1; round <= 8; round++) {
      fired.push((await f.view()).turn ? gunIds.indexOf((await f.fire()).gunIds[0]) : null);
      await expect(f.fire()).rejects.toThrow('No gun can fire');
      await f.end();
    }
    // Each needs two rounds of his time besides the one in which it is fired.
    expect(fired).toEqual([0, 1, null, null, 0, null, null, 0]);
  });

  test('skipping to the next shot loads as ending each round does', async () => {
    const f = await skirmishOf([{ name: 'Wren', guns: ['arquebus', 'arquebus'] }], 'ogre');
    await f.fire().then(() => f.end());
    await f.fire();
    expect((await f.view()).rows.map(({ state }) => state)).toEqual(['Loading: 3 rounds', 'Loading: 5 rounds']);
    await f.call('fights.advance', { to: 'ready' });
    expect(await f.view()).toMatchObject({ round: 5, rows: [{ state: 'Loaded' }, { state: 'Loading: 2 rounds' }] });
  });

  test('those whose man has fallen take another, and no one shoots those who have surrendered', async () => {
    const f = await skirmishOf([WREN], 'bandit; ogre');
    await f.harm('Bandit', 9);
    const { id } = await f.who('Ogre');
    expect((await f.row('Wren')).targetId).toBe(id);
    await f.call('fights.edit', { combatantIds: [id], shaken: 'yielded' });
    await expect(f.fire()).rejects.toThrow('out of the fight');
  });

  test('a troop’s guns run out of the shots that they carry', async () => {
    const f = await skirmishOf([ALDO], 'bandit, flintlock pistol, 2 shots');
    for (let shot = 0; shot < 2; shot++) await f.fire().then(() => f.end());
    expect((await f.who('Bandit')).state).toBe('No shots left');
  });
});

describe('moving', () => {
  test('a side closes and stops at the enemy, within its move, and both meet halfway', async () => {
    const f = await skirmishOf([WREN], '2 goblins', { yards: 100 });
    const places = async () => (await f.view()).combatants.map(({ at }) => at);
    await f.end();
    await f.call('fights.close', { side: 'foe', yards: 40 });
    expect(await f.row('Wren')).toMatchObject({ range: 60, state: 'Out of range' });
    await expect(f.call('fights.close', { side: 'foe', yards: 40 })).rejects.toThrow('only 60 yards');
    await f.end();
    await f.call('fights.close', { side: 'both', yards: 40 });
    expect(await places()).toEqual([30, 30]);
    await f.call('fights.close', { side: 'ours', yards: -10 });
    expect(await places()).toEqual([20, 30]);
  });

  test('nobody loads while moving or in melee', async () => {
    const f = await skirmishOf([WREN], 'ogre');
    const [wren, ogre] = (await f.view()).combatants.map(({ id }) => id);
    await f.fire();
    await f.call('fights.move', { combatantIds: [wren], to: 5 });
    await f.end();
    expect((await f.who('Wren')).state).toBe('Loading: 1 round');
    await f.call('fights.engage', { combatantIds: [ogre], targetId: wren });
    await f.end(3);
    expect((await f.who('Wren')).state).toBe('Cannot load in melee');
    await f.harm('Ogre', 99);
    expect(await f.who('Wren')).toMatchObject({ melee: false, state: 'Loading: 1 round' });
  });

  test('a shot into a melee finds anyone in it, by size', async () => {
    const f = await skirmishOf([WREN, ALDO], '2 goblins, hp 7; ogre, hp 20');
    const [, aldo, goblins, ogre] = (await f.view()).combatants.map(({ id }) => id);
    await f.call('fights.engage', { combatantIds: [aldo, goblins], targetId: ogre });
    const { gunId, asks } = await f.row('Wren');
    expect(asks.map(({ purpose, sides }) => `${purpose} ${sides}`)).toEqual(['victim 7', 'attack 20']);
    await f.fire(['Wren'], 2);
    const found = [];
    for (let face = 1; face <= 7; face++) {
      await f.app.call('history.amend', { dice: { [`${gunId}/victim/0`]: face } });
      const hurt = (await f.view()).combatants.find((one) =>
        (one.members ?? [one]).some(({ left, points }) => left < points),
      );
      found.push(hurt.name);
      expect((await f.line()).text).toMatch(new RegExp(`into the melee, and hits .*${hurt.name}`, 'i'));
    }
    expect(found).toEqual(['Aldo', 'Aldo', 'Goblins', 'Goblins', 'Ogre', 'Ogre', 'Ogre']);
  });
});

describe('the hidden', () => {
  test('are no one’s target, keep out of volleys and the lines, and appear when they fire', async () => {
    const f = await skirmishOf([WREN], 'orc, caliver, hp 9; ogre');
    const [, orc, ogre] = (await f.view()).combatants.map(({ id }) => id);
    await f.call('fights.edit', { combatantIds: [orc], hidden: true });
    expect((await f.row('Wren')).targetId).toBe(ogre);
    expect((await f.fire()).gunIds).toHaveLength(1);
    await f.harm('Orc', 1);
    expect(await f.call('fights.markdown')).not.toMatch(/orc/i);
    await f.fire([], 1, { combatantIds: [orc] });
    expect(await f.who('Orc')).toMatchObject({ hidden: false });
    expect((await f.line()).text).toMatch(/^The orc .* the strange iron staff .*at Wren/);
  });
});

describe('against troops', () => {
  const breach = (facts) => fightWith(['saker'], { target: men({ count: 10, points: 4, yards: 30, ...facts }) });
  const hit = (face) => ({ attack: 20, ...many('damage', 60, face) });

  test('hail shot has no least range, reaches 100 yards, and strikes a man for each 2 lb of ball', async () => {
    const f = await breach();
    expect((await f.row()).state).toBe('Target too near');
    await f.call('fights.order', { gunIds: f.guns, load: { ...(await f.row()).load, shot: 'pellets' } });
    expect(await f.row()).toMatchObject({ state: 'Loaded', reach: { least: 0, bands: [{ yards: 100 }] } });
    await f.call('fights.order', { gunIds: f.guns, yards: 101 });
    expect((await f.row()).state).toBe('Out of range');
    await f.call('fights.order', { gunIds: f.guns, yards: null });
    await f.fire(hit(2));
    expect((await f.target()).members.map(({ left }) => left).slice(0, 5)).toEqual([1, 1, 1, 4, 4]);
  });

  test.each([
    [false, 9],
    [true, 7],
  ])('in close order (%s), a ball of 15 leaves %i of ten standing', async (closeOrder, standing) => {
    const f = await breach({ yards: 200 });
    await f.call('fights.edit', { combatantIds: [(await f.target()).id], closeOrder });
    await f.fire(hit(5));
    expect(await f.target()).toMatchObject({ standing, left: closeOrder ? 1 : 4 });
  });

  test('small arms shoot a gun’s crew, and the line tells the sides apart', async () => {
    const f = await fightWith(['caliver'], { target: men() });
    const { ids } = await f.app.call('guns.add', { patternId: 'caliver' });
    const { id: batteryId } = await f.app.call('batteries.create', { name: 'Theirs', gunIds: ids, foe: true });
    await f.call('fights.join', { batteryId, at: 30 });
    await f.call('fights.order', { gunIds: f.guns, targetId: (await f.row(1)).combatantId });
    await f.fire(hit(8), { calls: { [ids[0]]: { firing: 'safe', aim: 'miss' } } });
    expect(await f.row(1)).toMatchObject({ men: 0, state: 'Unmanned' });
    expect((await f.line()).text).toMatch(
      /^On your side, the caliver .* On the enemy’s side, .* One of the enemy’s gunners/,
    );
  });
});

describe('a burst gun', () => {
  const burst = (f, gunId) => f.call('fights.fire', { gunId, calls: { [gunId]: { firing: 'burst' } } });

  test('leaves its owner in the fight', async () => {
    const f = await skirmishOf([{ name: 'Brand', hitPoints: 90, guns: ['caliver'] }], '2 orcs');
    await burst(f, (await f.who('Brand')).inHand);
    expect(await f.who('Brand')).toMatchObject({ state: 'Gun wrecked', readiness: 'stopped' });
  });

  test('does not speak for a troop whose other guns are only empty', async () => {
    const f = await skirmishOf([ALDO], '3 bandits, arquebus');
    const bandits = await f.who('Bandits');
    await burst(f, bandits.members[0].inHand);
    await f.fire();
    await f.call('fights.engage', { combatantIds: [(await f.who('Aldo')).id], targetId: bandits.id });
    expect(await f.who('Bandits')).toMatchObject({ state: 'Cannot load in melee', readiness: 'stopped' });
  });
});

test('a surrender ends the melee for both sides', async () => {
  const f = await skirmishOf([ALDO], '3 bandits');
  const { id } = await f.who('Bandits');
  await f.call('fights.engage', { combatantIds: [(await f.who('Aldo')).id], targetId: id });
  await f.call('fights.edit', { combatantIds: [id], shaken: 'yielded' });
  expect((await f.view()).combatants).toMatchObject([{ melee: false }, { melee: false }]);
});

test('a fallen foe’s gun is picked up in the fight, as loaded as it was', async () => {
  const f = await skirmishOf([ALDO], AMBUSH);
  const [{ personId: holderId }, { gunIds }] = [await f.who('Aldo'), await f.who('Captain')];
  await f.fire([], 1, { gunId: gunIds[0] });
  await expect(f.call('fights.loot', { gunIds, holderId })).rejects.toThrow('not there');
  await f.harm('Captain', 99);
  expect((await f.view()).rows.filter(({ can }) => can.pickUp)).toMatchObject([{ empty: true }, { empty: false }]);
  await f.end();
  await f.call('fights.loot', { gunIds: [gunIds[1]], holderId });
  const targetIds = [(await f.who('Bandits')).id];
  expect(await f.who('Aldo')).toMatchObject({ gunIds: [gunIds[1]], state: 'Loaded', targetIds });
  await f.call('fights.end');
  expect(await f.app.call('guns.list')).toMatchObject([{ id: gunIds[1] }]);
  expect((await f.view()).spoils).toHaveLength(7);
});

describe('some of a troop', () => {
  const move = async (f, name, members, to) => {
    const { id } = await f.who(name);
    await f.call('fights.move', { combatantIds: [id], members: { [id]: members }, to });
  };
  const places = async (f) => (await f.view()).combatants.slice(1).map(({ name, count, at }) => [name, count, at]);

  test('charge with their own wounds and guns, and the rest go on loading', async () => {
    const f = await skirmishOf([ALDO], '5 orcs, hp 8, arquebus; ogre');
    await f.fire();
    await f.harm('Orcs', 3, { member: 3 });
    await f.harm('Orcs', 8, { member: 0 });
    const { id, members } = await f.who('Orcs');
    const targetId = (await f.who('Aldo')).id;
    await f.call('fights.engage', { combatantIds: [id], members: { [id]: [3, 0, 1] }, targetId });
    expect((await f.view()).combatants.slice(1)).toMatchObject([
      { name: 'Orcs', at: 20, melee: false, state: 'Loading: 3 rounds', members: [members[0], members[2], members[4]] },
      { name: 'Other orcs', at: 0, melee: true, state: 'Cannot load in melee', members: [members[1], members[3]] },
      { name: 'Ogre' },
    ]);
  });

  test('are named so that they can be told apart and read aloud', async () => {
    const f = await skirmishOf([ALDO], '7 zombies, hp 8');
    await move(f, 'Zombies', [0, 1], 15);
    await move(f, 'Zombies', [0, 1], 10);
    await move(f, 'Zombies', [0], 5);
    await move(f, 'Other zombies', [1], 12);
    await move(f, 'Zombies', [0, 1], 30);
    expect(await places(f)).toEqual([
      ['Zombies', 2, 30],
      ['One of the zombies', 1, 5],
      ['Other zombies (2)', 2, 10],
      ['Another of the zombies (2)', 1, 15],
      ['Another of the zombies', 1, 12],
    ]);
    await f.harm('One of the zombies', 1);
    expect((await f.line()).text).toBe('One of the zombies is hurt.');
  });
});

test('someone with two pistols is told of with no stock number, and shows the one that is still loaded', async () => {
  const f = await skirmishOf([{ name: 'Wren', guns: ['flintlock-pistol', 'flintlock-pistol'] }], 'ogre');
  await f.fire();
  expect(await f.who('Wren')).toMatchObject({ state: 'Loaded, for next round' });
  await f.end();
  await f.fire([], 1, { gunId: (await f.who('Wren')).gunIds[1] });
  expect((await f.line()).text).toContain('the flintlock pistol');
});
