import { describe, expect, test } from 'vitest';
import { USUAL_LOAD } from '../../../shared/model/load';
import { testApp } from '../../testing';
import { fightIn, many } from './testing';

/** Our merchant of 21 hull, with a culverin and a falcon to port and a falcon astern, and a galley with Greek fire. */
async function atSea(start = {}, more = async () => ({})) {
  const app = await testApp();
  const { id: gull } = await app.call('ships.create', { name: 'Gull' });
  const { id: shark } = await app.call('ships.create', { name: 'Shark', hull: 'large-galley', foe: true });
  const mount = async (id, side, patternId) =>
    (await app.call('ships.mount', { id, side, add: { patternId, count: 1 }, overrule: true })).ids[0];
  const [culverin, falcon] = [await mount(gull, 'port', 'culverin'), await mount(gull, 'port', 'falcon')];
  const [chaser, catapult] = [await mount(gull, 'stern', 'falcon'), await mount(shark, 'bow', 'light-catapult')];
  const input = { platformIds: [gull, shark], overrule: true, ...start, ...(await more(app)) };
  const f = await fightIn(app, input);
  await f.call('fights.order', { gunIds: [catapult], load: { ...USUAL_LOAD, shot: 'greekFire' } });
  const mishap = (kind, faces = {}) =>
    f.fire([culverin], 'miss', { [`${gull}/mishap/0`]: 1, [`${gull}/which mishap/0`]: kind, ...faces });
  const record = (id = gull) => app.call('ships.get', { id });
  return { ...f, gull, shark, culverin, falcon, chaser, catapult, mount, mishap, record };
}

test('guns go to sea only when overruled, and engines unasked', async () => {
  await expect(atSea({ overrule: false })).rejects.toMatchObject({ code: 'needs-overrule' });
  const f = await atSea();
  await f.call('fights.end');
  await f.app.call('fights.start', { platformIds: [f.shark] });
});

test('a ship’s row says what is wrong with her load', async () => {
  const f = await atSea();
  expect(await f.who('Gull')).toMatchObject({ lading: 'Lopsided' });
  expect(await f.who('Shark')).toMatchObject({ lading: null });
  await f.call('fights.end');
  await f.mount(f.gull, 'starboard', 'bombard');
  const { id } = await f.app.call('fights.start', { platformIds: [f.gull], overrule: true });
  const { combatants } = await f.app.call('fights.get', { id });
  expect(combatants.find(({ kind }) => kind === 'ship').lading).toBe('Overloaded');
});

test('one side bears, and coming about takes 3 rounds', async () => {
  const f = await atSea();
  const states = () => Promise.all([f.falcon, f.chaser].map(async (id) => (await f.row(id)).state));
  expect(await states()).toEqual(['Loaded', 'Does not bear']);
  expect((await f.row(f.falcon)).targetId).toBe((await f.who('Shark')).id);
  await f.end();
  await f.call('fights.comeAbout', { combatantId: (await f.who('Gull')).id, side: 'stern' });
  expect(await states()).toEqual(['Does not bear', 'Coming about: 3 rounds']);
  expect((await f.row(f.chaser)).timeline.indexOf(true)).toBe(3);
  await f.end(3);
  expect(await states()).toEqual(['Does not bear', 'Loaded']);
});

test('a ship goes at her speed with all aboard, who go on loading', async () => {
  const f = await atSea();
  await f.call('fights.reinforce', { line: '5 pirates' });
  await f.fire([f.catapult], 'miss');
  const { id, pace } = await f.who('Shark');
  expect(pace).toBe(4 * 29);
  expect((await f.view()).strides.foe).toBe(116);
  await expect(f.call('fights.move', { combatantIds: [id], to: 183 })).rejects.toThrow('only 116 yards');
  await f.call('fights.close', { side: 'foe', yards: 90 });
  const theirs = (await f.view()).combatants.filter(({ foe }) => foe);
  expect(theirs.map(({ at }) => at)).toEqual([210, 210, 210]);
  await expect(f.call('fights.move', { combatantIds: [theirs[1].id], to: 0 })).rejects.toThrow('stands on Shark');
  await f.end(4);
  expect((await f.row(f.catapult)).state).toBe('Loaded');
  expect((await f.who('Gull')).pace).toBe(5 * 29);
  await f.call('fights.set', { sea: 'calm' });
  expect((await f.who('Gull')).pace).toBe(15);
  expect((await f.view()).strides.ours).toBe(15);
});

