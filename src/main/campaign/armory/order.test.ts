import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GUN_SORTS } from '../../../shared/contract/gun-search';
import { testApp } from '../../testing';

const word = fc.constantFrom('', 'Abbey', 'Gate 2', 'Gate 10');
const change = fc.oneof(
  fc.constantFrom('saker', 'caliver', 'dragon').map((patternId) => () => ['guns.add', { patternId, count: 2 }]),
  word.map((name) => (id) => ['guns.edit', { ids: [id], name: name || 'Saker' }]),
  word.map((place) => (id) => ['guns.transfer', { ids: [id], place }]),
  word.map((tag) => (id) => ['guns.tag', { ids: [id], add: [tag || 'Cursed'] }]),
  fc.nat(90).map((wear) => (id) => ['guns.correct', { id, wear }]),
  fc.constant((id) => ['guns.remove', { ids: [id] }]),
  fc.constant(() => ['time.pass', { days: 400 }]),
  fc.constant(() => ['history.undo', {}]),
);

test('a list that is kept up from change to change is the list that is made afresh', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({ sort: fc.constantFrom(...GUN_SORTS), descending: fc.boolean() }),
      fc.array(fc.tuple(change, fc.nat()), { minLength: 8, maxLength: 12 }),
      async (order, changes) => {
        const app = await testApp();
        const shown = ({ call }) =>
          Promise.all([call('guns.search', order), call('guns.totals', order), call('guns.facets')]);
        await app.call('guns.add', { patternId: 'falcon', count: 14 });
        await app.call('guns.add', { patternId: 'caliver', count: 3, holder: 'Odo' });
        for (const [command, pick] of changes) {
          const [{ rows }] = await shown(app);
          await app.call(...(rows.length > 0 ? command(rows[pick % rows.length].id) : ['history.redo']));
        }
        expect(await shown(app)).toEqual(await shown(await testApp({ data: await app.data() })));
      },
    ),
    { seed: 1, numRuns: 25 },
  ));
