import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cancelWork, watched } from '../long-work';
import { DatabaseFault } from './faults';
import { glanceAt, GlancingStore } from './glance';
import { readJournal } from './journal-reads';
import { toRow } from './lines';
import { NOTICES } from './notices';
import { JournaledStore } from './store';
import { pagedTables } from './tables';

vi.mock('node:fs/promises', { spy: true });

/** The real paging over maps, with a switch for each way that IndexedDB fails. */
function mapDatabase() {
  const disk = { summary: undefined, pages: new Map(), longValues: new Map() };
  const put = (map, changes) =>
    changes.forEach((value, key) => (value === undefined ? map.delete(key) : map.set(key, value)));
  const database = {
    disk,
    writeFault: undefined,
    written: 0,
    wipe: () => Object.assign(disk, { summary: undefined, pages: new Map(), longValues: new Map() }),
    reset: async () => void (database.wipe(), await database.open()),
    copyTo: async () => {},
    bytes: async () => 0,
    close: () => {},
    ...pagedTables(
      {
        summary: async () => disk.summary,
        pagesBack: async (key, upTo, limit) =>
          [...disk.pages.keys()]
            .filter((to) => to > key && to <= upTo)
            .sort()
            .reverse()
            .slice(0, limit)
            .map((to) => disk.pages.get(to)),
        pagesAfter: async (key, upTo, limit) =>
          [...disk.pages.keys()]
            .filter((to) => to > key && to <= upTo)
            .sort()
            .slice(0, limit)
            .map((to) => disk.pages.get(to)),
        longValues: async (keys) => keys.map((key) => disk.longValues.get(key)),
        write: async ({ summary, pages, longValues }) => {
          if (database.writeFault) throw database.writeFault;
          database.written = JSON.stringify([summary, [...pages], [...longValues]]).length;
          disk.summary = summary;
          put(disk.pages, pages);
          put(disk.longValues, longValues);
        },
      },
      { quiet: 20_000, most: 40_000 },
    ),
  };
  return database;
}

let userData, database, notices, store;
const NEVER = {
  foldBytes: Infinity,
  shrunkChars: Infinity,
  wasteBytes: Infinity,
  greatChars: Infinity,
  quietMs: 1e6,
  retryMs: 0,
};
const EAGER = { ...NEVER, foldBytes: 1, quietMs: 0 };
const THRIFTY = { ...NEVER, shrunkChars: 10_000, wasteBytes: 1e6, quietMs: 0 };

/** Puts the second history beside the first, under another scope. */
const merge = (first, second) => ({
  rows: [...first, ...second.map((row) => ({ ...row, scope: `${row.scope}2` }))],
  told: '',
});

async function reopen(pace = NEVER) {
  await store?.close();
  notices = [];
  store = await new JournaledStore(
    database,
    { userData, merge, derived: new Set(['sums']), notify: (message) => notices.push(message) },
    pace,
  ).open();
}

async function startAfresh(pace = NEVER) {
  await store?.close();
  if (userData) rmSync(userData, { recursive: true, force: true });
  userData = mkdtempSync(join(tmpdir(), 'linstock-store-'));
  database = mapDatabase();
  await reopen(pace);
}

beforeEach(() => startAfresh());
afterEach(async () => {
  vi.restoreAllMocks();
  vi.resetAllMocks();
  await store.close();
  rmSync(userData, { recursive: true, force: true });
});

const gun = (n, value = { n, text: 'Černá\n\t'.repeat(60) }) => ({
  scope: 'c',
  table: 'guns',
  id: String(n).padStart(5, '0'),
  value,
});
const range = (from, to) => Array.from({ length: to - from }, (_, at) => gun(from + at));
const guns = () => store.read({ scope: 'c', table: 'guns' });
const folder = () => join(userData, 'journal');
const fileOf = (kind) =>
  join(folder(), readdirSync(folder()).findLast((name) => name.startsWith(`${kind}-`)) ?? 'none');
const edit = (kind, change) => writeFileSync(fileOf(kind), change(readFileSync(fileOf(kind))));
const flip = (where) => (bytes) =>
  bytes.fill(0, Math.floor(bytes.length * where), Math.floor(bytes.length * where) + 3);
const keptAside = () =>
  readdirSync(join(userData, 'damaged'), { recursive: true }).filter((name) => name.endsWith('.journal'));
