import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { TABLES } from '../../../shared/model/campaign';
import { Refusal } from '../../../shared/result';
import { readCampaign } from '../../exchange/campaign-read';
import { readHouseRules } from '../../exchange/house-rules';
import { testApp } from '../../testing';
import { FORMAT, migrate } from '.';
import { atOnce } from '../../long-work';
import { FIXTURE, fixtureFile, fixtureStore } from './testing';

let userData;
beforeEach(() => void (userData = mkdtempSync(join(tmpdir(), 'linstock-upgrade-'))));
afterEach(() => rmSync(userData, { recursive: true }));

const start = (store) => testApp({ store, desktop: { userData } });
const oldCampaign = (name) => JSON.parse(readFileSync(join(FIXTURE, name), 'utf8')).campaign;
const idOf = async (app, name) => (await app.call('campaign.list')).find((campaign) => campaign.name === name).id;
const FILES = {
  'The Siege of Karsk': 'karsk.linstock',
  Mirewood: 'mirewood.linstock',
  'The abandoned march': 'march.linstock',
};

test('only the steps that a campaign has not had are run, in order', () => {
  const step = (name) => (campaign) => ({ had: [...campaign.had, name] });
  const steps = [[step('a'), step('b')], [step('c')]];
  const had = [1, 2, 3].map((format) => atOnce(migrate({ had: [] }, format, () => undefined, steps)).had);
  expect(had).toEqual([['a', 'b', 'c'], ['c'], []]);
});

test.each(Object.values(FILES))('%s keeps all that no step changes', (name) => {
  const { fights, log, printed, patterns, ruleValues, ...unchanged } = oldCampaign(name);
  const now = fixtureFile(name);
  expect(now).toMatchObject(unchanged);
  expect(now.patterns).toEqual(expect.arrayContaining(patterns));
  const rules = Object.entries(ruleValues).filter(([key]) => !key.startsWith('yardstick.engine.'));
  expect(now.ruleValues).toMatchObject(Object.fromEntries(rules));
  expect([now.fights, now.log].map((rows) => rows.map(({ id }) => id))).toEqual(
    [fights, log].map((rows) => rows.map(({ id }) => id)),
  );
});

test('an old campaign gains the sealed keeping and the value of antiques as rules of its own', () => {
  expect(fixtureFile('karsk.linstock').ruleValues).toMatchObject({ 'wear.yearly.sealed': 0, 'antique.after': 50 });
});

test('the rules that the DM had changed are listed, and no others', () => {
  expect(fixtureFile('march.linstock').changedRules.toSorted()).toEqual(['burst.base', 'burst.experienced']);
  expect(fixtureFile('karsk.linstock').changedRules.toSorted()).toEqual([
    'burst.base',
    'limits.market',
    'tracking.gold',
    'tracking.supplies',
  ]);
});

test('a rule whose default has moved keeps its value and its source', async () => {
  const data = fixtureFile('karsk.linstock');
  const app = await testApp({ data: { ...data, ruleValues: { ...data.ruleValues, 'burst.proven': -3 } } });
  const { burst } = app.library.campaign.rules;
  expect([burst.proven, burst.base]).toMatchObject([
    { value: -3, kind: 'published' },
    { value: 7, kind: 'house' },
  ]);
  await app.call('rules.reset', { key: 'burst.base' });
  await app.call('rules.set', { key: 'burst.proven', value: -4 });
  expect(app.library.campaign.changedRules.filter((key) => key.startsWith('burst'))).toEqual(['burst.proven']);
});

test('every stored campaign becomes what its file does, once, with its old self in the backups', async () => {
  const store = await fixtureStore();
  const app = await start(store);
  expect(await app.call('campaign.list')).toMatchObject([
    { name: 'Mirewood', guns: oldCampaign('mirewood.linstock').guns.length, deleted: false },
    { name: 'The abandoned march', guns: 2, deleted: true },
    { name: 'The Siege of Karsk', open: true },
  ]);
  for (const [name, file] of Object.entries(FILES)) {
    const id = await idOf(app, name);
    await app.call('campaign.open', { id });
    expect(await app.data()).toEqual(fixtureFile(file));
    expect(await app.call('notices.take')).toEqual([
      { tone: 'info', message: expect.stringContaining(`“${name}” was upgraded`) },
    ]);
    expect(await app.call('history.undo')).toEqual({ label: null });
    expect(await store.read({ scope: id, table: 'stepRecords' })).toEqual([]);

    const kept = (await app.call('backups.list')).filter(({ campaignId }) => campaignId === id);
    expect(kept).toMatchObject([{ beforeUpgrade: true }]);
    const saved = JSON.parse(readFileSync(join(userData, 'backups', id, kept[0].id), 'utf8'));
    // Tables that came after format 1 are there too, empty, and its release passes over them.
    const noRows = Object.fromEntries(Object.keys(TABLES).map((table) => [table, []]));
    expect([saved.version, saved.campaign]).toEqual([1, { ...noRows, ...oldCampaign(file) }]);
  }
  expect(await (await start(store)).call('notices.take')).toEqual([]);
});

