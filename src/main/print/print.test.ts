import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { TRAITS } from '../../shared/terms';
import { freshCampaign } from '../campaign/fresh';
import { logReaderOf } from '../campaign/log';
import { campaignOf } from '../campaign/state';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { standardGun } from '../rules/gun-spec';
import { testApp } from '../testing';
import { jobOf } from '../calls/print-jobs';

vi.mock('./press', () => ({ toPdf: async () => Buffer.from('pages') }));

const folder = mkdtempSync(join(tmpdir(), 'linstock-print-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function shop(...patternIds) {
  const save = { path: join(folder, 'out') };
  const desktop = { printSettings: () => undefined, chooseSavePath: async () => save.path, copyText: () => undefined };
  const app = await testApp({ desktop });
  const ids = [];
  for (const patternId of patternIds) ids.push(...(await app.call('guns.add', { patternId })).ids);
  const order = (more = {}) => ({ kind: 'cards', subject: { of: 'armory' }, ...more });
  const cards = async (more) => (await app.call('print.preview', { order: order(more) })).document.cards;
  const text = async (more, markdown = false) =>
    (await app.call('print.statBlock', { order: order(more), markdown })).text;
  return { app, ids, order, cards, text, save };
}

describe('a card', () => {
  it('has the figures to fire by, and the rising chance after the 25th shot', async () => {
    const { text } = await shop('culverin');
    const block = await text();
    expect(block).toContain('Damage S-M: 4-32 (4d8)');
    expect(block).toContain('Range: 300–2,600 yd');
    expect(block).toContain('Burst: 10% (experienced 5%)');
    expect(block).toContain('0 of 25');
    expect(block).toContain('11, 13, 15, 17, 19, 21, 23, 25, 27, 29');
    expect(block).toContain('8 rounds with 2 men, 4 with 4, 3 with 6, 2 with 9');
    expect(block).toContain('Kit: Drivells');
  });

  it('follows the campaign’s rules, and marks what they changed', async () => {
    const { app, text } = await shop('culverin');
    await app.call('rules.set', { key: 'burst.base', value: 3 });
    await app.call('rules.set', { key: 'burst.safeShots', value: 10 });
    expect(await text({ audience: 'dm' })).toMatch(/Burst\*: 3%.*0 of 10.*shots 11 to 20\)\n4, 6, 8/s);
  });

  it('has no service track for a gun outside the burst table', async () => {
    const { text } = await shop('single-action-revolver');
    expect(await text()).toContain('reload after each 6 shots');
    expect(await text()).not.toContain('Overdue');
  });

  it('can be made for every pattern', async () => {
    const { cards } = await shop();
    const made = await cards({ subject: { of: 'patterns', ids: BOOK_PATTERNS.map(({ id }) => id) } });
    expect(made.map(({ title }) => title)).toEqual(BOOK_PATTERNS.map(({ name }) => name));
    expect(JSON.stringify(made)).not.toMatch(/NaN|undefined|Infinity|\[object/);
    for (const card of made) expect(card.back, card.title).not.toEqual([]);
  });

  it('shows the latest three notable events and no others', async () => {
    const data = freshCampaign('Test');
    data.guns.push(standardGun(BOOK_PATTERNS[0], { id: 'g' }));
    data.log = [5, 1, 4, 2, 9].map((day, at) => ({
      id: `e${at}`,
      day,
      text: `Event ${day}`,
      gunIds: ['g'],
      notable: day < 9,
    }));
    const order = { kind: 'cards', subject: { of: 'armory' }, audience: 'players', stage: 'now' };
    const { document } = await jobOf(campaignOf(data), logReaderOf(data.log), order);
    expect(JSON.stringify(document).match(/Event \d/g)).toEqual(['Event 2', 'Event 4', 'Event 5']);

    data.log = [{ ...data.log[0], day: -1319 }];
    expect(JSON.stringify(await jobOf(campaignOf(data), logReaderOf(data.log), order))).toContain('3 years ago');
  });

  it('is refused past 5,000 to a job', async () => {
    const { app, order } = await shop();
    await app.call('guns.add', { patternId: 'caliver', count: 5001 });
    await expect(app.call('print.pdf', { order: order() })).rejects.toMatchObject({ code: 'limit', message: /5,000/ });
  }, 30_000);
});

describe('secrets', () => {
  const secrets = fc.record({
    traits: fc.subarray([...TRAITS]).map((kinds) => kinds.map((kind) => ({ kind, found: false }))),
    alloy: fc.record({ roll: fc.integer({ min: 1, max: 3 }), found: fc.constant(false) }),
    secretNotes: fc.string(),
    tags: fc.array(fc.string()),
  });

  async function documents(pattern, facts, secret, audience) {
    const data = freshCampaign('Test', 'fussy');
    data.guns.push(standardGun(pattern, { id: 'g', alias: 'Wand', stage: 'known', ...facts }));
    data.log.push({ id: 'a', day: 1, text: 'Cast.', secret, gunIds: ['g'], notable: true });
    if (secret) data.log.push({ id: 'b', day: 2, text: '', secret, gunIds: ['g'], notable: true });
    const app = await testApp({ data });
    const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds: ['g'] });
    const orders = [
      { kind: 'cards', subject: { of: 'armory' }, audience },
      { kind: 'roster', audience },
      { kind: 'record', batteryId, audience },
    ];
    return Promise.all(orders.map((order) => app.call('print.preview', { order })));
  }

  it('change nothing in any document, unless it is asked for as the DM’s', async () => {
    const same = fc.asyncProperty(fc.constantFrom(...BOOK_PATTERNS), secrets, async (pattern, facts) => {
      expect(await documents(pattern, facts, 'Cursed')).toEqual(await documents(pattern, {}));
    });
    await fc.assert(same, { seed: 6, numRuns: 25 });
  }, 30_000);

  it('are on the DM’s documents, with the true figures', async () => {
    const saker = BOOK_PATTERNS.find(({ id }) => id === 'saker');
    const facts = { traits: [{ kind: 'airHole', found: false }], secretNotes: 'Stolen' };
    const [card, roster, record] = (await documents(saker, facts, 'Cursed', 'dm')).map((one) => JSON.stringify(one));
    for (const word of ['13%', 'Air hole', 'Stolen', 'Cursed']) expect(card).toContain(word);
    expect(roster).toContain('Hidden: Air hole');
    expect(record).toContain('13%');
  });

  it('call a gun by its alias for the players, in its history too', async () => {
    const { app, ids, text } = await shop('dragon');
    await app.call('guns.edit', { ids, name: 'Černá vdova', alias: 'thunder wand' });
    await app.call('guns.reveal', { ids, stage: 'known' });
    await app.call('log.write', { gunId: ids[0], text: 'Černá vdova changed hands.', notable: true });
    expect(await text({ audience: 'players' })).toMatch(/^Thunder wand.*1-6.*Thunder wand changed hands/s);
    expect(await text({ audience: 'players' })).not.toContain('vdova');
    expect(await text({ audience: 'dm' })).toMatch(/^Černá vdova.*thunder wand/s);
  });

  it('leave an unidentified card with its alias, drawing and description alone', async () => {
    const { app, ids, cards, text } = await shop('dragon');
    await app.call('guns.edit', { ids, alias: 'Thunder wand', description: 'Cold iron.', notes: 'A pistol' });
    expect(await text({ audience: 'unidentified' })).toBe('Thunder wand\nCold iron.\n');
    expect(await cards({ audience: 'unidentified' })).toMatchObject([
      { look: { form: 'dagg' }, family: null, handout: true },
    ]);
  });
});