const pageKey = (at) => [...database.disk.pages.keys()].sort().at(at);
const LONG = gun(610, 'x'.repeat(50_000));
const ALL = [...range(0, 610), LONG, gun(611)];

/** Guns 0 to 599 in a snapshot of several frames, then twelve commits, of which the last is not in the pages yet. */
async function fill() {
  await reopen(EAGER);
  await store.commit(range(0, 600));
  await vi.waitFor(() => expect(readdirSync(folder())).toEqual(['snapshot-0000000001.journal']), 20_000);
  await reopen();
  for (const row of ALL.slice(600)) await store.commit([row]);
  await store.close();
}

/** Each side alone has everything again, and nothing more is reported. */
async function expectBothWhole(rows) {
  expect(await guns()).toEqual(rows);
  await reopen();
  expect(notices).toEqual([]);
  rmSync(folder(), { recursive: true });
  await reopen();
  expect(await guns()).toEqual(rows);
  database.wipe();
  await reopen();
  expect(await guns()).toEqual(rows);
}

describe('rows', () => {
  const id = fc.oneof(fc.nat(60).map(String), fc.constantFrom('', 'a b', 'ř', '\uffff', '😀'));
  const table = fc.constantFrom('log', 'log b');
  const tags = fc.uniqueArray(fc.constantFrom('x', 'xy', '\t"'), { minLength: 1 });
  const value = fc.oneof(
    fc.constant(null),
    fc.constant(null),
    fc.string({ unit: 'binary' }),
    fc.nat(5000).map((n) => 'v'.repeat(n)),
    fc.constant('w'.repeat(3900)),
  );
  const row = fc.record(
    { scope: fc.constant('c'), table, id, value, tags },
    { requiredKeys: ['scope', 'table', 'id', 'value'] },
  );
  const query = fc.record(
    {
      scope: fc.constant('c'),
      table,
      ids: fc.array(id, { maxLength: 40, size: 'max' }),
      tags,
      last: fc.nat(12),
      before: id,
    },
    { requiredKeys: ['scope', 'table'] },
  );

  it('answers any query as a plain list would, from the database and from the journal', async () => {
    const commits = fc.array(fc.array(row, { maxLength: 80, size: 'max' }));
    await fc.assert(
      fc.asyncProperty(commits, fc.array(query, { minLength: 15 }), async (commits, queries) => {
        await startAfresh(EAGER);
        for (const rows of commits) await store.commit(rows);
        await reopen();
        expect(notices).toEqual([]);
        const model = new Map(commits.flat().map((row) => [`${row.table}/${row.id}`, row]));
        for (const q of [...queries, { scope: 'c', table: 'log' }]) {
          const found = [...model.values()]
            .filter((row) => row.value !== null && row.table === q.table && (q.ids?.includes(row.id) ?? true))
            .filter((row) => (q.tags?.some((tag) => row.tags?.includes(tag)) ?? true) && !(row.id >= q.before))
            .sort((a, b) => (a.id < b.id ? -1 : 1));
          const expected = found.slice(Math.max(0, found.length - (q.last ?? Infinity)));
          expect(await store.read(q)).toEqual(expected);
          const absent = Array.from({ length: 400 }, (_, n) => `${n}`);
          if (q.tags) expect(await store.read({ ...q, tags: [...q.tags, ...absent, 'zz'] })).toEqual(expected);
          const lines = await readJournal(folder(), commits.length, q);
          expect(lines.map((line) => toRow(line, 'c', q.table))).toEqual(expected);
        }
        await store.commit([LONG, ...[LONG, ...model.values()].map((row) => ({ ...row, value: null }))]);
        await store.copied();
        const pages = [...database.disk.pages.keys()].filter((key) => key.startsWith('c'));
        expect([pages, database.disk.longValues.size, notices]).toEqual([[], 0, []]);
        expect(database.disk.summary.size.now).toBeLessThan(300);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('writes as little for one row among thousands as among a few, even beside a long one', async () => {
    await store.commit([...range(0, 5000), LONG]);
    await store.commit([gun(611, 'changed')]);
    expect(database.written).toBeLessThan(1000);
    await store.commit([gun(612, 'y'.repeat(40_000))]);
    await store.copied();
    expect(database.written).toBeLessThan(60_000);
  });

  it.each([
    ['is asked for', () => store.copied()],
    ['is read', guns],
    ['is closed', () => store.close()],
    ['is left alone', () => vi.waitFor(() => expect(database.disk.summary.head.revision).toBe(2))],
  ])('gives the database a short commit at once, and a long one when it %s', async (_, act) => {
    await store.commit([gun(1)]);
    expect(database.disk.summary.head.revision).toBe(1);
    await store.commit([LONG]);
    expect(database.disk.summary.head.revision).toBe(1);
    await act();
    expect(database.disk.summary.head.revision).toBe(2);
  });

  it('refuses an id that would break a line', async () => {
    await expect(store.commit([gun(1), { ...gun(2), id: 'a\nb' }])).rejects.toMatchObject({ code: 'bad-input' });
    expect(await guns()).toEqual([]);
  });
});

describe('a great commit that is cancelled', () => {
  const HASTY = { ...NEVER, greatChars: 100_000 };

  /** Cancel comes while the database is at work, and closing it ends that work as `ending` has it. */
  function cancelled(rows, ending) {
    const { apply } = database;
    let started = false;
    database.apply = (chunks, head) => {
      if (chunks.length < 2) return apply(chunks, head);
      [started, database.apply] = [true, apply];
      return new Promise((_, reject) => {
        database.close = async () => {
          database.close = () => {};
          await ending?.(() => apply(chunks, head));
          reject(new DatabaseFault('stopped', 'its window stopped'));
        };
      });
    };
    return watched(
      ({ id }) => started && cancelWork(id),
      () => store.commit(rows),
    );
  }

  it.each([
    ['the first of all', [], HASTY],
    ['one among others', range(0, 3), HASTY],
    ['the first after a fold', range(0, 3), { ...HASTY, foldBytes: 1, quietMs: 0 }],
  ])('leaves nothing on either side, when it is %s', async (_, before, pace) => {
    await reopen(pace);
    if (before.length > 0) await store.commit(before);
    if (pace.foldBytes === 1)
      await vi.waitFor(() => expect(readdirSync(folder())).toEqual([basename(fileOf('snapshot'))]));
    await expect(cancelled(range(10, 900))).rejects.toMatchObject({ code: 'cancelled' });
    expect([await guns(), notices]).toEqual([before, []]);
    expect((await glanceAt(userData, new Set()))?.head.revision ?? 0).toBe(before.length > 0 ? 1 : 0);
    await store.commit([gun(5)]);
    await expectBothWhole([...before, gun(5)]);
  });

  it.each([
    ['has taken it by then', (apply) => apply(), []],
    ['is then found wiped', () => database.wipe(), [NOTICES.databaseRebuilt]],
  ])('stands if the database %s', async (_, ending, told) => {
    await reopen(HASTY);
    await store.commit([gun(1)]);
    expect(await cancelled(range(10, 900), ending)).toBe(2);
    expect(notices).toEqual(told);
    await expectBothWhole([gun(1), ...range(10, 900)]);
  });
});

const DATABASE_FAULTS = {
  wiped: () => database.wipe(),
  'without its first page': () => database.disk.pages.delete(pageKey(0)),
  'without a middle page': () => database.disk.pages.delete(pageKey(5)),
  'without its summary': () => (database.disk.summary = undefined),
  'without a long value': () => database.disk.longValues.delete('c\x1fguns\x1f00610'),
  'without its last commit': () => database.disk.longValues.delete('\x020'),
  'with an altered page': () => (database.disk.pages.get(pageKey(3)).text += ' '),
};

const JOURNAL_FAULTS = {
  deleted: () => rmSync(folder(), { recursive: true }),
  'without its snapshot': () => rmSync(fileOf('snapshot')),
  'without its changes': () => rmSync(fileOf('changes')),
  'with an empty snapshot': () => edit('snapshot', () => ''),
  'with a cut-off snapshot': () => edit('snapshot', (bytes) => bytes.subarray(0, bytes.indexOf('\n') + 1)),
  'with a damaged snapshot': () => edit('snapshot', flip(0.5)),
  'with a damaged change': () => edit('changes', flip(0.05)),
  'with a torn end': () => edit('changes', (bytes) => bytes.subarray(0, -9)),
};

describe('recovery', () => {
  beforeEach(fill);

  it.each(Object.keys(DATABASE_FAULTS))('rebuilds a database %s', async (fault) => {
    DATABASE_FAULTS[fault]();
    await reopen();
    expect(await guns()).toEqual(ALL);
    expect(notices).toEqual([NOTICES.databaseRebuilt]);
    await expectBothWhole(ALL);
  });

  it.each(Object.keys(JOURNAL_FAULTS))('rebuilds a journal %s', async (fault) => {
    JOURNAL_FAULTS[fault]();
    const left = existsSync(folder()) ? readdirSync(folder()) : [];
    await reopen();
    expect(notices).toEqual([expect.stringContaining('rebuilt from the database')]);
    if (left.length > 0) expect(keptAside()).toHaveLength(left.length);
    expect(await store.commit([])).toBe(14);
    await expectBothWhole(ALL);
  });

  it('notices a page that has gone back to an earlier state', async () => {
    await reopen();
    const before = database.disk.pages.get(pageKey(0));
    await store.commit([gun(0, 'changed'), LONG]);
    database.disk.pages.set(before.to, before);
    expect((await guns())[0].value).toBe('changed');
  });

  it('catches up a database that is behind, even when the snapshot is damaged too', async () => {
    for (const rows of [[gun(700)], [gun(700), gun(701)]]) {
      const behind = structuredClone(database.disk);
      await reopen();
      await store.commit(rows);
      Object.assign(database.disk, behind);
      if (rows.length > 1) JOURNAL_FAULTS['with a damaged snapshot']();
      await reopen();
      expect(notices).toEqual([expect.stringMatching(/nothing was lost/i)]);
      expect(await guns()).toEqual([...ALL, ...rows]);
    }
  });

  it('pieces everything together when the two sides have lost different rows', async () => {
    DATABASE_FAULTS['without its first page']();
    JOURNAL_FAULTS['with a damaged snapshot']();
    await reopen();
    expect(notices).toEqual([expect.stringContaining('Both')]);
    expect(await store.commit([])).toBeGreaterThan(13);
    await expectBothWhole(ALL);
  });

  it('leaves out what is made from other rows when some of those may be lost, and only then', async () => {
    const sum = { ...gun(1), table: 'sums' };
    await reopen();
    await store.commit([sum]);
    database.wipe();
    await reopen();
    expect(await store.read({ scope: 'c', table: 'sums' })).toEqual([sum]);
    database.wipe();
    JOURNAL_FAULTS['with a damaged change']();
    await reopen();
    expect(await store.read({ scope: 'c', table: 'sums' })).toEqual([]);
  });

  it('keeps the changes on both sides of a damaged one when the database is gone', async () => {
    database.wipe();
    JOURNAL_FAULTS['with a damaged change']();
    await reopen();
    expect(notices).toEqual([expect.stringContaining('Both')]);
    expect(keptAside()).toHaveLength(2);
    expect(await guns()).toHaveLength(ALL.length - 1);
    expect((await guns()).at(-2)).toEqual(LONG);
  });

  it('drops the whole of a commit that was cut short at any line', async () => {
    const before = structuredClone(database.disk);
    await reopen();
    await store.commit(range(1000, 1800));
    await store.copied();
    edit('changes', (bytes) => bytes.subarray(0, bytes.lastIndexOf('\n', -2) + 1));
    cpSync(folder(), `${folder()}-cut`, { recursive: true });
    Object.assign(database.disk, before);
    await reopen();
    expect(await guns()).toEqual(ALL);

    rmSync(folder(), { recursive: true });
    cpSync(`${folder()}-cut`, folder(), { recursive: true });
    database.wipe();
    await reopen();
    expect(notices).toEqual([expect.stringContaining('the end of the journal')]);
    await expectBothWhole(ALL);
  });

  it('passes over the files that a fold cut short did not get to remove', async () => {
    cpSync(folder(), `${folder()}-old`, { recursive: true });
    await reopen(EAGER);
    await store.commit(range(700, 1200));
    await vi.waitFor(() => expect(readdirSync(folder())).toEqual(['snapshot-0000000014.journal']), 20_000);
    await store.close();
    cpSync(`${folder()}-old`, folder(), { recursive: true });
    writeFileSync(join(folder(), 'snapshot.draft'), 'half a');
    database.wipe();
    await reopen();
    expect(notices).toEqual([NOTICES.databaseRebuilt]);
    expect(await guns()).toEqual([...ALL, ...range(700, 1200)]);
    expect(readdirSync(folder())).toEqual(['snapshot-0000000014.journal']);
  });

  it.each([
    ['half a line', () => edit('changes', (bytes) => `${bytes}0123abcd {"form`)],
    ['zeros', () => edit('changes', (bytes) => `${bytes}\0\0\0`)],
    ['an empty file', () => writeFileSync(join(folder(), 'changes-0000000014.journal'), '')],
  ])('takes %s after the last commit for no damage', async (_, tear) => {
    tear();
    await reopen();
    expect([notices, readdirSync(userData)]).toEqual([[], ['journal']]);
    await store.commit([gun(700)]);
    await expectBothWhole([...ALL, gun(700)]);
  });

  it('starts empty after a kill in the very first commit, but keeps one that may have been confirmed', async () => {
    for (const confirmed of [false, true]) {
      await startAfresh();
      const { apply } = database;
      vi.spyOn(database, 'apply').mockImplementation(async (chunks, head) => head.revision > 0 || apply(chunks, head));
      await store.commit(range(0, 5));
      vi.restoreAllMocks();
      edit('changes', (bytes) => bytes.subarray(0, -9));
      if (confirmed) database.wipe();
      await reopen();
      expect([notices.length > 0, existsSync(join(userData, 'damaged'))]).toEqual([confirmed, confirmed]);
    }
  });

  it.each(['EBUSY', 'EPERM', 'EMFILE'])('waits out %s, and takes it for no damage', async (code) => {
    for (const call of [open, readdir]) vi.mocked(call).mockRejectedValueOnce({ code });
    vi.spyOn(database, 'open').mockRejectedValueOnce(new DatabaseFault('damaged', 'locked'));
    await reopen();
    vi.mocked(open).mockRejectedValueOnce({ code });
    await store.commit([gun(700)]);
    expect([notices, readdirSync(userData)]).toEqual([[], ['journal']]);
  });

  it.each([
    ['folder', readdir],
    ['file', open],
  ])('reads the database while the journal’s %s cannot be read, and then goes on', async (_, call) => {
    vi.mocked(call).mockRejectedValue({ code: 'EACCES' });
    await reopen({ ...NEVER, retryMs: 1e6 });
    expect(notices).toEqual([expect.stringContaining('safe in the database')]);
    expect(await guns()).toEqual(ALL);
    await expect(store.commit([gun(701)])).rejects.toMatchObject({ code: 'disk' });
    vi.mocked(call).mockReset();
    await store.commit([gun(700)]);
    expect(readdirSync(userData)).toEqual(['journal']);
    await expectBothWhole([...ALL, gun(700)]);
  });

  it('lays no change over ones that the unreadable journal turns out to hold', async () => {
    const behind = structuredClone(database.disk);
    await reopen();
    await store.commit([gun(700)]);
    Object.assign(database.disk, behind);
    vi.mocked(readdir).mockRejectedValueOnce({ code: 'EIO' });
    await reopen();
    await expect(store.commit([gun(700, 'stale')])).rejects.toThrow('Start Linstock again');
    expect(await guns()).toEqual(ALL);
    await reopen();
    await expectBothWhole([...ALL, gun(700)]);
  });

  it('does not clear the only copy while it can be neither opened nor copied', async () => {
    JOURNAL_FAULTS.deleted();
    vi.spyOn(database, 'open').mockRejectedValue(new DatabaseFault('damaged', 'locked'));
    vi.spyOn(database, 'copyTo').mockRejectedValue({ code: 'EBUSY' });
    await expect(reopen()).rejects.toThrow('neither opened nor copied');
    vi.restoreAllMocks();
    await reopen();
    expect(await guns()).toEqual(ALL);
  });

  it('mends a journal that is deleted while it is in use', async () => {
    await reopen();
    JOURNAL_FAULTS.deleted();
    await store.commit([gun(700)]);
    await expectBothWhole([...ALL, gun(700)]);
  });

  it('does not start empty while the database cannot be reached', async () => {
    JOURNAL_FAULTS.deleted();
    vi.spyOn(database, 'open').mockRejectedValue(new DatabaseFault('stopped', 'its window stopped'));
    await expect(reopen()).rejects.toThrow('its window stopped');
    vi.restoreAllMocks();
    await reopen();
    expect(await guns()).toEqual(ALL);
  });

  it('refuses a newer format and touches nothing', async () => {
    const body = '{"format":3}\twho knows';
    edit('changes', (bytes) => `${bytes}${crc32(body).toString(16).padStart(8, '0')} ${body}\n`);
    const before = [readFileSync(fileOf('changes'), 'utf8'), structuredClone(database.disk)];
    await expect(reopen()).rejects.toThrow('newer Linstock');
    expect([readFileSync(fileOf('changes'), 'utf8'), database.disk]).toEqual(before);
    expect(readdirSync(userData)).toEqual(['journal']);
  });

  it('takes back a commit that was written but could not be flushed', async () => {
    await reopen();
    const handle = await open(fileOf('changes'));
    vi.spyOn(Object.getPrototypeOf(handle), 'datasync').mockRejectedValueOnce({ code: 'ENOSPC' });
    await handle.close();
    await expect(store.commit(range(700, 705))).rejects.toMatchObject({
      code: 'disk',
      message: expect.stringContaining('disk is full'),
    });
    await store.commit([gun(800)]);
    await expectBothWhole([...ALL, gun(800)]);
  });

  it('goes on from the journal alone while the database has no room, then catches up', async () => {
    await reopen();
    database.writeFault = new DatabaseFault('disk', 'the disk is full');
    await store.commit([gun(700)]);
    expect(await guns()).toEqual([...ALL, gun(700)]);
    expect(notices).toEqual([expect.stringContaining('safe in the journal')]);
    database.writeFault = undefined;
    await expectBothWhole([...ALL, gun(700)]);
  });
});

describe('files that are put back', () => {
  let copies = 0;
  /** Gives a way to put back each side as it is now. */
  async function copyOfBoth() {
    await store.close();
    const disk = structuredClone(database.disk);
    const copy = join(userData, `copy-${copies++}`);
    cpSync(folder(), copy, { recursive: true });
    return {
      database: () => Object.assign(database.disk, structuredClone(disk)),
      journal: () => (rmSync(folder(), { recursive: true }), cpSync(copy, folder(), { recursive: true })),
    };
  }
  /** A run of the program, folded so that the journal no longer names its commits. */
  async function play(rows) {
    await reopen();
    for (const row of rows) await store.commit([row]);
    await reopen(EAGER);
    await vi.waitFor(() => expect(readdirSync(folder()).join()).toMatch(/^snapshot-\d+\.journal$/), 20_000);
  }
  const others = async () => (await store.read({ scope: 'c2', table: 'guns' })).map((row) => ({ ...row, scope: 'c' }));
  const cases = ['journal', 'database'].flatMap((side) => [2, 4, 6].map((commits) => [side, commits]));

  it.each(['journal', 'database'])('knows an earlier %s of the same history', async (side) => {
    await play(range(0, 2));
    const old = await copyOfBoth();
    await play(range(2, 9));
    await play(range(9, 30));
    await store.close();
    old[side]();
    await reopen();
    expect(notices).toEqual([expect.stringContaining('Nothing was lost')]);
    expect([await guns(), await others()]).toEqual([range(0, 30), []]);
  });

  it.each(cases)('keeps both when the %s went another way for %i commits', async (side, commits) => {
    await play(range(0, 2));
    const fork = await copyOfBoth();
    await play(range(100, 100 + commits));
    const old = await copyOfBoth();
    fork.journal();
    fork.database();
    await play(range(2, 6));
    await store.close();
    old[side]();
    const unmerged = structuredClone(database.disk);
    await reopen();
    expect(notices).toEqual([NOTICES.bothKept('')]);

    // As if killed before the database was rebuilt.
    Object.assign(database.disk, unmerged);
    await reopen();
    expect(await others()).toEqual([...range(0, 2), ...range(100, 100 + commits)]);
    expect(await store.read({ scope: 'c22', table: 'guns' })).toEqual([]);
    await expectBothWhole(range(0, 6));
  });

  it.each(['journal', 'database'])(
    'does not say that nothing was lost when an unrelated %s is damaged',
    async (side) => {
      await play([gun(100)]);
      await reopen();
      await store.commit([gun(101)]);
      const old = await copyOfBoth();
      rmSync(folder(), { recursive: true });
      database.wipe();
      await play(range(0, 4));
      await store.close();
      old[side]();
      if (side === 'journal') JOURNAL_FAULTS['with a damaged snapshot']();
      else database.disk.longValues.clear();
      await reopen();
      expect(notices).toEqual([expect.stringContaining('too damaged to open')]);
      expect(await guns()).toEqual(range(0, 4));
    },
  );
});

describe('a glance at the start', () => {
  const GUNS = { scope: 'c', table: 'guns' };
  function glancing() {
    const opened = vi.fn(async () => (await reopen(), store));
    return { opened, early: new GlancingStore(glanceAt(userData, new Set(['log'])), opened) };
  }

  it('gives the latest rows with the database unopened, and leaves the long tables to it', async () => {
    await fill();
    await reopen();
    const entry = { scope: 'c', table: 'log', id: '1', value: 'Fired.' };
    await store.commit([gun(0, null), entry, gun(1, 'Changed')]);
    const { opened, early } = glancing();
    expect(await early.read(GUNS)).toEqual([gun(1, 'Changed'), ...ALL.slice(2)]);
    expect(await early.read({ ...GUNS, last: 1 })).toEqual([gun(611)]);
    expect(opened).not.toHaveBeenCalled();
    expect(await early.read({ scope: 'c', table: 'log' })).toEqual([entry]);
    await early.commit([gun(611, null)]);
    expect(await early.read({ ...GUNS, last: 1 })).toEqual([LONG]);
    expect(opened).toHaveBeenCalledOnce();
  });

  it('is not taken at a damaged journal', async () => {
    await fill();
    edit('changes', flip(0.5));
    expect(await glancing().early.read(GUNS)).toEqual(ALL);
  });

  it('saves nothing on the strength of a journal that turns out to be behind', async () => {
    await fill();
    rmSync(fileOf('changes'));
    const { early } = glancing();
    expect(await early.read(GUNS)).toEqual(range(0, 600));
    await expect(early.commit([gun(600, 'Taken for free')])).rejects.toThrow('being repaired');
    expect(await early.check()).toBe(false);
    early.startOver();
    expect(await early.read(GUNS)).toEqual(ALL);
    await expectBothWhole(ALL);
  });

  it('is followed by a check of the same rows in the database', async () => {
    await fill();
    database.disk.pages.delete(pageKey(3));
    const { early } = glancing();
    await early.read(GUNS);
    expect(await early.check()).toBe(true);
    expect(notices).toEqual([NOTICES.databaseRebuilt]);
  });
});

describe('space', () => {
  const journalBytes = () => readdirSync(folder()).reduce((sum, name) => sum + statSync(join(folder(), name)).size, 0);

  it.each(['in the same run', 'at the next start'])('is given back %s when many rows go', async (when) => {
    await fill();
    const reset = vi.spyOn(database, 'reset');
    await reopen(when === 'in the same run' ? THRIFTY : NEVER);
    await store.commit(ALL.slice(1).map((row) => ({ ...row, value: null })));
    if (when === 'at the next start') await reopen(THRIFTY);
    await vi.waitFor(() => expect(reset).toHaveBeenCalled(), 20_000);
    expect([await guns(), notices]).toEqual([[gun(0)], []]);
    expect(journalBytes()).toBeLessThan(2000);
    expect(database.disk.summary.size?.peak).toBeLessThan(2000);
    await expectBothWhole([gun(0)]);
  });

  it('is given back when the database’s files have outgrown its rows', async () => {
    await fill();
    const reset = vi.spyOn(database, 'reset');
    vi.spyOn(database, 'bytes').mockResolvedValue(1e7);
    await reopen(THRIFTY);
    await vi.waitFor(() => expect(reset).toHaveBeenCalled(), 20_000);
    await expectBothWhole(ALL);
  });

  it('leaves a database of format 1 as it is until the first commit, and then makes it anew', async () => {
    await fill();
    const { disk } = database;
    disk.summary = { ...disk.summary, format: 1, size: undefined };
    const tidy = vi.spyOn(database, 'tidy');
    await reopen(THRIFTY);
    await vi.waitFor(() => expect(tidy).toHaveBeenCalled(), 20_000);
    expect([await guns(), disk.summary.format]).toEqual([ALL, 1]);
    await store.commit([gun(700)]);
    expect(disk.summary.format).toBe(2);
    await vi.waitFor(() => expect(disk.summary.size?.now).toBeGreaterThan(50_000), 20_000);
    await expectBothWhole([...ALL, gun(700)]);
  });
});
