import { expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { testApp } from '../../testing';
import { fixtureFile } from '../migrations/testing';

async function karsk(foe = false) {
  const app = await testApp();
  const { call } = app;
  const { id } = await call('strongholds.create', { name: 'Karsk', foe });
  const view = () => call('strongholds.get', { id });
  const [tower, wall] = (await view()).parts.map((part) => part.id);
  const { ids } = await call('strongholds.mount', { id, partId: wall, add: { patternId: 'saker', count: 2 } });
  const standing = async () => (await view()).parts.flatMap(({ guns }) => guns.map((gun) => gun.id));
  const stages = () => ids.map((one) => app.library.campaign.guns.get(one).stage);
  return { app, call, id, view, tower, wall, ids, standing, stages, batteryId: (await view()).batteryId };
}

test('a foe’s guns are Unknown, and a stronghold and its battery change sides together', async () => {
  expect((await karsk(true)).stages()).toEqual(['unknown', 'unknown']);
  const { call, id, view, batteryId, stages } = await karsk();
  expect(stages()).toEqual(['known', 'known']);
  await call('strongholds.edit', { id, foe: true, name: 'New Karsk' });
  expect(stages()).toEqual(['unknown', 'unknown']);
  expect(await call('batteries.list')).toMatchObject([{ name: 'New Karsk', foe: true }]);
  await call('batteries.edit', { id: batteryId, foe: false });
  expect((await view()).foe).toBe(false);
});

test.each([
  ['guns.remove', ({ ids }) => ({ ids: [ids[0]] }), 1],
  ['guns.capture', ({ ids }) => ({ ids: [ids[0]], captor: 'Wren' }), 1],
  ['batteries.create', ({ ids }) => ({ name: 'Sortie', gunIds: [ids[0]] }), 1],
  ['batteries.removeGuns', ({ ids, batteryId }) => ({ id: batteryId, gunIds: [ids[0]] }), 1],
  ['batteries.remove', ({ batteryId }) => ({ id: batteryId }), 2],
  ['strongholds.removePart', ({ id, wall }) => ({ id, partId: wall }), 2],
])('%s takes a gun off its wall, and undo puts it back', async (name, input, gone) => {
  const scene = await karsk();
  await scene.call(name, input(scene));
  expect(await scene.standing()).toEqual(scene.ids.slice(gone));
  expect([...faultsIn(await scene.app.data())]).toEqual([]);
  await scene.call('history.undo');
  expect(await scene.standing()).toEqual(scene.ids);
});

test('a foe’s guns are numbered on from those beside them, and tell of no others', async () => {
  const { app, call, id, tower } = await karsk(true);
  const add = { patternId: 'saker', count: 2 };
  const names = ({ ids }) => ids.map((one) => app.library.campaign.guns.get(one).name);
  const more = await call('strongholds.mount', { id, partId: tower, add });
  expect(names(more)).toEqual(['Saker 3', 'Saker 4']);
  await call('guns.edit', { ...more, name: 'Saker' });
  expect(names(more)).toEqual(['Saker 3', 'Saker 4']);
  const ship = await call('ships.create', { name: 'Shark', foe: true });
  const mount = () => call('ships.mount', { ...ship, side: 'bow', add: { ...add, count: 1 }, overrule: true });
  expect([...names(await mount()), ...names(await mount())]).toEqual(['Saker', 'Saker 2']);
  expect(names(await call('guns.add', add))).toEqual(['Saker 1', 'Saker 2']);
});

test('the guns on a breach are silenced until they are moved, and keep their crews', async () => {
  const { call, id, view, tower, wall, ids, batteryId } = await karsk();
  await call('batteries.man', { id: batteryId, men: 5 });
  await call('strongholds.harm', { id, partId: wall, points: 99 });
  await call('strongholds.mount', { id, partId: tower, gunIds: [ids[0]] });
  expect((await view()).parts.slice(0, 2)).toMatchObject([
    { left: 40, guns: [{ unfit: null }] },
    { left: 0, guns: [{ unfit: 'Silenced' }] },
  ]);
  expect((await call('batteries.get', { id: batteryId })).posts.map(({ crew }) => crew.men)).toEqual([5, 5]);
});

test('days rebuild a wall as the plan said, unless the work is stopped, and a foe’s is a secret', async () => {
  const { app, call, id, view, wall } = await karsk(true);
  await call('strongholds.harm', { id, partId: wall, points: 30 });
  const { outlook, spans } = await call('time.plan', { days: 7 });
  expect(outlook).toContain('Karsk will be rebuilt by 20 points.');
  expect(spans).toContainEqual({ label: 'Until repairs are done', days: 11 });
  expect((await call('time.pass', { days: 7 })).done).toContain('Karsk was rebuilt by 20 points.');
  const { text, secret } = (await app.data()).log.at(-1);
  expect([text.includes('Karsk'), secret]).toEqual([false, 'Karsk was rebuilt by 20 points.']);
  await call('strongholds.edit', { id, repairing: false });
  await call('time.pass', { days: 7 });
  expect((await view()).parts[1].left).toBe(30);
});

test('a ship that has lost over half is repaired only in port', async () => {
  const { call } = await testApp();
  const { id } = await call('ships.create', { name: 'Swan', hull: 'warship' });
  await call('ships.harm', { id, points: 13 });
  expect((await call('time.pass', { days: 9 })).notDone).toEqual(['Swan was not repaired: she needs a port.']);
  await call('ships.edit', { id, inPort: true });
  expect((await call('time.pass', { days: 3 })).done).toEqual(['Swan was repaired in full.']);
});

test('guns go to sea only past a warning, and one that goes through the deck is lost', async () => {
  const { call, id: karskId, ids, standing } = await karsk();
  const { id } = await call('ships.create', { name: 'Swan' });
  await expect(call('ships.mount', { id, side: 'bow', gunIds: ids })).rejects.toMatchObject({ code: 'needs-overrule' });
  await call('ships.mount', { id, side: 'bow', gunIds: ids, overrule: true });
  await call('ships.mount', { id, side: 'port', gunIds: [ids[0]] });
  expect(await standing()).toEqual([]);
  const dice = { [`${id}/mishap/0`]: 1, [`${id}/which mishap/0`]: 2, [`${id}/hull/0`]: 4 };
  const { text } = await call('ships.risk', { id, trouble: 'volley', side: 'port', dice });
  expect(text).toBe('The deck gives way, and Saker 1 crashes through it. The gun is lost, and its fall costs 4 hull.');
  expect(await call('ships.get', { id })).toMatchObject({
    left: 17,
    sides: [{ lb: 1500 }, { lb: 0, guns: [{ unfit: 'Lost' }] }, {}, {}],
  });
  await call('strongholds.remove', { id: karskId });
  expect(await call('batteries.list')).toMatchObject([{ name: 'Swan' }]);
});

test('a stronghold has from 1 to 20 parts', async () => {
  const { call } = await testApp();
  const { id } = await call('strongholds.create', { layout: 'tower' });
  const [{ id: partId }] = (await call('strongholds.get', { id })).parts;
  await expect(call('strongholds.removePart', { id, partId })).rejects.toThrow('at least one part');
  for (let parts = 1; parts < 20; parts++) await call('strongholds.addPart', { id, kind: 'wall' });
  await expect(call('strongholds.addPart', { id, kind: 'wall' })).rejects.toMatchObject({ code: 'limit' });
});

test.each([
  [{ batteryId: 'none' }, 'the battery of “Karsk” is missing'],
  [{ batteryId: null }, 'a gun of “Karsk” is missing from its battery'],
  [{ foe: true }, 'are on different sides'],
  [{ parts: [] }, 'stands on a part that is missing'],
])('a file with %o is faulted', async (damage, fault) => {
  const data = await (await karsk()).app.data();
  expect([...faultsIn({ ...data, strongholds: [{ ...data.strongholds[0], ...damage }] })][0]).toContain(fault);
});

test('a campaign of format 1 gains the tables and the rules', () => {
  expect(fixtureFile('karsk.linstock')).toMatchObject({
    strongholds: [],
    ships: [],
    ruleValues: { 'ship.carries': 500 },
  });
});

test('a search can leave out the enemy’s guns, and those that are mounted', async () => {
  const { call } = await testApp();
  const { ids: free } = await call('guns.add', { patternId: 'caliver' });
  const mount = async (foe) => {
    const { id } = await call('ships.create', { name: 'Gull', hull: 'warship', foe });
    return (await call('ships.mount', { id, side: 'bow', add: { patternId: 'falcon', count: 1 }, overrule: true })).ids;
  };
  const [ours] = [await mount(false), await mount(true)];
  const { ids: gunIds } = await call('guns.add', { patternId: 'saker' });
  await call('batteries.create', { name: 'Theirs', gunIds, foe: true });
  expect(await call('guns.matching', { foe: false })).toEqual([...free, ...ours]);
  expect(await call('guns.matching', { foe: false, mounted: false })).toEqual(free);
});