test('an upgrade that is cut short leaves the old campaign, and is done whole the next time', async () => {
  const store = await fixtureStore();
  await expect(start({ ...store, commit: () => Promise.reject(new Error('killed')) })).rejects.toThrow('killed');
  const app = await start(store);
  expect(await app.data()).toEqual(fixtureFile('karsk.linstock'));
  expect(await app.call('backups.list')).toHaveLength(1);
});

test('on a full disk every old campaign still opens, and is upgraded by its first change once there is room', async () => {
  const store = await fixtureStore();
  let full = true;
  const commit = (rows) => (full ? Promise.reject(new Refusal('disk', 'The disk is full.')) : store.commit(rows));
  const app = await start({ ...store, commit });
  expect(await app.call('notices.take')).toMatchObject([
    { tone: 'danger', message: expect.stringContaining('disk is full') },
  ]);
  await app.call('campaign.open', { id: await idOf(app, 'Mirewood') });
  const before = fixtureFile('mirewood.linstock');
  expect(await app.data()).toEqual(before);
  await expect(app.call('campaign.rename', { name: 'Mere' })).rejects.toMatchObject({ code: 'disk' });

  full = false;
  await app.call('campaign.rename', { name: 'Mere' });
  const restarted = await start(store);
  await restarted.call('campaign.open', { id: await idOf(restarted, 'Mere') });
  await restarted.call('history.undo');
  expect(await restarted.data()).toEqual(before);
});

test('a campaign too damaged to upgrade is left as it is, and the others open', async () => {
  const store = await fixtureStore();
  const [{ value: open }] = await store.read({ scope: 'library', table: 'open' });
  await store.commit([{ scope: open.id, table: 'people', id: 'x', value: { id: 'x' } }]);
  const guns = await store.read({ scope: open.id, table: 'guns' });
  const app = await start(store);
  expect(await app.call('notices.take')).toMatchObject([
    { message: expect.stringMatching(/Karsk.*damaged at people/) },
  ]);
  expect(await store.read({ scope: open.id, table: 'guns' })).toEqual(guns);
  await app.call('campaign.open', { id: await idOf(app, 'Mirewood') });
  expect(await app.data()).toEqual(fixtureFile('mirewood.linstock'));
});

test('an old house-rules file is read', () => {
  const path = join(FIXTURE, 'mirewood-house-rules.json');
  const { rules, powderPlaces, patterns } = JSON.parse(readFileSync(path, 'utf8'));
  expect(patterns).toHaveLength(3);
  expect(readHouseRules(readFileSync(path), path)).toMatchObject({ rules, powderPlaces, patterns });
});

test('a file that lacks patterns or rules gains the book’s, and an absurd next id is dropped', async () => {
  const whole = fixtureFile('march.linstock');
  const counters = { ...whole.counters, nextId: 1e15 };
  const campaign = { ...whole, patterns: [], ruleValues: {}, changedRules: [], counters };
  const read = readCampaign(
    Buffer.from(JSON.stringify({ format: 'linstock', version: FORMAT, campaign })),
    'a.linstock',
  );
  expect([read.patterns, read.ruleValues['burst.base'], read.counters]).toEqual([whole.patterns, 10, whole.counters]);
});

test('restoring a backup of format 1 gives one notice, which says why guns are hidden', async () => {
  const app = await start(await fixtureStore());
  await app.call('notices.take');
  await app.call(
    'backups.restore',
    (await app.call('backups.list')).find(({ beforeUpgrade }) => beforeUpgrade),
  );
  expect(await app.call('notices.take')).toMatchObject([
    { message: expect.stringMatching(/^The backup was from an earlier Linstock.*\nNow Unknown.*\nNow Tried/) },
  ]);
});
