import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cancelWork, doing, doingNothing, each, inSteps, pastCancelling, waitFor, watched } from '../long-work';
import { memoryStore } from '../store/memory';
import { testApp } from '../testing';

let folder, told, onProgress;
const emit = (event) => {
  if (event.type !== 'progress') return;
  told.push(event.progress);
  if (event.progress) onProgress(event);
};

/** Each look at the clock finds that a tenth of a second has gone, so that small work is long work. */
function slowly() {
  let now = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => {
    vi.advanceTimersByTime(100);
    return (now += 100);
  });
}

function usually() {
  vi.useRealTimers();
  vi.restoreAllMocks();
}

beforeEach(() => {
  [folder, told, onProgress] = [mkdtempSync(join(tmpdir(), 'linstock-long-')), [], () => undefined];
});
afterEach(() => {
  usually();
  rmSync(folder, { recursive: true });
});

test('short work is never shown, and long work is shown with its share until it ends', async () => {
  const count = () => watched(emit, async () => (doing('Counting'), inSteps(each([...Array(10).keys()], (n) => n))));
  await count();
  expect(told).toEqual([]);

  slowly();
  expect(await count()).toHaveLength(10);
  const shares = told.slice(0, -1).map(({ share }) => share);
  expect([told[0], told.at(-1)]).toMatchObject([{ doing: 'Counting', cancellable: true }, null]);
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBeGreaterThan(shares[0]);
});

test('choosing a file is no work, and work elsewhere can be given up', async () => {
  vi.useFakeTimers();
  onProgress = ({ id }) => cancelWork(id);
  const work = watched(emit, async () => {
    doing('Making the pages');
    doingNothing();
    vi.advanceTimersByTime(5000);
    expect(told).toEqual([]);
    const waiting = waitFor('Printing', new Promise(() => undefined));
    vi.advanceTimersByTime(5000);
    return waiting;
  });
  await expect(work).rejects.toMatchObject({ code: 'cancelled' });
  expect(told[0].doing).toBe('Printing');
});

test('work that is past cancelling cannot be cancelled', async () => {
  slowly();
  onProgress = ({ id }) => cancelWork(id);
  const work = watched(emit, async () => (pastCancelling('Writing'), inSteps(each([...Array(10).keys()], String))));
  expect(await work).toHaveLength(10);
  expect(told[0]).toMatchObject({ doing: 'Writing', cancellable: false });
});

test('a Cancel that the save has overtaken is forgotten, and the call runs to its end', async () => {
  const store = memoryStore();
  let saving = false;
  const commit = (rows) => {
    if (saving) vi.advanceTimersByTime(5000);
    return store.commit(rows);
  };
  const app = await testApp({ desktop: { emit }, store: { ...store, commit } });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  [saving, onProgress] = [true, ({ id }) => cancelWork(id)];
  await app.call('campaign.create', { name: 'Karsk' });
  expect(told[0]).toMatchObject({ doing: 'Saving', cancellable: true });
  expect((await app.data()).header.name).toBe('Karsk');
});

test('Cancel also drops the same call and an Undo that were waiting behind it, but no other change', async () => {
  const app = await testApp({ desktop: { emit } });
  const { ids } = await app.call('guns.add', { patternId: 'saker', count: 20 });
  await app.call('log.write', { text: 'Before.' });
  let first;
  onProgress = ({ id }) => cancelWork((first ??= id));
  slowly();
  const results = await Promise.allSettled([
    app.call('guns.remove', { ids }),
    app.call('guns.remove', { ids }),
    app.call('history.undo'),
    app.call('log.write', { text: 'After.' }),
  ]);
  usually();
  expect(results.map(({ reason }) => reason?.code)).toEqual(['cancelled', 'cancelled', 'cancelled', undefined]);
  const { guns, log } = await app.data();
  expect([guns.length, ...log.slice(1).map(({ text }) => text)]).toEqual([20, 'Before.', 'After.']);
  expect(await app.call('guns.remove', { ids }).then(app.data)).toMatchObject({ guns: [] });
});

