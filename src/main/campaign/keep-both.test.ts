import { expect, it } from 'vitest';
import { keepBoth } from './keep-both';

const campaign = (id, name, shots = 0) => [
  { scope: 'library', table: 'campaigns', id, value: { id, deleted: false, since: 7 } },
  { scope: id, table: 'singles', id: 'header', value: { name, day: 3 } },
  { scope: id, table: 'guns', id: '1', value: { shots }, tags: ['x'] },
];
const open = (id) => ({ scope: 'library', table: 'open', id: 'open', value: { id } });

it('keeps one of a campaign that is the same, and two of one that differs', () => {
  const first = [...campaign('a', 'Karsk', 9), ...campaign('b', 'Ys'), open('b')];
  const second = [...campaign('a', 'Karsk', 2), ...campaign('b', 'Ys').reverse(), ...campaign('c', 'Ur'), open('a')];
  const { rows, told } = keepBoth(first, second);
  const { scope } = rows.find(({ value }) => value.name === 'Karsk (other copy)');
  expect(new Set(rows)).toEqual(
    new Set([...first, ...campaign(scope, 'Karsk (other copy)', 2), ...campaign('c', 'Ur')]),
  );
  expect(told).toBe('Added to your campaigns: “Karsk (other copy)”, “Ur”.');
});

it('tells unrelated namesakes apart', () => {
  const { told } = keepBoth(campaign('a', 'Karsk'), [...campaign('b', 'Karsk'), ...campaign('c', 'Karsk')]);
  expect(told).toContain('“Karsk (other copy)”, “Karsk (other copy 2)”');
});
