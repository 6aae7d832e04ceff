import { expect, test } from 'vitest';
import { faceOf, facesOf } from './faces';

test('percentile dice show 100 as 00, and no die shows 0', () => {
  expect(['03', '00', '0', '101', ''].map((text) => faceOf(text, 100))).toEqual([3, 100, null, null, undefined]);
});

test.each([
  ['3+5+2', [3, 5, 2]],
  ['3, 5 2', [3, 5, 2]],
  ['3', [1, 1, 1]],
  ['14', [4, 5, 5]],
  ['18', [6, 6, 6]],
  ['2', null],
  ['19', null],
  ['3+5', null],
  ['7+1+1', null],
  ['+', null],
  ['ten', null],
])('3d6 typed as %s', (text, faces) => {
  expect(facesOf(text, { count: 3, sides: 6 })).toEqual(faces);
});
