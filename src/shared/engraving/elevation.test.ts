import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HULLS, PART_KINDS } from '../platforms';
import { MATERIALS } from '../terms';
import { elevationOf } from './elevation';

const NO_GUNS = { bow: [], port: [], starboard: [], stern: [] };
const inkOf = (look, detail?) =>
  elevationOf(look, detail)
    .paths.map(({ outline }) => outline)
    .join('');
const wall = (facts) => ({
  of: 'stronghold',
  parts: [{ kind: 'wall', material: 'hardRock', heightFt: 20, widthFt: 50, guns: [], ...facts }],
});

test('any part of any size is drawn in whole numbers, in a frame that damage does not move', () => {
  const part = fc.record({
    kind: fc.constantFrom(...PART_KINDS),
    form: fc.constantFrom(undefined, 'siegeTower', 'house'),
    material: fc.constantFrom(...MATERIALS),
    heightFt: fc.integer({ min: 5, max: 150 }),
    widthFt: fc.integer({ min: 10, max: 200 }),
    ruin: fc.constantFrom(0.125, 0.5, 1),
    scars: fc.shuffledSubarray([1, 0.5, 0.25, 0, 0], { minLength: 5 }),
  });
  const law = fc.property(part, fc.constantFrom('full', 'thumb'), (facts, detail) => {
    expect(inkOf(wall(facts), detail)).toMatch(/^[Mlqcz\d -]+$/);
    expect(elevationOf(wall(facts), 'thumb').viewBox).toEqual(
      elevationOf(wall({ ...facts, ruin: 0 }), 'thumb').viewBox,
    );
  });
  fc.assert(law, { seed: 16, numRuns: 60 });
});

test('a breach opens where the wall was hit', () => {
  // The outline that stands on the ground begins at the left end of what is left.
  const start = (scars) => {
    const { layers, viewBox } = elevationOf(wall({ ruin: 1, scars }), 'thumb');
    return (parseInt(String(layers[2].body).slice(1)) - viewBox[0]) / viewBox[2];
  };
  expect(start([1, 0, 0, 0, 0])).toBeGreaterThan(0.3);
  expect(start([0, 0, 0, 0, 1])).toBeLessThan(0.2);
});

test('a wooden tower, a siege tower and a house are none of them drawn as a stockade', () => {
  const whole = { material: 'wood', ruin: 0, scars: [0, 0, 0, 0, 0] };
  const forms = [{}, { kind: 'squareTower' }, { form: 'siegeTower' }, { form: 'house' }];
  const strokes = forms.map((form) => elevationOf(wall({ ...whole, ...form })).layers.length);
  expect(new Set(strokes).size).toBe(forms.length);
});

test('each hull, in each state, has a drawing of its own', () => {
  const states = [{}, { ruin: 0.5 }, { alight: true }, { listing: true }, { ruin: 1 }];
  const drawn = HULLS.flatMap((hull) =>
    states.map((state) => inkOf({ of: 'ship', hull, ruin: 0, guns: NO_GUNS, ...state })),
  );
  expect(new Set(drawn).size).toBe(40);
  for (const ink of drawn) expect(ink).toMatch(/^[Mlqcz\d -]+$/);
});
