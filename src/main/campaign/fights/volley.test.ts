import { describe, expect, test } from 'vitest';
import { memoryStore } from '../../store/memory';
import { testApp } from '../../testing';
import { fightWith, lastDice, loaded, many, men, WALL } from './testing';

describe('a shot at a wall', () => {
  test('hits on 7, then on 3 even after a miss, and a miss scatters', async () => {
    const f = await fightWith(['culverin']);
    expect((await f.row()).attack.face).toBe(7);
    await f.fire({ attack: 6, direction: 5, scatter: 4 });
    expect((await f.line()).text).toContain('4 yards short');
    expect(await f.row()).toMatchObject({ attack: { face: 3 }, state: 'Loading: 2 rounds', burst: { value: 4 } });
    await expect(f.fire()).rejects.toThrow('Culverin (loading: 2 rounds)');
    await f.call('fights.advance', { to: 'ready' });
    await f.fire({ attack: 3 });
    expect(await f.view()).toMatchObject({ round: 3, targets: [{ left: 196 }] });
  });

  test('bursts at the chance and not above it, and the men save for half', async () => {
    const f = await fightWith(['falcon']);
    await f.fire({
      burst: 5,
      ...many('blast', 5, 2),
      ...many('hit points', 3, 4),
      ...many('save', 3, 19),
      'save/1': 20,
    });
    expect(await f.row()).toMatchObject({ state: 'Wrecked', men: 1 });
    expect((await f.target()).left).toBe(200);
    await f.app.call('history.amend', { dice: { [`${f.guns[0]}/burst/0`]: 6, [`${f.guns[0]}/attack/0`]: 20 } });
    expect(await f.row()).toMatchObject({ state: 'Loading: 1 round', men: 3 });
    expect((await f.target()).left).toBe(199);
  });

  test.each([
    [false, 2, '6 damage to the firer, who dies', 1],
    [true, 5, '15 damage within 30 ft', 0],
  ])('a small arm’s burst, with the full blast %s, does %id6', async (full, dice, told, left) => {
    const f = await fightWith(['caliver'], { target: men(), rules: { 'blast.fullForSmallArms': full } });
    await f.fire({ burst: 1, ...many('blast', dice, 3), ...many('hit points', 2, 3), ...many('save', 2, 1) });
    expect((await f.line()).secret).toContain(told);
    expect((await f.row()).men).toBe(left);
  });

  test('has the DMG’s points for each structure', async () => {
    const structures = await (await testApp()).call('structures.list');
    expect(
      structures.map(({ name, points, help }) => `${name} ${points}${help.match(/ to (\d+)/)?.[0] ?? ''}`).join(', '),
    ).toBe(
      'Curtain wall 20, Bastion wall 40, Round tower 40 to 80, Square tower 30 to 50, Gatehouse 120, Barbican 150, ' +
        'Bartizan 25, Buttress 20, Stone parapet 20, Rampart 20, Battlement 12, Merlon 10, Portcullis 12, ' +
        'Drawbridge 10 to 15, Gate 8 to 12, Palisade 6 to 12, Wooden building 8 to 16, Stone building 10, Iron door 10, ' +
        'Reinforced door 3, Wooden door 1, Hoarding 2, Mantlet 3, Siege tower 16',
    );
  });

  test('spends every charge in the round of the breach', async () => {
    const f = await fightWith(['culverin', 'culverin'], { target: { ...WALL, points: 1 } });
    await f.fire({ attack: 20 });
    expect((await f.view()).report).toEqual(
      expect.arrayContaining([
        { label: 'Powder', text: '24 lb' },
        { label: 'Worth of powder and shot', text: '422 gp 8 sp' },
      ]),
    );
  });

  test('takes the DM’s modifier, number or call, before or after', async () => {
    const f = await fightWith(['culverin']);
    await f.call('fights.order', { gunIds: f.guns, modifier: -2, needed: 25 });
    expect((await f.row()).attack.face).toBe(14);
    await f.fire({}, { calls: { [f.guns[0]]: { aim: 'miss' } } });
    expect((await f.target()).left).toBe(200);
    await f.app.call('shots.overrule', { gunId: f.guns[0], decision: { firing: 'safe', aim: 'hit' } });
    expect((await f.target()).left).toBe(196);
    await f.app.call('shots.overrule', { gunId: f.guns[0], decision: { firing: 'burst' } });
    expect(f.gun().wrecked).toBe(true);
  });

  test('has the same dice again when an overruling is taken back', async () => {
    const f = await fightWith(['ribald'], { target: men() });
    await f.fire({ attack: 20 });
    const rolled = await lastDice(f.app);
    await f.app.call('shots.overrule', { gunId: f.guns[0], decision: { firing: 'burst' } });
    await f.app.call('shots.overrule', { gunId: f.guns[0], decision: {} });
    expect(rolled).toHaveLength(26);
    expect(await lastDice(f.app)).toEqual(rolled);
  });

  test('shows its line as the log has it, once edited or struck out', async () => {
    const f = await fightWith(['saker']);
    await f.fire();
    const { entryId: id } = await f.line();
    await f.app.call('log.edit', { id, day: 1, text: 'Round 1. The crows take off.', secret: 'A near thing.' });
    expect(await f.line()).toMatchObject({ text: 'The crows take off.', secret: 'A near thing.' });
    await f.app.call('log.strike', { id });
    expect((await f.view()).lines).toEqual([]);
  });

  test('says that the target is down, rather than that the gun is loading', async () => {
    const f = await fightWith(['culverin'], { target: { ...WALL, points: 1 } });
    await f.fire({ attack: 20 });
    await expect(f.call('fights.advance', { to: 'ready' })).rejects.toThrow('Culverin (target is down)');
  });

  test('keeps its workings when a rule changes', async () => {
    const f = await fightWith(['saker']);
    await f.fire();
    const { entryId } = await f.line();
    const before = await f.app.call('shots.workings', { entryId });
    await f.app.call('rules.set', { key: 'burst.base', value: 30 });
    expect(await f.app.call('shots.workings', { entryId })).toEqual({ ...before, amendable: false });
    expect((await f.row()).burst.value).toBe(24);
  });
});

