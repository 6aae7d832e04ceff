import { expect, test } from 'vitest';
import { testApp } from '../testing';
import { siegeBrief } from './brief';

test('a brief made in mid-fight numbers its curve by the fight’s rounds', async () => {
  const app = await testApp();
  const { ids: gunIds } = await app.call('guns.add', { patternId: 'culverin' });
  const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds });
  const target = { name: 'Wall', points: 4, yards: 300 };
  const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target });
  for (let round = 1; round < 4; round++) await app.call('fights.advance', { id });
  const { bands } = siegeBrief(await app.call('planner.forecast', { fightId: id, rounds: 20 }), []);
  const curve = bands[0].sections.flat().find(({ type }) => type === 'curve');
  expect(curve.step).toBe('Round');
  expect(curve.chances.slice(0, 4)).toEqual([0, 0, 0, expect.closeTo(0.9 * 0.7)]);
});
