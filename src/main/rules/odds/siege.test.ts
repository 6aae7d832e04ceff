import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testApp } from '../../testing';
import { BOOK_PATTERNS } from '../patterns/catalog';
import CASES from '../siege-cases.json';

const app = await testApp();
const culverin = {
  patternId: 'culverin',
  crew: 4,
  experienced: false,
  proven: false,
  shotsSinceService: 0,
  chiefLevel: 0,
};
const siege = (guns, material, points, rounds) => app.call('odds.siege', { guns, material, points, rounds });

function expectSame(actual, expected) {
  expect(actual.breachedBy).toHaveLength(expected.breachedBy.length);
  const gaps = [
    ...expected.breachedBy.map((chance, round) => chance - actual.breachedBy[round]),
    expected.expectedBursts - actual.expectedBursts,
    expected.expectedPowderLb - actual.expectedPowderLb,
  ];
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-9);
}

/** Follows every joint outcome of all the guns, from the printed rules and with none of the app's rule functions. */
function enumerate({ guns, material, points, rounds }) {
  const plans = guns.map((gun) => {
    const figures = BOOK_PATTERNS.find(({ id }) => id === gun.patternId).figures;
    const { roundsPerShot: table, minCrew: least, maxCrew: most } = figures;
    const men = Math.min(gun.crew, most);
    let reload = men < least ? 2 * table : Math.ceil((table * (most - least)) / (most + men - 2 * least));
    if (gun.patternId === 'ribald') reload = 24 / (men || 1);
    if (gun.patternId === 'bombard') reload = 120;
    return { ...gun, figures, reload, loads: men * 2 >= least };
  });
  let states = new Map([[0, { burst: 0, damage: 0, chance: 1 }]]);
  const expected = { breachedBy: [], expectedBursts: 0, expectedPowderLb: 0 };
  let breached = 0;
  for (let round = 0; round < rounds; round++) {
    plans.forEach((gun, index) => {
      if (gun.crew === 0 || (round > 0 && !gun.loads) || round % gun.reload) return;
      const shot = round / gun.reload;
      if (gun.patternId === 'bombard' && shot >= 4) return;
      const overdue = 2 * Math.max(0, gun.shotsSinceService + shot + 1 - 25);
      const risk = Math.min(100, 10 - (gun.experienced ? 5 : 0) - (gun.proven || shot ? 1 : 0) + overdue) / 100;
      const base = gun.chiefLevel ? 20 - 2 * Math.floor((gun.chiefLevel - 1) / 2) : 20;
      const hit = Math.min(20, 21 - (base - 13 - (shot ? 4 : 0))) / 20;
      const next = new Map();
      const add = (burst, damage, chance) => {
        const key = damage * 64 + burst;
        if (chance > 0) next.set(key, { burst, damage, chance: chance + (next.get(key)?.chance ?? 0) });
      };
      // `burst` has a bit for each gun.
      for (const { burst, damage, chance } of states.values()) {
        if (burst & (1 << index)) {
          add(burst, damage, chance);
          continue;
        }
        expected.expectedBursts += chance * risk;
        expected.expectedPowderLb += chance * gun.figures.powderLb;
        add(burst | (1 << index), damage, chance * risk);
        add(burst, damage + gun.figures[material], chance * (1 - risk) * hit);
        add(burst, damage, chance * (1 - risk) * (1 - hit));
      }
      states = next;
    });
    for (const [key, { damage, chance }] of states) if (damage >= points && states.delete(key)) breached += chance;
    expected.breachedBy.push(breached);
  }
  return expected;
}

