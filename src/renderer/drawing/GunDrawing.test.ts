import { render } from 'svelte/server';
import { expect, it } from 'vitest';
import GunDrawing from './GunDrawing.svelte';

const look = {
  form: 'dagg',
  era: 'wheel-lock',
  metal: 'steel',
  making: 'cast',
  loading: 'muzzle',
  barrel: 'standard',
  mount: 'bed',
  stock: 'straight',
  ornament: 'plain',
  lengthIn: 16,
  boreIn: 0.5,
  barrels: 1,
  wear: 60,
  burst: false,
  seed: 1,
};
const markup = (props) => render(GunDrawing, { props: { look, ...props } }).body;

it('is an image when labelled, and hidden from screen readers when not', () => {
  expect(markup({ label: 'A dagg' })).toContain('role="img" aria-label="A dagg"');
  expect(markup({ label: 'A dagg' })).not.toContain('aria-hidden');
  expect(markup()).toContain('aria-hidden="true"');
});

it('uses no colour but the paper and the ink when ink is short', () => {
  const colours = (props) => new Set(markup(props).match(/#[\da-f]{6}/g));
  expect(colours({ lowInk: true })).toEqual(new Set(['#fbf7ec']));
  expect(colours().size).toBeGreaterThan(3);
});

it('labels the scale bar when asked for one', () => {
  expect(markup({ scaleBar: true })).toContain('>6 inches</text>');
  expect(markup()).not.toContain('<text');
});
