import { expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { testApp } from '../../testing';

test('the sample is a whole campaign, with a fight to finish and nothing to undo', async () => {
  const app = await testApp();
  await app.call('campaign.sample');
  const data = await app.data();
  const [fight] = await app.call('fights.list');
  const { rows, targets } = await app.call('fights.get', fight);

  expect([...faultsIn(data)]).toEqual([]);
  expect(data.guns.filter((gun) => gun.wrecked).map((gun) => gun.name)).toEqual(['Tinker’s Bargain']);
  expect(data.jobs).toHaveLength(1);
  expect(data.log.reduce((sum, entry) => sum + (entry.cp ?? 0), 0)).toBe(data.stores.treasuryCp);
  expect(rows.some((row) => row.standing === 'ready')).toBe(true);
  expect(targets[0].left).toBeGreaterThan(0);
  expect(targets[0].left).toBeLessThan(targets[0].points);
  expect(await app.call('history.undo')).toEqual({ label: null });
});
