import fc from 'fast-check';
import { render } from 'svelte/server';
import { describe, expect, it } from 'vitest';
import { CHOICES, ENGINE_FORMS, ERAS, FORMS } from '../../shared/terms';
import { engrave, LABEL_SIZE } from '../../shared/engraving/engrave';
import GunDrawing from './GunDrawing.svelte';
import { pitsOf } from '../../shared/engraving/parts/damage';
import { tarnishOf, washOf } from '../../shared/engraving/washes';

const METALS = CHOICES.metal.filter((metal) => metal !== 'guessed');
const ARTILLERY = ['cannon', 'bombard', 'ribald', 'pot-de-fer', 'gatling'];
const CHARGES = ['petard', 'dynamite', 'fire-pot'];
const GUNS = FORMS.filter((form) => ![...CHARGES, ...ENGINE_FORMS].includes(form));
const SMALL_ARMS = GUNS.filter((form) => !ARTILLERY.includes(form));

const STANDARD = {
  form: 'cannon',
  era: 'early',
  metal: 'iron',
  making: 'cast',
  loading: 'muzzle',
  barrel: 'standard',
  mount: 'bed',
  stock: 'straight',
  ornament: 'plain',
  lengthIn: 48,
  boreIn: 1,
  barrels: 1,
  wear: 0,
  burst: false,
  seed: 1,
};

const looks = fc.record({
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, values]) => [name, fc.constantFrom(...values)])),
  form: fc.constantFrom(...FORMS),
  era: fc.constantFrom(...ERAS),
  metal: fc.constantFrom(...METALS),
  lengthIn: fc.integer({ min: 4, max: 400 }),
  boreIn: fc.integer({ min: 2, max: 400 }).map((tenths) => tenths / 10),
  barrels: fc.integer({ min: 1, max: 144 }),
  wear: fc.integer({ min: 0, max: 100 }),
  burst: fc.boolean(),
  seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
});

const dataOf = ({ layers }) => layers.flatMap((l) => [l.body, l.gleam, l.stain, l.hair, l.line, l.ink]).join('');
const drawn = (changes, detail) => dataOf(engrave({ ...STANDARD, ...changes }, detail));

