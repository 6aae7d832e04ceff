import { expect, test } from 'vitest';
import { channelsOf, PLATE, washOf } from './washes';

test('a colour’s channels are those that CSS would mix', () => {
  expect(channelsOf('#f03')).toEqual([1, 0, 0.2]);
  expect(channelsOf('color-mix(in srgb, color-mix(in srgb, #ff0000 50%, #0000ff) 50%, #fff)')).toEqual([
    0.75, 0.5, 0.75,
  ]);
  // 36% of new iron, #6f7270, on black.
  const iron = washOf('metal', { metal: 'iron', wear: 0 }, false).replace(PLATE, '#000');
  expect(channelsOf(iron).map((channel) => (channel * 255).toFixed(2))).toEqual(['39.96', '41.04', '40.32']);
});
