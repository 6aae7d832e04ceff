import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { memoryStore } from '../store/memory';
import { testApp } from '../testing';
import { done, idOf } from './draft';
import { freshCampaign } from './fresh';
import { INDEX_TABLE } from './log-index';

const WORDS = ['rain', 'comet', 'Comté', 'siege', '77'];
const indexIn = (store, app) => store.read({ scope: app.library.current.id, table: INDEX_TABLE });
const found = async (app, asked) => (await app.call('log.page', asked)).lines.map((line) => line.text);

async function everyPage(app, asked) {
  const ids = [];
  for (let before; before !== null;) {
    const page = await app.call('log.page', { ...asked, before, limit: 200 });
    ids.push(...page.lines.map(({ id }) => id));
    before = page.older;
  }
  return ids;
}

const write = (app, texts) =>
  app.library.write((session) =>
    session.perform((draft) =>
      done(
        'Write',
        texts.map((text, at) => draft.log({ text, day: (at % 9) - 4, notable: at % 7 === 1 || undefined })),
      ),
    ),
  );

test('after any changes, a search finds just what reading the whole log would, also after a restart', async () => {
  const step = fc.record({
    kind: fc.constantFrom('write', 'write', 'edit', 'strike', 'undo', 'redo', 'search'),
    count: fc.constantFrom(1, 3, 130, 700),
    at: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      const store = memoryStore();
      const data = freshCampaign('Long');
      data.counters.nextId = 1200;
      const app = await testApp({ store, data });
      const words = (n) => `${WORDS[n % 5]} ${WORDS[n % 3]}`;
      for (const { kind, count, at } of steps) {
        const { log } = await app.data();
        const id = log[at % log.length]?.id;
        if (kind === 'write') await write(app, [...Array(count).keys()].map(words));
        else if (kind === 'edit' && id) await app.call('log.edit', { id, day: 2, text: 'zeppelin' });
        else if (kind === 'strike' && id) await app.call('log.strike', { id });
        else if (kind === 'search') await app.call('log.page');
        else await app.call(kind === 'redo' ? 'history.redo' : 'history.undo');
      }
      const log = (await app.data()).log.toReversed();
      for (const [asked, passes] of [
        [{}, () => true],
        [{ text: 'zeppelin' }, ({ text }) => text === 'zeppelin'],
        [{ text: 'COMTE ai' }, ({ text }) => text.includes('Comté') && text.includes('rain')],
        [{ text: '77', untilDay: -2 }, ({ text, day }) => text.includes('77') && day <= -2],
        [{ notable: true }, ({ notable }) => notable],
      ]) {
        const expected = log.filter(passes).map(({ id }) => id);
        expect(await everyPage(app, asked)).toEqual(expected);
        expect(await everyPage(await testApp({ store }), asked)).toEqual(expected);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a search of a long log reads only the entries that it finds', async () => {
  const data = freshCampaign('Long');
  data.log = Array.from({ length: 4000 }, (_, at) => ({ id: idOf(at + 1), day: 1, text: at ? 'Rain.' : 'A comet.' }));
  const store = memoryStore();
  await testApp({ store, data });
  const read = [];
  const watching = (query) => store.read(query).then((rows) => (query.table === 'log' && read.push(...rows), rows));
  const app = await testApp({ store: { ...store, read: watching } });
  expect([await found(app, { text: 'comet' }), await found(app, { text: '00' })]).toEqual([['A comet.'], []]);
  expect(read).toHaveLength(1);
});

test('two guns are found together where both are named, and no entry that only counts them is read', async () => {
  const store = memoryStore();
  const read = vi.spyOn(store, 'read');
  const app = await testApp({ store });
  const { ids } = await app.call('guns.add', { patternId: 'saker', name: 'Meg', count: 2 });
  const { id } = await app.call('log.write', { text: 'Meg 1 and Meg 2 stood in the bishop’s yard.' });
  await app.call('guns.edit', { ids: [ids[0]], name: 'Bess' });
  await app.call('guns.edit', { ids: [ids[1]], name: 'Wasp' });
  read.mockClear();
  expect(await found(app, { text: "wasp bess bishop's" })).toEqual(['Bess and Wasp stood in the bishop’s yard.']);
  expect(await found(app, { text: 'wasp bess' })).toHaveLength(1);
  expect(read.mock.calls.flatMap(([query]) => query.ids ?? [])).toEqual([id, id]);
});

test('the index stays a few rows, however the log was written', async () => {
  const store = memoryStore();
  const app = await testApp({ store });
  for (let n = 0; n < 520; n++) await app.call('log.write', { text: 'Rain.' });
  expect((await indexIn(store, app)).length).toBeLessThan(15);
});

test('a file’s own ids and words, whatever is in them, are found in order', async () => {
  const data = freshCampaign('Odd');
  const ids = ['1', '10', '2', 'abc', 'abc def', 'abcd', 'abcde', 'abc💥', 'z'];
  data.log = ids.map((id) => ({ id, day: 1, text: `Rain\n\ton ${id}`, gunIds: ['gone\n\tgun'] }));
  const app = await testApp({ data });
  const { lines, older } = await app.call('log.page', { text: 'on rain', limit: 4 });
  const rest = await app.call('log.page', { text: 'on rain', before: older });
  expect([...lines, ...rest.lines].map(({ id }) => id)).toEqual(ids.toSorted().reverse());
});

test('an index that a repair has left out is made anew, with what was written since', async () => {
  const store = memoryStore();
  const first = await testApp({ store });
  await write(first, ['A comet.', ...Array(300).fill('Rain.')]);
  await store.commit((await indexIn(store, first)).map((row) => ({ ...row, value: null })));
  const app = await testApp({ store });
  await app.call('log.write', { text: 'The comet again.' });
  expect(await found(app, { text: 'comet' })).toEqual(['The comet again.', 'A comet.']);
  expect((await indexIn(store, app)).map(({ id }) => id)).toEqual(['b0000', 'whole']);
});

test('a log of many blocks is searched whole, and as it stands after each change', async () => {
  const app = await testApp();
  const { ids } = await app.call('guns.add', { patternId: 'saker', name: 'Margery' });
  const entries = await app.library.write((session) =>
    session.perform((draft) => {
      const write = (_, n) =>
        draft.log({ text: n % 1100 ? 'Rain.' : `Comet ${n}.`, gunIds: n === 7 ? ids : undefined });
      return done('Write', Array.from({ length: 2500 }, write));
    }),
  );
  const found = async (text, more) => (await app.call('log.page', { text, ...more })).lines.map((line) => line.text);
  expect(await found('comet')).toEqual(['Comet 2200.', 'Comet 1100.', 'Comet 0.']);
  expect(await found('comet', { before: entries[1100].id })).toEqual(['Comet 0.']);

  await app.call('log.strike', { id: entries[1100].id });
  await app.call('log.edit', { id: entries[5].id, day: 1, text: 'A comet again.' });
  await app.call('log.write', { text: 'The last comet.' });
  await app.call('guns.edit', { ids, name: 'Comet' });
  const others = ['Rain.', 'A comet again.', 'Comet 0.', 'Comet entered the armory.'];
  expect(await found('comet')).toEqual(['The last comet.', 'Comet 2200.', ...others]);
  for (let step = 0; step < 4; step++) await app.call('history.undo');
  expect(await found('comet')).toEqual(['Comet 2200.', 'Comet 1100.', 'Comet 0.']);
});