describe('changed since last printed', () => {
  it('follows what each audience’s card shows, outside undo', async () => {
    const { app, ids, order, cards } = await shop('saker', 'falcon', 'dragon');
    const changed = async (audience) => (await cards({ audience, changedOnly: true })).map(({ title }) => title);
    await app.call('print.pdf', { order: order() });
    expect(await changed('players')).toEqual([]);
    expect(await changed('dm')).toHaveLength(3);
    await app.call('print.pdf', { order: order({ audience: 'dm' }) });

    await app.call('time.pass', { days: 42 });
    await app.call('guns.edit', { ids: [ids[0]], secretNotes: 'Cracked' });
    await app.call('guns.edit', { ids: [ids[1]], notes: 'Pulls left' });
    expect(await changed('players')).toEqual(['Falcon']);
    expect(await changed('dm')).toEqual(['Saker', 'Falcon']);

    await app.call('print.pdf', { order: order({ changedOnly: true }) });
    expect(await changed('players')).toEqual([]);
    await app.call('history.undo');
    expect(await changed('players')).toEqual(['Falcon']);
    expect(await changed('dm')).toEqual(['Saker']);
  });

  it('does not count a save that was cancelled or failed', async () => {
    const { app, order, cards, save } = await shop('saker');
    save.path = null;
    await expect(app.call('print.pdf', { order: order() })).rejects.toMatchObject({ code: 'cancelled' });
    save.path = join(folder, 'no such folder', 'cards.pdf');
    await expect(app.call('print.pdf', { order: order() })).rejects.toThrow(/could not be saved/);
    expect(await cards({ changedOnly: true })).toHaveLength(1);
  });
});

describe('the reference sheet', () => {
  const sheet = async (app, sections) =>
    JSON.stringify(await app.call('print.preview', { order: { kind: 'reference', sections } }));

  it('has only the chosen sections, by the campaign’s numbers', async () => {
    const { app } = await shop();
    expect(await sheet(app, ['bursting'])).toContain('["Base, not cumulative","10"]');
    expect(await sheet(app, ['bursting'])).toContain('35.7%');
    expect(await sheet(app, ['bursting'])).not.toContain('Culverin');
    expect(await sheet(app, ['prices'])).toContain('1,730 gp 3 cp');
    expect(await sheet(app, ['reloading'])).toContain('["Culverin","–","8","8","4","4","3","3","3","2",""');
    await app.call('rules.set', { key: 'burst.base', value: 7 });
    expect(await sheet(app, ['bursting'])).toContain('["Base, not cumulative","7*"]');
  });

  it('lists a pattern past the ceiling once one is owned', async () => {
    const { app } = await shop();
    expect(await sheet(app)).not.toContain('Derringer');
    await app.call('guns.add', { patternId: 'derringer' });
    expect(await sheet(app)).toContain('Derringer');
  });
});
