import { expect, test } from './support';

test('the documented calls answer through the bridge', async ({ linstock }) => {
  const call = (name, input) => linstock.call(name, input);
  const burst = async (shotsSinceService) =>
    (await call('odds.burst', { patternId: 'culverin', experienced: true, proven: true, shotsSinceService })).percent;

  expect(await linstock.tryCall('guns.add', { patternId: 'saker' })).toMatchObject({ error: { code: 'no-campaign' } });
  expect(await call('patterns.list')).toEqual(
    expect.arrayContaining(
      [
        { id: 'culverin', costGp: 2500, weightLb: 4000, damageSM: '4d8', damageL: '5d6' },
        { id: 'caliver', costGp: 450, weightLb: 11, damageSM: '1d8+1', damageL: '1d8' },
        { id: 'dolphin', costGp: 2300, damageL: '4d10' },
        { id: 'pot-de-fer', costGp: 100, damageSM: '2d4', damageL: '2d6' },
        { id: 'derringer', costGp: 750, weightLb: 0.5, damageSM: '1d4' },
      ].map((pattern) => expect.objectContaining(pattern)),
    ),
  );

  await call('campaign.create', { name: 'Calls' });
  expect([await burst(24), await burst(25), await burst(26)]).toEqual([4, 6, 8]);
  expect(await call('odds.reload', { patternId: 'culverin', crew: 6 })).toEqual({ rounds: 3 });
  expect((await call('powder.quote', { pounds: 100 })).gp).toBe(1730.015);

  const { ids } = await call('guns.add', { patternId: 'caliver', name: 'Guard', count: 2 });
  expect(await call('guns.age', { id: ids[0], years: 12, shots: 40, keeping: 'damp' })).toEqual({ wear: 74 });
  await call('rules.set', { key: 'burst.base', value: 20 });
  expect(await burst(0)).toBe(14);
  for (let step = 0; step < 3; step++) await call('history.undo');
  expect([await burst(0), await call('guns.list')]).toEqual([4, []]);
  await call('history.redo');
  expect(await call('guns.list')).toEqual(
    ids.map((id, index) => ({ id, name: `Guard ${index + 1}`, patternId: 'caliver' })),
  );
});
