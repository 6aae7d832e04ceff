import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { exportFile } from '../export/file';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { testApp } from '../testing';

const root = mkdtempSync(join(tmpdir(), 'linstock-folders-'));
afterAll(() => rmSync(root, { recursive: true }));

const ARMORY = { kind: 'cards', subject: { of: 'armory' } };
const AWKWARD = '<img src=x> [[/r 1d6]] @UUID[a] %%b%% ==c== #d "e": |f';

async function desk() {
  const folder = mkdtempSync(join(root, 'in-'));
  const { call } = await testApp({ desktop: { chooseFolder: async () => folder } });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const files = (ending) =>
    readdirSync(folder, { recursive: true })
      .flatMap((name) => (name.endsWith(ending) ? name.replaceAll('\\', '/') : []))
      .sort();
  return {
    ...{ folder, call, read, files },
    add: async (patternId, name?, more?) => (await call('guns.add', { patternId, name, ...more })).ids,
    notes: (audience?) => call('files.exportNotes', { audience }),
    front: (name) => parse(read(name).split(/^---$/m)[1]),
    line: async (edition, audience?) =>
      (await call('guns.statLines', { order: { ...ARMORY, audience }, edition })).text,
    async items(system, audience?) {
      await call('files.exportFoundry', { order: { ...ARMORY, audience }, system });
      const all = files('.json').map((name) => JSON.parse(read(name)));
      return Object.fromEntries(
        all.filter((item) => item._stats?.systemId === system).map((item) => [item.name, item]),
      );
    },
  };
}