describe('undo', () => {
  test('takes back a volley and the end of its round at once, also after a restart, and redoes them singly', async () => {
    const store = memoryStore();
    const f = await fightWith(['culverin', 'saker'], { store });
    const { counters, ...before } = await f.app.data();
    await f.fire({ burst: 1 });
    await f.end();
    const app = await testApp({ store });
    expect(await app.call('history.undo')).toEqual({ label: 'Fire 2 guns in round 1' });
    expect(await app.data()).toEqual({ ...before, counters: expect.anything() });
    await app.call('history.redo');
    expect(await app.call('fights.get', { id: f.id })).toMatchObject({ round: 1, rows: [{ state: 'Wrecked' }, {}] });
  });

  test('takes back a quiet round alone', async () => {
    const f = await fightWith(['culverin']);
    await f.fire();
    await f.end(2);
    await f.app.call('history.undo');
    expect(await f.view()).toMatchObject({ round: 2, rows: [{ shotsSinceService: 1 }] });
  });

  test('a die can be changed after the round has ended, and it is still one undo', async () => {
    const f = await fightWith(['culverin']);
    await f.fire({ attack: 1 });
    await f.end();
    await f.app.call('history.amend', { dice: { [`${f.guns[0]}/attack/0`]: 20 } });
    expect(await f.view()).toMatchObject({ round: 2, targets: [{ left: 196 }], lines: [{ round: 1 }] });
    await f.app.call('history.undo');
    expect(await f.view()).toMatchObject({ round: 1, targets: [{ left: 200 }], lines: [] });
  });
});

