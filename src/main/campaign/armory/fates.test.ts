import { expect, test } from 'vitest';
import { isChanged } from '../../../shared/totals';
import { testApp } from '../../testing';

async function armory() {
  const app = await testApp();
  const add = async (input) => (await app.call('guns.add', { patternId: 'caliver', ...input })).ids;
  const get = (id) => app.call('guns.get', { id });
  const names = async () => (await app.call('guns.list')).map(({ name }) => name);
  return { app, add, get, names };
}

test('a sold gun is not handed over, and goes back to its holder when it is recovered', async () => {
  const { app, add, get } = await armory();
  const ids = await add({ count: 2, holder: 'Ilse', place: 'Gate' });
  await app.call('guns.sell', { ids: [ids[0]], gp: 5, buyer: '' });
  await app.call('guns.transfer', { ids, holder: 'Bram', place: 'Keep' });
  await expect(app.call('guns.transfer', { ids: [ids[0]], holder: 'Bram' })).rejects.toThrow('while sold');
  await app.call('guns.recover', { ids });
  expect(await get(ids[0])).toMatchObject({ holder: { name: 'Ilse' }, gun: { place: 'Gate', status: 'held' } });
  expect(await get(ids[1])).toMatchObject({ holder: { name: 'Bram' }, gun: { place: 'Keep' } });
});

test('a sold gun is not taken into a new battery', async () => {
  const { app, add } = await armory();
  const [sold, held] = await add({ count: 2 });
  await app.call('guns.sell', { ids: [sold], gp: 5, buyer: '' });
  const { id } = await app.call('batteries.create', { name: 'Gate', gunIds: [sold, held] });
  expect(app.library.campaign.batteries.get(id).posts).toMatchObject([{ gunId: held }]);
});

test('an enchantment is not marked as a change to the rules', async () => {
  const { app, add, get } = await armory();
  const ids = await add({});
  await app.call('guns.edit', { ids, enchantment: -2 });
  expect((await get(ids[0])).stats.filter(isChanged)).toEqual([]);
});

test('a gun on order cannot be copied into the armory ahead of its day', async () => {
  const { app } = await armory();
  const { ids } = await app.call('build.commit', { patternId: 'saker', how: 'commission', seed: 1, overrule: true });
  await expect(app.call('guns.duplicate', { ids })).rejects.toThrow('cannot be copied while on order');
});

test('numbers go on from the highest that the players know of', async () => {
  const { app, add, names } = await armory();
  await add({});
  await add({ count: 2 });
  await add({});
  await add({ name: 'Caliver' });
  await app.call('guns.reveal', { ids: await add({ name: 'Caliver 90' }), stage: 'unknown' });
  await app.call('guns.edit', { ids: await add({ patternId: 'saker', count: 2 }), name: 'Caliver' });
  expect(await names()).toEqual(['', ' 2', ' 3', ' 4', '', ' 90', ' 5', ' 6'].map((number) => `Caliver${number}`));
});
