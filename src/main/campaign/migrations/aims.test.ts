import { expect, test } from 'vitest';
import { fixtureFile } from './testing';

test('the targets of a running fight stay the DM’s', () => {
  const aimed = fixtureFile('karsk.linstock')
    .fights.flatMap(({ stations }) => stations)
    .filter(({ targetId }) => targetId);
  expect(new Set(aimed.map(({ directed }) => directed))).toEqual(new Set([true]));
});