describe('a volley’s words', () => {
  const all = (f, call) => ({ calls: Object.fromEntries(f.guns.map((gunId) => [gunId, call])) });

  test('do not repeat in forty volleys', async () => {
    const f = await fightWith(['falcon', 'falcon']);
    const lines = new Set();
    for (let volley = 0; volley < 40; volley++) {
      await f.fire({}, all(f, { firing: 'safe', aim: 'hit' }));
      lines.add((await f.line()).text);
      await f.end();
    }
    expect(lines.size).toBe(40);
  });

  test('in a long file give no stock numbers, and the wreck sinks to the foot of the table', async () => {
    const f = await fightWith(Array(13).fill('caliver'), { target: men() });
    await f.app.call('guns.edit', { ids: [f.guns[0]], name: 'Caliver 23' });
    await f.fire({ burst: 1 });
    expect(await f.line()).toMatchObject({
      text: expect.stringMatching(/one gun /i),
      secret: expect.stringContaining('Caliver 23 bursts'),
    });
    expect((await f.line()).text).not.toContain('23');
    expect(await f.row(12)).toMatchObject({ name: 'Caliver 23', state: 'Wrecked' });
  });

  test('give the DM each hit’s damage, and the players neither that nor a gun behind an alias', async () => {
    const f = await fightWith(['dragon', 'dragon'], { target: men({ count: 3, points: 20 }) });
    await f.app.call('guns.edit', { ids: f.guns, alias: 'thunder wand' });
    const dice = { [`${f.guns[0]}/damage/0`]: 6, [`${f.guns[1]}/damage/0`]: 2 };
    await f.call('fights.fire', { dice, ...all(f, { aim: 'hit' }) });
    const { text, secret } = await f.line();
    expect(secret).toBe('2 hits (6, 2 damage). Orcs: 3 of 3 standing, the foremost with 12 hp.');
    expect(text).toMatch(/two weapons/i);
    expect(text).not.toMatch(/gun|dragon|\d/i);
  });
});

describe('special shot', () => {
  test('a ribald’s twelve barrels are spread, and move on as men fall', async () => {
    const f = await fightWith(['ribald'], { target: men({ count: 20, points: 7 }) });
    const { targetId } = await f.call('fights.addTarget', men({ name: 'Ogre' }));
    await expect(f.call('fights.order', { gunIds: f.guns, spread: { [targetId]: 13 } })).rejects.toThrow('12 barrels');
    await f.call('fights.order', { gunIds: f.guns, spread: { [targetId]: 5 } });
    await f.fire({ attack: 20, ...many('damage', 24, 2) });
    expect((await f.view()).targets).toMatchObject([{ fallen: 3, left: 3 }, { left: 480 }]);
  });

  test('heated shot kindles wood, hollow shot explodes, and a train saves the crew', async () => {
    const heated = await fightWith(['saker'], { target: { ...WALL, material: 'wood' }, ...loaded({ shot: 'heated' }) });
    await heated.fire({ attack: 20, kindling: 50 });
    expect(await heated.target()).toMatchObject({ alight: true, left: 194 });
    const hollow = await fightWith(['saker'], { target: men({ yards: 200 }), ...loaded({ shot: 'hollow' }) });
    await hollow.fire({ attack: 20, ...many('damage', 3, 1), shell: 50, ...many('explosion', 5, 4), save: 20 });
    expect((await hollow.target()).left).toBe(500 - 3 - 10);
    const train = await fightWith(['saker'], loaded({ train: true, fit: 'oversize' }));
    await train.fire();
    expect(await train.row()).toMatchObject({ state: 'Wrecked', men: 5 });
  });

  test('rusty scrap infects in secret', async () => {
    const f = await fightWith(['blunderbuss'], { target: men(), ...loaded({ rusty: true }) });
    await f.fire({ attack: 20, infection: 75 });
    expect((await f.line()).secret).toContain('infected');
    expect(await f.call('fights.markdown')).not.toMatch(/infect|left|d100/);
  });
});
