import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, Linstock, removeFolder, test } from './support';
import { controls } from './support/controls';
import { makeReadOnly, smallDisk } from './support/disk';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
const databaseOf = (app) => join(app.profile, 'Partitions', 'store', 'IndexedDB');
const journalOf = (app) => join(app.profile, 'journal');
const names = async (app) => (await app.call('guns.list')).map((gun) => gun.name).sort();
const add = (app, name) => app.call('guns.add', { patternId: 'saker', name });
const expectNotice = (app, words) => expect(app.page.getByText(words).first()).toBeVisible();
const storePage = (app) => app.electron.windows().findLast((page) => page.url().endsWith('/store.html'));

/** Changes every file whose name matches, of which there must be one. */
function damage(folder, pattern, change) {
  const paths = filesIn(folder).filter((path) => pattern.test(basename(path)));
  expect(paths, `files like ${pattern}`).not.toEqual([]);
  for (const path of paths) writeFileSync(path, change(readFileSync(path)));
}
const scribble = (bytes) => bytes.fill('?', bytes.length >> 1, Math.min(bytes.length, (bytes.length >> 1) + 40));

/** Each side alone must be enough again. */
async function expectBothWhole(app, expected) {
  expect(await names(app)).toEqual(expected);
  for (const side of [journalOf, databaseOf]) {
    await app.kill();
    removeFolder(side(app));
    await app.start();
    expect(await names(app)).toEqual(expected);
  }
}

test('every confirmed change survives kill -9 during writes, and none is half made', async ({ linstock }) => {
  await linstock.call('campaign.create', { name: 'Karsk' });
  const confirmed = [];
  for (const round of [1, 2, 3, 4]) {
    await linstock.page.exposeFunction('confirmed', (name) => confirmed.push(name));
    await linstock.page.evaluate((round) => {
      void (async () => {
        for (let at = 0; ; at++) {
          const name = `Lot ${round}-${at}`;
          if ((await window.linstock.call('guns.add', { patternId: 'caliver', name, count: 3 })).ok)
            window.confirmed(name);
        }
      })();
    }, round);
    const enough = confirmed.length + 7 * round;
    await expect.poll(() => confirmed.length, { intervals: [3] }).toBeGreaterThan(enough);
    await linstock.kill();
    if (round === 4) removeFolder(databaseOf(linstock));
    await linstock.start();

    const lots = new Map();
    for (const name of await names(linstock)) {
      const lot = name.replace(/ \d+$/, '');
      lots.set(lot, (lots.get(lot) ?? 0) + 1);
    }
    expect([...lots.keys()]).toEqual(expect.arrayContaining(confirmed));
    expect(new Set(lots.values())).toEqual(new Set([3]));
  }
});

test('a save onto a nearly full disk is refused, and leaves the good file', async ({ linstock }) => {
  const mount = mkdtempSync(join(tmpdir(), 'linstock-disk-'));
  const disk = smallDisk(mount);
  try {
    test.skip(!disk, 'A disk to fill takes the right to mount one.');
    await linstock.call('campaign.create', { name: 'Karsk' });
    await linstock.call('guns.add', { patternId: 'saker', count: 500 });
    const path = join(mount, 'saved');
    writeFileSync(path, 'the good file');
    disk.fill(8192);
    await linstock.answerSave(path);
    for (const [call, input] of [['files.export'], ['files.exportCsv', { audience: 'dm' }]]) {
      expect((await linstock.tryCall(call, input)).error?.message).toContain('the disk is full');
      expect([readFileSync(path, 'utf8'), readdirSync(mount).sort()]).toEqual(['the good file', ['filler', 'saved']]);
    }
  } finally {
    disk?.remove();
    removeFolder(mount);
  }
});

