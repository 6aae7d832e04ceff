import { expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { testApp } from '../../testing';

test('the sample is a whole campaign, with a fight to finish and nothing to undo', async () => {
  const app = await testApp();
  await app.call('campaign.sample');
  const data = await app.data();
  const [fight] = await app.call('fights.list');
  const { rows, platforms, today } = await app.call('fights.get', fight);

  expect([...faultsIn(data)]).toEqual([]);
  expect(data.guns.filter((gun) => gun.wrecked).map((gun) => gun.name)).toEqual(['Tinker’s Bargain']);
  expect(data.jobs.map(({ kind }) => kind)).toContain('build');
  expect(data.log.reduce((sum, entry) => sum + (entry.cp ?? 0), 0)).toBe(data.stores.treasuryCp);
  expect(rows.some((row) => row.standing === 'ready')).toBe(true);
  expect(today).toBe(2);
  expect(platforms[0].look.parts[1].ruin).toSatisfy((ruin) => ruin > 0 && ruin < 1);
  expect(await app.call('history.undo')).toEqual({ label: null });

  const [{ foes, yards }] = await app.call('encounters.list');
  const ambush = await app.call('fights.get', await app.call('fights.skirmish', { foes, yards }));
  expect(ambush.combatants.map(({ standing }) => standing)).toEqual([1, 1, 1, 1, 6, 1]);
  const platformIds = data.ships.map(({ id }) => id);
  expect(await app.call('fights.fire', await app.call('fights.start', { platformIds }))).toMatchObject({
    gunIds: { length: 2 },
  });
});
