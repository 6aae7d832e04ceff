import { expect, test } from 'vitest';
import { testApp } from '../../testing';
import { separateTargets } from './separate-targets';
import { fixtureFile } from './testing';

test('every target of an old fight stands as it did, with the fields of its kind alone', async () => {
  const data = fixtureFile('karsk.linstock');
  const app = await testApp({ data });
  const { targets } = await app.call('fights.get', { id: data.fights[0].id });
  expect(targets).toMatchObject([
    { name: 'The gatehouse', left: 91, down: false, material: 'hardRock' },
    { name: 'East curtain', left: 20, structureId: 'curtainWall' },
    { name: 'Sortie', count: 20, fallen: 0, armorClass: 7 },
    { name: 'Sappers', count: 8, fallen: 2, left: 5 },
    { name: 'Hill giant', left: 38, armorClass: 4 },
    { name: 'The hoarding', left: 28, burning: true },
    { name: 'Gatekeeper', left: 2, gunId: data.guns.find(({ name }) => name === 'Gatekeeper').id },
    { name: 'The postern', left: 0, down: true },
  ]);
  for (const target of targets) {
    expect('morale' in target).toBe(target.kind === 'creature');
    expect('material' in target).toBe(target.kind !== 'creature');
  }
});

test('a wall that had yielded still has, and one that had fled has not', () => {
  const targets = ['yielded', 'fled'].map((shaken) => ({ kind: 'structure', points: 5, taken: 1, fallen: 0, shaken }));
  expect(separateTargets({ fights: [{ targets }] }, () => undefined).fights).toMatchObject([
    { targets: [{ shaken: 'yielded' }, { shaken: null }] },
  ]);
});
