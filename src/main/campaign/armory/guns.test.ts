import { describe, expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { testApp } from '../../testing';

async function withGun(patternId = 'saker') {
  const app = await testApp();
  const { ids } = await app.call('guns.add', { patternId, name: 'Margery', holder: 'Aldo', place: 'Keep' });
  const [id] = ids;
  return {
    app,
    id,
    ids,
    get: () => app.call('guns.get', { id }),
    undoLabel: async () => (await app.call('campaign.current'))!.history.undo,
    latest: async () => (await app.call('log.history', { gunId: id })).lines[0],
  };
}

describe('editing', () => {
  test('is one labelled step, and no step when nothing changes', async () => {
    const { app, ids, id, undoLabel, get } = await withGun();
    await app.call('guns.edit', { ids, secretNotes: 'Cursed' });
    await app.call('guns.edit', { ids, name: ' Margery ' });
    await app.call('guns.transfer', { ids, holder: 'ALDO', place: 'Keep' });
    await app.call('guns.correct', { id, shots: 0, wear: 0, proven: false });
    expect(await undoLabel()).toBe('Edit the secret notes on Margery');
    await app.call('history.undo');
    expect((await get()).gun.secretNotes).toBe('');
  });

  test('numbers guns that are renamed together, and keeps one spelling of a tag', async () => {
    const { app, ids } = await withGun();
    const more = (await app.call('guns.add', { patternId: 'caliver', count: 2 })).ids;
    await app.call('guns.tag', { ids, add: ['Élite'] });
    await app.call('guns.tag', { ids: [...ids, ...more], add: ['elite', 'ELITE'] });
    await app.call('guns.edit', { ids: more, name: 'Wasp' });
    expect((await app.data()).guns.map(({ name, tags }) => `${name}: ${tags}`)).toEqual([
      'Margery: Élite',
      'Wasp 1: Élite',
      'Wasp 2: Élite',
    ]);
  });

  test('an override is marked, checked and reset', async () => {
    const { app, id, get } = await withGun();
    const stat = async (key) => (await get()).stats.find((one) => one.key === key);
    const before = await stat('damageSM');
    await app.call('guns.override', { id, key: 'damageSM', value: '4-32' });
    expect(await stat('damageSM')).toMatchObject({ text: '4-32', aside: '4d8', overridden: true, source: 'The DM' });
    await expect(app.call('guns.override', { id, key: 'weightLb', value: NaN })).rejects.toThrow('Enter a number');
    await expect(app.call('guns.override', { id, key: 'minCrew', value: 99 })).rejects.toThrow('above full crew');
    await app.call('guns.override', { id, key: 'damageSM', value: null });
    expect(await stat('damageSM')).toEqual(before);
  });

  test('every figure of each kind of piece can be overruled with its own value', async () => {
    const app = await testApp();
    for (const patternId of ['saker', 'ribald', 'bombard', 'handgun', 'arquebus', 'derringer', 'petard']) {
      const [id] = (await app.call('guns.add', { patternId })).ids;
      const before = await app.call('guns.get', { id });
      for (const { key, usual } of before.overridable) await app.call('guns.override', { id, key, value: usual });
      const after = await app.call('guns.get', { id });
      expect(after.stats.map(({ text }) => text)).toEqual(before.stats.map(({ text }) => text));
      expect(
        after.stats.filter(({ overridden, text }) => !overridden && text !== 'Once'),
        patternId,
      ).toEqual([]);
    }
  });

  test('corrected counts move the burst chance', async () => {
    const { app, id, get, latest } = await withGun();
    await app.call('guns.correct', { id, shots: 40, shotsSinceService: 26, proven: true });
    expect(await get()).toMatchObject({ burst: { text: '13%' }, service: 'overdue' });
    expect((await latest()).secret).toContain('shots since service from 0 to 26');
    await expect(app.call('guns.correct', { id, shots: 3 })).rejects.toMatchObject({ field: 'shotsSinceService' });
  });

  test('a flaw counts while hidden, and reaches the players only when found', async () => {
    const { app, id, get } = await withGun();
    const told = async () => JSON.stringify((await app.data()).log.map(({ text }) => text));
    await app.call('guns.setTrait', { id, kind: 'airHole', state: 'hidden' });
    expect((await get()).burst.text).toBe('13%');
    expect(await told()).not.toMatch(/air hole/i);
    await app.call('guns.setTrait', { id, kind: 'airHole', state: 'found' });
    expect(await told()).toMatch(/air hole/);
    await app.call('guns.setTrait', { id, kind: 'airHole', state: 'none' });
    expect((await get()).burst.text).toBe('10%');
  });
});

describe('what befalls a gun', () => {
  test('a sale is paid into the ledger once', async () => {
    const { app, ids, get, latest } = await withGun();
    await app.call('rules.set', { key: 'tracking.gold', value: true });
    await app.call('guns.sell', { ids, gp: 1200.5, buyer: 'the Duke' });
    await expect(app.call('guns.sell', { ids, gp: 1 })).rejects.toThrow('Margery cannot be sold while sold.');
    expect(await latest()).toMatchObject({ text: 'Margery was sold to the Duke for 1,200 gp 10 sp.', cp: 240_100 });
    expect((await app.data()).stores.treasuryCp).toBe(240_100);
    expect(await get()).toMatchObject({ gun: { status: 'sold' }, holder: { name: 'Aldo' } });
  });

  test('a lost gun is recovered by its holder, and a captured one leaves its battery', async () => {
    const { app, ids, get, latest } = await withGun();
    await app.call('batteries.create', { name: 'Train', gunIds: ids });
    await app.call('guns.lose', { ids, how: 'sunk at the ford' });
    await app.call('guns.recover', { ids });
    expect(await get()).toMatchObject({
      gun: { status: 'held' },
      holder: { name: 'Aldo' },
      battery: { name: 'Train' },
    });
    await app.call('guns.capture', { ids, captor: 'Orcs' });
    expect(await get()).toMatchObject({ holder: { name: 'Orcs' }, battery: null });
    expect((await latest()).text).toBe('Margery was captured from Aldo by Orcs.');
  });

  test('a copy is its own gun', async () => {
    const { app, id, ids, get } = await withGun();
    await app.call('guns.setTrait', { id, kind: 'badWeld', state: 'hidden' });
    const [copy] = (await app.call('guns.duplicate', { ids })).ids;
    await app.call('guns.setTrait', { id: copy, kind: 'badWeld', state: 'found' });
    expect((await get()).gun.traits).toEqual([{ kind: 'badWeld', found: false }]);
    expect((await app.call('guns.get', { id: copy })).gun).toMatchObject({ name: 'Margery (copy)', place: 'Keep' });
  });

  test('numbering follows the armory through a rename, a removal and an undo', async () => {
    const { app } = await withGun();
    const add = async () => {
      const [id] = (await app.call('guns.add', { patternId: 'caliver' })).ids;
      return (await app.call('guns.get', { id })).gun.name;
    };
    const { ids } = await app.call('guns.add', { patternId: 'caliver', count: 3 });
    await app.call('guns.edit', { ids: [ids[0]], name: 'Caliver 40' });
    expect(await add()).toBe('Caliver 41');
    for (let step = 0; step < 2; step++) await app.call('history.undo');
    expect(await add()).toBe('Caliver 4');
    await app.call('history.undo');
    await app.call('guns.remove', { ids: [ids[2]] });
    await app.call('guns.edit', { ids: [ids[1]], name: 'Caliver 7 9' });
    expect(await add()).toBe('Caliver 2');
  });

  test('no two copies have one name', async () => {
    const { app, ids } = await withGun();
    const first = await app.call('guns.duplicate', { ids });
    await app.call('guns.duplicate', { ids: [...ids, ...first.ids] });
    const names = (await app.call('guns.list')).map(({ name }) => name);
    expect(names).toEqual(['Margery', 'Margery (copy)', 'Margery (copy 2)', 'Margery (copy 3)']);
  });

  test('a copy’s name tells the players of no hidden copy', async () => {
    const { app, ids } = await withGun();
    await app.call('guns.reveal', { ...(await app.call('guns.duplicate', { ids })), stage: 'unknown' });
    const [id] = (await app.call('guns.duplicate', { ids })).ids;
    expect((await app.call('guns.get', { id })).gun.name).toBe('Margery (copy)');
  });

  test('a gun cannot be removed or captured until its fight has ended', async () => {
    const { app, ids } = await withGun();
    const battery = await app.call('batteries.create', { name: 'Train', gunIds: ids });
    const { id } = await app.call('fights.start', { name: 'The gate', batteryIds: [battery.id] });
    await expect(app.call('guns.remove', { ids })).rejects.toThrow('Margery is in “The gate”.');
    await expect(app.call('guns.capture', { ids, captor: 'Orcs' })).rejects.toThrow('End that fight first.');
    await app.call('fights.end', { id });
    await app.call('guns.remove', { ids });
    expect(await app.call('fights.get', { id })).toMatchObject({ name: 'The gate' });
    expect([...faultsIn(await app.data())]).toEqual([]);
  });

  test('removing a gun leaves nothing pointing at it, and undo brings it all back', async () => {
    const { app, ids } = await withGun();
    await app.call('batteries.create', { name: 'Train', gunIds: ids });
    const before = await app.data();
    await app.call('guns.remove', { ids });
    expect(await app.data()).toMatchObject({ guns: [], batteries: [{ posts: [] }] });
    await app.call('history.undo');
    expect(await app.data()).toEqual(before);
  });
});

test('people have one name each, and leave their guns when removed', async () => {
  const { app, get } = await withGun();
  const { id } = await app.call('people.add', { name: 'Zoë' });
  await expect(app.call('people.edit', { id, name: 'aldo' })).rejects.toThrow('There is already');
  await expect(app.call('people.edit', { id, patternIds: ['laser'] })).rejects.toMatchObject({ code: 'not-found' });
  const [aldo, zoe] = await app.call('people.list');
  expect([aldo.guns, zoe.guns]).toEqual([1, 0]);
  await app.call('people.remove', { id: aldo.id });
  expect((await get()).gun.holderId).toBeNull();
});
