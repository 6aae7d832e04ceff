import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testApp } from '../../testing';

async function armory() {
  const app = await testApp();
  const add = async (patternId, more = {}) => (await app.call('guns.add', { patternId, ...more })).ids;
  const [widow] = await add('dragon', { name: 'Černá vdova', holder: 'Baron Łęcki' });
  const calivers = await add('caliver', { count: 12, place: 'Gatehouse' });
  const [saker] = await add('saker', { name: 'Old Margery' });
  const names = async (filter) => (await app.call('guns.search', filter)).rows.map((row) => row.name);
  return { app, widow, calivers, saker, names };
}

describe('searching', () => {
  test.each([
    ['CERNA', ['Černá vdova']],
    ['vdova  černá', ['Černá vdova']],
    ['lecki', ['Černá vdova']],
    ['dagg', ['Černá vdova']],
    ['caviler 12', ['Caliver 12']],
    ['saker', ['Old Margery']],
    ['cannon', ['Old Margery']],
    ['matchlock musket 12', ['Caliver 12']],
    ['(.*', []],
  ])('%s finds %j', async (text, found) => {
    expect(await (await armory()).names({ text })).toEqual(found);
  });

  test('filters by each fact, and together', async () => {
    const { app, widow, calivers, saker, names } = await armory();
    await app.call('guns.correct', { id: saker, shots: 20, shotsSinceService: 20, wear: 45 });
    await app.call('guns.correct', { id: calivers[0], shots: 30, shotsSinceService: 30, wrecked: true });
    await app.call('guns.tag', { ids: [widow], add: ['Cursed'] });
    await app.call('guns.lose', { ids: [calivers[1]] });
    const [{ id: holderId }] = await app.call('people.list');

    expect(await names({ due: true })).toEqual(['Old Margery']);
    expect(await names({ grade: 'pitted' })).toEqual(['Old Margery']);
    expect(await names({ grade: 'sound' })).not.toContain('Caliver 1');
    expect(await names({ wrecked: true })).toEqual(['Caliver 1']);
    expect(await names({ status: 'lost' })).toEqual(['Caliver 2']);
    expect(await names({ holderId })).toEqual(['Černá vdova']);
    expect(await names({ tag: 'Cursed' })).toEqual(['Černá vdova']);
    expect(await names({ holderId: null, place: '' })).toEqual(['Old Margery']);
    expect(await names({ patternId: 'caliver', status: 'held', wrecked: false })).toHaveLength(10);
  });

  test('sorts numbers as numbers, and blanks last either way', async () => {
    const { names } = await armory();
    expect((await names({})).slice(8)).toEqual([
      ...[9, 10, 11, 12].map((n) => `Caliver ${n}`),
      'Černá vdova',
      'Old Margery',
    ]);
    expect((await names({ sort: 'weight', descending: true }))[0]).toBe('Old Margery');
    for (const descending of [false, true])
      expect((await names({ sort: 'holder', descending }))[0]).toBe('Černá vdova');
  });

  test('totals all that is found and held', async () => {
    const { app, calivers } = await armory();
    const caliver = (await app.call('patterns.list')).find(({ id }) => id === 'caliver')!;
    await app.call('guns.sell', { ids: calivers.slice(0, 2), gp: 5 });
    expect(await app.call('guns.totals', { patternId: 'caliver' })).toEqual({
      total: 12,
      held: 10,
      valueCp: 10 * caliver.costGp * 200,
      weightLb: 10 * caliver.weightLb,
    });
  });

  test('remembered rows follow a change of holder, crew or rule, and its undoing', async () => {
    const { app, saker, names } = await armory();
    const burst = async () => (await app.call('guns.search', { text: 'margery' })).rows[0].burstPercent;
    await app.call('guns.transfer', { ids: [saker], holder: 'Aldo' });
    expect(await burst()).toBe(10);
    const [aldo] = await app.call('people.list');
    await app.call('people.edit', { id: aldo.id, name: 'Zoë', patternIds: ['saker'] });
    expect([await burst(), await names({ text: 'zoe' })]).toEqual([5, ['Old Margery']]);
    await app.call('rules.set', { key: 'burst.base', value: 20 });
    expect(await burst()).toBe(15);
    const battery = await app.call('batteries.create', { name: 'Train', gunIds: [saker] });
    await app.library.write((session) =>
      session.perform((draft) => {
        draft.batteries.edit(battery.id).posts[0].crew.patternIds = [];
        return { label: 'Change the crew', value: null };
      }),
    );
    expect(await burst()).toBe(20);
    await app.call('history.undo');
    expect(await burst()).toBe(15);
  });

  test('pages of any size join up to the whole order', async () => {
    const { app } = await armory();
    const sorts = fc.constantFrom('name', 'pattern', 'holder', 'place', 'burst', 'wear', 'value', 'weight', 'added');
    const property = fc.asyncProperty(
      sorts,
      fc.boolean(),
      fc.integer({ min: 1, max: 15 }),
      async (sort, descending, limit) => {
        const paged = [];
        for (let offset = 0; offset < 14; offset += limit) {
          paged.push(...(await app.call('guns.search', { sort, descending, offset, limit })).rows.map((row) => row.id));
        }
        expect(paged).toEqual(await app.call('guns.matching', { sort, descending }));
        expect(new Set(paged).size).toBe(14);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
