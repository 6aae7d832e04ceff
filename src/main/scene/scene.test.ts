import { expect, test } from 'vitest';
import { watchedApp } from './testing';

async function ambush(foes = '3 bandits, arquebus, hp 10') {
  const app = await watchedApp();
  const { call, scene } = app;
  await call('people.add', { name: 'Wren', playerCharacter: true, hitPoints: 20 });
  const [pistol] = (await call('guns.add', { patternId: 'flintlock-pistol', name: 'Last Word' })).ids;
  await call('guns.transfer', { ids: [pistol], holder: 'Wren' });
  const { id } = await call('fights.skirmish', { foes, yards: 20 });
  const { combatants, rows } = await call('fights.get', { id });
  const calls = Object.fromEntries(rows.map(({ gunId }) => [gunId, { firing: 'safe', aim: 'miss' }]));
  const fire = (more = {}) => call('fights.fire', { id, calls, ...more });
  const harm = (one, points, more = {}) => call('fights.harm', { id, combatantId: one.id, points, ...more });
  const figure = (name) => scene().figures.find((one) => one.name === name);
  return { ...app, id, pistol, combatants, fire, harm, figure };
}

test('the party has numbers and a foe has words, and undo takes back what was shown', async () => {
  const { call, scene, combatants, fire, harm, figure } = await ambush();
  const [wren, bandits] = combatants;
  const opening = scene();
  expect(opening).toMatchObject({ kind: 'fight', round: 1, turn: 'both', yards: 20, line: null });
  expect(figure('Wren').notes).toEqual([{ of: 'Last Word', text: 'Loaded', tone: 'ready' }]);
  expect(figure('Bandits')).toMatchObject({ points: null, notes: [], hurt: [['unhurt', 3]], picture: { arm: null } });

  await fire();
  expect(figure('Bandits')).toMatchObject({ shots: 3, notes: [], picture: { arm: 'long' } });
  expect(figure('Wren').notes[0].text).toMatch(/^Loading: \d rounds?$/);
  expect(scene().line.text).toMatch(/bandits/i);
  await harm(wren, 7);
  for (const [member, points] of [4, 5, 30].entries()) await harm(bandits, points, { member });
  expect(figure('Wren').points).toEqual({ left: 13, whole: 20 });
  expect(Object.fromEntries(figure('Bandits').hurt)).toEqual({ hurt: 1, bloodied: 1, down: 1 });

  for (let step = 0; step < 5; step++) await call('history.undo');
  expect(scene()).toEqual(opening);
});

test('the turn goes by initiative, and passes when a side has fired', async () => {
  const { call, id, scene, fire } = await ambush();
  await call('fights.initiative', { id, dice: { [`${id}/our side/0`]: 2, [`${id}/the foe/0`]: 5 } });
  expect(scene().turn).toBe('foe');
  await fire();
  expect(scene().turn).toBe('ours');
});

test.each([
  [5, 2, 'ours'],
  [2, 5, 'foe'],
  [3, 3, 'both'],
])('on %i against %i, the turn does not tell whether a foe has reloaded', async (ours, foe, turn) => {
  const { call, id, scene, combatants, fire } = await ambush();
  const [wren, bandits] = combatants;
  await fire({ combatantIds: [bandits.id] });
  await call('fights.advance', { id });
  await call('fights.order', { id, combatantIds: [wren.id], hold: true });
  await call('fights.initiative', { id, dice: { [`${id}/our side/0`]: ours, [`${id}/the foe/0`]: foe } });
  expect(scene().turn).toBe(turn);
  await call('fights.task', { id, gunId: bandits.gunIds[0], task: 'load' });
  expect(scene().turn).toBe(turn);
});

test('the dying have their hit points below 0, and the dead have none', async () => {
  const { combatants, harm, figure } = await ambush();
  await harm(combatants[0], 23);
  expect(figure('Wren')).toMatchObject({ points: { left: -3, whole: 20 }, notes: [{ text: 'Dying' }] });
  await harm(combatants[0], 114);
  expect(figure('Wren')).toMatchObject({ points: null, hurt: [], notes: [{ text: 'Dead' }] });
});

test('the window is told of a hold, so that it turns no page', async () => {
  const { call, scene } = await ambush();
  const before = scene();
  await call('players.set', { held: true });
  expect(scene()).toEqual({ ...before, held: true });
  await call('players.set', { held: false });
  expect(scene()).toEqual(before);
});

test('a hold ends with its campaign, and a blank does not', async () => {
  const { call, scene } = await ambush();
  await call('players.set', { held: true });
  await call('campaign.create', { name: 'Another' });
  expect(scene()).toEqual({ kind: 'title', name: 'Another' });
  await call('players.set', { held: true, blank: true });
  await call('campaign.create', { name: 'A third' });
  expect(await call('players.get')).toEqual({ scene: { kind: 'blank' }, blank: true, held: false });
});

test('a host of troops is a few figures, in which everyone in sight is counted once', async () => {
  const names = [...'bcdfghjklmnpqrstvwxz'].map((letter) => `${letter}elves`);
  const host = [...names.map((name) => `6 ${name}, hp 5`), 'ogre', '9 lurkers, hidden'];
  const { call, id, scene, combatants, harm } = await ambush(host.join('; '));
  const listed = () => scene().figures.map(({ name, standing, count, at }) => `${name} ${standing}/${count} ${at}`);
  const named = ['Wren 1/1 0', 'Belves 6/6 20', 'Celves 6/6 20', 'Delves 6/6 20', 'Felves 6/6 20'];
  expect(listed()).toEqual([...named, 'Others 96/96 20', 'Ogre 1/1 20']);

  await harm(combatants[9], 5);
  await call('fights.edit', { id, combatantIds: [combatants[10].id, combatants[11].id], shaken: 'fled' });
  await call('fights.move', { id, combatantIds: [combatants[20].id], to: 90, overrule: true });
  expect(listed().slice(named.length)).toEqual(['Others 77/78 20', 'Others 12/12 20', 'Zelves 6/6 90', 'Ogre 1/1 20']);
  expect(scene().figures[named.length + 1].notes).toEqual([{ text: 'Fled' }]);
});

