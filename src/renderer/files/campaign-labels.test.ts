import { expect, it } from 'vitest';
import { campaignLabels } from './campaign-labels';

it('tells namesakes apart, and leaves other names plain', () => {
  const backup = (campaignId, name, day) => ({ campaignId, takenAt: 0, summary: { name, day, guns: 1 } });
  const backups = [backup('b', 'Karsk', 9), backup('b', 'Old', 2), backup('c', 'Karsk', 9), backup('d', 'Ys', 1)];
  expect(campaignLabels(backups, { id: 'a', name: 'Karsk' }, { format: () => 'today' })).toEqual({
    a: 'Karsk (open now)',
    b: 'Karsk (day 9, 1 gun, backed up today)',
    c: 'Karsk (day 9, 1 gun, backed up today), no. 2',
    d: 'Ys',
  });
});
