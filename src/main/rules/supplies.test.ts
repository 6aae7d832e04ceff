import { expect, test } from 'vitest';
import { countCarriedShots } from '../campaign/migrations/people';
import { atOnce } from '../long-work';
import { testApp } from '../testing';

async function armed(patternId, carried, tracked) {
  const { call, data } = await testApp();
  await call('rules.set', { key: 'tracking.supplies', value: tracked });
  const [gunId] = (await call('guns.add', { patternId })).ids;
  await call('guns.edit', { ids: [gunId], carried });
  return {
    ...{ call, data, gunId },
    fire: () => call('shots.fire', { gunId, decisions: { [gunId]: { firing: 'safe' } } }),
    left: async () => (await call('stores.gun', { id: gunId })).shotsLeft,
  };
}

test('a gun’s own shots run out though no stores are kept', async () => {
  const { fire, left } = await armed('caliver', 2, false);
  await fire();
  expect(await left()).toBe(1);
  await fire();
  await expect(fire()).rejects.toThrow(/no shots left/);
});

test('they are spent before the stores', async () => {
  const { call, data, gunId, fire, left } = await armed('caliver', 1, true);
  await call('stores.stock', { gunIds: [gunId], shots: 3 });
  const { stores } = await data();
  expect(await left()).toBe(3);
  await fire();
  expect((await data()).stores).toEqual(stores);
  await fire();
  expect([await left(), (await data()).guns[0].carried]).toEqual([1, 0]);
});

test('no powder and lead make a cartridge', async () => {
  const { call, fire } = await armed('derringer', 1, true);
  await call('stores.stock', { gunIds: (await call('guns.add', { patternId: 'blunderbuss' })).ids, shots: 3 });
  await fire();
  await expect(fire()).rejects.toThrow(/no cartridges/);
});

test('a hoard’s guns come with some', async () => {
  const { call, data } = await testApp();
  await call('hoard.place', { seed: 3, budgetGp: 9000, most: 4, age: 'new', family: 'small-arm' });
  expect((await data()).guns.map(({ carried }) => carried >= 2)).toEqual([true, true, true, true]);
});

test('an old Boot Hill gun that drew on the stores is given cartridges, and the DM is told', () => {
  const upgraded = (tracked) => {
    const news = [];
    const { guns } = atOnce(
      countCarriedShots(
        {
          guns: ['colt', 'caliver', 'colt'].map((patternId, id) => ({ id: `${id}`, name: `Gun ${id}`, patternId })),
          patterns: [{ id: 'colt', era: 'boot-hill', family: 'small-arm' }],
          batteries: [{ foe: true, posts: [{ gunId: '2' }] }],
          ruleValues: { 'tracking.supplies': tracked },
        },
        (line) => news.push(line),
      ),
    );
    return [guns.map(({ carried }) => carried), news];
  };
  expect(upgraded(true)).toEqual([[50, null, null], [expect.stringMatching(/50 cartridges.*Gun 0\.$/)]]);
  expect(upgraded(false)).toEqual([[null, null, null], []]);
});
