import { describe, expect, test } from 'vitest';
import { USUAL_LOAD } from '../../../shared/model/load';
import { BOOK_PATTERNS } from '../../rules/patterns/catalog';
import { memoryStore, testApp } from '../../testing';

const WALL = { name: 'Curtain wall', points: 200, yards: 300 };
const men = (facts = {}) => ({ kind: 'creature', name: 'Orcs', size: 'man', points: 500, yards: 10, ...facts });

/** A battery of these patterns, with full and experienced crews, in a fight. */
async function fightWith(patternIds, { target = WALL, rules = {}, crew = {}, start = {}, store = undefined } = {}) {
  const app = await testApp({ store });
  for (const [key, value] of Object.entries(rules)) await app.call('rules.set', { key, value });
  const guns = [];
  for (const patternId of patternIds) guns.push(...(await app.call('guns.add', { patternId })).ids);
  const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds: guns });
  await app.call('batteries.man', { id: batteryId, men: 'most', experienced: true, ...crew });
  const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target, ...start });
  const view = () => app.call('fights.get', { id });
  const named = (faces) =>
    Object.fromEntries(
      Object.entries(faces).map(([name, face]) => [`${guns[0]}/${name}${name.includes('/') ? '' : '/0'}`, face]),
    );
  return {
    ...{ app, id, batteryId, guns, view },
    call: (name, input = {}) => app.call(name, { id, ...input }),
    /** `faces` are the first gun's. No gun bursts unless they say so. */
    fire: (faces = {}, input = {}) =>
      app.call('fights.fire', {
        id,
        dice: { ...Object.fromEntries(guns.map((gun) => [`${gun}/burst/0`, 100])), ...named(faces) },
        ...input,
      }),
    end: async (rounds = 1) => {
      for (let round = 0; round < rounds; round++) await app.call('fights.advance', { id });
    },
    row: async (index = 0) => (await view()).rows[index],
    target: async (index = 0) => (await view()).targets[index],
    line: async () => (await view()).lines.at(-1),
    gun: (index = 0) => app.library.campaign.guns.get(guns[index]),
  };
}
const lastDice = async (app) =>
  (await app.data()).log.findLast(({ workings }) => workings).workings.flatMap(({ dice }) => dice);