test('an old journal put back beside another history is kept as campaigns of its own', async ({ linstock }) => {
  const old = join(linstock.profile, 'old-journal');
  await linstock.call('campaign.create', { name: 'Karsk' });
  for (const name of ['Old 1', 'Old 2', 'Old 3']) await add(linstock, name);
  await linstock.quit();
  renameSync(journalOf(linstock), old);
  removeFolder(databaseOf(linstock));
  await linstock.start();
  await linstock.call('campaign.create', { name: 'Karsk' });
  await add(linstock, 'New');
  await linstock.quit();
  removeFolder(journalOf(linstock));
  renameSync(old, journalOf(linstock));

  await linstock.start();
  await expectNotice(linstock, 'It has kept both. Added to your campaigns: “Karsk (other copy)”.');
  expect(await names(linstock)).toEqual(['New']);
  const campaigns = await linstock.call('campaign.list');
  expect(campaigns.map(({ name }) => name)).toEqual(['Karsk', 'Karsk (other copy)']);
  await linstock.call('campaign.open', { id: campaigns[1].id });
  expect(await names(linstock)).toEqual(['Old 1', 'Old 2', 'Old 3']);
});

test('Cancel stops a large copy while it is being saved, unless the database has it already', async ({ linstock }) => {
  const { button } = controls(linstock.page);
  const work = linstock.page.getByRole('dialog').getByRole('group', { name: 'Work under way' });
  const campaigns = async () => (await linstock.call('campaign.list')).map(({ name }) => name);
  await linstock.call('campaign.create', { name: 'Karsk' });
  await linstock.call('guns.add', { patternId: 'saker', count: 4000 });
  await linstock.call('guns.add', { patternId: 'caliver', count: 4000 });
  await linstock.menu('campaign.switch');

  /** Leaves main waiting for the database, which has been sent all of the copy or all but its end. */
  async function cancelCopy(whole) {
    await linstock.electron.evaluate(({ webContents }, whole) => {
      const store = webContents.getAllWebContents().find((one) => one.getURL().endsWith('/store.html'));
      const send = store.send.bind(store);
      globalThis.waiting = false;
      store.send = (channel, request) => {
        if (request.method === 'apply' && !whole) return void (globalThis.waiting = true);
        if (request.method === 'apply') store.ipc.removeAllListeners().on(channel, () => (globalThis.waiting = true));
        send(channel, request);
      };
    }, whole);
    await button('Copy').click();
    await expect(async () => expect(await linstock.electron.evaluate(() => globalThis.waiting)).toBe(true)).toPass();
    await expect(work).toContainText('Saving…');
    await button('Cancel', work).click();
    await expect(work).toHaveCount(0);
  }

  await cancelCopy(false);
  expect(await campaigns()).toEqual(['Karsk']);
  await expect(linstock.page.getByRole('alert')).toHaveCount(0);
  await cancelCopy(true);
  expect(await campaigns()).toEqual(['Karsk', 'Karsk (copy)']);
  await linstock.restart();
  expect(await campaigns()).toEqual(['Karsk', 'Karsk (copy)']);
  expect(readdirSync(linstock.profile)).not.toContain('damaged');
});