describe('Foundry items', () => {
  // The fields that these systems' data models have, with their types. Foundry gives any that is left out its default.
  const [text, tally, amount] = [z.string(), z.int().min(0), z.number().min(0)];
  const some = (shape) => z.strictObject(shape).partial();
  const formula = text.regex(/^(-?\d+)?$/);
  const OSE = some({
    ...{ damage: text.regex(/^(\d+d\d+([+-]\d+)?)?$/), description: text, save: text, pattern: text },
    ...{ equipped: z.boolean(), missile: z.boolean(), melee: z.boolean(), slow: z.boolean() },
    tags: z.array(z.strictObject({ title: text, value: text })),
    range: z.strictObject({ short: tally, medium: tally, long: tally }),
    counter: z.strictObject({ value: tally, max: tally }),
    quantity: z.strictObject({ value: amount, max: amount }),
    ...{ bonus: z.number(), cost: amount, weight: amount, itemslots: amount },
  }).required({ melee: true });
  const ATTACK = z.strictObject({
    _id: text.regex(/^[a-zA-Z0-9]{16}$/),
    type: z.literal('attack'),
    activation: some({ type: z.literal('action'), value: tally }),
    consumption: some({ targets: z.array(some({ type: z.literal('itemUses'), target: text, value: formula })) }),
    attack: some({ bonus: formula, type: some({ value: z.literal('ranged'), classification: z.literal('weapon') }) }),
    damage: some({ includeBase: z.boolean(), parts: z.tuple([]) }),
  });
  const DND5E = some({
    description: some({ value: text, chat: text }),
    ...{ quantity: tally, identified: z.boolean(), equipped: z.boolean(), magicalBonus: tally.nullable() },
    weight: z.strictObject({ value: amount, units: z.literal('lb') }),
    price: z.strictObject({ value: amount, denomination: z.literal('gp') }),
    uses: some({ max: formula, spent: tally, recovery: z.tuple([]) }),
    type: some({ value: z.enum(['simpleR', 'martialR', 'siege', 'improv']), baseItem: text }),
    damage: some({
      base: some({
        number: tally,
        denomination: tally,
        bonus: formula,
        types: z.array(z.enum(['piercing', 'bludgeoning', 'fire'])),
      }),
    }),
    range: some({ value: amount.nullable(), long: amount.nullable(), units: z.literal('ft') }),
    properties: z.array(z.enum(['amm', 'lod', 'two', 'thr', 'mgc'])),
    ammunition: some({ type: z.enum(['', 'firearmBullet']) }),
    activities: z.record(text, ATTACK),
  });

  it.each([
    ['ose', OSE],
    ['dnd5e', DND5E],
  ])('of every pattern and stage have the fields and types of %s', async (systemId, system) => {
    const { add, call, items } = await desk();
    for (const { id } of BOOK_PATTERNS) await add(id);
    for (const stage of ['seen', 'tried']) await call('guns.reveal', { ids: await add('dragon'), stage });
    await call('guns.edit', { ids: await add('dragon', 'Counted'), carried: 4 });
    const all = Object.values(await items(systemId));
    expect(all).toHaveLength(BOOK_PATTERNS.length + 3);
    const item = z.strictObject({
      ...{ name: text.min(1), type: z.literal('weapon'), system, effects: z.tuple([]), flags: z.object({}) },
      img: text.startsWith('data:image/svg+xml;base64,'),
      _stats: z.strictObject({ coreVersion: text, systemId: z.literal(systemId), systemVersion: text }),
    });
    for (const one of all) {
      item.parse(one);
      const svg = Buffer.from(one.img.split(',')[1], 'base64').toString();
      expect(svg).toMatch(/^<svg .*<path /);
      expect(svg).not.toMatch(/color-mix|var\(|currentColor|NaN|undefined/);
    }
  });

  it('turn inches and yards to feet, pounds to coins, and a slow rate to a property', async () => {
    const { add, items } = await desk();
    for (const id of ['arquebus', 'saker', 'single-action-revolver']) await add(id, id);
    const { figures } = BOOK_PATTERNS.find(({ id }) => id === 'arquebus');
    const yards = BOOK_PATTERNS.find(({ id }) => id === 'saker').figures.longRange;
    const [ose, dnd5e] = [await items('ose'), await items('dnd5e')];
    expect(ose.arquebus.system).toMatchObject({
      ...{ damage: '1d10', slow: true, missile: true, melee: false, weight: figures.weightLb * 10 },
      range: { short: 30, medium: 70, long: 120 },
    });
    expect(ose.arquebus.system.description).toMatch(/Damage L:.*Rate of fire:.*Burst:/);
    expect(ose.saker.system.range).toEqual({ short: yards, medium: 2 * yards, long: 3 * yards });
    expect(ose.saker.system.description).toContain('Siege damage:');
    expect(ose['single-action-revolver'].system.slow).toBe(false);
    expect(dnd5e.arquebus.system).toMatchObject({
      damage: { base: { number: 1, denomination: 10 } },
      range: { value: 30, long: 120 },
      weight: { value: figures.weightLb },
      properties: ['amm', 'two', 'lod'],
    });
    expect(dnd5e['single-action-revolver'].system.properties).toEqual(['amm']);
  });

  it('count an enchantment once, and only when the reader knows of it', async () => {
    const { add, call, items } = await desk();
    await call('guns.edit', { ids: await add('caliver', 'Good'), enchantment: 2 });
    await call('guns.edit', { ids: await add('caliver', 'Bad'), enchantment: -1 });
    expect((await items('ose')).Good.system.bonus).toBe(0);
    expect((await items('ose', 'dm'))['Good (DM only)'].system).toMatchObject({ bonus: 2, damage: '1d8+1' });
    const dnd5e = await items('dnd5e', 'dm');
    const bonuses = ({ system }) => [
      system.magicalBonus,
      Object.values(system.activities)[0].attack.bonus,
      system.damage.base.bonus,
    ];
    expect(bonuses(dnd5e['Good (DM only)'])).toEqual([2, '', '1']);
    expect(bonuses(dnd5e['Bad (DM only)'])).toEqual([null, '-1', '']);
  });

  it('keep the DM’s words as words, and replace only their own files', async () => {
    const { add, call, items, folder, files, read } = await desk();
    writeFileSync(join(folder, 'bess.json'), '{"mine": 1}');
    const ids = await add('caliver', 'Bess');
    await call('guns.edit', { ids, notes: AWKWARD });
    expect((await items('ose')).Bess.system.description).not.toMatch(/<img src=x|\[\[|@UUID\[/);
    await items('ose');
    expect(files('.json')).toEqual(['Bess 2.json', 'bess.json']);
    await call('guns.edit', { ids, alias: 'wand' });
    await items('ose');
    expect(files('.json')).toEqual(['Wand.json', 'bess.json']);
    expect(read('bess.json')).toBe('{"mine": 1}');
  });
});

it('a stat line is in its edition’s terms', async () => {
  const { add, line } = await desk();
  await add('arquebus', 'Bess');
  expect(await line('adnd')).toMatch(/^Bess: D 1-10\/1-6; range 3 \/ 7 \/ 12″; rate 1\/3; 25 lb; /);
  expect(await line('ose')).toMatch(/^Bess: 1d10; missile \(30′ \/ 70′ \/ 120′\); slow; two-handed; 250 coins; /);
  expect(await line('dnd5e', 'dm')).toMatch(
    /^Bess \(DM only\): 1d10 piercing; ammunition \(range 30\/120\); loading; /,
  );
});

it('a stat line has the risks that the card has, rain included, and no others', async () => {
  const { add, line } = await desk();
  await add('ballista');
  await add('arquebus');
  const lines = (await line('adnd')).split('\n');
  expect(lines.find((one) => one.startsWith('Ballista'))).not.toMatch(/burst|misfire/);
  expect(lines.find((one) => one.startsWith('Arquebus'))).toMatch(/; burst \d+%; misfire 60% \(in rain\)$/);
});

describe('notes', () => {
  it('link a gun to its drawing, holder, battery and fight, and every link leads somewhere', async () => {
    const { add, call, notes, files, read, front } = await desk();
    const gunIds = await add('saker', 'Meg', { holder: 'Aldo' });
    await call('log.write', { gunId: gunIds[0], text: 'It was blessed.', secret: 'By a demon.', notable: true });
    const battery = await call('batteries.create', { name: 'North wall', gunIds });
    const target = { name: 'The gate', points: 900, yards: 300, material: 'wood' };
    const { id } = await call('fights.start', { name: 'The ford', batteryIds: [battery.id], target });
    await call('fights.fire', { id, calls: { [gunIds[0]]: { firing: 'safe', aim: 'hit' } } });
    await notes();
    expect(files('.md')).toEqual(['Batteries/North wall.md', 'Fights/The ford.md', 'Meg.md', 'People/Aldo.md']);
    expect(front('Meg.md')).toMatchObject({
      holder: '[[Aldo]]',
      battery: '[[North wall]]',
      pattern: 'Saker',
      shots: 1,
      tags: ['linstock/gun'],
    });
    expect(read('Meg.md')).toMatch(/## History.*It was blessed.*## Fights\n\n- \[\[The ford]]/s);
    const names = files('').map((name) => basename(name, '.md'));
    for (const name of files('.md')) {
      const links = [...read(name).matchAll(/\[\[(.*?)]]/g)].map(([, link]) => link);
      expect(links).toContain(name === 'Meg.md' ? basename(files('.svg')[0]) : 'Meg');
      expect(names).toEqual(expect.arrayContaining(links));
    }

    await notes('dm');
    expect(read('Meg.md')).not.toContain('demon');
    expect(read('Meg (DM).md')).toMatch(/# Meg\n\n\*\*DM only\*\*.*\[\[Aldo \(DM\)]].*By a demon/s);
  });

  it('have names that any disk and Obsidian take, and keep the DM’s words as words', async () => {
    const { add, call, notes, files, read, front } = await desk();
    for (const name of ['../CON', 'nul', 'Bess', 'BESS', '...', '007']) await add('caliver', name);
    await call('guns.edit', { ids: await add('caliver', AWKWARD), notes: `---\n${AWKWARD}` });
    await notes();
    await notes();
    const awkward = 'img src=x r 1d6 @UUID a %b % ==c== d e f.md';
    expect(files('.md')).toEqual(['007.md', 'BESS 2.md', 'Bess.md', 'Untitled.md', '_CON.md', '_nul.md', awkward]);
    expect(front('007.md').name).toBe('007');
    expect(front(awkward).name.replaceAll('\u2060', '')).toBe(AWKWARD);
    const [, , body, more] = read(awkward).split(/^---$/m);
    expect(more).toBeUndefined();
    expect(body).not.toMatch(/(?<!\\)<img|\[\[\/r|%%b|==c|(?<!\\)#d/);
  });

  it('are found again by id, keep what the DM added, and touch no other file', async () => {
    const { add, call, notes, files, read, front, folder } = await desk();
    writeFileSync(join(folder, 'Bess.md'), 'My own note');
    const ids = await add('caliver', 'Bess', { holder: 'Aldo' });
    await notes();
    mkdirSync(join(folder, 'Loot'));
    const moved = join(folder, 'Loot', 'Favourite.md');
    renameSync(join(folder, 'Bess 2.md'), moved);
    writeFileSync(moved, read('Loot/Favourite.md').replace('tags:\n', 'session: 4\ntags:\n  - loot\n'));
    appendFileSync(moved, 'Owed to the smith.\n');
    await call('guns.edit', { ids, notes: 'Cracked' });
    await notes();
    expect(files('.md')).toEqual(['Bess.md', 'Loot/Favourite.md', 'People/Aldo.md']);
    expect(read('Loot/Favourite.md')).toMatch(/Cracked.*Owed to the smith/s);
    expect(front('Loot/Favourite.md')).toMatchObject({ session: 4, tags: ['linstock/gun', 'loot'] });
    expect(read('People/Aldo.md')).toContain('[[Favourite]]');

    await call('guns.edit', { ids, alias: 'wand' });
    await notes();
    expect(files('.md')).toEqual(['Bess.md', 'Loot/Wand.md']);
    expect(read('Loot/Wand.md')).not.toMatch(/Bess|Caliver|Aldo/);

    await call('guns.reveal', { ids, stage: 'unknown' });
    await notes();
    expect(read('Loot/Wand.md')).toBe('---\nsession: 4\ntags:\n  - "loot"\n---\n\nOwed to the smith.\n');
    expect([read('Bess.md'), files('.svg')]).toEqual(['My own note', []]);
  });

  it('from a sheet on the command line are the players’, and follow a gun whose row has moved', async () => {
    const { folder, files, read } = await desk();
    const input = join(root, 'guns.csv');
    const run = (rows) => {
      writeFileSync(input, `name,pattern,secret notes\n${rows}`);
      return exportFile({ input, format: 'notes', out: folder });
    };
    await run('Bess,Saker,Stolen');
    appendFileSync(join(folder, 'Bess.md'), 'Mine');
    await run('Meg,Falcon,\nBess,Saker,Stolen');
    expect(files('.md')).toEqual(['Bess.md', 'Meg.md']);
    expect(read('Bess.md')).toMatch(/Mine$/);
    expect(read('Bess.md')).not.toContain('Stolen');
    await expect(exportFile({ input, format: 'notes', out: join(folder, 'Meg.md') })).rejects.toThrow('as a folder');
  });
});

describe('exporting again', () => {
  it('spares a namesake of a note that it removes, and what is in a linked folder', async () => {
    const { add, call, notes, read, folder } = await desk();
    const ids = await add('caliver', 'Bess', { holder: 'Aldo' });
    await notes();
    writeFileSync(join(folder, 'Aldo.md'), 'Mine');
    await call('guns.reveal', { ids, stage: 'unknown' });
    await add('saker', 'Aldo');
    await notes();
    expect(read('Aldo.md')).toBe('Mine');

    const elsewhere = mkdtempSync(join(root, 'people-'));
    writeFileSync(join(elsewhere, 'Wren.md'), 'Mine too');
    rmSync(join(folder, 'People'), { recursive: true });
    symlinkSync(elsewhere, join(folder, 'People'), 'junction');
    await add('caliver', 'Meg', { holder: 'Wren' });
    await notes();
    await notes();
    expect([read('People/Wren.md'), readdirSync(elsewhere).sort()]).toEqual(['Mine too', ['Wren 2.md', 'Wren.md']]);
  });

  it('knows its notes after the campaign is renamed, and leaves the DM’s properties of one that goes', async () => {
    const { add, call, notes, files, read, front, folder } = await desk();
    await add('caliver', 'Bess', { holder: 'Aldo' });
    const ids = await add('saker', 'Meg');
    await notes();
    appendFileSync(join(folder, 'People/Aldo.md'), 'Owes 5 gp');
    writeFileSync(join(folder, 'Meg.md'), read('Meg.md').replace('tags:\n', 'session: 4\ntags:\n  - loot\n'));
    await call('campaign.rename', { name: 'Karsk' });
    await call('guns.reveal', { ids, stage: 'unknown' });
    await notes();
    expect(files('.md')).toEqual(['Bess.md', 'Meg.md', 'People/Aldo.md']);
    expect(read('People/Aldo.md')).toMatch(/campaign: "Karsk".*Owes 5 gp/s);
    expect(front('Meg.md')).toEqual({ session: 4, tags: ['loot'] });
  });

  it('takes a gun that is hidden again out of the players’ Foundry folder, in either system', async () => {
    const { add, call, items, files, read } = await desk();
    const [bess, meg, pip] = [await add('caliver', 'Bess'), await add('saker', 'Meg'), await add('dragon', 'Pip')];
    const only = (ids, stage = 'now') =>
      call('files.exportFoundry', { order: { kind: 'cards', subject: { of: 'guns', ids }, stage }, system: 'ose' });
    for (const order of [['ose'], ['dnd5e'], ['ose', 'dm']]) await items(...order);
    await only(bess, 'all');
    await call('guns.reveal', { ids: bess, stage: 'unknown' });
    await call('guns.reveal', { ids: meg, stage: 'seen' });
    await only(pip);
    const players = () => files('.json').filter((name) => !name.includes('(DM)'));
    expect([players().length, files('.json').length]).toEqual([4, 7]);
    expect(players().map(read).join()).not.toMatch(/"name": "(Bess|Meg)"/);

    await call('guns.reveal', { ids: [...meg, ...pip], stage: 'unknown' });
    await items('ose');
    expect(players()).toEqual([]);
    await expect(items('ose')).rejects.toThrow('nothing to export');
    // What is made ahead of time takes nothing away.
    for (const ids of [bess, meg]) await only(ids, 'known');
    expect(players()).toEqual(['Bess.json', 'Meg.json']);
  });

  it.each(['players', 'dm'])(
    'takes a deleted gun’s item out of the folder for the %s, and no other file',
    async (audience) => {
      const { add, call, items, files, read, folder } = await desk();
      const names = () => files('.json').map((name) => name.replace(/( \(DM\))?\.json$/, ''));
      const input = join(root, 'other.csv');
      writeFileSync(input, 'name,pattern\nStranger,Saker');
      await exportFile({ input, format: 'foundry-ose', out: folder, audience });
      const subject = { of: 'patterns', ids: ['falcon'] };
      await call('files.exportFoundry', { order: { kind: 'cards', subject, audience }, system: 'ose' });
      const [bess, meg, pip, sold] = [
        await add('caliver', 'Bess'),
        await add('saker', 'Meg'),
        await add('dragon', 'Pip'),
        await add('dragon', 'Sold'),
      ];
      await items('ose', audience);
      const own = files('.json').find((name) => name.startsWith('Pip'));
      writeFileSync(join(folder, own), read(own).replace('"melee": false', '"melee": true'));
      await call('guns.sell', { ids: sold, gp: 1 });
      await call('guns.remove', { ids: [...bess, ...pip] });
      await call('campaign.rename', { name: 'Karsk' });
      await items('ose', audience);
      expect(names()).toEqual(['Falcon', 'Meg', 'Pip', 'Sold', 'Stranger']);
      await call('guns.remove', { ids: meg });
      await items('dnd5e', audience);
      expect(names()).toEqual(['Falcon', 'Pip', 'Sold', 'Stranger']);
    },
  );

  it('takes away a deleted gun’s note and drawing, but neither if the DM has made it his own', async () => {
    const { add, call, notes, files, read, folder } = await desk();
    const ids = [...(await add('caliver', 'Bess')), ...(await add('saker', 'Meg')), ...(await add('dragon', 'Pip'))];
    await notes();
    const drawingOf = (name) => `Drawings/${/linstock-\S+\.svg/.exec(read(name))[0]}`;
    const [megs, pips] = [drawingOf('Meg.md'), drawingOf('Pip.md')];
    writeFileSync(join(folder, megs), '<svg>Mine</svg>');
    writeFileSync(join(folder, 'Pip.md'), read('Pip.md').replace(/%%.*%%/, ''));
    await notes();
    await call('guns.remove', { ids: ids.slice(0, 2) });
    await notes();
    expect(files('.md')).toEqual(['Pip 2.md', 'Pip.md']);
    expect([files('.svg'), read(megs)]).toEqual([[megs, pips].sort(), '<svg>Mine</svg>']);
  });

  it('spares a Foundry item that the DM has changed', async () => {
    const { add, items, files, read, folder } = await desk();
    await add('caliver', 'Bess');
    await items('ose');
    const changed = read('Bess.json').replace('"melee": false', '"melee": true');
    writeFileSync(join(folder, 'Bess.json'), changed);
    await items('ose');
    await items('ose');
    expect([read('Bess.json'), files('.json')]).toEqual([changed, ['Bess 2.json', 'Bess.json']]);
  });
});

it('a stat block from the command line is the players’ unless the DM asks', async () => {
  const [input, out] = [join(root, 'block.csv'), join(root, 'block.txt')];
  writeFileSync(input, 'name,pattern,secret notes\nBess,Saker,Stolen');
  await exportFile({ input, format: 'stat-block', out });
  expect(readFileSync(out, 'utf8')).toMatch(/^Bess(?!.*Stolen)/s);
  await exportFile({ input, format: 'stat-block-markdown', out, audience: 'dm' });
  expect(readFileSync(out, 'utf8')).toMatch(/^#+ Bess.*Stolen/s);
});