const loaded = (load) => ({ crew: { load: { ...USUAL_LOAD, ...load } } });
const many = (purpose, count, face) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${purpose}/${i}`, face]));

describe('a shot at a wall', () => {
  test('hits on 7, then on 3 even after a miss, and a miss scatters', async () => {
    const f = await fightWith(['culverin']);
    expect((await f.row()).attack.face).toBe(7);
    await f.fire({ attack: 6, direction: 5, scatter: 4 });
    expect((await f.line()).text).toContain('4 yards short');
    expect(await f.row()).toMatchObject({ attack: { face: 3 }, state: 'Loading: 2 rounds', burst: { value: 4 } });
    await expect(f.fire()).rejects.toThrow('Culverin (loading: 2 rounds)');
    await f.call('fights.advance', { to: 'ready' });
    await f.fire({ attack: 3 });
    expect(await f.view()).toMatchObject({ round: 3, targets: [{ left: 196 }] });
  });

  test('bursts at the chance and not above it, and the men save for half', async () => {
    const f = await fightWith(['falcon']);
    await f.fire({
      burst: 5,
      ...many('blast', 5, 2),
      ...many('hit points', 3, 4),
      ...many('save', 3, 19),
      'save/1': 20,
    });
    expect(await f.row()).toMatchObject({ state: 'Wrecked', men: 1 });
    expect((await f.target()).left).toBe(200);
    await f.app.call('history.amend', { dice: { [`${f.guns[0]}/burst/0`]: 6, [`${f.guns[0]}/attack/0`]: 20 } });
    expect(await f.row()).toMatchObject({ state: 'Loading: 1 round', men: 3 });
    expect((await f.target()).left).toBe(199);
  });

  test.each([
    [false, 2, '6 damage to the firer, who dies', 1],
    [true, 5, '15 damage within 30 ft', 0],
  ])('a small arm’s burst, with the full blast %s, does %id6', async (full, dice, told, left) => {
    const f = await fightWith(['caliver'], { target: men(), rules: { 'blast.fullForSmallArms': full } });
    await f.fire({ burst: 1, ...many('blast', dice, 3), ...many('hit points', 2, 3), ...many('save', 2, 1) });
    expect((await f.line()).secret).toContain(told);
    expect((await f.row()).men).toBe(left);
  });

  test('has the DMG’s points for each structure', async () => {
    const structures = await (await testApp()).call('structures.list');
    expect(
      structures.map(({ name, points, help }) => `${name} ${points}${help.match(/ to (\d+)/)?.[0] ?? ''}`).join(', '),
    ).toBe(
      'Curtain wall 20, Bastion wall 40, Round tower 40 to 80, Square tower 30 to 50, Gatehouse 120, Barbican 150, ' +
        'Bartizan 25, Buttress 20, Stone parapet 20, Rampart 20, Battlement 12, Merlon 10, Portcullis 12, ' +
        'Drawbridge 10 to 15, Gate 8 to 12, Palisade 6 to 12, Wooden building 8 to 16, Stone building 10, Iron door 10, ' +
        'Reinforced door 3, Wooden door 1, Hoarding 2, Mantlet 3, Siege tower 16',
    );
  });

  test('spends every charge in the round of the breach', async () => {
    const f = await fightWith(['culverin', 'culverin'], { target: { ...WALL, points: 1 } });
    await f.fire({ attack: 20 });
    expect((await f.view()).report).toEqual(
      expect.arrayContaining([
        { label: 'Powder', text: '24 lb' },
        { label: 'Gold spent', text: '422 gp 8 sp' },
      ]),
    );
  });

  test('takes the DM’s modifier, number or call, before or after', async () => {
    const f = await fightWith(['culverin']);
    await f.call('fights.order', { gunIds: f.guns, modifier: -2, needed: 25 });
    expect((await f.row()).attack.face).toBe(14);
    await f.fire({}, { calls: { [f.guns[0]]: { aim: 'miss' } } });
    expect((await f.target()).left).toBe(200);
    await f.app.call('shots.overrule', { gunId: f.guns[0], call: { firing: 'safe', aim: 'hit' } });
    expect((await f.target()).left).toBe(196);
    await f.app.call('shots.overrule', { gunId: f.guns[0], call: { firing: 'burst' } });
    expect(f.gun().wrecked).toBe(true);
  });

  test('has the same dice again when an overruling is taken back', async () => {
    const f = await fightWith(['ribald'], { target: men() });
    await f.fire({ attack: 20 });
    const rolled = await lastDice(f.app);
    await f.app.call('shots.overrule', { gunId: f.guns[0], call: { firing: 'burst' } });
    await f.app.call('shots.overrule', { gunId: f.guns[0], call: {} });
    expect(rolled).toHaveLength(26);
    expect(await lastDice(f.app)).toEqual(rolled);
  });

  test('shows its line as the log has it, once edited or struck out', async () => {
    const f = await fightWith(['saker']);
    await f.fire();
    const { entryId: id } = await f.line();
    await f.app.call('log.edit', { id, day: 1, text: 'Round 1. The crows take off.', secret: 'A near thing.' });
    expect(await f.line()).toMatchObject({ text: 'The crows take off.', secret: 'A near thing.' });
    await f.app.call('log.strike', { id });
    expect((await f.view()).lines).toEqual([]);
  });

  test('says that the target is down, rather than that the gun is loading', async () => {
    const f = await fightWith(['culverin'], { target: { ...WALL, points: 1 } });
    await f.fire({ attack: 20 });
    await expect(f.call('fights.advance', { to: 'ready' })).rejects.toThrow('Culverin (target is down)');
  });

  test('keeps its workings when a rule changes', async () => {
    const f = await fightWith(['saker']);
    await f.fire();
    const { entryId } = await f.line();
    const before = await f.app.call('shots.workings', { entryId });
    await f.app.call('rules.set', { key: 'burst.base', value: 30 });
    expect(await f.app.call('shots.workings', { entryId })).toEqual({ ...before, amendable: false });
    expect((await f.row()).burst.value).toBe(24);
  });
});

describe('undo', () => {
  test('takes back a volley and the end of its round at once, also after a restart, and redoes them singly', async () => {
    const store = memoryStore();
    const f = await fightWith(['culverin', 'saker'], { store });
    const { counters, ...before } = await f.app.data();
    await f.fire({ burst: 1 });
    await f.end();
    const app = await testApp({ store });
    expect(await app.call('history.undo')).toEqual({ label: 'Fire 2 guns in round 1' });
    expect(await app.data()).toEqual({ ...before, counters: expect.anything() });
    await app.call('history.redo');
    expect(await app.call('fights.get', { id: f.id })).toMatchObject({ round: 1, rows: [{ state: 'Wrecked' }, {}] });
  });

  test('takes back a quiet round alone', async () => {
    const f = await fightWith(['culverin']);
    await f.fire();
    await f.end(2);
    await f.app.call('history.undo');
    expect(await f.view()).toMatchObject({ round: 2, rows: [{ shotsSinceService: 1 }] });
  });

  test('a die can be changed after the round has ended, and it is still one undo', async () => {
    const f = await fightWith(['culverin']);
    await f.fire({ attack: 1 });
    await f.end();
    await f.app.call('history.amend', { dice: { [`${f.guns[0]}/attack/0`]: 20 } });
    expect(await f.view()).toMatchObject({ round: 2, targets: [{ left: 196 }], lines: [{ round: 1 }] });
    await f.app.call('history.undo');
    expect(await f.view()).toMatchObject({ round: 1, targets: [{ left: 200 }], lines: [] });
  });
});

describe('loading', () => {
  test.each([
    ['culverin', 4, 4],
    ['culverin', 9, 2],
    ['culverin', 2, 8],
    ['culverin', 1, null],
    ['ribald', 2, 12],
    ['ribald', 3, 8],
    ['bombard', 15, 120],
    ['arquebus', 2, 2],
  ])('odds.reload: a %s with %i men takes %s', async (patternId, crew, rounds) => {
    expect(await (await testApp()).call('odds.reload', { patternId, crew })).toEqual({ rounds });
  });

  test('slows, stops and resumes as men fall and are moved across', async () => {
    const f = await fightWith(['culverin', 'cannon'], { crew: { men: 'least' } });
    await f.fire();
    await f.end(2);
    await f.app.call('batteries.man', { id: f.batteryId, gunIds: [f.guns[0]], moreMen: -1 });
    expect((await f.row()).state).toBe('Loading: 4 rounds');
    await f.app.call('batteries.man', { id: f.batteryId, gunIds: [f.guns[0]], men: 1 });
    await f.end(5);
    expect((await f.row()).state).toBe('Too few men to load');
    await f.app.call('batteries.moveMen', { fromGunId: f.guns[1], toGunId: f.guns[0], men: 3 });
    expect((await f.row()).state).toBe('Loading: 2 rounds');
  });

  test.each([
    ['2/3', [1, 2, 2, 3, 4, 4]],
    ['3/2', [2, 3, 5, 6, 8, 9]],
  ])('an arquebus at %s keeps its fractions', async (rate, shots) => {
    const f = await fightWith(['arquebus'], { target: men(), rules: { 'reload.arquebusLoader': rate } });
    const counts = [];
    for (let round = 0; round < 6; round++) {
      if ((await f.row()).standing === 'ready') await f.fire(many('burst', 2, 100));
      counts.push(f.gun().shots);
      await f.end();
    }
    expect(counts).toEqual(shots);
  });

  test('no crew grows past what a campaign file can hold', async () => {
    const f = await fightWith(['culverin', 'saker'], { crew: { men: 100 } });
    await expect(f.app.call('batteries.man', { id: f.batteryId, moreMen: 1 })).rejects.toThrow('at most 100 men');
    const move = { fromGunId: f.guns[0], toGunId: f.guns[1], men: 1 };
    await expect(f.app.call('batteries.moveMen', move)).rejects.toThrow('at most 100 men');
  });

  test('a gun that is sold in mid-fight says so, and the rest fire on', async () => {
    const f = await fightWith(['culverin', 'saker']);
    await f.app.call('guns.sell', { ids: [f.guns[0]], gp: 1 });
    expect((await f.row()).state).toBe('Sold');
    expect(await f.fire()).toEqual({ gunIds: [f.guns[1]] });
  });

  test('a bombard fires four times a day', async () => {
    const f = await fightWith(['bombard']);
    const rounds = [];
    for (let shot = 0; shot < 5; shot++) {
      await f.fire();
      rounds.push((await f.view()).round);
      await f.call('fights.advance', { to: 'ready' });
    }
    expect(rounds).toEqual([1, 121, 241, 361, 1441]);
  });

  test('a misfire keeps the charge, is no shot, and costs a round; the lowest fifth flash', async () => {
    const f = await fightWith(['caliver'], { target: men() });
    await f.call('fights.set', { rain: true });
    await f.fire({ misfire: 12, flash: 2 });
    expect((await f.line()).secret).toContain('2 damage to the gunner');
    expect(f.gun().shots).toBe(0);
    await f.end();
    expect((await f.row()).state).toBe('Clearing: 1 round');
    await f.end();
    await f.fire({ misfire: 13 });
    expect((await f.line()).secret).toBe('Caliver misfires.');
  });

  test('surprise finds a matchlock unready and a flintlock ready, and a lit match surprises no one', async () => {
    const f = await fightWith(['caliver', 'flintlock-pistol'], { target: men(), start: { surprised: 'ours' } });
    expect((await f.view()).rows.map(({ state }) => state)).toEqual(['Loading: 1 round', 'Loaded']);
    await expect(fightWith(['caliver'], { start: { surprised: 'foe' } })).rejects.toMatchObject({
      code: 'needs-overrule',
    });
    await fightWith(['dragon'], { start: { surprised: 'foe' } });
  });
});

describe('the fussy rules', () => {
  test('emplacing, bearing and following', async () => {
    const f = await fightWith(['saker'], { rules: { 'fussy.emplacing': true }, start: { unemplaced: true } });
    expect((await f.row()).state).toBe('Emplacing: 20 rounds');
    await f.call('fights.advance', { to: 'ready' });
    await f.fire();
    const { targetId } = await f.call('fights.addTarget', men({ yards: 200, movement: 'slow' }));
    await f.call('fights.order', { gunIds: f.guns, targetId });
    expect((await f.row()).state).toBe('Bearing: 10 rounds');
    await f.end(10);
    await expect(f.fire({}, { gunId: f.guns[0] })).rejects.toThrow('too heavy to follow');
    await f.fire({}, { gunId: f.guns[0], overrule: true });
    expect(f.gun().shots).toBe(2);
  });

  test.each([
    [5, '6 lb', 198],
    [10, '18 lb', 195],
    [11, '12 lb', 196],
  ])('a green crew that rolls %i for mischance burns %s', async (mischance, text, left) => {
    const f = await fightWith(['culverin'], { rules: { 'fussy.mischance': true }, crew: { experienced: false } });
    await f.fire({ mischance, attack: 20 });
    expect(await f.view()).toMatchObject({
      report: expect.arrayContaining([{ label: 'Powder', text }]),
      targets: [{ left }],
    });
  });

  test('fouling builds until the gun is cleaned', async () => {
    const f = await fightWith(['flintlock-musket'], { target: men(), rules: { 'fussy.fouling': true } });
    for (let shot = 0; shot < 4; shot++) await f.fire().then(() => f.end());
    expect(await f.row()).toMatchObject({ attack: { face: 12 }, misfire: { value: 2 } });
    await f.call('fights.task', { gunId: f.guns[0], task: 'clean' });
    expect(await f.row()).toMatchObject({ attack: { face: 11 }, state: 'Cleaning: 10 rounds' });
  });

  test('morale is checked at the first gunfire only, and a garrison yields only to guns that can breach', async () => {
    const f = await fightWith(['falcon'], { rules: { 'fussy.morale': true } });
    const add = async (facts) => (await f.call('fights.addTarget', facts)).targetId;
    const [horses, levy, bank] = [
      await add(men({ nerve: 'horses' })),
      await add(men({ nerve: 'newToGuns' })),
      await add({ ...WALL, material: 'earth' }),
    ];
    await f.call('fights.fire', {
      dice: { [`${f.guns[0]}/burst/0`]: 99, [`${horses}/bolting/0`]: 50, [`${levy}/morale/0`]: 40 },
    });
    expect((await f.view()).targets.map(({ shaken }) => shaken)).toEqual([null, 'fled', null, null]);
    await f.end().then(() => f.fire());
    expect((await lastDice(f.app)).map(({ purpose }) => purpose)).not.toContain('morale');
    await expect(f.call('fights.surrender', { targetId: bank })).rejects.toMatchObject({ code: 'needs-overrule' });
    const { id: targetId } = await f.target();
    await f.call('fights.surrender', { targetId, dice: { [`${targetId}/morale/0`]: 51 } });
    expect((await f.target()).shaken).toBe('yielded');
  });

  test.each([
    ['horses', 'bolting', 51, null],
    ['trainedHorses', 'bolting', 10, 'fled'],
    ['trainedHorses', 'bolting', 11, null],
    ['newToGuns', 'morale', 41, 'fled'],
  ])('%s, rolling for %s, on %i: %s', async (nerve, purpose, face, shaken) => {
    const f = await fightWith(['dragon'], { target: men({ nerve }), rules: { 'fussy.morale': true } });
    await f.call('fights.fire', { dice: { [`${(await f.target()).id}/${purpose}/0`]: face } });
    expect((await f.target()).shaken).toBe(shaken);
  });

  test('a garrison is not summoned until the guns are emplaced, and then holds out on 50', async () => {
    const rules = { 'fussy.morale': true, 'fussy.emplacing': true };
    const f = await fightWith(['saker'], { rules, start: { unemplaced: true } });
    const { id: targetId } = await f.target();
    const summon = () => f.call('fights.surrender', { targetId, dice: { [`${targetId}/morale/0`]: 50 } });
    await expect(summon()).rejects.toMatchObject({ code: 'needs-overrule' });
    await f.call('fights.advance', { to: 'ready' });
    await summon();
    expect((await f.line()).secret).toBe('The garrison holds out.');
  });

  test('smoke thickens for two rounds and clears in one', async () => {
    const f = await fightWith(['flintlock-musket'], { target: men(), rules: { 'smoke.gathers': true } });
    const faces = [];
    for (const fires of [true, true, true, false, true]) {
      faces.push((await f.row()).attack.face);
      if (fires) await f.fire();
      await f.end();
    }
    expect(faces).toEqual([11, 13, 16, 16, 11]);
  });
});

describe('a volley’s words', () => {
  const all = (f, call) => ({ calls: Object.fromEntries(f.guns.map((gunId) => [gunId, call])) });

  test('do not repeat in forty volleys', async () => {
    const f = await fightWith(['falcon', 'falcon']);
    const lines = new Set();
    for (let volley = 0; volley < 40; volley++) {
      await f.fire({}, all(f, { firing: 'safe', aim: 'hit' }));
      lines.add((await f.line()).text);
      await f.end();
    }
    expect(lines.size).toBe(40);
  });

  test('in a long file give no stock numbers, and the wreck sinks to the foot of the table', async () => {
    const f = await fightWith(Array(13).fill('caliver'), { target: men() });
    await f.app.call('guns.edit', { ids: [f.guns[0]], name: 'Caliver 23' });
    await f.fire({ burst: 1 });
    expect(await f.line()).toMatchObject({
      text: expect.stringMatching(/one gun /i),
      secret: expect.stringContaining('Caliver 23 bursts'),
    });
    expect((await f.line()).text).not.toContain('23');
    expect(await f.row(12)).toMatchObject({ name: 'Caliver 23', state: 'Wrecked' });
  });

  test('give the DM each hit’s damage, and the players neither that nor a gun behind an alias', async () => {
    const f = await fightWith(['dragon', 'dragon'], { target: men({ count: 3, points: 20 }) });
    await f.app.call('guns.edit', { ids: f.guns, alias: 'thunder wand' });
    const dice = { [`${f.guns[0]}/damage/0`]: 6, [`${f.guns[1]}/damage/0`]: 2 };
    await f.call('fights.fire', { dice, ...all(f, { aim: 'hit' }) });
    const { text, secret } = await f.line();
    expect(secret).toBe('2 hits (6, 2 damage). Orcs: 3 of 3 standing, the foremost with 12 hp.');
    expect(text).toMatch(/two weapons/i);
    expect(text).not.toMatch(/gun|dragon|\d/i);
  });
});

describe('special shot', () => {
  test('a ribald’s twelve barrels are spread, and move on as men fall', async () => {
    const f = await fightWith(['ribald'], { target: men({ count: 20, points: 7 }) });
    const { targetId } = await f.call('fights.addTarget', men({ name: 'Ogre' }));
    await expect(f.call('fights.order', { gunIds: f.guns, spread: { [targetId]: 13 } })).rejects.toThrow('12 barrels');
    await f.call('fights.order', { gunIds: f.guns, spread: { [targetId]: 5 } });
    await f.fire({ attack: 20, ...many('damage', 24, 2) });
    expect((await f.view()).targets).toMatchObject([{ fallen: 3, left: 3 }, { left: 480 }]);
  });

  test('heated shot kindles wood, hollow shot explodes, and a train saves the crew', async () => {
    const heated = await fightWith(['saker'], { target: { ...WALL, material: 'wood' }, ...loaded({ shot: 'heated' }) });
    await heated.fire({ attack: 20, kindling: 50 });
    expect(await heated.target()).toMatchObject({ alight: true, left: 194 });
    const hollow = await fightWith(['saker'], { target: men({ yards: 200 }), ...loaded({ shot: 'hollow' }) });
    await hollow.fire({ attack: 20, ...many('damage', 3, 1), shell: 50, ...many('explosion', 5, 4), save: 20 });
    expect((await hollow.target()).left).toBe(500 - 3 - 10);
    const train = await fightWith(['saker'], loaded({ train: true, fit: 'oversize' }));
    await train.fire();
    expect(await train.row()).toMatchObject({ state: 'Wrecked', men: 5 });
  });

  test('rusty scrap infects in secret', async () => {
    const f = await fightWith(['blunderbuss'], { target: men(), ...loaded({ rusty: true }) });
    await f.fire({ attack: 20, infection: 75 });
    expect((await f.line()).secret).toContain('infected');
    expect(await f.call('fights.markdown')).not.toMatch(/infect|left|d100/);
  });
});

describe('the other guns', () => {
  test.each(BOOK_PATTERNS)('the $name fires in a fight and does harm', async ({ id, figures }) => {
    const f = await fightWith([id], { target: men({ yards: figures.leastRange || 5 }) });
    await f.call('fights.fire', { gunId: f.guns[0], calls: { [f.guns[0]]: { firing: 'safe', aim: 'hit' } } });
    expect((await f.target()).left).toBeLessThan(500);
  });

  test('a revolver fires three a round with the range modifier, and spends a round refilling', async () => {
    const f = await fightWith(['single-action-revolver'], { target: men() });
    await f.fire({ ...many('attack', 3, 20), ...many('damage', 3, 1) });
    expect((await f.target()).left).toBe(488);
    await f.end();
    expect(await f.row()).toMatchObject({ state: 'Loaded, 3 of 6' });
    expect((await f.row()).timeline.slice(0, 5)).toEqual([true, false, true, true, false]);
    await f.call('fights.task', { gunId: f.guns[0], task: 'refill' });
    await f.end();
    expect((await f.row()).state).toBe('Loaded, 6 of 6');
  });

  test('a Gatling fires ten, and canister adds 4 at short range', async () => {
    const f = await fightWith(['canister-cannon', 'gatling-gun'], { target: men() });
    await f.fire({ attack: 20, ...many('damage', 3, 1) }, { gunId: f.guns[0] });
    expect((await f.target()).left).toBe(493);
    await f.fire();
    expect(f.gun(1).shots).toBe(10);
  });

  test('initiative favors the unarmored gunman, then Boot Hill, then the quicker gun', async () => {
    const f = await fightWith(['caliver', 'buffalo-rifle', 'fast-draw-revolver'], { target: men() });
    const roll = () => f.call('fights.initiative', { dice: { [`${f.id}/our side/0`]: 3, [`${f.id}/the foe/0`]: 3 } });
    await roll();
    expect((await f.line()).secret).toContain(
      'On 3: Fast draw revolver, then Buffalo rifle, then Caliver, then our and',
    );
    await f.call('fights.stand', { batteryId: f.batteryId, unarmored: true });
    await roll();
    expect((await f.line()).secret).toContain('On 4: Fast draw revolver, then Buffalo rifle. On 3: Caliver');
  });

  test.each([
    [false, 4, 20, 476],
    [true, 6, 19, 464],
    [true, 6, 20, 482],
  ])('dynamite, save allowed: %s', async (value, dice, save, left) => {
    const f = await fightWith(['dynamite'], { target: men(), rules: { 'dynamite.allowsSave': value } });
    await f.fire({ attack: 20, ...many('damage', dice, 6), save }, { gunId: f.guns[0] });
    expect(await f.view()).toMatchObject({ targets: [{ left }], rows: [{ state: 'Used up' }] });
  });

  test('a petard cannot miss, and its burst catches the bearer', async () => {
    const f = await fightWith(['petard'], { target: { ...WALL, material: 'wood' } });
    await f.fire({}, { gunId: f.guns[0] });
    expect((await f.target()).left).toBe(188);
    await f.app.call('history.undo');
    await f.fire({ burst: 1, ...many('blast', 5, 6) }, { gunId: f.guns[0] });
    expect(await f.view()).toMatchObject({ targets: [{ left: 200 }], rows: [{ men: 0 }] });
  });

  test('Greek fire burns for three rounds, even where powder is inert', async () => {
    const f = await fightWith(['greek-fire'], { target: men(), rules: { 'limits.powder': 'nowhere' } });
    await f.fire({ attack: 20, ...many('damage', 2, 1) }, { gunId: f.guns[0] });
    const { id } = await f.target();
    for (let round = 0; round < 4; round++)
      await f.call('fights.advance', { dice: { [`${id}/burning/0`]: 6, [`${id}/burning/1`]: 6 } });
    expect(await f.target()).toMatchObject({ left: 500 - 2 - 12 - 12, fires: [] });
  });

  test('Greek fire that is smothered burns no more', async () => {
    const f = await fightWith(['greek-fire'], { target: men() });
    await f.fire({ attack: 20, ...many('damage', 2, 1) }, { gunId: f.guns[0] });
    await f.call('fights.douse', { targetId: (await f.target()).id });
    await f.end(2);
    expect((await f.target()).left).toBe(498);
  });

  test('a spring gun needs no one, and attacks once as level 0 at short range', async () => {
    const f = await fightWith(['spring-gun'], {
      target: men({ yards: 500 }),
      crew: { men: 0, chiefLevel: 9, experienced: false },
    });
    expect((await f.row()).attack.face).toBe(11);
    await f.fire({}, { gunId: f.guns[0] });
    await f.end(3);
    expect((await f.row()).state).toBe('Sprung');
  });

  test('guns on both sides fire together, even one that the volley destroys', async () => {
    const f = await fightWith(['culverin']);
    const { ids } = await f.app.call('guns.add', { patternId: 'falcon' });
    const foe = await f.app.call('batteries.create', { name: 'Theirs', gunIds: ids, foe: true });
    await f.call('fights.join', { batteryId: foe.id });
    const { targetId } = await f.call('fights.targetGun', { gunId: ids[0], yards: 300 });
    await f.call('fights.targetGun', { gunId: f.guns[0], yards: 300 });
    await f.call('fights.order', { gunIds: f.guns, targetId });
    const hit = { firing: 'safe', aim: 'hit' };
    await f.call('fights.fire', { calls: { [f.guns[0]]: hit, [ids[0]]: hit } });
    expect(await f.view()).toMatchObject({
      targets: [{}, { down: true }, { left: 7 }],
      rows: [{}, { state: 'Wrecked' }],
    });
  });
});

describe('the DM’s limits', () => {
  test('inert powder makes duds until the DM lets it burn', async () => {
    const f = await fightWith(['saker'], { rules: { 'limits.powder': 'places' }, start: { place: 'Waterdeep' } });
    expect((await f.view()).inert).toBe('Powder is inert in Waterdeep.');
    await f.fire();
    expect(f.gun().shots).toBe(0);
    await f.call('fights.set', { powderAllowed: true });
    await f.end().then(() => f.fire());
    expect(f.gun().shots).toBe(1);
  });

  test('guns go to sea only when overruled, at 5% for each 1,000 lb', async () => {
    const f = await fightWith(['falcon', 'culverin']);
    const aboard = { batteryId: f.batteryId, aboard: true };
    await expect(f.call('fights.stand', aboard)).rejects.toMatchObject({ code: 'needs-overrule' });
    await f.call('fights.stand', { ...aboard, overrule: true });
    await f.fire();
    const amend = (face) =>
      f.app.call('history.amend', {
        dice: { [`${f.batteryId}/mishap/0`]: face, [`${f.batteryId}/which mishap/0`]: 2 },
      });
    await amend(20);
    expect((await f.line()).text).toContain('the culverin crashes through');
    await amend(21);
    expect((await f.line()).text).not.toContain('deck');
  });
});

describe('fire until breached', () => {
  const sure = { 'burst.base': 0, 'burst.smallArms': 'none' };

  test('stops at a burst, and is one step', async () => {
    const f = await fightWith(['saker']);
    const dice = Object.fromEntries([99, 99, 1].map((face, index) => [`${f.guns[0]}/burst/${index}`, face]));
    expect((await f.call('fights.fireUntilBreached', { dice })).stopped).toBe('Stopped in round 5: a gun burst.');
    await f.app.call('history.undo');
    expect((await f.view()).round).toBe(1);
  });

  test('any of its volleys can be overruled, and later dice keep their places', async () => {
    const f = await fightWith(['saker']);
    const [gunId] = f.guns;
    const bursts = [99, 99, 1, 99, 1].map((face, index) => [`${gunId}/burst/${index}`, face]);
    const attacks = [20, 1, 20, 1].map((face, index) => [`${gunId}/attack/${index}`, face]);
    await f.call('fights.fireUntilBreached', { dice: Object.fromEntries([...bursts, ...attacks]) });
    await f.app.call('shots.overrule', { gunId, entryId: (await f.line()).entryId, call: { firing: 'safe' } });
    expect(await f.view()).toMatchObject({ round: 9, targets: [{ left: 196 }], rows: [{ state: 'Wrecked' }] });
    const { entryId } = (await f.view()).lines[1];
    await f.app.call('shots.overrule', { gunId, entryId, call: { firing: 'safe', aim: 'hit' } });
    expect(await f.view()).toMatchObject({ round: 9, targets: [{ left: 194 }] });
  });

  test('stops at the breach or an empty magazine, and refuses a hopeless siege', async () => {
    const f = await fightWith(['culverin'], { target: { ...WALL, points: 8 }, rules: sure });
    expect((await f.call('fights.fireUntilBreached')).stopped).toContain('the curtain wall went down');
    const dry = await fightWith(['culverin'], { rules: { ...sure, 'tracking.supplies': true } });
    await expect(dry.fire()).rejects.toThrow('no powder');
    await dry.app.call('stores.stock', { shots: 3, batteryId: dry.batteryId });
    expect((await dry.app.call('batteries.get', { id: dry.batteryId })).stats.at(-1).text).toBe('3 shots');
    expect((await dry.call('fights.fireUntilBreached')).stopped).toBe(
      'Stopped in round 5: the magazine is empty for Culverin.',
    );
    const hopeless = await fightWith(['falcon'], { target: { ...WALL, material: 'earth' } });
    await expect(hopeless.call('fights.fireUntilBreached')).rejects.toThrow('can harm');
  });
});

test('a battery holds 200 guns and no more', async () => {
  const app = await testApp();
  const [extra, ...gunIds] = (await app.call('guns.add', { patternId: 'caliver', count: 201 })).ids;
  const { id } = await app.call('batteries.create', { name: 'The file', gunIds });
  await expect(app.call('batteries.addGuns', { id, gunIds: [extra] })).rejects.toThrow('200 guns');
});

test('the end of a fight makes crews experienced, names guns due, and leaves a record in two versions', async () => {
  const f = await fightWith(['falcon'], { crew: { experienced: false }, start: { name: '# <b>Siege</b>' } });
  for (let shot = 0; shot < 20; shot++) await f.fire().then(() => f.end());
  expect((await f.row()).experienced).toBe(false);
  await expect(f.app.call('batteries.remove', { id: f.batteryId })).rejects.toThrow('End that fight');
  await f.call('fights.end');
  const dm = await f.call('fights.markdown', { audience: 'dm' });
  expect(dm).toContain('# \\# \\<b\\>Siege');
  expect(dm).toContain('- **Due for service:** Falcon\n- **Crews newly experienced:** Falcon');
  expect(dm).toContain('burst d100: 100');
  expect(await f.call('fights.markdown')).not.toMatch(/d100|of 200/);
  expect((await f.app.call('batteries.get', { id: f.batteryId })).posts[0].experienced).toBe(true);
  await expect(f.fire()).rejects.toThrow('is over');
});

test.each([
  [9, 5, 30],
  [100, 15, 50],
  [1000, 30, 230],
])('an accident with %i lb does %id6 within %i ft', async (pounds, dice, radiusFt) => {
  const app = await testApp();
  expect(await app.call('powder.hazard', { pounds })).toMatchObject({ dice: { value: dice }, radiusFt });
  const { secret } = await app.call('powder.accident', { pounds, dice: { 'powder/accident/0': 5 } });
  expect(secret).toContain(`within ${radiusFt} ft`);
  expect(await lastDice(app)).toHaveLength(dice + 1);
});

describe('quick fire', () => {
  const thief = { characterClass: 'thief', level: 5, experienced: false };

  test('aims by class, level, skill, range and cover', async () => {
    const app = await testApp();
    const [gunId] = (await app.call('guns.add', { patternId: 'flintlock-pistol' })).ids;
    const input = { gunId, firer: thief, mark: { armorClass: 8, cover: 'quarter', range: 'medium' } };
    expect((await app.call('shots.preview', input)).attack.face).toBe(19 - 8 + 2 + 3 + 2);
    const told = await app.call('shots.fire', {
      ...input,
      dice: { [`${gunId}/attack/0`]: 18, [`${gunId}/damage/0`]: 5 },
    });
    expect(told.secret).toBe('Flintlock pistol hits: 5 damage.');
    await expect(app.call('shots.fire', { gunId, mark: { range: 51 } })).rejects.toMatchObject({
      code: 'needs-overrule',
    });
  });

  test('knows that it is raining on the fight', async () => {
    const f = await fightWith(['saker']);
    const [gunId] = (await f.app.call('guns.add', { patternId: 'caliver' })).ids;
    await f.call('fights.set', { rain: true });
    expect(await f.app.call('shots.preview', { gunId })).toMatchObject({ raining: true });
    await f.call('fights.end');
    expect(await f.app.call('shots.preview', { gunId })).toMatchObject({ raining: false });
  });

  test('clubs for a d3, or a d4 from horseback, and is no shot', async () => {
    const app = await testApp();
    const [gunId] = (await app.call('guns.add', { patternId: 'dragon' })).ids;
    const blow = { gunId, dice: { [`${gunId}/attack/0`]: 11, [`${gunId}/damage/0`]: 4 } };
    await expect(app.call('shots.club', blow)).rejects.toThrow('A d3 cannot show 4');
    expect((await app.call('shots.club', { ...blow, mounted: true })).secret).toContain('4 damage');
    expect(app.library.campaign.guns.get(gunId).shots).toBe(0);
  });
});

test('player characters gain no experience with artillery where gunnery is a guarded trade', async () => {
  const f = await fightWith(['falcon'], {
    rules: { 'fussy.playerGunners': true },
    crew: { experienced: false, playerCharacters: true },
  });
  for (let shot = 0; shot < 10; shot++) await f.fire().then(() => f.end());
  await f.call('fights.end');
  expect(f.gun().shots).toBe(10);
  expect(await f.call('fights.markdown', { audience: 'dm' })).toContain('- **Crews newly experienced:** None');
  expect((await f.app.call('batteries.get', { id: f.batteryId })).posts[0].experienced).toBe(false);
});

test('a battery’s pay is marked as a house rule only when its own men’s wage has been changed', async () => {
  const kindOfPay = async (patternId) => {
    const f = await fightWith([patternId], { rules: { 'pay.manAtArms': 3 } });
    return (await f.app.call('batteries.get', { id: f.batteryId })).stats.find(({ label }) => label === 'Pay a month')
      .kind;
  };
  expect(await kindOfPay('caliver')).toBe('house');
  expect(await kindOfPay('saker')).toBe('published');
});