test('nothing that is typed is lost to a slow save, or lands in a campaign that opens meanwhile', async ({
  linstock,
}) => {
  const { page } = linstock;
  const { field, screen, dialog } = controls(page);
  const path = join(linstock.profile, 'karsk.linstock');
  await linstock.call('campaign.create', { name: 'Karsk' });
  await add(linstock, 'Meg');
  await linstock.answerSave(path);
  await linstock.call('files.export');
  const { id } = await linstock.call('campaign.current');

  /** Keeps the database from hearing anything until the work is done. */
  async function whileStoreWaits(work) {
    await linstock.electron.evaluate(({ webContents }) => {
      const store = webContents.getAllWebContents().find((one) => one.getURL().endsWith('/store.html'));
      const held = [];
      store.send = (...message) => held.push(message);
      globalThis.letGo = () => delete store.send && held.forEach((message) => store.send(...message));
    });
    await work();
    await linstock.electron.evaluate(() => void globalThis.letGo());
  }

  await test.step('the next log entry is typed while the last is being saved', async () => {
    await screen('Log');
    await field('What happened').click();
    await whileStoreWaits(() => page.keyboard.type('One\nTwo\nThree'));
    const entries = page.getByRole('list', { name: 'Log' }).getByRole('listitem');
    await expect(entries).toHaveText([/Two/, /One/, /Meg/]);
    await expect(field('What happened')).toHaveValue('Three');
  });

  await test.step('an import takes the window, and Escape cancels it', async () => {
    await linstock.answerOpen(path);
    await whileStoreWaits(async () => {
      await linstock.menu('file.import');
      await expect(dialog).toContainText('“karsk.linstock” will open');
      await page.keyboard.press('ControlOrMeta+z');
      await page.keyboard.press('Space');
      await expect(dialog.getByRole('progressbar')).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(dialog).toHaveCount(0);
    });
    expect(await linstock.call('campaign.list')).toHaveLength(1);
    expect((await linstock.call('log.page')).lines[0].text).toBe('Two');
  });

  await test.step('a half-typed name is not given to the gun with its id in another campaign', async () => {
    await screen('Armory');
    await field('Name').fill('Half');
    await linstock.call('campaign.copy', { id });
    await expectNotice(linstock, 'What you were typing was not saved');
    await expect(field('Name')).toHaveValue('Meg');
    expect(await names(linstock)).toEqual(['Meg']);
  });
});

test('removing a campaign for good gives its space back', async ({ linstock }) => {
  const bytes = () =>
    [journalOf, databaseOf]
      .flatMap((side) => filesIn(side(linstock)))
      .reduce((sum, path) => sum + statSync(path).size, 0);
  await linstock.call('campaign.create', { name: 'Large' });
  await linstock.call('guns.add', { patternId: 'saker', count: 3000 });
  const { id } = await linstock.call('campaign.current');
  await linstock.call('campaign.create', { name: 'Karsk' });
  await add(linstock, 'The Lion');
  const before = bytes();
  await linstock.call('campaign.delete', { id });
  await linstock.call('campaign.erase', { id });
  // Files come and go while they are counted.
  await expect(() => expect(bytes()).toBeLessThan(before / 10)).toPass();
  expect(await names(linstock)).toEqual(['The Lion']);
});

