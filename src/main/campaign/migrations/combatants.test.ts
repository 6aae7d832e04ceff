import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { testApp } from '../../testing';
import { upToDate } from '.';
import { atOnce } from '../../long-work';
import { FIXTURE, fixtureFile } from './testing';

const oldKarsk = () => JSON.parse(readFileSync(join(FIXTURE, 'karsk.linstock'), 'utf8')).campaign;

async function opened(old) {
  const data = atOnce(upToDate(old, 1, () => undefined));
  expect([...faultsIn(data)]).toEqual([]);
  const app = await testApp({ data });
  const { id } = data.fights[0];
  return { app, id, view: () => app.call('fights.get', { id }) };
}

test('every target of an old fight stands as it did, with the fields of its kind alone', async () => {
  const old = oldKarsk();
  const { combatants } = await (await opened(old)).view();
  expect(combatants.slice(0, 8)).toMatchObject([
    { name: 'The gatehouse', left: 91, down: false, material: 'hardRock', foe: true, at: 350 },
    { name: 'East curtain', left: 20, structureId: 'curtainWall' },
    { name: 'Sortie', count: 20, standing: 20, armorClass: 7, foe: true },
    { name: 'Sappers', count: 8, standing: 6, left: 5, foe: false },
    { name: 'Hill giant', left: 38, armorClass: 4 },
    { name: 'The hoarding', left: 28, burning: true },
    { name: 'Gatekeeper', left: 2, gunIds: [old.guns.find(({ name }) => name === 'Gatekeeper').id] },
    { name: 'The postern', left: 0, down: true },
  ]);
  for (const one of combatants) {
    expect('morale' in one).toBe(one.kind === 'troop');
    expect('material' in one).toBe(one.kind !== 'troop');
  }
});

test('every gun keeps its target and its range, and the fight goes on', async () => {
  const old = oldKarsk();
  const { stations, targets } = old.fights[0];
  stations[0].yards = 222;
  const { app, id, view } = await opened(old);
  const { rows, round } = await view();
  for (const { gunId, targetId, yards } of stations) {
    const range = yards ?? targets.find((target) => target.id === targetId).yards;
    expect(rows.find((row) => row.gunId === gunId)).toMatchObject({ targetId, range });
  }
  expect((await view()).targets.map((one) => one.id).sort()).toEqual(targets.map((one) => one.id).sort());
  await app.call('fights.advance', { id, to: 'ready' });
  expect((await app.call('fights.fire', { id })).gunIds).not.toEqual([]);
  expect((await view()).round).toBeGreaterThan(round);
});

test('a holder with a level becomes one person with all his guns', async () => {
  const old = oldKarsk();
  const baron = old.people.find(({ level }) => level === 7);
  const calivers = old.guns.filter(({ patternId }) => patternId === 'caliver').slice(0, 2);
  for (const gun of calivers) gun.holderId = baron.id;
  const { combatants } = await (await opened(old)).view();
  expect(combatants.filter(({ kind }) => kind === 'person')).toMatchObject([
    { name: baron.name, foe: true, gunIds: calivers.map((gun) => gun.id) },
  ]);
});

test('a wall that had yielded still has, and one that had fled has not', async () => {
  const old = oldKarsk();
  ['yielded', 'fled', 'fled'].forEach((shaken, index) => (old.fights[0].targets[index].shaken = shaken));
  const { combatants } = await (await opened(old)).view();
  expect(combatants.slice(0, 3).map(({ shaken }) => shaken)).toEqual(['yielded', null, 'fled']);
});

test('a fight that had ended keeps its report and its record', async () => {
  const data = fixtureFile('mirewood.linstock');
  const app = await testApp({ data });
  const { id } = data.fights[0];
  expect(await app.call('fights.get', { id })).toMatchObject({ running: false, targets: [{ left: 8, yards: 200 }] });
  expect(await app.call('fights.markdown', { id, audience: 'dm' })).toContain('- The palisade: 8 of 8 left.');
});
