import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../../shared/limits';
import { memoryStore } from '../store/memory';
import { testApp } from '../testing';
import { UNDO_KEPT } from './history';

let folder, app, store, written;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'linstock-library-'));
  const rows = memoryStore();
  written = [];
  store = { ...rows, commit: (changes) => (written.push(changes), rows.commit(changes)) };
  app = await testApp({ store, desktop: { userData: folder, chooseSavePath: async () => join(folder, 'a.linstock') } });
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
});

const add = (name, count = 1) => app.call('guns.add', { patternId: 'saker', name, count });
const names = async () => (await app.call('guns.list')).map((gun) => gun.name);
const lastBytes = () => JSON.stringify(written.at(-1)).length;

describe('calls sent without waiting take effect in order', () => {
  test('undo and redo', async () => {
    await Promise.all([add('mistake'), app.call('history.undo'), add('wanted')]);
    expect(await names()).toEqual(['wanted']);
    await Promise.all([app.call('history.undo'), app.call('history.redo'), add('next')]);
    expect(await names()).toEqual(['wanted', 'next']);
  });

  test.each([
    ['campaign.open', (id) => ({ id })],
    ['campaign.create', () => ({ name: 'Third' })],
    ['campaign.copy', (id) => ({ id })],
    ['campaign.sample', () => ({})],
    ['files.open', () => ({ path: join(folder, 'a.linstock') })],
    ['backups.restore', (_, backup) => backup],
  ])('%s', async (call, input) => {
    const first = app.library.current.id;
    await app.call('files.export');
    await app.call('backups.take');
    const [backup] = await app.call('backups.list');
    const second = await app.call('campaign.create', { name: 'Second' });
    await Promise.all([add('before'), app.call(call, input(first, backup)), add('after')]);
    expect((await names()).filter((name) => name === 'before' || name === 'after')).toEqual(['after']);
    expect((await app.library.read(second.id)).guns.map((gun) => gun.name)).toEqual(['before']);
  });

  test('editing the log', async () => {
    const { id } = await app.call('log.write', { text: 'One' });
    await Promise.all([app.call('log.edit', { id, day: 1, text: 'Two' }), add('last')]);
    expect(await app.call('history.undo')).toEqual({ label: 'Add last' });
  });
});

