import { expect, test } from 'vitest';
import { testApp } from '../testing';
import { idOf } from './draft';
import { freshCampaign } from './fresh';

const texts = ({ lines }) => lines.map((line) => line.text);

test('the log is paged from its end, and searched back to its beginning', async () => {
  const data = freshCampaign('Long');
  data.log = Array.from({ length: 4500 }, (_, at) => ({ id: idOf(at + 1), day: at + 1, text: `Entry ${at + 1}` }));
  Object.assign(data.log[2], { secret: 'The Comté lies', notable: true });
  data.counters.nextId = 5000;
  const app = await testApp({ data });

  const first = await app.call('log.page', { limit: 2 });
  expect(texts(first)).toEqual(['Entry 4500', 'Entry 4499']);
  expect(texts(await app.call('log.page', { limit: 2, before: first.older! }))).toEqual(['Entry 4498', 'Entry 4497']);
  expect(texts(await app.call('log.page', { text: 'LIES comte' }))).toEqual(['Entry 3']);
  expect(texts(await app.call('log.page', { notable: true }))).toEqual(['Entry 3']);
  const earliest = await app.call('log.page', { untilDay: 2, limit: 2 });
  expect([texts(earliest), earliest.older]).toEqual([['Entry 2', 'Entry 1'], null]);
});

test('a history runs by day, and its entries can be edited, struck out and brought back', async () => {
  const app = await testApp();
  const [gunId, other] = (await app.call('guns.add', { patternId: 'saker', count: 2 })).ids;
  const history = async (of = gunId) => texts(await app.call('log.history', { gunId: of }));
  const { id } = await app.call('log.write', { gunId, text: 'Cast.', day: -719 });
  const { lines } = await app.call('log.history', { gunId });
  expect(lines).toMatchObject([{ text: '2 guns entered the armory.' }, { text: 'Cast.', ago: '2 years ago' }]);

  await app.call('log.edit', { id, text: 'Recast.', day: 5 });
  await app.call('log.strike', { id: lines[0].id, gunId });
  expect([await history(), await history(other)]).toEqual([['Recast.'], ['2 guns entered the armory.']]);
  await app.call('log.strike', { id, gunId });
  expect(texts(await app.call('log.page'))).toEqual(['2 guns entered the armory.']);
  for (let step = 0; step < 3; step++) await app.call('history.undo');
  expect(await history()).toEqual(['2 guns entered the armory.', 'Cast.']);
  await expect(app.call('log.write', { text: ' ' })).rejects.toMatchObject({ field: 'text' });
});

test('the ledger keeps its lines and amounts', async () => {
  const app = await testApp();
  await app.call('rules.set', { key: 'tracking.gold', value: true });
  const { ids } = await app.call('guns.add', { patternId: 'saker' });
  await app.call('guns.sell', { ids, gp: 10 });
  const [{ id }] = (await app.call('log.page')).lines;
  await expect(app.call('log.strike', { id })).rejects.toThrow('ledger');
  await app.call('log.edit', { id, text: 'Sold for a song.', day: 1 });
  await app.call('log.strike', { id, gunId: ids[0] });
  expect((await app.call('log.page')).lines[0]).toMatchObject({ text: 'Sold for a song.', cp: 2000, gunCount: 0 });
});

test('setting the day lets no time pass', async () => {
  const app = await testApp();
  await app.call('guns.add', { patternId: 'saker' });
  await app.call('log.setDay', { day: 50_000 });
  const { header, guns, log } = await app.data();
  expect([header.day, guns[0].wearParts, log[0].day]).toEqual([50_000, 0, 1]);
});

test('a search finds a renamed gun by its new name, its old name and its alias', async () => {
  const app = await testApp();
  const [gunId] = (await app.call('guns.add', { patternId: 'saker', name: 'Meg', count: 2 })).ids;
  await app.call('log.write', { gunId, text: 'Meg 1 sank in the ford.' });
  await app.call('log.write', { gunId, text: 'Dragged out by oxen.' });
  await app.call('guns.edit', { ids: [gunId], name: 'Bess', alias: 'iron log' });
  const found = async (text) => texts(await app.call('log.page', { text }));
  const all = ['Dragged out by oxen.', 'Bess sank in the ford.', '2 guns entered the armory.'];
  expect(await found('bess')).toEqual(expect.arrayContaining(all));
  expect(await found('iron log')).toEqual(expect.arrayContaining(all));
  expect(await found('meg ford')).toEqual(['Bess sank in the ford.']);
  expect(await found('bess oxen')).toEqual(['Dragged out by oxen.']);
  expect(await found('meg oxen')).toEqual([]);
});