test('the sea tells on shots from a ship and at one, and a shore battery risks no mishap', async () => {
  let saker;
  const f = await atSea({}, async (app) => {
    [saker] = (await app.call('guns.add', { patternId: 'saker' })).ids;
    return { batteryIds: [(await app.call('batteries.create', { name: 'Mole', gunIds: [saker] })).id] };
  });
  const modifiers = [];
  for (const sea of ['calm', 'breeze', 'strong', 'storm']) {
    await f.call('fights.set', { sea });
    modifiers.push(await Promise.all([saker, f.catapult].map(async (id) => (await f.row(id)).attack.modifiers.value)));
  }
  // Still +3; direct fire +4 and a large galley +4, or a small merchant +2.
  expect(modifiers).toEqual([1, 0, -2, -4].map((sea) => [11 + sea, 5 + sea]));
  await f.fire([saker], 'hit', { [`${f.gull}/mishap/0`]: 1 });
  expect((await f.record()).left).toBe(21);
  expect((await f.record(f.shark)).left).toBeLessThan(10);
});

describe('fire', () => {
  test.each([
    [2, 1, 1],
    [3, 3, 4],
    [4, 4, 6],
    [5, 5, 8],
    [6, 6, 10],
  ])('a check of three %is, then a %i, costs %i hull besides the pot’s 2', async (pips, face, cost) => {
    const f = await atSea();
    await f.fire([f.catapult], 'hit', { ...many(`${f.gull}/fire check`, 3, pips), [`${f.gull}/fire/0`]: face });
    expect(await f.record()).toMatchObject({ left: 19 - cost, burnt: cost });
    expect((await f.line()).secret).toContain(`A fire check of ${pips * 3} costs ${cost} hull.`);
  });

  test('shows until the round ends, and then is out', async () => {
    const f = await atSea();
    const flames = async () => [(await f.who('Gull')).burning, (await f.view()).platforms[0].look.alight];
    await f.fire([f.catapult], 'hit', many(`${f.gull}/fire check`, 3, 1));
    expect(await flames()).toEqual([true, true]);
    await f.end();
    expect(await flames()).toEqual([false, false]);
    expect((await f.record()).repairs).toMatch(/^Whole in/);
  });

  test('heated shot needs no roll to take hold, and a fire out of control burns her for her turns', async () => {
    const f = await atSea();
    await f.call('fights.order', { gunIds: [f.falcon], load: { ...USUAL_LOAD, shot: 'heated' } });
    const dice = { ...many(`${f.shark}/fire check`, 3, 6), [`${f.shark}/fire/0`]: 6, [`${f.shark}/burning/0`]: 2 };
    await f.fire([f.falcon], 'hit', { ...dice, [`${f.falcon}/kindling/0`]: 100, [`${f.gull}/mishap/0`]: 100 });
    expect(await f.who('Shark')).toMatchObject({ state: 'Burning: 20 rounds', burning: true, down: true });
    expect((await f.line()).text).toContain('The Shark is ablaze');
  });
});

test('at 0 hull her guns fall silent, and she goes down in 1-12 turns', async () => {
  const f = await atSea();
  await f.call('fights.harm', { combatantId: (await f.who('Shark')).id, points: 10 });
  await f.app.call('history.amend', { dice: { [`${f.shark}/sinking/0`]: 1 } });
  expect((await f.who('Shark')).state).toBe('Sinking: 10 rounds');
  expect((await f.row(f.catapult)).state).toBe('Silenced');
  await f.end(10);
  expect((await f.who('Shark')).state).toBe('Sunk');
  expect((await f.line()).text).toBe('The sea closes over the Shark.');
  await f.call('fights.end');
  await expect(f.app.call('fights.start', { platformIds: [f.shark] })).rejects.toThrow('Shark has sunk.');
});

