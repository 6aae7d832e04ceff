import { expect, test } from 'vitest';
import { smokeKeys } from './smoke-keys';

test('smoke plays for a shot, and not for an undo or for one who comes back into sight', () => {
  const keys = smokeKeys();
  const smoking = (text, shots) =>
    Object.keys(keys({ line: { text }, figures: Object.entries(shots).map(([id, shots]) => ({ id, shots })) }));
  expect(smoking('Before', { wren: 2 })).toEqual([]);
  expect(smoking('Wren fires', { wren: 3 })).toEqual(['wren']);
  expect(smoking('Before', { wren: 2 })).toEqual([]);
  expect(smoking('Before', { wren: 2, sniper: 1 })).toEqual([]);
  expect(smoking('An ogre fires', { wren: 2, sniper: 1, ogre: 1 })).toEqual(['ogre']);
});
