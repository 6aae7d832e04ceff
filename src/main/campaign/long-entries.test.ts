import { expect, test, vi } from 'vitest';
import { memoryStore } from '../store/memory';
import { testApp } from '../testing';
import { LONG_ENTRIES_TABLE } from './long-entries';

async function afterAVolley() {
  const store = memoryStore();
  const app = await testApp({ store });
  await app.call('people.add', { name: 'Odo', playerCharacter: true, hitPoints: 900 });
  const { id } = await app.call('fights.skirmish', { foes: '20 bandits, arquebus', yards: 40 });
  const { gunIds } = await app.call('fights.fire', { id });
  const scope = app.library.current.id;
  const wholes = () => store.read({ scope, table: LONG_ENTRIES_TABLE });
  const [{ value: entry }] = await wholes();
  return { store, app, scope, gunIds, wholes, entry };
}

test('a great volley is listed without its workings being read, and keeps them all', async () => {
  const { store, app, gunIds, entry } = await afterAVolley();
  const read = vi.spyOn(store, 'read');
  for (const { lines } of [await app.call('log.page'), await app.call('log.history', { gunId: gunIds[0] })])
    expect(lines.find(({ id }) => id === entry.id)).toMatchObject({ hasWorkings: true, gunCount: 20 });
  expect(read.mock.calls.map(([{ table }]) => table)).not.toContain(LONG_ENTRIES_TABLE);

  expect(entry.workings.length).toBeGreaterThanOrEqual(20);
  await app.call('log.edit', { id: entry.id, day: 1, text: 'Smoke.' });
  await app.call('log.strike', { id: entry.id });
  await app.call('history.undo');
  expect(await app.call('log.workings', { id: entry.id })).toEqual(entry.workings);
  await app.call('history.undo');
  expect((await app.data()).log).toContainEqual(entry);
});

test('nothing of it is left once it is undone, or its campaign is removed for good', async () => {
  const { app, scope, wholes } = await afterAVolley();
  await app.call('history.undo');
  expect(await wholes()).toEqual([]);
  await app.call('history.redo');
  await app.call('campaign.delete', { id: scope });
  expect(await wholes()).toHaveLength(1);
  await app.library.erase(scope);
  expect(await wholes()).toEqual([]);
});

test('its words outlast the loss of its workings', async () => {
  const { store, app, wholes, entry } = await afterAVolley();
  await store.commit((await wholes()).map((row) => ({ ...row, value: null })));
  expect((await app.data()).log).toContainEqual({ ...entry, workings: entry.workings.slice(0, 1) });
});