describe('what is written', () => {
  test('a day writes no gun, yet every gun wears, and undo takes that back', async () => {
    const { ids } = await add('', 1000);
    await app.call('guns.edit', { ids: ids.slice(0, 500), keeping: 'buried' });
    const before = await app.data();
    await app.call('time.pass', { days: 30 });
    expect(lastBytes()).toBeLessThan(3000);
    const wear = async () => [(await app.data()).guns[0].wearParts, app.library.campaign.guns.get(ids[999]).wearParts];
    expect(await wear()).toEqual([360_000, 6000]);

    await app.call('guns.edit', { ids: [ids[0]], keeping: 'armory' });
    await app.call('rules.set', { key: 'wear.yearly.armory', value: 0.4 });
    await app.call('time.pass', { days: 30 });
    app = await testApp({ store });
    expect(await wear()).toEqual([372_000, 18_000]);
    for (let step = 0; step < 4; step++) await app.call('history.undo');
    expect((await app.data()).guns).toEqual(before.guns);
  });

  test('wear stops at 100, and undo still finds its way back', async () => {
    const { ids } = await add('Relic');
    await app.call('guns.edit', { ids, keeping: 'buried' });
    await app.call('time.pass', { days: 36_000 });
    await app.call('guns.edit', { ids, notes: 'Rust.' });
    expect((await app.call('guns.get', { id: ids[0] })).wear).toBe(100);
    await Promise.all([app.call('history.undo'), app.call('history.undo')]);
    expect((await app.call('guns.get', { id: ids[0] })).gun).toMatchObject({ wearParts: 0, worstWearParts: 0 });
  });

  test('a step holds only what changed', async () => {
    const { ids } = await add('Saker');
    await app.call('guns.edit', { ids, notes: 'n'.repeat(20_000) });
    await app.call('guns.edit', { ids, maker: 'Oda' });
    expect(JSON.stringify(written.at(-1).find(({ table }) => table === 'stepRecords').value).length).toBeLessThan(150);
  });

  test('the oldest steps go once undo is past its bytes, but never the latest', async () => {
    const { ids } = await add('', 200);
    for (const letter of 'abcdef') await app.call('guns.edit', { ids, notes: letter.repeat(20_000) });
    const records = await store.read({ scope: app.library.current.id, table: 'stepRecords' });
    expect([records.length, JSON.stringify(records).length < UNDO_KEPT.bytes]).toEqual([3, true]);

    const many = (await add('', 500)).ids;
    await app.call('guns.edit', { ids: many, notes: 'g'.repeat(20_000) });
    await app.call('guns.remove', { ids: [...ids, ...many] });
    await app.call('history.undo');
    expect(app.library.campaign.guns.size).toBe(700);
  });

  test('a note saved at each pause is one step, and none if it ends as it began', async () => {
    const { ids } = await add('Saker');
    const type = (notes, typing) => app.call('guns.edit', { ids, notes, typing });
    const notes = () => app.library.campaign.guns.get(ids[0]).notes;
    for (const text of ['C', 'Crack', 'Cracked']) await type(text, 'first');
    for (const text of ['Cracked twice', 'Cracked']) await type(text, 'second');
    await app.call('history.undo');
    expect(notes()).toBe('');
    await app.call('history.redo');
    expect(notes()).toBe('Cracked');
  });

  test('a half-typed log entry is no step, and stays with its own campaign and gun', async () => {
    const campaignId = app.library.current.id;
    const keep = (text, gunId?) => app.call('log.keepUnfinished', { campaignId, gunId, entry: { text } });
    await keep('Half');
    await keep('Other', 'gun');
    expect((await app.call('campaign.current')).history.undo).toBeNull();
    await app.call('campaign.create', { name: 'Next' });
    await keep('Late');
    expect(await app.call('log.unfinished')).toBeNull();
    await app.call('campaign.open', { id: campaignId });
    expect(await app.call('log.unfinished')).toMatchObject({ text: 'Half' });
    expect(await app.call('log.unfinished', { gunId: 'gun' })).toMatchObject({ text: 'Other' });
  });

  test('a deleted campaign can be removed for good, with its backups', async () => {
    const { id } = app.library.current;
    await add('Saker');
    await app.call('time.pass', { days: 1 });
    await app.call('log.keepUnfinished', { campaignId: id, entry: { text: 'Half' } });
    await app.call('backups.take');
    await expect(app.call('campaign.erase', { id })).rejects.toMatchObject({ code: 'not-allowed' });
    await app.call('campaign.delete', { id });
    await app.call('campaign.erase', { id });
    const left = new Map(written.flat().map((row) => [`${row.scope}/${row.table}/${row.id}`, row.value]));
    expect([...left].filter(([, value]) => value !== null)).toEqual([['library/open/open', { id: null }]]);
    expect([await app.call('campaign.list'), await app.call('backups.list')]).toEqual([[], []]);
  });
});

describe('what would not fit is refused, naming the limit', () => {
  const note = 'n'.repeat(20_000);

  test('thousands of guns with a long note, from a file or by editing', async () => {
    const path = join(folder, 'big.csv');
    writeFileSync(path, `pattern,count,notes\nSaker,14000,${note}\n`);
    await expect(app.call('files.open', { path })).rejects.toThrow('at most 50 MB');
    const { ids } = await add('', 3000);
    await expect(app.call('guns.edit', { ids, notes: note })).rejects.toThrow('at most 50 MB');
    expect(app.library.campaign.guns.get(ids[0]).notes).toBe('');
  });

  test('a campaign larger than a file, though it can always shrink', async () => {
    const { ids } = await add('', 3);
    await app.call('guns.edit', { ids: ids.slice(1), notes: note });
    await app.call('files.export');
    const size = statSync(join(folder, 'a.linstock')).size;
    vi.spyOn(LIMITS, 'campaignBytes', 'get').mockReturnValue(size - 1000);
    await expect(app.call('guns.edit', { ids: [ids[0]], notes: 'n' })).rejects.toThrow('can hold at most');
    await app.call('guns.remove', { ids: [ids[1]] });
    await app.call('guns.edit', { ids: [ids[0]], notes: note.slice(2000) });
  });

  test('too many dice to a shot, in a pattern or in one gun', async () => {
    const ribald = await app.call('patterns.get', { id: 'ribald' });
    const figures = { ...ribald.figures, barrels: 100, damageL: '1000d6' };
    await expect(app.call('patterns.update', { pattern: { ...ribald, figures } })).rejects.toMatchObject({
      field: 'pattern.figures.damageL',
      message: expect.stringContaining('at most 1,000 dice'),
    });
    const [id] = (await app.call('guns.add', { patternId: 'ribald' })).ids;
    await expect(app.call('guns.override', { id, key: 'damageSM', value: '100d6' })).rejects.toThrow(
      'at most 1,000 dice',
    );
  });
});