describe('odds.siege', () => {
  test('gives the known answers, all asked at once', async () => {
    const answers = await Promise.all(CASES.map(({ input }) => app.call('odds.siege', input)));
    CASES.forEach(({ expected }, index) => expectSame(answers[index], expected));
  });

  test('agrees with following every joint outcome', async () => {
    const artillery = BOOK_PATTERNS.filter(({ family, era }) => family === 'artillery' && era === 'early');
    const gun = fc.record({
      patternId: fc.constantFrom(...artillery.map(({ id }) => id)),
      crew: fc.integer({ min: 0, max: 16 }),
      experienced: fc.boolean(),
      proven: fc.boolean(),
      shotsSinceService: fc.constantFrom(0, 3, 22, 25, 40, 80),
      chiefLevel: fc.integer({ min: 0, max: 12 }),
    });
    const input = fc.record({
      guns: fc
        .array(fc.tuple(gun, fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 4 })
        .map((kinds) => kinds.flatMap(([one, count]) => Array(count).fill(one)).slice(0, 5)),
      material: fc.constantFrom('wood', 'earth', 'softStone', 'hardRock'),
      points: fc.integer({ min: 1, max: 160 }).map((halves) => halves / 2),
      rounds: fc.constantFrom(1, 7, 30, 130, 600),
    });
    await fc.assert(
      fc.asyncProperty(input, async (asked) => expectSame(await app.call('odds.siege', asked), enumerate(asked))),
      { seed: 7, numRuns: 100, endOnFailure: true },
    );
  });

  test('holds a bombard to four shots in each day', async () => {
    const { breachedBy } = await siege([{ ...culverin, patternId: 'bombard', crew: 7 }], 'hardRock', 6, 2000);
    const rises = breachedBy.flatMap((chance, index) => (chance > (breachedBy[index - 1] ?? 0) ? [index + 1] : []));
    expect(rises).toEqual([1, 121, 241, 361, 1441, 1561, 1681, 1801]);
  });

  test('lets small arms spend powder and burst, and do no harm', async () => {
    const guns = [
      { ...culverin, patternId: 'handgun', crew: 2 },
      { ...culverin, patternId: 'flintlock-musket', crew: 1 },
    ];
    const handgunShots = 1 + 0.9 + 0.9 * 0.91;
    expectSame(await siege(guns, 'wood', 1, 3), {
      breachedBy: [0, 0, 0],
      expectedBursts: 1 - 0.9 * 0.91 * 0.91,
      expectedPowderLb: 0.125 * (handgunShots + 3),
    });
  });

  test('empties and refills a repeater, and sets off a petard once', async () => {
    const revolver = await siege([{ ...culverin, patternId: 'single-action-revolver', crew: 1 }], 'wood', 1, 4);
    expect(revolver.expectedPowderLb).toBeCloseTo(9 * 0.006, 12);
    const petard = await siege([{ ...culverin, patternId: 'petard', crew: 1 }], 'wood', 13, 9);
    expectSame(petard, { breachedBy: Array(9).fill(0), expectedBursts: 0.1, expectedPowderLb: 10 });
  });

  test('counts the wear that a long siege brings', async () => {
    const musket = [{ ...culverin, patternId: 'flintlock-musket', crew: 1 }];
    expect((await siege(musket, 'wood', 1, 400)).expectedBursts).toBe(0);
    expect((await siege(musket, 'wood', 1, 401)).expectedBursts).toBeCloseTo(0.98 * 0.01, 12);
  });

  test('never calls a breach certain while a gun can burst', async () => {
    const { breachedBy } = await siege(Array(200).fill(culverin), 'wood', 8, 2);
    expect(breachedBy[1]).toBeLessThan(1);
    expect(breachedBy[1]).toBeCloseTo(1, 14);
    expect((await siege([], 'wood', 8, 2)).breachedBy).toEqual([0, 0]);
  });

  test('refuses what is past the limits, naming them', async () => {
    await expect(siege([culverin], 'wood', 8, 2001)).rejects.toThrow('2,000 rounds');
    await expect(siege([culverin], 'wood', 2000.5, 5)).rejects.toThrow('2,000 points');
    await expect(siege(Array(201).fill(culverin), 'wood', 8, 5)).rejects.toThrow('200 guns');
  });
});