test('an ambush that is all hidden is no fight to the players until someone acts', async () => {
  const { call, id, sent, scene, combatants, fire } = await ambush('2 bandits, arquebus, hidden');
  await call('fights.initiative', { id });
  expect(sent).toEqual([JSON.stringify({ kind: 'title', name: 'Test' })]);
  await fire({ combatantIds: [combatants[1].id], overrule: true });
  expect(scene().figures.map(({ name }) => name)).toEqual(['Wren', 'Bandits']);
});

test('a fight that was prepared at an earlier sitting waits until it begins, or is shown', async () => {
  const { id, data } = await ambush();
  const { call, scene } = await watchedApp({ data: await data() });
  expect(scene().kind).toBe('title');
  for (const begin of ['players.show', 'fights.initiative', 'fights.advance']) {
    await call(begin, { id });
    expect(scene().kind).toBe('fight');
    await call('history.undo');
    expect(scene().kind).toBe('title');
  }
});

test('a handout stands until it is taken down or the fight goes on, and showing a gun makes it Seen', async () => {
  const { call, id, library, scene, fire } = await ambush();
  const { ids } = await call('guns.add', { patternId: 'dragon', name: 'Widowmaker' });
  await call('guns.reveal', { ids, stage: 'unknown' });
  const show = () => call('players.show', { id: ids[0] });
  await show();
  expect(scene()).toMatchObject({ kind: 'handout', title: expect.stringMatching(/^Strange /) });
  await call('history.undo');
  expect([scene().kind, library.campaign.guns.get(ids[0]).stage]).toEqual(['fight', 'unknown']);

  const kinds = [];
  const takeDown = () => call('players.takeDown');
  const [resume, end] = ['players.show', 'fights.end'].map((name) => () => call(name, { id }));
  for (const step of [show, takeDown, show, fire, takeDown, show, takeDown, resume, end]) {
    await step();
    kinds.push(scene().kind);
  }
  expect(kinds.join(' ')).toBe('handout fight handout fight title handout title fight title');
});

test('nothing is sent while it is held or blank, and it catches up afterwards', async () => {
  const { call, sent, scene, combatants, harm, figure } = await ambush();
  await call('players.set', { held: true });
  const { length } = sent;
  await harm(combatants[0], 19);
  await call('history.undo');
  await harm(combatants[0], 9);
  expect(sent).toHaveLength(length);
  await call('players.set', { blank: true });
  await call('players.set', { held: false });
  expect(sent.slice(length)).toEqual(['{"kind":"blank"}']);
  await call('players.set', { blank: false });
  expect(figure('Wren').points.left).toBe(11);

  await call('players.close');
  expect(await call('players.get')).toBeNull();
  await expect(call('players.set', { held: true })).rejects.toThrow('not open');
  await call('campaign.create', { name: 'Another' });
  await call('players.open');
  expect(scene()).toEqual({ kind: 'title', name: 'Another' });
});

test('a battery of like guns is one figure, and a foe’s gun is absent until it fires', async () => {
  const { call, scene } = await watchedApp();
  const battery = async (patternId, count, foe) => {
    const { ids: gunIds } = await call('guns.add', { patternId, count });
    return (await call('batteries.create', { name: patternId, gunIds, foe })).id;
  };
  const batteryIds = [await battery('saker', 12, false), await battery('falcon', 1, true)];
  const { id } = await call('fights.start', {
    name: 'Karsk',
    batteryIds,
    target: { name: 'Gate', points: 900, yards: 200 },
  });
  const listed = () => scene().figures.map(({ name, count }) => `${name} ${count}`);
  expect(listed()).toEqual(['Saker 12', 'Gate 1']);
  await call('fights.fire', { id });
  expect(listed()).toContainEqual(expect.stringMatching(/^Strange .* 1$/));
});

test('a foe’s walls and hull have a picture and no number, and the players’ own have both', async () => {
  const { call, scene } = await watchedApp();
  const { id: karsk } = await call('strongholds.create', { name: 'Karsk', foe: true });
  const { id: ours } = await call('ships.create', { name: 'Gull', hull: 'warship' });
  const { id: theirs } = await call('ships.create', { name: 'Shark', foe: true });
  await call('ships.edit', { id: ours, points: 40 });
  await call('ships.mount', { id: ours, side: 'port', add: { patternId: 'falcon', count: 1 }, overrule: true });
  const { id } = await call('fights.start', { platformIds: [ours, karsk, theirs], overrule: true });
  const { combatants } = await call('fights.get', { id });
  const harm = (name, points) =>
    call('fights.harm', { id, combatantId: combatants.find((one) => one.name === name).id, points });
  for (const [name, points] of Object.entries({ Gull: 3, 'West wall': 1, Shark: 99 })) await harm(name, points);
  expect(Object.fromEntries(scene().figures.map((one) => [one.name, one]))).toMatchObject({
    Gull: { points: { left: 37, whole: 40 }, picture: { look: { guns: { port: [{ form: 'cannon' }] } } } },
    Falcon: { mounted: true },
    Karsk: { points: null, notes: [{ of: 'West wall', text: 'Battered' }] },
    Shark: { points: null, notes: [{ text: 'Sinking' }], picture: { look: { ruin: 1 } } },
  });
});
