import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { EDITIONS, FOUNDRY_SYSTEMS } from '../../shared/editions';
import { STAGES, TRAITS } from '../../shared/terms';
import { done } from '../campaign/draft';
import { many } from '../campaign/fights/testing';
import { fixtureFile } from '../campaign/migrations/testing';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { watchedApp } from '../scene/testing';

// A PDF or a picture is made from its job and nothing else, so the job stands for the file.
vi.mock('../print/press', () => ({
  toPdf: async (job) => JSON.stringify(job),
  toPng: async (job) => JSON.stringify(job),
}));

// A drawing is made from its look and nothing else.
vi.mock('../exchange/outputs/svg', () => ({ svgOf: (look) => JSON.stringify(look) }));

const GUN = { kind: 'gun', name: 'A gun', points: 2, yards: 10, size: 'horse' };

const folder = mkdtempSync(join(tmpdir(), 'linstock-secrets-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function table(data?) {
  const path = join(folder, 'out');
  let name;
  const chooseSavePath = async (asked) => ((name = asked.name), path);
  const app = await watchedApp({
    data,
    desktop: {
      chooseSavePath,
      chooseFolder: async () => mkdtempSync(join(folder, 'in-')),
      printSettings: () => undefined,
      copyText: () => undefined,
    },
  });
  const { call } = app;
  const saved = async (what, input) => (await call(what, input), { name, text: readFileSync(path, 'utf8') });
  const filled = async (what, input) => {
    const { path } = await call(what, input);
    const names = readdirSync(path, { recursive: true }).filter((one) => /\.\w+$/.test(one));
    return names.sort().map((one) => [one, readFileSync(join(path, one), 'utf8')]);
  };
  const cards = (more = {}) => ({ kind: 'cards', subject: { of: 'armory' }, ...more });
  const of = (ids, more = {}) => cards({ subject: { of: 'guns', ids }, ...more });
  const text = async (order) => (await call('print.statBlock', { order })).text;
  const add = async (patternId, name?, count?) => (await call('guns.add', { patternId, name, count })).ids;

  /** A fight of one volley, in which every shot hits. */
  async function fight(gunIds, before = async (_id) => undefined) {
    const battery = await call('batteries.create', { name: 'Ours', gunIds });
    const target = { name: 'The gate', points: 900, yards: 10, material: 'wood' };
    const { id } = await call('fights.start', { name: 'The ford', batteryIds: [battery.id], target });
    await before(id);
    await call('fights.fire', {
      id,
      calls: Object.fromEntries(gunIds.map((one) => [one, { firing: 'safe', aim: 'hit' }])),
    });
    return id;
  }

  /** Everything that can be handed to the players, with the names of its files. */
  async function handouts(ids = []) {
    const orders = [cards(), cards({ stage: 'all' }), ...ids.map((id) => of([id], { stage: 'all' }))];
    const records = (await call('batteries.list')).map(({ id }) => ({ kind: 'record', batteryId: id }));
    const platforms = (await call('platforms.list')).map(({ id }) => ({ kind: 'platform', id }));
    const fights = await call('fights.list');
    const known = ids.filter((id) => app.library.campaign.guns.get(id).stage !== 'unknown');
    const outputs = [
      ...known.map((id) => () => call('players.show', { id }).then(app.scene)),
      () => saved('files.exportCsv', {}),
      () => filled('files.exportNotes', {}),
      ...FOUNDRY_SYSTEMS.map((system) => () => filled('files.exportFoundry', { order: cards(), system })),
      ...Object.keys(EDITIONS).map(
        (edition) => async () => (await call('guns.statLines', { order: cards({ stage: 'all' }), edition })).text,
      ),
      ...[...orders, ...records, ...platforms, { kind: 'roster' }].map((order) => () => saved('print.pdf', { order })),
      ...orders.map((order) => () => saved('print.rpgCards', { order })),
      ...orders.flatMap((order) =>
        [true, false].map((markdown) => async () => (await call('print.statBlock', { order, markdown })).text),
      ),
      ...ids.map((id) => () => saved('print.png', { order: of([id]) })),
      ...fights.map(
        ({ id }) =>
          () =>
            call('fights.markdown', { id }),
      ),
      ...fights.map(
        ({ id }) =>
          async () =>
            (await call('fights.get', { id })).lines.map((line) => line.text),
      ),
    ];
    const made = [];
    for (const output of outputs) {
      // A job with no gun in it is refused, and hands out nothing.
      await output().then(
        (value) => made.push(value),
        (error) => expect(error.message).toMatch(/nothing to (print|export)/),
      );
    }
    return JSON.stringify(made);
  }
  return { app, call, saved, cards, of, text, add, fight, handouts };
}

describe('campaigns that differ only in secrets', () => {
  const DEEDS = ['alias', 'rename', 'shot', 'capture'];
  const name = fc.stringMatching(/^[A-Z][a-z]{3,8}( [1-9])?$/);
  const secrets = fc.record({
    names: fc.tuple(name, name),
    order: fc.shuffledSubarray(DEEDS, { minLength: DEEDS.length }),
    traits: fc.subarray([...TRAITS]),
    enchantment: fc.integer({ min: -5, max: 5 }),
    note: fc.string(),
    hoard: fc.nat(3),
    foes: fc.nat(3),
  });

  async function play(patternId, stage, { names, order, traits, enchantment, note, hoard, foes }) {
    const { app, call, add, fight, handouts } = await table();
    const hide = async (count) => {
      if (count === 0) return [];
      const { ids } = await call('hoard.place', { budgetGp: 9000, most: count, place: 'The mill', seed: count });
      await call('guns.edit', { ids, alias: 'iron wand' });
      return ids;
    };
    const hidden = await hide(hoard);
    const [[id], [twin], [plain]] = [
      await add(patternId, names[0]),
      await add('dragon', names[1]),
      await add('caliver'),
    ];
    // Hiding guns has moved the dice on, and a drawing's seed is no secret.
    await app.library.write((session) =>
      session.perform((draft) =>
        done(
          'Seed',
          [id, twin, plain].map((one) => (draft.guns.edit(one).seed = 7)),
        ),
      ),
    );
    await call('guns.edit', { ids: [twin], alias: 'Iron wand' });
    await call('care.order', { gunIds: [id], kind: 'examine', by: 'town' });
    await call('guns.edit', { ids: [id, plain], enchantment, secretNotes: note });
    await call('guns.tag', { ids: [id, plain], add: [names[0]] });
    for (const kind of traits) await call('guns.setTrait', { id, kind, state: 'hidden' });
    await call('log.write', { gunId: id, text: `${names[0]} was blessed.`, secret: note, notable: true });
    if (foes > 0) await call('batteries.create', { name: names[1], foe: true, gunIds: await add('saker', '', foes) });

    const deeds = {
      alias: () => call('guns.edit', { ids: [id], alias: 'iron wand' }),
      rename: () => call('guns.edit', { ids: [id], name: `${names[0]} the Second` }),
      capture: () => call('guns.capture', { ids: [id], captor: 'Wren' }),
      async shot() {
        await call('fights.end', { id: await fight([id, twin]) });
        await call('batteries.remove', { id: (await call('batteries.list')).at(-1).id });
      },
    };
    for (const deed of order) await deeds[deed]();
    await call('guns.lose', { ids: [plain, ...hidden] });
    await call('guns.recover', { ids: [plain, ...hidden] });
    await fight([plain], async (fightId) => {
      const { targetId } = await call('fights.addTarget', { id: fightId, ...GUN, gunId: twin });
      await call('fights.order', { id: fightId, gunIds: [plain], targetId });
    });
    await call('guns.reveal', { ids: [id], stage });
    return handouts([id, twin]);
  }

  test.each(STAGES)('give the players the same bytes, with a gun that is %s', async (stage) => {
    const pattern = fc.constantFrom('dragon', 'arquebus', 'handgun', 'single-action-revolver');
    const same = fc.asyncProperty(pattern, secrets, secrets, async (patternId, one, other) => {
      const made = await play(patternId, stage, one);
      expect(made).toContain('Iron wand');
      expect(await play(patternId, stage, other)).toBe(made);
    });
    await fc.assert(same, { seed: 14, numRuns: 8 });
  });
});

describe('strongholds and ships that differ only in secrets', () => {
  /** Each has lost half its points, whatever they are. */
  async function play({ strength, garrison, hidden, powder, traits }) {
    const { call, handouts } = await table();
    const [castle, galley, ours] = [
      await call('strongholds.create', { name: 'Karsk', foe: true }),
      await call('ships.create', { name: 'Sea Wolf', hull: 'large-galley', foe: true }),
      await call('ships.create', { name: 'Swan' }),
    ];
    const partId = (await call('strongholds.get', castle)).parts[1].id;
    const mount = async (count) => {
      const guns = { add: { patternId: 'saker', count }, overrule: true };
      const made = [
        await call('strongholds.mount', { ...castle, partId, ...guns }),
        await call('ships.mount', { ...galley, side: 'bow', ...guns }),
        await call('ships.mount', { ...ours, side: 'port', ...guns }),
      ];
      return made.flatMap(({ ids }) => ids);
    };
    const [seen, , known] = await mount(1);
    await call('guns.reveal', { ids: [seen], stage: 'seen' });
    for (const kind of traits) await call('guns.setTrait', { id: known, kind, state: 'hidden' });
    if (hidden > 0) await call('guns.reveal', { ids: await mount(hidden), stage: 'unknown' });
    await call('strongholds.edit', { ...castle, garrison, workers: garrison });
    await call('strongholds.editPart', { ...castle, partId, thicknessFt: strength });
    await call('strongholds.harm', { ...castle, partId, points: strength * 2 });
    await call('ships.edit', { ...galley, points: strength, magazineLb: powder });
    await call('ships.harm', { ...galley, points: strength / 2 });
    return handouts();
  }

  test('give the players the same bytes', async () => {
    const secrets = fc.record({
      strength: fc.integer({ min: 1, max: 50 }),
      garrison: fc.nat(999),
      hidden: fc.nat(9),
      powder: fc.nat(999),
      traits: fc.subarray([...TRAITS]),
    });
    const same = fc.asyncProperty(secrets, secrets, async (one, other) => {
      const made = await play(one);
      expect(made).toMatch(/West wall.*battered.*Sea Wolf.*damaged.*Swan.*21 of 21 points/);
      expect(await play(other)).toBe(made);
    });
    await fc.assert(same, { seed: 16, numRuns: 6 });
  });
});

test('an enemy ship that sinks does not tell how many Unknown guns went down with her', async () => {
  async function sink(unknown) {
    const { call, handouts } = await table();
    const gull = await call('ships.create', { name: 'Gull' });
    const wolf = await call('ships.create', { name: 'Sea Wolf', hull: 'large-galley', foe: true });
    const mount = async (ship, patternId, count) =>
      (await call('ships.mount', { ...ship, side: 'bow', add: { patternId, count }, overrule: true })).ids;
    await mount(gull, 'culverin', 1);
    const known = await mount(wolf, 'falcon', 1);
    await call('guns.reveal', { ids: known, stage: 'known' });
    const hidden = await mount(wolf, 'saker', unknown);
    const { id } = await call('fights.start', { platformIds: [gull.id, wolf.id], yards: 400, overrule: true });
    const hull = (await call('fights.get', { id })).combatants.find(({ name }) => name === 'Sea Wolf');
    await call('fights.harm', { id, combatantId: hull.id, points: 99 });
    await call('fights.end', { id });
    expect((await call('guns.get', { id: hidden[0] })).gun).toMatchObject({ status: 'lost', stage: 'unknown' });
    return handouts(known);
  }
  const made = await sink(1);
  expect(made).toMatch(/Falcon was lost with (the )?Sea Wolf/);
  expect(await sink(4)).toBe(made);
});

test('skirmishes that differ only in a foe’s figures, and in who lies hidden, give the players the same bytes', async () => {
  const secrets = fc.record({
    hitPoints: fc.integer({ min: 30, max: 90 }),
    armorClass: fc.integer({ min: -2, max: 10 }),
    morale: fc.integer({ min: 60, max: 100 }),
    sword: fc.integer({ min: 1, max: 9 }),
    lurkers: fc.constantFrom('', '3 orcs, caliver', 'ogre', '2 goblins, flintlock pistol'),
    friend: fc.boolean(),
  });
  async function play({ hitPoints, armorClass, morale, sword, lurkers, friend }) {
    const { call, handouts } = await table();
    await call('people.add', { name: 'Wren', playerCharacter: true, hitPoints: 40 });
    const { ids } = await call('guns.add', { patternId: 'flintlock-pistol', name: 'Last Word' });
    await call('guns.transfer', { ids, holder: 'Wren' });
    const foes = `2 bandits, arquebus, hp ${hitPoints}, AC ${armorClass}`;
    const { id } = await call('fights.skirmish', { foes, yards: 20 });
    const [, bandits] = (await call('fights.get', { id })).combatants;
    await call('fights.edit', { id, combatantIds: [bandits.id], morale });
    const hidden = lurkers && (await call('fights.reinforce', { id, line: lurkers, hidden: true, foe: !friend }));
    const hit = { firing: 'safe', aim: 'hit' };
    await call('fights.fire', { id, calls: Object.fromEntries([...ids, ...bandits.gunIds].map((gun) => [gun, hit])) });
    const others = hidden ? hidden.combatantIds : [];
    await call('fights.harm', { id, combatantId: [bandits.id, ...others], points: sword });
    for (const combatantId of others) await call('fights.harm', { id, combatantId, points: 99 });
    const combatantIds = [bandits.id, ...others];
    await call('fights.morale', { id, combatantIds, dice: { [`${bandits.id}/morale/0`]: 1 } });
    const aloud = (await call('fights.get', { id })).lines.flatMap(({ text }) => text || []);
    await call('fights.end', { id });
    return JSON.stringify(aloud) + (await handouts());
  }
  const same = fc.asyncProperty(secrets, secrets, async (one, other) => {
    const made = await play(one);
    expect(made).toContain('The bandits stand firm.');
    expect(await play(other)).toBe(made);
  });
  await fc.assert(same, { seed: 15, numRuns: 8 });
});

test('the players’ window is sent the same messages, and as many, whatever goes on in secret', async () => {
  const secrets = fc.record({
    tough: fc.integer({ min: 1, max: 9 }),
    lurkers: fc.constantFrom('3 orcs, caliver', 'ogre', 'gunman, single-action-revolver', '2 bandits, dragon'),
    at: fc.integer({ min: -500, max: 500 }),
    friend: fc.boolean(),
    stirs: fc.nat(8),
    unseenGun: fc.constantFrom('', ', dagg', ', 2 flintlock pistols'),
  });
  async function play({ tough, lurkers, at, friend, stirs, unseenGun }) {
    const { call, sent } = await watchedApp();
    await call('people.add', { name: 'Wren', playerCharacter: true, hitPoints: 40 });
    const { ids } = await call('guns.add', { patternId: 'flintlock-pistol', name: 'Last Word' });
    await call('guns.transfer', { ids, holder: 'Wren' });
    const { id } = await call('fights.skirmish', { foes: `2 bandits, arquebus, hp ${10 * tough}`, yards: 20 });
    const [wren, bandits] = (await call('fights.get', { id })).combatants;
    const join = async (line, more) => (await call('fights.reinforce', { id, line, ...more })).combatantIds;
    const lurking = stirs > 0 ? await join(lurkers, { hidden: true, foe: !friend, at }) : [];
    const captain = await join(`captain${unseenGun}, hp ${20 * tough}`, { at: 30 });
    const wall = await call('fights.addTarget', { id, name: 'Wall', points: 16 * tough, yards: 40, foe: true });
    const harm = (combatantId, points) => call('fights.harm', { id, combatantId, points });
    const miss = Object.fromEntries([...ids, ...bandits.gunIds].map((gun) => [gun, { firing: 'safe', aim: 'miss' }]));
    const deeds = [
      () => call('fights.initiative', { id, dice: { [`${id}/our side/0`]: 3, [`${id}/the foe/0`]: 4 } }),
      () => call('fights.fire', { id, combatantIds: [bandits.id], calls: miss }),
      () => call('fights.fire', { id, combatantIds: [wren.id], calls: miss }),
      () => harm(bandits.id, 6 * tough),
      () => harm(wall.targetId, 5 * tough),
      () => call('fights.advance', { id }),
      () => call('fights.close', { id, side: 'ours', yards: 5 }),
      () => harm(captain, 20 * tough + stirs * 2),
    ];
    for (const deed of deeds) {
      await deed();
      for (let stir = 0; stir < stirs; stir++) await harm(lurking, stir % 2 ? -1 : 1);
      if (stirs > 0) await call('fights.move', { id, combatantIds: lurking, to: (at += 1), overrule: true });
    }
    return sent;
  }
  const same = fc.asyncProperty(secrets, secrets, async (one, other) => {
    const sent = await play(one);
    expect(sent).toHaveLength(12);
    expect(await play(other)).toEqual(sent);
  });
  await fc.assert(same, { seed: 17, numRuns: 8 });
});

test('sieges that differ only in a foe’s points, men, powder and silent guns give the players the same bytes', async () => {
  async function play({ points, garrison, magazineLb, lurkers, name }) {
    const { app, call, add } = await table();
    const { id: karsk } = await call('strongholds.create', { name: 'Karsk', foe: true });
    const { id: ship } = await call('ships.create', { name, foe: true });
    const { parts } = await call('strongholds.get', { id: karsk });
    await call('strongholds.edit', { id: karsk, garrison, workers: garrison });
    await call('strongholds.editPart', { id: karsk, partId: parts[1].id, points });
    await call('ships.edit', { id: ship, magazineLb, points });
    const gunIds = await add('culverin');
    const battery = await call('batteries.create', { name: 'Train', gunIds });
    const { id } = await call('fights.start', { platformIds: [karsk], batteryIds: [battery.id], partId: parts[1].id });
    await call('strongholds.mount', { id: karsk, partId: parts[0].id, add: { patternId: 'caliver', count: lurkers } });
    await call('fights.join', { id, platformId: ship });
    const { combatants } = await call('fights.get', { id });
    const [wall, hull] = ['West wall', name].map((named) => combatants.find((one) => one.name === named).id);
    await call('fights.edit', { id, combatantIds: [hull], hidden: true });
    const { length: set } = app.sent;
    const dice = { ...many(`${gunIds[0]}/burst`, 10, 100), ...many(`${gunIds[0]}/attack`, 10, 20) };
    await call('fights.bombard', { id, dice });
    await call('fights.harm', { id, combatantId: [wall, hull], points: 2000 });
    // A garrison that turns out can be counted.
    const scenes = app.sent.slice(set - 1);
    await call('fights.storm', { id, breachId: wall, line: '9 soldiers' });
    await call('fights.end', { id });
    return JSON.stringify([
      scenes,
      await call('fights.markdown', { id }),
      await call('fights.record', { id }).then((all) => all.flatMap(({ text }) => text || [])),
    ]);
  }
  const made = await play({ points: 400, garrison: 50, magazineLb: 0, lurkers: 1, name: 'Shark' });
  expect(made).toMatch(/Day 1.*the west wall.*Night 1.*rush/);
  expect(await play({ points: 900, garrison: 300, magazineLb: 90, lurkers: 4, name: 'Eel' })).toBe(made);
});

describe('the players', () => {
  test('get nothing of a foe’s guns or a hoard, and the DM is told how many were left out', async () => {
    const { call, add, cards, handouts } = await table();
    await add('falcon');
    const gunIds = await add('saker', 'Ambusher', 2);
    await call('guns.transfer', { ids: gunIds, place: 'Hidden in the mill' });
    await call('batteries.create', { name: 'The foe', gunIds, foe: true });
    await call('hoard.place', { budgetGp: 900, place: 'Under the altar' });
    expect(await handouts()).not.toMatch(/Ambusher|Saker|mill|altar|foe/);
    expect(await call('print.preview', { order: cards() })).toMatchObject({
      total: 1,
      leftOut: 'Left out: 3 guns that the players know nothing of.',
    });
  });

  test('see a foe’s gun once it fires, and know it once it is captured', async () => {
    const { app, call, add, text, cards } = await table();
    const ids = await add('caliver', 'Ambusher');
    const battery = await call('batteries.create', { name: 'The foe', gunIds: ids, foe: true });
    const { id } = await call('fights.start', {
      name: 'Ford',
      batteryIds: [battery.id],
      target: { name: 'Gate', points: 9, yards: 20 },
    });
    await call('fights.fire', { id, calls: { [ids[0]]: { firing: 'safe' } } });
    expect((await call('fights.get', { id })).lines[0].text).toMatch(/^The strange iron staff /);
    expect(await text(cards())).toMatch(/^Strange iron staff\nA tube of iron, as long as .* charred cord .*\n$/);
    await call('fights.end', { id });
    await call('guns.capture', { ids, captor: 'Wren' });
    expect(app.library.campaign.guns.get(ids[0]).stage).toBe('known');
    expect(await text(cards())).toContain('Ambusher was captured by Wren');
  });

  test('get an aliased gun’s figures, but not its pattern, nor its enchantment until it is found', async () => {
    const { call, add, text, cards } = await table();
    const ids = await add('single-action-revolver');
    await call('guns.edit', { ids, alias: 'a strange iron wand', enchantment: -2 });
    expect(await text(cards())).toMatch(/^A strange iron wand\nDamage S-M: 1-8 \(1d8\)/);
    expect(await text(cards())).not.toMatch(/revolver|Boot Hill|−2|gp/i);
    await call('guns.setTrait', { id: ids[0], kind: 'enchantment', state: 'found' });
    expect(await text(cards())).toMatch(/^A strange iron wand\n−2\nDamage S-M: 1-6 \(1d8-2\)/);
    await call('guns.edit', { ids, enchantment: 3 });
    expect(await text(cards())).not.toContain('+3\n');
  });

  test('learn no more of their aliased gun when it is captured, whichever came first', async () => {
    const { call, add, text, of } = await table();
    const [early, late] = [await add('dragon'), await add('dragon')];
    await call('guns.edit', { ids: early, alias: 'wand' });
    await call('guns.capture', { ids: [...early, ...late], captor: 'The goblin king' });
    await call('guns.edit', { ids: late, alias: 'wand' });
    for (const ids of [early, late]) expect(await text(of(ids))).not.toMatch(/Dragon|goblin/);
  });

  test('read the alias where a description or a note has the true name', async () => {
    const { call, add, text, of, handouts } = await table();
    const [ids, plain] = [await add('dragon', 'Judas'), await add('dragon')];
    await call('guns.edit', { ids, description: 'Judas is cold.', notes: 'Wren says that Judas hums.', alias: 'wand' });
    await call('guns.edit', { ids: plain, description: 'It ends in a dragon’s head.', alias: 'rod' });
    expect(await handouts(ids)).not.toContain('Judas');
    expect(await text(of(ids, { stage: 'known' }))).toMatch(/The wand is cold.*Wren says that the wand hums/s);
    expect(await text(of(ids, { audience: 'dm' }))).toContain('Judas hums');
    expect(await text(of(plain))).toContain('a dragon’s head');
  });

  test('hear the alias for a gun that fired, or was a target, before it had one', async () => {
    const { call, add, fight } = await table();
    const [[ours], [theirs]] = [await add('caliver', 'Peacemaker'), await add('falcon', 'Gatekeeper')];
    const id = await fight([ours], async (id) => {
      const { targetId } = await call('fights.addTarget', { id, ...GUN, gunId: theirs });
      await call('fights.order', { id, gunIds: [ours], targetId });
    });
    await call('guns.edit', { ids: [ours], alias: 'thunder stick' });
    await call('guns.edit', { ids: [theirs], alias: 'The toad' });
    const [{ entryId, text }] = (await call('fights.get', { id })).lines;
    const told = [
      text,
      await call('fights.markdown', { id }),
      (await call('shots.workings', { entryId })).text,
      (await call('fights.record', { id }))[0].text,
    ];
    for (const one of told) expect(one).toMatch(/The thunder stick .* the toad/);
    expect(await call('fights.markdown', { id, audience: 'dm' })).toMatch(/DM only.*Peacemaker .* Gatekeeper/s);
  });

  test('are told of a gun in words that suit its every pattern', async () => {
    const { call, add, cards } = await table();
    for (const { id } of BOOK_PATTERNS) await call('guns.reveal', { ids: await add(id), stage: 'seen' });
    const { document } = await call('print.preview', { order: cards() });
    expect(new Set(document.cards.map(({ title }) => title)).size).toBe(BOOK_PATTERNS.length);
    for (const { title, front } of document.cards) {
      expect(`${title}. ${front[0].text}`).toMatch(
        /^(Strange [a-z ]+|Ballista|Catapult|Trebuchet)( \d+)?\. [A-Z][^{}]+\.$/,
      );
      expect(front[0].text).not.toMatch(/gun|powder|pistol|cannon|, ,/i);
    }
  });
});

test('a renamed gun or person has the new name throughout the log, and an edit keeps the reference', async () => {
  const { call, add } = await table();
  const ids = await add('dragon', 'Peacemaker');
  await call('guns.capture', { ids, captor: 'Wren' });
  const { id } = await call('log.write', { text: 'Wren hid PEACEMAKER from the peacemakers.' });
  await call('guns.edit', { ids, name: 'Widowmaker' });
  await call('log.edit', { id, day: 1, text: 'Then Wren hid Widowmaker from the peacemakers.' });
  await call('guns.edit', { ids, name: 'Meg' });
  await call('people.edit', { id: (await call('people.list'))[0].id, name: 'Robin' });
  const lines = async () => (await call('log.page', { text: 'meg' })).lines.map(({ text }) => text);
  expect(await lines()).toEqual([
    'Then Robin hid Meg from the peacemakers.',
    'Meg was captured by Robin.',
    'Meg entered the armory.',
  ]);
});

test('an ordinary word is not taken for a person', async () => {
  const { call } = await table();
  await call('guns.add', { patternId: 'dragon', holder: 'Will' });
  await call('log.write', { text: 'Will says that they will pay.' });
  await call('people.edit', { id: (await call('people.list'))[0].id, name: 'Bill' });
  expect((await call('log.page', {})).lines[0].text).toBe('Bill says that they will pay.');
});

test('the sample’s treasure is not on the players’ roster', async () => {
  const { call } = await table();
  await call('campaign.sample');
  const roster = async (audience) =>
    JSON.stringify(await call('print.preview', { order: { kind: 'roster', audience } }));
  expect(await roster('dm')).toContain('drowned mill');
  expect(await roster('players')).not.toContain('drowned mill');
});

test('each version of a card has its own name, and the DM’s says so on its face', async () => {
  const { call, add, of, saved, text } = await table();
  const ids = await add('dragon', 'Widow');
  await call('guns.edit', { ids, alias: 'wand' });
  const versions = [{}, { stage: 'seen' }, { stage: 'known' }, { stage: 'all' }, { audience: 'dm' }];
  const names = [];
  for (const version of versions) names.push((await saved('print.pdf', { order: of(ids, version) })).name);
  expect(names).toEqual(['Wand (Tried)', 'Wand (Seen)', 'Wand', 'Wand (Seen, Tried and Known)', 'Widow (DM)']);
  const order = of(ids, { audience: 'dm' });
  expect(await text(order)).toMatch(/^Widow\nDM only/);
  expect(await saved('print.rpgCards', { order })).toEqual({
    name: 'Widow (DM) for rpg-cards',
    text: expect.stringContaining('subtitle | DM only'),
  });
  expect((await saved('print.png', { order })).name).toBe('Widow (DM)');
});

test('“changed since last printed” follows the stage, and counts a card that was printed ahead of time', async () => {
  const { call, add, of, cards, saved } = await table();
  const ids = await add('dragon');
  await call('guns.reveal', { ids, stage: 'unknown' });
  for (const stage of ['seen', 'tried']) await saved('print.pdf', { order: of(ids, { stage }) });
  const changed = [];
  for (const stage of STAGES) {
    await call('guns.reveal', { ids, stage });
    changed.push((await call('print.preview', { order: cards({ changedOnly: true }) })).total);
  }
  expect(changed).toEqual([0, 0, 0, 1]);
});

describe('a campaign of format 1', () => {
  test('hides a foe’s guns, a hoard, an alias’s pattern and enchantments, and says which', () => {
    const news = [];
    const { guns } = fixtureFile('karsk.linstock', (line) => news.push(line));
    const stageOf = (name) => guns.find((gun) => gun.name === name).stage;
    expect(['Old Margery', 'Černá vdova', 'Gatekeeper', 'Garrison caliver 6'].map(stageOf)).toEqual([
      'known',
      'tried',
      'unknown',
      'unknown',
    ]);
    expect(news).toEqual([
      expect.stringMatching(/^Now Unknown.*The Twelve Apostles, Gatekeeper, .* and Garrison caliver 6\.$/),
      expect.stringMatching(/^Now Tried.*: Černá vdova\.$/),
      'Enchantment now hidden: Last Word.',
    ]);
    const hoard = fixtureFile('mirewood.linstock').guns.filter(({ place }) => place === 'Hidden in the mill');
    expect(new Set(hoard.map(({ stage }) => stage))).toEqual(new Set(['unknown']));
  });

  test('prints no former true name, and its log follows a later one', async () => {
    const data = fixtureFile('mirewood.linstock');
    const { call, handouts } = await table(data);
    const ids = data.guns.flatMap(({ id, name }) => (name === 'Widowmaker' ? id : []));
    const made = await handouts(ids);
    expect(made).toContain('A strange iron wand was captured from Ysolde');
    expect(made).not.toMatch(/Peacemaker|Widowmaker|Hidden in the mill|another world/);
    expect(JSON.stringify(await call('log.page', { text: 'Peacemaker' }))).not.toContain('Peacemaker');
    expect((await call('log.page', { text: 'Widowmaker' })).lines.length).toBeGreaterThan(3);
  });
});