test('what a screen asks of one campaign is not done to another that opens first', async () => {
  const app = await testApp();
  const { ids } = await app.call('guns.add', { patternId: 'saker' });
  const [, removal] = await Promise.allSettled([
    app.call('campaign.sample', {}, true),
    app.call('guns.remove', { ids }, true),
  ]);
  expect(removal.reason.message).toContain('has been closed');
  expect(app.library.current.history.state.undo).toBeNull();
});

test('a screen is answered during a long change, and any other caller after it', async () => {
  const store = memoryStore();
  const app = await testApp({ store });
  const { commit } = store;
  const saving = new Promise((resolve) => {
    store.commit = (rows) => new Promise((done) => resolve(() => done(commit(rows))));
  });
  void app.call('guns.add', { patternId: 'saker' });
  const finish = await saving;
  const later = app.call('guns.list');
  expect(await app.call('guns.list', {}, true)).toEqual([]);
  finish();
  expect(await later).toHaveLength(1);
});

test('Cancel does not wait for a read', async () => {
  const store = memoryStore();
  const app = await testApp({ desktop: { emit }, store });
  const { id } = app.library.current;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onProgress = (event) => cancelWork(event.id);
  store.read = () => new Promise(() => queueMicrotask(() => vi.advanceTimersByTime(5000)));
  await expect(app.call('campaign.copy', { id })).rejects.toMatchObject({ code: 'cancelled' });
});

test('whenever Cancel comes, a call has done all of its work or none', async () => {
  const file = join(folder, 'karsk.linstock');
  const out = join(folder, 'out.linstock');
  const sheet = join(folder, 'guns.csv');
  writeFileSync(sheet, `name,pattern\n${'Saker 1,saker\n'.repeat(12)}`);
  let path = file;
  const desktop = { userData: folder, emit, chooseSavePath: async () => path, logError: vi.fn() };
  const store = memoryStore();
  const app = await testApp({ desktop, store });
  const { ids } = await app.call('guns.add', { patternId: 'saker', count: 8 });
  await app.call('backups.take');
  const [{ campaignId, id }] = await app.call('backups.list');
  await app.call('files.export');
  path = out;
  const battery = await app.call('batteries.create', { name: 'The train', gunIds: ids.slice(0, 2) });
  const hold = await app.call('strongholds.create', { layout: 'tower', foe: true });
  const fight = await app.call('fights.start', { batteryIds: [battery.id], platformIds: [hold.id], yards: 200 });
  const state = async () => ({
    data: await app.data(),
    campaigns: (await app.call('campaign.list')).length,
    history: app.library.current.history.state,
    exported: existsSync(out),
    waiting: await app.call('files.preview'),
  });

  for (const [name, input] of [
    ['guns.add', { patternId: 'saker', count: 12 }],
    ['history.undo', {}],
    ['age.commit', { ids: ids.slice(2), years: 5, shots: 5, keeping: 'store', overrule: true }],
    ['fights.bombard', { id: fight.id, shots: 3, overrule: true }],
    ['files.export', {}],
    ['backups.restore', { campaignId, id }],
    ['campaign.copy', { id: campaignId }],
    ['files.open', { path: file }],
    ['files.open', { path: sheet }],
    ['files.choose', { ifThere: 'add' }],
    ['files.accept', {}],
  ]) {
    const before = await state();
    let stops = 0;
    // Later and later, until it is too late.
    for (let patience = 1; ; patience *= 3) {
      told = [];
      onProgress = (event) => told.length >= patience && void app.call('work.cancel', { id: event.id });
      slowly();
      const error = await app.call(name, input).then(
        () => null,
        (refusal) => refusal,
      );
      usually();
      expect(told.at(-1), name).toBeNull();
      if (!error) break;
      stops += 1;
      expect(error, name).toMatchObject({ code: 'cancelled' });
      expect(await state(), name).toEqual(before);
    }
    expect(stops, name).toBeGreaterThan(0);
    expect(await state(), name).not.toEqual(before);
    expect(await (await testApp({ store })).data(), name).toEqual(await app.data());
  }
  expect(desktop.logError).not.toHaveBeenCalled();
  expect(readdirSync(folder).sort()).toEqual(['backups', 'guns.csv', 'karsk.linstock', 'out.linstock']);
});