/** The box about every point and control point in path data. */
function extentOf(data) {
  const [xs, ys] = [[], []];
  let [x, y] = [0, 0];
  for (const [, command, text] of data.matchAll(/([Mlqc])([^Mlqcz]*)/g)) {
    const numbers = text.match(/-?\d+/g).map(Number);

    if (command === 'M') [x, y] = [0, 0];
    numbers.forEach((number, index) => (index % 2 ? ys.push(y + number) : xs.push(x + number)));
    [x, y] = [xs.at(-1), ys.at(-1)];
  }
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

describe('any look', () => {
  it.each(['full', 'thumb'])('fills its %s view box and stays inside it', (detail) => {
    const fits = (look) => {
      const plate = engrave(look, detail);
      const data = dataOf(plate);
      expect(data).toMatch(/^M[Mlqcz\d -]+$/);
      const [left, top, width, height] = plate.viewBox;
      const box = extentOf(data);
      const margins = [box.left - left, box.top - top, left + width - box.right, top + height - box.bottom];
      expect(Math.min(...margins)).toBeGreaterThan(0);
      expect(Math.max(...margins)).toBeLessThan(Math.max(width, height) * 0.03);
    };
    fc.assert(fc.property(looks, fits), { seed: 1, numRuns: 300 });
  });

  it('has a scale bar under the gun, with room for its label', () => {
    const fits = (look) => {
      const plate = engrave(look, 'full', true);
      const [left, top, width, height] = plate.viewBox;
      const { baseline, labelX, label } = plate.scaleBar;
      const size = LABEL_SIZE * plate.unit;
      expect(baseline - size * 0.75).toBeGreaterThan(extentOf(dataOf(plate)).bottom);
      expect(baseline).toBeLessThan(top + height);
      expect(labelX + label.length * size * 0.48).toBeLessThan(left + width);
      const millimetres = size * Math.min(58 / width, 30 / height);
      expect((millimetres / 25.4) * 72).toBeGreaterThanOrEqual(7);
    };
    fc.assert(fc.property(looks, fits), { seed: 2, numRuns: 300 });
  });

  it('is drawn the same way each time', () => {
    const repeats = (look) => {
      expect(engrave({ ...look }, 'full', true)).toEqual(engrave(look, 'full', true));
    };
    fc.assert(fc.property(looks, repeats), { seed: 3, numRuns: 40 });
  });
});

describe('what is shown', () => {
  const distinct = (items) => expect(new Set(items).size).toBe(items.length);

  it.each(['full', 'thumb'])('tells the forms apart in a %s drawing', (detail) => {
    distinct(FORMS.map((form) => drawn({ form }, detail)));
  });

  it.each([
    ['making', CHOICES.making, GUNS],
    ['loading', CHOICES.loading, GUNS],
    ['mount', CHOICES.mount, ARTILLERY],
    ['stock', CHOICES.stock, SMALL_ARMS],
    ['ornament', CHOICES.ornament, [...GUNS, ...CHARGES]],
    ['era', ERAS, GUNS],
    ['burst', [false, true], FORMS],
    ['wear', [0, 20, 21, 100], FORMS],
    ['barrels', [1, 2], ['ribald', 'derringer', 'shotgun', 'pistol']],
    ['lengthIn', [8, 11, 13, 17], ['revolver']],
    ['lengthIn', [38, 43, 50], ['rifle', 'lever-rifle', 'cannon']],
    ['lengthIn', [120, 180], ['catapult']],
    ['boreIn', [1, 2, 4], ['cannon']],
  ])('changes with %s', (name, values, forms) => {
    for (const form of forms) distinct(values.map((value) => drawn({ form, [name]: value })));
  });

  it('washes each metal differently', () => {
    distinct(METALS.map((metal) => washOf('metal', { ...STANDARD, metal }, false)));
  });

  it('measures a twelve-foot barrel as twice its six-foot scale bar', () => {
    const plate = engrave({ ...STANDARD, lengthIn: 144, boreIn: 5.25 }, 'full', true);
    const barrel = extentOf(String(plate.layers.findLast((layer) => layer.gleam).body));
    expect(plate.scaleBar.label).toBe('6 feet');
    // The breech is at the origin, and the barrel is laid a few degrees up.
    expect(barrel.right / Number(String(plate.scaleBar.outline).match(/l(\d+)/)[1])).toBeCloseTo(2, 1);
  });

  it('leaves shading and the scale bar off a thumbnail', () => {
    const plate = engrave({ ...STANDARD, wear: 80 }, 'thumb', true);
    expect(plate.scaleBar).toBeUndefined();
    expect(dataOf(plate)).toBe(plate.layers.map((layer) => layer.body).join(''));
  });
});

describe('wear', () => {
  it('leaves a new gun clean and a relic covered', () => {
    expect(pitsOf(5, 0)).toEqual([]);
    expect(pitsOf(5, 100).length).toBeGreaterThan(60);
  });

  it('only adds pits and deepens them', () => {
    const accumulates = (seed, wear, more) => {
      const later = pitsOf(seed, Math.min(100, wear + more));
      pitsOf(seed, wear).forEach(({ along, level, size }, index) => {
        expect(later[index]).toMatchObject({ along, level });
        expect(later[index].size).toBeGreaterThanOrEqual(size);
      });
    };
    fc.assert(fc.property(fc.nat(), fc.nat(100), fc.nat(100), accumulates), { seed: 4, numRuns: 50 });
  });

  it('rusts no stone, clay or wood', () => {
    const rust = tarnishOf('iron', STANDARD);
    for (const stuff of ['stone', 'clay', 'wood']) expect(tarnishOf(stuff, STANDARD)).not.toBe(rust);
    expect(engrave({ ...STANDARD, form: 'bombard' }).layers.map(({ stuff }) => stuff)).toContain('stone');
  });

  it('moves no part and no grain', () => {
    const fixed = (look) =>
      engrave(look).layers.map((layer) => [layer.body, layer.stuff === 'wood' ? layer.ink : ''].join());
    const holds = (look) => {
      expect(fixed(look)).toEqual(fixed({ ...look, wear: 0 }));
    };
    fc.assert(fc.property(looks, holds), { seed: 5, numRuns: 60 });
  });
});

describe('the component', () => {
  const markup = (props) =>
    render(GunDrawing, { props: { look: { ...STANDARD, form: 'dagg', lengthIn: 16, wear: 60 }, ...props } }).body;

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
});