test.describe('a profile with a snapshot and later changes', () => {
  let template, expected, app;

  test.beforeAll(async () => {
    template = await new Linstock().start();
    await template.call('campaign.create', { name: 'Another campaign' });
    // Enough for LevelDB to move its log into a table.
    await template.call('guns.add', { patternId: 'saker', count: 4000 });
    await template.call('campaign.create', { name: 'Karsk' });
    const { ids } = await template.call('guns.add', { patternId: 'caliver', count: 4500 });
    // Its undo step is large enough for a file of its own.
    await template.call('guns.remove', { ids: ids.slice(0, 3000) });
    await expect.poll(() => readdirSync(journalOf(template)).join()).toMatch(/^snapshot-\d+\.journal$/);
    await template.restart();
    for (const name of ['Černá vdova', 'The Lion', 'Old Margery']) await add(template, name);
    expected = await names(template);
    await template.quit();
  });
  test.afterAll(() => template.dispose());
  test.beforeEach(() => {
    app = new Linstock();
    for (const side of [journalOf, databaseOf]) cpSync(side(template), side(app), { recursive: true });
  });
  test.afterEach(() => app.dispose());

  const DATABASE_FAULTS = {
    deleted: () => removeFolder(databaseOf(app)),
    'with every file damaged': () => damage(databaseOf(app), /./, scribble),
    'with its large values emptied': () => damage(databaseOf(app), /^[\da-f]+$/, () => ''),
    'with CURRENT emptied': () => damage(databaseOf(app), /^CURRENT$/, () => ''),
    'with a damaged manifest': () => damage(databaseOf(app), /^MANIFEST/, scribble),
    'with a damaged table': () =>
      damage(databaseOf(app), /\.ldb$/, (bytes) => bytes.map((byte, at) => (at % 1000 === 500 ? ~byte : byte))),
    'with a damaged log': () => damage(databaseOf(app), /^\d+\.log$/, scribble),
    'with its log cut short': () =>
      damage(databaseOf(app), /^\d+\.log$/, (bytes) => bytes.subarray(0, bytes.length >> 1)),
  };
  for (const [fault, inflict] of Object.entries(DATABASE_FAULTS)) {
    test(`an IndexedDB ${fault} is mended from the journal`, async () => {
      const levelDb = filesIn(databaseOf(app)).some((path) => basename(path) === 'CURRENT');
      test.skip(!levelDb && !/deleted|every/.test(fault), 'This Chromium does not keep IndexedDB in LevelDB.');
      inflict();
      await app.start();
      expect(await names(app)).toEqual(expected);
      // The fourth step back is a large row that nothing has read yet.
      for (const call of ['history.undo', 'history.redo']) for (let step = 0; step < 4; step++) await app.call(call);
      await expectNotice(app, /nothing was lost/i);
      await app.quit();
      removeFolder(journalOf(app));
      await app.start();
      expect(await names(app)).toEqual(expected);
    });
  }

  const loseOnePageOfGuns = ({ id }) =>
    storePage(app).evaluate(async (id) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('linstock'));
      const pages = () => database.transaction('pages', 'readwrite').objectStore('pages');
      const keys = (await done(pages().getAllKeys())).filter((key) => key.startsWith(`${id}\x1fguns\x1f`));
      await done(pages().delete(keys[keys.length >> 1]));
      await done(pages().count());
      database.close();
    }, id);

  test('an IndexedDB that silently lost some rows is rebuilt, and the DM is told', async () => {
    await app.start();
    await loseOnePageOfGuns(await app.call('campaign.current'));
    await app.restart();
    await expectNotice(app, 'rebuilt from the journal');
    await expectBothWhole(app, expected);
  });

  const JOURNAL_FAULTS = {
    'torn at its end': () => damage(journalOf(app), /^changes/, (bytes) => bytes.subarray(0, -30)),
    'damaged in its middle': () => damage(journalOf(app), /^changes/, scribble),
    'with a cut-off snapshot': () =>
      damage(journalOf(app), /^snapshot/, (bytes) => bytes.subarray(0, bytes.length >> 1)),
    'with a damaged snapshot': () => damage(journalOf(app), /^snapshot/, scribble),
  };
  for (const [fault, inflict] of Object.entries(JOURNAL_FAULTS)) {
    test(`a journal ${fault} is rebuilt from IndexedDB and kept aside`, async () => {
      inflict();
      const contents = (folder) =>
        filesIn(folder)
          .sort()
          .map((path) => readFileSync(path, 'latin1'));
      const damaged = contents(journalOf(app));
      await app.start();
      await expectNotice(app, 'rebuilt from the database');
      expect(contents(join(app.profile, 'damaged'))).toEqual(damaged);
      await app.kill();
      DATABASE_FAULTS.deleted();
      await app.start();
      expect(await names(app)).toEqual(expected);
    });
  }

  test('a journal that lacks its last changes gives way to the database, on the screen too', async () => {
    for (const path of filesIn(journalOf(app))) if (basename(path).startsWith('changes')) rmSync(path);
    await app.start();
    await expectNotice(app, 'rebuilt from the database');
    await app.page.getByRole('searchbox').fill('Margery');
    await expect(app.page.getByText('Old Margery').first()).toBeVisible();
  });

  test('with both sides hurt, all that can be read is kept and the DM is told', async () => {
    DATABASE_FAULTS.deleted();
    JOURNAL_FAULTS['damaged in its middle']();
    await app.start();
    await expectNotice(app, 'Both the database and the journal were damaged');
    expect(await names(app)).toEqual(expected.filter((name) => name !== 'The Lion'));
  });

  test('a store window that crashes or hangs is restarted and caught up', async () => {
    await app.start();
    await names(app);
    const storeProcess = () =>
      app.electron.evaluate(({ webContents }) =>
        webContents
          .getAllWebContents()
          .find((each) => each.getURL().endsWith('/store.html'))
          .getOSProcessId(),
      );
    process.kill(await storeProcess(), 'SIGKILL');
    await add(app, 'After the crash');
    await expectNotice(app, 'has been restarted');

    await expect
      .poll(() =>
        storePage(app)
          ?.evaluate(() => true)
          .catch(() => false),
      )
      .toBe(true);
    await storePage(app).evaluate(
      () =>
        void setTimeout(() => {
          for (;;);
        }),
    );
    await add(app, 'After the hang');
    await expectBothWhole(app, [...expected, 'After the crash', 'After the hang'].sort());
  });

  test('a read-only disk refuses the command with the cause and changes nothing', async () => {
    await app.start();
    await names(app);
    const makeWritable = makeReadOnly(journalOf(app));
    test.skip(!makeWritable, 'Root is not allowed to mount here.');
    try {
      const { error } = await app.tryCall('guns.add', { patternId: 'saker', name: 'Refused' });
      expect(error).toMatchObject({ code: 'disk', message: expect.stringContaining('read-only') });
      expect(await names(app)).toEqual(expected);
    } finally {
      makeWritable();
    }
    await add(app, 'Later');
    await expectBothWhole(app, [...expected, 'Later'].sort());
  });

  test('a read-only profile opens to be read, and says why', async () => {
    const makeWritable = makeReadOnly(app.profile);
    test.skip(!makeWritable, 'Root is not allowed to mount here.');
    try {
      await app.start();
      await expectNotice(app, /cannot write to .* read-only/);
      expect(await names(app)).toEqual(expected);
      const { error } = await app.tryCall('guns.add', { patternId: 'saker' });
      expect(error).toMatchObject({ code: 'disk', message: expect.stringContaining('read-only') });
    } finally {
      await app.kill();
      makeWritable();
    }
  });

  test('a journal folder that cannot be read leaves the database in use', async () => {
    renameSync(journalOf(app), `${journalOf(app)}-away`);
    writeFileSync(journalOf(app), 'no folder');
    await app.start();
    await expectNotice(app, 'safe in the database');
    expect(await names(app)).toEqual(expected);
    rmSync(journalOf(app));
    renameSync(`${journalOf(app)}-away`, journalOf(app));
    await add(app, 'Later');
    expect(await names(app)).toEqual([...expected, 'Later'].sort());
  });

  test('a full disk refuses the command with the cause, also over a restart, and loses nothing', async () => {
    const mount = mkdtempSync(join(tmpdir(), 'linstock-disk-'));
    const disk = smallDisk(mount);
    const cramped = new Linstock(join(mount, 'profile'));
    try {
      test.skip(!disk, 'A disk to fill takes the right to mount one.');
      cpSync(app.profile, cramped.profile, { recursive: true });
      await cramped.start();
      await names(cramped);
      for (const restart of [false, true]) {
        if (restart) await cramped.kill();
        disk.fill();
        if (restart) await cramped.start();
        const { error } = await cramped.tryCall('guns.add', { patternId: 'saker', count: 400 });
        expect(error).toMatchObject({ code: 'disk', message: expect.stringContaining('the disk is full') });
        expect(await names(cramped)).toEqual(expected);
      }
      // The journal's last block may have room to note one turn to another campaign, but not all of these.
      const [other, karsk] = await cramped.call('campaign.list');
      for (let turn = 0; turn < 21; turn++) await cramped.call('campaign.open', { id: [other, karsk][turn % 2].id });
      expect(await names(cramped)).toHaveLength(4000);
      disk.free();
      await cramped.call('campaign.open', { id: karsk.id });
      await add(cramped, 'Later');
      await cramped.restart();
      await expectBothWhole(cramped, [...expected, 'Later'].sort());
    } finally {
      await cramped.kill();
      disk?.remove();
      removeFolder(mount);
    }
  });
});
