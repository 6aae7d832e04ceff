import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../shared/limits';
import { done } from '../campaign/draft';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { testApp } from '../testing';
import { BackupFolder } from './backup-folder';
import { startBackups } from './backups';
import { readCampaign } from './campaign-read';

let folder, file, app, desktop;
const start = () => testApp({ desktop });
const add = (count = 1, name = undefined) => app.call('guns.add', { patternId: 'saker', count, name });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'linstock-files-'));
  file = join(folder, 'karsk.linstock');
  desktop = { userData: folder, chooseSavePath: async () => file, logError: console.error };
  app = await start();
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('the campaign file', () => {
  it('gives the same campaign after export and import', async () => {
    const name = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => text.trim());
    const patternId = fc.constantFrom(...BOOK_PATTERNS.map(({ id }) => id));
    const step = fc.oneof(
      fc.tuple(fc.constant('guns.add'), fc.record({ patternId, name, count: fc.constantFrom(1, 2, 450) })),
      fc.tuple(fc.constant('campaign.rename'), fc.record({ name })),
      fc.constant(['history.undo', {}]),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step), fc.nat(900), async (steps, entries) => {
        app = await start();
        for (const [call, input] of steps) await app.call(call, input);
        await app.library.write((session) =>
          session.perform((draft) =>
            done(
              'Pay',
              Array.from({ length: entries }, (_, cp) => draft.log({ text: 'Paid.', secret: '\u2028', cp })),
            ),
          ),
        );
        await app.call('files.export');
        const elsewhere = await start();
        await elsewhere.call('campaign.delete', { id: elsewhere.library.current.id });
        await elsewhere.call('files.open', { path: file });
        expect(await elsewhere.data()).toEqual(await app.data());
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it('never overwrites on import, and does not copy what is already here', async () => {
    const campaigns = async () => (await app.call('campaign.list')).map(({ name }) => name);
    await app.call('files.export');
    await app.call('files.open', { path: file });
    expect(await campaigns()).toEqual(['Test']);
    await add();
    const { id } = app.library.current;
    await app.call('files.open', { path: file });
    expect(await campaigns()).toEqual(['Test', 'Test (imported)']);
    expect((await app.library.read(id)).guns).toHaveLength(1);
  });

  const json = (change) => (text) => {
    const whole = JSON.parse(text);
    change(whole.campaign, whole);
    return JSON.stringify(whole);
  };
  it.each([
    ['is empty', () => ''],
    ['is cut off', (text) => text.slice(0, -4)],
    ['not a Linstock campaign', () => '%PDF-1.7'],
    ['not a Linstock campaign', () => '{"version":1}'],
    ['newer Linstock', json((_, whole) => Object.assign(whole, { version: 3, campaign: 'anything' }))],
    ['damaged at campaign.guns[1].shots', json(({ guns }) => (guns[1].shots = -1))],
    ['is missing (“zap”)', json(({ guns }) => (guns[0].patternId = 'zap'))],
    ['holder of “Saker 1” is missing', json(({ guns }) => (guns[0].holderId = 'nobody'))],
    ['two of its guns', json(({ guns }) => (guns[1].id = guns[0].id))],
    ['the rule “burst.base”', json(({ ruleValues }) => (ruleValues['burst.base'] = 'high'))],
  ])('refuses a file and says "%s"', async (cause, spoil) => {
    await add(2);
    await app.call('files.export');
    writeFileSync(file, spoil(readFileSync(file, 'utf8')));
    await expect(app.call('files.open', { path: file })).rejects.toMatchObject({
      code: 'bad-file',
      message: expect.stringContaining(cause),
    });
    expect(await app.call('campaign.list')).toHaveLength(1);
  });

  it('refuses a file past the limit unread', async () => {
    writeFileSync(file, '');
    truncateSync(file, LIMITS.fileBytes + 1);
    await expect(app.call('files.open', { path: file })).rejects.toThrow('256 MB');
  });

  it('gives out no id that a file edited by hand has used', async () => {
    await add(2);
    await app.call('files.export');
    writeFileSync(
      file,
      json((campaign) => ((campaign.counters.nextId = 1), (campaign.header.day = 2)))(readFileSync(file, 'utf8')),
    );
    await app.call('files.open', { path: file });
    await add();
    expect(await app.call('guns.list')).toHaveLength(3);
  });
});

describe('backups', () => {
  const gunsInEach = async () => (await app.call('backups.list')).map(({ summary }) => summary?.guns);

  it('restores in one step that can be undone, and keeps what was replaced', async () => {
    await add(2);
    expect([await app.call('backups.take'), await app.call('backups.take')]).toEqual([
      { fresh: true },
      { fresh: false },
    ]);
    const { counters: _then, ...then } = await app.data();
    await add(3);
    await app.call('campaign.rename', { name: 'Later' });
    const later = await app.data();
    await app.call('backups.restore', (await app.call('backups.list'))[0]);
    expect(await app.data()).toEqual({ ...then, counters: later.counters });
    expect(await gunsInEach()).toEqual([5, 2]);
    await app.call('history.undo');
    expect(await app.data()).toEqual(later);
  });

  it('restores a campaign that the store has lost altogether', async () => {
    await add(2);
    await app.call('backups.take');
    app = await start();
    await app.call('backups.restore', (await app.call('backups.list'))[0]);
    expect(await app.call('guns.list')).toHaveLength(2);
  });

  it('refuses a damaged backup, and a path that is no backup', async () => {
    await app.call('backups.take');
    await add();
    const [backup] = await app.call('backups.list');
    truncateSync(new BackupFolder(folder).pathOf(backup), 3000);
    await expect(app.call('backups.restore', backup)).rejects.toThrow('cut off');
    await expect(app.call('backups.restore', { ...backup, campaignId: '..' })).rejects.toThrow('no such backup');
    expect(await app.call('guns.list')).toHaveLength(1);
  });

  it('takes one in a pause, no other for a while, and a last one on closing', async () => {
    const close = startBackups({ library: app.library, desktop }, { quietMs: 1, apartMs: 1e9, closingMs: 1e9 });
    await add();
    await vi.waitFor(async () => expect(await gunsInEach()).toEqual([1]), 20_000);
    await add();
    await new Promise((resolve) => setTimeout(resolve, 50));
    await add();
    await close();
    expect(await gunsInEach()).toEqual([3, 1]);
  });

  it('never mixes the states before and after a change made meanwhile', async () => {
    await add(2000);
    const close = startBackups({ library: app.library, desktop }, { quietMs: 0, apartMs: 0, closingMs: 1e9 });
    for (let turn = 0; turn < 40; turn++) {
      await add();
      await new Promise((resolve) => setTimeout(resolve, turn % 8));
    }
    await close();
    const backups = await app.call('backups.list');
    expect(backups[0].summary.guns).toBe(2040);
    for (const backup of backups) {
      const { guns, log } = readCampaign(readFileSync(new BackupFolder(folder).pathOf(backup)), '');
      expect(log.flatMap((entry) => entry.gunIds)).toHaveLength(guns.length);
    }
  });

  it('says once that it cannot write', async () => {
    writeFileSync(join(folder, 'backups'), 'in the way');
    const notify = vi.fn();
    const close = startBackups({ library: app.library, desktop, notify }, { quietMs: 1, apartMs: 0, closingMs: 1e9 });
    await add();
    await vi.waitFor(() => expect(notify).toHaveBeenCalled(), 20_000);
    await add();
    await close();
    expect(notify.mock.calls).toEqual([[expect.stringContaining('No backup could be made'), 'danger']]);
  });
});
