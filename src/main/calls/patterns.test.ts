import { expect, test } from 'vitest';
import { testApp } from '../testing';

async function withWyvern() {
  const app = await testApp();
  const plain = await app.call('patterns.get');
  const { id } = await app.call('patterns.create', { pattern: { ...plain, name: 'Wyvern' } });
  return { app, id, pattern: await app.call('patterns.get', { id }) };
}

test('a pattern that nobody uses is deleted, and one in use is retired', async () => {
  const { app, id } = await withWyvern();
  expect(await app.call('patterns.remove', { id })).toEqual({ retired: false });
  await app.call('history.undo');
  await app.call('guns.add', { patternId: id });
  expect(await app.call('patterns.remove', { id })).toEqual({ retired: true });
  expect((await app.call('patterns.list')).at(-1)).toMatchObject({ id, own: true, retired: true });
  expect(await app.call('patterns.remove', { id: 'saker' })).toEqual({ retired: true });
});

test.each([
  [{ name: ' CAVILER ' }, {}, 'pattern.name'],
  [{}, { maxCrew: 1 }, 'pattern.figures.maxCrew'],
  [{}, { leastRange: 600 }, 'pattern.figures.longRange'],
  [{}, { damageL: 'lots' }, 'pattern.figures.damageL'],
  [{}, { wood: 1.3 }, 'pattern.figures.wood'],
  [{ family: 'charge' }, {}, 'pattern.family'],
])('%j with %j is refused at %s', async (changes, figures, field) => {
  const { app, id, pattern } = await withWyvern();
  await app.call('guns.add', { patternId: id });
  const changed = { ...pattern, ...changes, figures: { ...pattern.figures, ...figures } };
  await expect(app.call('patterns.update', { pattern: changed })).rejects.toMatchObject({ field });
});

test('a pattern of the book is changed for its guns, reset, retired and reinstated', async () => {
  const app = await testApp();
  const [id] = (await app.call('guns.add', { patternId: 'saker' })).ids;
  const damage = async () => (await app.call('guns.get', { id })).stats[0];
  const listing = async () => (await app.call('patterns.list')).find((pattern) => pattern.id === 'saker');
  const saker = await app.call('patterns.get', { id: 'saker' });
  await app.call('patterns.update', { pattern: { ...saker, figures: { ...saker.figures, damageSM: '9d4' } } });
  expect(await damage()).toMatchObject({ text: '9-36', kind: 'house' });
  await app.call('patterns.reset', { id: 'saker' });
  expect(await damage()).toMatchObject({ text: '3-30', kind: 'published' });
  await app.call('patterns.remove', { id: 'saker' });
  expect((await listing()).hidden).toBe('This pattern is retired.');
  await app.call('patterns.reinstate', { id: 'saker' });
  expect((await listing()).hidden).toBeNull();
});

test('a preset leaves the DM’s other changes alone', async () => {
  const app = await testApp({ preset: 'fussy' });
  await app.call('rules.set', { key: 'limits.market', value: 3 });
  await app.call('rules.preset', { preset: 'gentle' });
  const { preset, sections } = await app.call('rules.list');
  const changed = sections.flatMap(({ rules }) => rules).filter((rule) => rule.value !== rule.standard);
  expect(preset).toBe('gentle');
  expect(changed.map(({ key }) => key)).toEqual(['limits.market', 'burst.base', 'burst.experienced']);
});