describe('her guns', () => {
  async function gull() {
    const f = await atSea();
    const guns = [f.culverin, f.falcon, f.chaser];
    const combatantId = (await f.who('Gull')).id;
    return {
      ...{ ...f, guns, combatantId },
      statuses: () => guns.map((id) => f.app.library.campaign.guns.get(id).status).join(),
      async hole(points = 21) {
        await f.call('fights.harm', { combatantId, points });
        if (points > 0) await f.app.call('history.amend', { dice: { [`${f.gull}/sinking/0`]: 1 } });
      },
      report: async () => (await f.view()).report.find(({ label }) => label === 'Guns lost').text,
    };
  }
  const [HELD, LOST] = ['held,held,held', 'lost,lost,lost'];

  test('are lost as she goes under, in the armory, her battery and her record alike, and undo brings them back', async () => {
    const f = await gull();
    await f.hole();
    await f.end(9);
    expect(f.statuses()).toBe(HELD);
    await f.end();
    expect(f.statuses()).toBe(LOST);
    const { sides, batteryId } = await f.record();
    const { posts } = await f.app.call('batteries.get', { id: batteryId });
    expect([...sides.flatMap(({ guns }) => guns), ...posts].map(({ unfit }) => unfit)).toEqual(Array(6).fill('Lost'));
    expect(await f.report()).toMatch(/^Culverin, Falcon,? and Falcon 2$/);
    expect((await f.app.data()).log.at(-1)).toMatchObject({ gunIds: f.guns, notable: true });
    expect((await f.app.data()).log.at(-1).text).toMatch(/were lost with the Gull\.$/);
    await f.app.call('history.undo');
    expect([f.statuses(), await f.report()]).toEqual([HELD, 'None']);
  });

  test.each([
    ['the fight ends', (f) => f.call('fights.end')],
    ['she is taken out of it', (f) => f.call('fights.dismiss', { combatantIds: [f.combatantId] })],
    ['night falls', (f) => f.app.call('time.pass', { days: 1 })],
  ])('are lost if she is sinking when %s', async (_, then) => {
    const f = await gull();
    await f.hole();
    await then(f);
    expect(f.statuses()).toBe(LOST);
  });

  test('are lost at once when she capsizes, and counted once', async () => {
    const f = await gull();
    await f.mount(f.gull, 'starboard', 'cannon');
    await f.mishap(3, { [`${f.gull}/capsizing/0`]: 10 });
    expect(f.statuses()).toBe(LOST);
    expect((await f.report()).match(/Culverin/g)).toHaveLength(1);
  });

  test('come up with her, but for one that was lost before', async () => {
    const f = await gull();
    await f.app.call('guns.lose', { ids: [f.falcon] });
    await f.hole();
    await f.end(10);
    await f.hole(-5);
    expect([f.statuses(), await f.report()]).toEqual(['held,lost,held', 'None']);
  });

  test('go at once outside a fight, but for a character’s own, and one that is recovered leaves the wreck', async () => {
    const f = await gull();
    await f.call('fights.end');
    await f.app.call('people.add', { name: 'Wren', level: 3 });
    const { ids } = await f.app.call('guns.add', { patternId: 'caliver', holder: 'Wren' });
    await f.app.call('ships.mount', { id: f.gull, side: 'bow', gunIds: ids, overrule: true });
    await f.app.call('ships.harm', { id: f.gull, points: 21 });
    expect([f.statuses(), f.app.library.campaign.guns.get(ids[0]).status]).toEqual([LOST, 'held']);
    await expect(f.mount(f.gull, 'bow', 'falcon')).rejects.toThrow('Gull has sunk.');
    await f.app.call('guns.recover', { ids: [f.falcon] });
    await f.app.call('ships.harm', { id: f.gull, points: 1 });
    expect((await f.record()).reserve).toMatchObject([{ id: f.falcon, unfit: null }]);
    await f.app.call('ships.harm', { id: f.gull, points: -1 });
    expect(f.statuses()).toBe(HELD);
  });
});

