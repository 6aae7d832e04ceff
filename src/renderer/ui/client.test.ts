import { expect, test, vi } from 'vitest';
import { act } from './client.svelte';
import { dismissOutdated, toasts } from './toasts.svelte';

function answered(name, error?) {
  const result = error ? { ok: false, error } : { ok: true, value: null };
  vi.stubGlobal('window', { linstock: { callBoxed: async () => new Map([['result', result]]) } });
  return act(name, {});
}
const shown = () => toasts().map(({ message }) => message);

test('a warning can be overruled only until the campaign changes', async () => {
  await answered('fights.fire', { code: 'needs-overrule', message: 'Out of range.' });
  expect(shown()).toEqual(['Out of range.']);
  dismissOutdated();
  expect(shown()).toEqual([]);
});

test('a refusal outlasts other changes, and goes when the same thing is done', async () => {
  await answered('fights.fire', { code: 'bad-input', message: 'Wrong dice.' });
  await answered('fights.advance');
  dismissOutdated();
  expect(shown()).toEqual(['Wrong dice.']);
  await answered('fights.fire');
  expect(shown()).toEqual([]);
});
