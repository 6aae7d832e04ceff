import { expect, test } from 'vitest';
import { zoomAsked } from './zoom';

const pressed = (key, code, more = {}) => ({ type: 'keyDown', key, code, control: true, ...more });

test.each([
  ['American', ['=', 'Equal'], ['-', 'Minus'], ['0', 'Digit0']],
  ['French', ['=', 'Equal'], ['-', 'Digit6'], ['à', 'Digit0']],
  ['German', ['+', 'BracketRight'], ['-', 'Slash'], ['0', 'Digit0']],
  ['German, with Shift', ['=', 'Digit0'], ['-', 'NumpadSubtract'], ['0', 'Numpad0']],
])('zoom has its three keys on this keyboard: %s', (_, ...keys) => {
  expect(keys.map(([key, code]) => zoomAsked(pressed(key, code), 'linux'))).toEqual([1, -1, 0]);
});

test('it leaves AltGr, the digits, and Control on a Mac alone', () => {
  expect(zoomAsked(pressed('@', 'Digit0', { alt: true }), 'win32')).toBeUndefined();
  expect(zoomAsked(pressed('6', 'Digit6'), 'linux')).toBeUndefined();
  expect(zoomAsked(pressed('=', 'Equal'), 'darwin')).toBeUndefined();
  expect(zoomAsked(pressed('=', 'Equal', { control: false, meta: true }), 'darwin')).toBe(1);
});