describe('a mishap', () => {
  test('comes on 5% for each 1,000 lb of the heaviest gun, doubled while she is lopsided', async () => {
    const f = await atSea();
    expect((await f.who('Gull')).mishap.value).toBe(40);
    await f.mount(f.gull, 'starboard', 'culverin');
    expect((await f.who('Gull')).mishap.value).toBe(20);
    await f.mishap(1, { [`${f.gull}/mishap/0`]: 21, [`${f.gull}/hull/0`]: 3 });
    expect((await f.record()).left).toBe(21);
    await f.app.call('history.amend', { dice: { [`${f.gull}/mishap/0`]: 20 } });
    expect((await f.record()).left).toBe(18);
  });

  test('sends a gun through the deck', async () => {
    const f = await atSea();
    await f.mishap(2, { [`${f.gull}/hull/0`]: 6 });
    expect((await f.line()).text).toContain(
      'Aboard the Gull, the deck gives way, and the culverin crashes through it.',
    );
    expect((await f.row(f.culverin)).state).toBe('Lost');
    expect((await f.record()).left).toBe(15);
  });

  test('silences a listing side for its rounds', async () => {
    const f = await atSea();
    await f.mishap(3, { [`${f.gull}/list/0`]: 2, [`${f.gull}/capsizing/0`]: 1 });
    await f.end();
    expect((await f.row(f.falcon)).state).toBe('Listing: 2 rounds');
    expect((await f.record()).listing).toBe(true);
    await f.end(2);
    expect((await f.row(f.falcon)).state).toBe('Loaded');
    expect((await f.record()).listing).toBe(false);
  });

  test('capsizes an overloaded ship', async () => {
    const f = await atSea();
    await f.mount(f.gull, 'starboard', 'cannon');
    await f.mishap(3, { [`${f.gull}/capsizing/0`]: 10 });
    expect(await f.who('Gull')).toMatchObject({ state: 'Sunk', left: 0 });
  });

  test('can reach the magazine, which the DM can also blow', async () => {
    const f = await atSea();
    // The culverin's own charge leaves 50 lb.
    await f.app.call('ships.edit', { id: f.gull, magazineLb: 62 });
    await f.mishap(4, { ...many(`${f.gull}/fire check`, 3, 1), [`${f.gull}/accident/0`]: 1 });
    expect(await f.record()).toMatchObject({ left: 21 - 1 - 10, magazineLb: 0 });
    expect((await f.line()).text).toContain('Her magazine goes up');
    await f.app.call('ships.edit', { id: f.gull, magazineLb: 200 });
    await f.app.call('ships.risk', { id: f.gull, trouble: 'magazine' });
    expect((await f.who('Gull')).state).toMatch(/^Sinking: \d+ rounds/);
  });
});

test('her guns draw down her magazine, and what blows up is gone from the stores', async () => {
  const f = await atSea();
  await f.app.call('rules.set', { key: 'tracking.supplies', value: true });
  await f.app.call('stores.stock', { gunIds: [f.culverin, f.falcon], shots: 10, overrule: true });
  await f.app.call('ships.edit', { id: f.gull, magazineLb: 50 });
  const held = async () => (await f.app.call('stores.view')).powder.standard.dry;
  const before = await held();
  await f.fire([f.culverin, f.falcon], 'miss', { [`${f.gull}/mishap/0`]: 100 });
  expect((await f.record()).magazineLb).toBe(50 - 12 - 1.2);
  await f.app.call('ships.risk', { id: f.gull, trouble: 'magazine' });
  expect(await held()).toBeCloseTo(before - 50);
  expect((await f.view()).report).toContainEqual({ label: 'Powder', text: '50 lb' });
});

test('a forecast says that a ship sinks, and owns to leaving out mishaps only for guns aboard', async () => {
  const f = await atSea();
  const against = async (name) =>
    f.app.call('planner.forecast', { fightId: f.id, targetId: (await f.who(name)).id, rounds: 30 });
  const [ours, theirs] = [await against('Shark'), await against('Gull')];
  expect(ours.headline).toMatch(/^The Shark sinks by round/);
  expect(ours.leftOut).toContain('mishaps aboard ship');
  expect(theirs.leftOut).not.toContain('mishaps');
});

test('a gun that bursts aboard costs its siege value against wood', async () => {
  const f = await atSea();
  await f.call('fights.fire', { gunId: f.culverin, calls: { [f.culverin]: { firing: 'burst' } } });
  expect((await f.record()).left).toBe(21 - f.app.library.campaign.patterns.get('culverin').figures.wood);
});

test('a night ends a list, a turn and a sinking', async () => {
  const f = await atSea();
  await f.mishap(3);
  await f.call('fights.harm', { combatantId: (await f.who('Shark')).id, points: 10 });
  await f.call('fights.comeAbout', { combatantId: (await f.who('Gull')).id, side: 'stern' });
  await f.app.call('time.pass', { days: 1 });
  expect([(await f.who('Gull')).state, (await f.who('Shark')).state]).toEqual(['Stern bears', 'Sunk']);
  expect((await f.record()).listing).toBe(false);
});
