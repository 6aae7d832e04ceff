import { expect, test } from 'vitest';
import { readRolls } from './rolls';

const ASKS = [
  { purpose: 'burst', count: 1, sides: 100 },
  { purpose: 'attack', count: 1, sides: 20 },
  { purpose: 'damage', count: 3, sides: 4 },
];

test.each([
  ['', []],
  [' 00  17 1 + 2+4 ', [{ burst: [100], attack: [17], damage: [1, 2, 4] }]],
  ['? 17 7', [{ attack: [17], damage: [2, 2, 3] }]],
  ['45 3, 80,', [{ burst: [45], attack: [3] }, { burst: [80] }]],
  ['45 21', { error: 'The d20 to hit cannot show 21.' }],
  ['45 20 13', { error: 'The 3d4 damage cannot show 13.' }],
  ['1, 2, 3', { error: 'It fires at most 2 shots this round. Put spaces between the dice of one shot.' }],
  ['45 3 4 80', { error: expect.stringContaining('Put a comma between shots.') }],
])('“%s” is read in the order rolled', (text, read) => {
  expect(readRolls(text, ASKS, 2)).toEqual(read);
});
