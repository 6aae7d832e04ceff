import { describe, expect, test } from 'vitest';
import { memoryStore } from '../store/memory';
import { testApp } from '../testing';
import { done } from './draft';
import { replaceCampaign } from './replace';

const names = async (app) => (await app.call('guns.list')).map((gun) => gun.name);

describe('undo', () => {
  test('takes back one action, however many guns it made, and survives a restart', async () => {
    const store = memoryStore();
    const app = await testApp({ store });
    await app.call('guns.add', { patternId: 'saker' });
    await app.call('guns.add', { patternId: 'caliver', count: 3 });
    expect(await app.call('history.undo')).toEqual({ label: 'Add 3 guns' });

    const restarted = await testApp({ store });
    expect(await names(restarted)).toEqual(['Saker']);
    await restarted.call('history.redo');
    expect(await names(restarted)).toEqual(['Saker', 'Caliver 1', 'Caliver 2', 'Caliver 3']);
  });

  test('goes 250 deep', async () => {
    const app = await testApp();
    for (let step = 0; step < 260; step++) await app.call('campaign.rename', { name: `Name ${step}` });
    while ((await app.call('history.undo')).label);
    expect(app.library.campaign.header.name).toBe('Name 9');
  });

  test('a new action drops what was undone', async () => {
    const app = await testApp();
    await app.call('guns.add', { patternId: 'saker' });
    await app.call('history.undo');
    await app.call('guns.add', { patternId: 'falcon' });
    expect(await app.call('history.redo')).toEqual({ label: null });
    expect(await names(app)).toEqual(['Falcon']);
  });

  test('does not rewind the dice', async () => {
    const app = await testApp();
    const roll = () =>
      app.library.write((session) =>
        session.perform((draft) => {
          const face = draft.dice.roll('gun', 'burst', 1000);
          draft.log({ text: `${face}` });
          return done('Roll', face);
        }),
      );
    const first = await roll();
    await app.call('history.undo');
    expect(await roll()).not.toBe(first);
  });

  test('takes back a restore', async () => {
    const app = await testApp();
    await app.call('guns.add', { patternId: 'saker' });
    const backup = await app.data();
    await app.call('guns.add', { patternId: 'falcon' });
    await app.call('rules.set', { key: 'burst.base', value: 4 });
    const later = await app.data();

    await app.library.write((session) => replaceCampaign(session, backup, 'Restore'));
    expect(await app.data()).toEqual({ ...backup, counters: later.counters });
    await app.call('history.undo');
    expect(await app.data()).toEqual(later);
  });
});

describe('a bad call', () => {
  test.each([
    ['guns.melt', {}, 'unknown-call'],
    ['constructor', {}, 'unknown-call'],
    ['guns.add', { patternId: 'laser' }, 'not-found'],
    ['guns.add', { patternId: 'saker', count: 1.5 }, 'bad-input'],
    ['guns.add', { patternId: 'saker', count: 50_001 }, 'bad-input'],
    ['guns.add', { patternId: 'saker', count: 50_000 }, 'limit'],
    ['guns.add', { patternId: 'saker', name: 'x'.repeat(201) }, 'bad-input'],
    ['log.write', { text: 'x'.repeat(20_001) }, 'bad-input'],
    ['rules.set', { key: 'burst.base', value: 101 }, 'bad-input'],
    ['rules.set', { key: 'burst.nothing', value: 1 }, 'not-found'],
  ])('%#: %s is refused and changes nothing', async (name, input, code) => {
    const app = await testApp();
    await app.call('guns.add', { patternId: 'saker' });
    const before = await app.data();
    await expect(app.call(name, input)).rejects.toMatchObject({ code });
    expect(await app.data()).toEqual(before);
  });

  test('that the disk refuses leaves memory as it was', async () => {
    const store = memoryStore();
    const app = await testApp({ store });
    store.commit = () => Promise.reject(new Error('full'));
    await expect(app.call('guns.add', { patternId: 'saker' })).rejects.toThrow('full');
    expect(await names(app)).toEqual([]);
    expect(app.library.current.history.state.undo).toBeNull();
  });
});
