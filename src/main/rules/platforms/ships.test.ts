import { expect, test } from 'vitest';
import { Dice } from '../dice';
import { BOOK_RULES as rules } from '../rulebook/rules';
import { bookSpec } from '../testing';
import { repair } from './repairs';
import { shipStats, spanText } from './ship-stats';
import { hullRange, ladingOf, mishapChance, roundsToBear, seaTerm, stateOf, yardsARound } from './ships';
import { blowMagazine, burstAboard, fireCheck, riskMishap, sinkingTurns } from './troubles';

const ship = (facts = {}) => ({
  id: 's',
  hull: 'warship',
  points: 24,
  taken: 0,
  burnt: 0,
  magazineLb: 0,
  workDays: 0,
  ...facts,
});
const gun = (weightLb) => bookSpec('saker', { overrides: { weightLb } });
const lading = (points, bySide) =>
  ladingOf(
    rules,
    points,
    Object.entries(bySide).map(([at, lb]) => ({ at, spec: gun(lb) })),
  );

/** Dice that show these faces, by purpose. */
function showing(faces) {
  const named = Object.entries(faces).flatMap(([purpose, all]) =>
    [all].flat().map((face, at) => [`s/${purpose}/${at}`, face]),
  );
  return Dice.seeded(1, Object.fromEntries(named));
}

test.each([
  ['rowboat', 1, 4, 3, '8–20', '2', '1', '1', '0'],
  ['small-barge', 1, 6, 4, '15–20', '2', '1', '1-2', '0'],
  ['large-barge', 2, 8, 5, '25–45', '1', '½', '1-4', '+2'],
  ['small-galley', 2, 12, 7, '30–60', '6', '5', '1-3', '+2'],
  ['large-galley', 4, 16, 10, '120–160', '4', '4', '1-6', '+4'],
  ['small-merchant', 6, 36, 21, '25–40', '5', '½', '2-8', '+2'],
  ['large-merchant', 12, 48, 30, '50–80', '3', '¼', '3-12', '+4'],
  ['warship', 7, 42, 25, '70–100', '4', '½', '3-12', '+4'],
])('the row of the %s', (hull, leastHull, mostHull, usualHull, feet, sail, oars, burns, toHit) => {
  expect(hullRange(rules, hull)).toEqual({ leastHull, mostHull, usualHull });
  expect(shipStats(rules, ship({ hull }), []).slice(0, 3)).toMatchObject([
    { text: `${sail} mph`, kind: 'published' },
    { text: `${oars} mph` },
    { text: toHit, aside: `${feet} ft long`, kind: 'ruling' },
  ]);
  expect(spanText(rules.hull[hull].burns.value)).toBe(burns);
});

test('speed, wind and coming about', () => {
  expect(['sail', 'oars'].map((under) => yardsARound(rules, 'small-galley', under).value)).toEqual([174, 145]);
  expect(['calm', 'breeze', 'strong', 'storm'].map((sea) => seaTerm(rules, sea)?.value)).toEqual([
    1,
    undefined,
    -2,
    -4,
  ]);
  expect(['port', 'bow'].map((to) => roundsToBear(rules, 'port', to))).toEqual([0, 3]);
});

test('a third lost needs repair, more than half a port, and at 0 she sinks in 1-12 turns', () => {
  const states = [7.5, 8, 12, 12.5, 24].map((taken) => stateOf(rules, ship({ taken })));
  expect(states).toEqual(['fit', 'needsRepair', 'needsRepair', 'needsPort', 'sunk']);
  expect([1, 12].map((sinking) => sinkingTurns(rules, ship(), showing({ sinking })))).toEqual([1, 12]);
});

test('a hull is repaired as wood, 40 points in a week', () => {
  const hulk = ship({ points: 100, taken: 50, burnt: 30 });
  for (let day = 0; day < 7; day++) repair(rules, hulk, 1);
  expect(hulk).toMatchObject({ taken: 10, burnt: 10 });
});

test.each([
  [[3, 7], [1]],
  [
    [8, 10],
    [2, 3, 4],
  ],
  [
    [11, 13],
    [3, 4, 5, 6],
  ],
  [
    [14, 15],
    [4, 5, 6, 7, 8],
  ],
  [
    [16, 18],
    [5, 6, 7, 8, 9, 10],
  ],
])('a fire check of %j costs one of %j', (checks, costs) => {
  for (const check of checks) {
    const faces = [0, 1, 2].map((die) => Math.floor((check + die) / 3));
    const dice = costs.map((_, face) => showing({ 'fire check': faces, fire: face + 1 }));
    expect(dice.map((one) => fireCheck(rules, ship(), one))).toEqual(
      costs.map((cost) => ({ check, cost, burnsFor: null })),
    );
    expect(dice[0].rolled.at(-1).sides).toBe(costs.length);
  }
});

test('a fire is out of control once fire alone has cost her whole hull', () => {
  const burn = (hers) => fireCheck(rules, hers, showing({ 'fire check': [1, 1, 1], burning: [4, 4, 3] })).burnsFor;
  const [shot, burnt] = [ship({ taken: 23 }), ship({ taken: 23, burnt: 23 })];
  expect([burn(shot), burn(burnt)]).toEqual([null, 11]);
  expect(burnt).toMatchObject({ taken: 24, alight: true });
});

test.each([
  [{ port: 2500, starboard: 2500 }, 10],
  [{ port: 2500, starboard: 2500, bow: 100 }, 20],
  [{ port: 1250 }, 10],
  [{ port: 1300 }, 20],
  [{ port: 1000, starboard: 2000 }, 10],
  [{ port: 1000, starboard: 2100 }, 20],
  [{ port: 9000 }, 20],
  [{ bow: 4000 }, 10],
])('with 10 hull and %o, a gun of 2,000 lb risks %d%%', (bySide, chance) => {
  expect(mishapChance(gun(2000), lading(10, bySide)).value).toBe(chance);
});

test.each([
  [{ mishap: 11 }, null, 0],
  [{ 'which mishap': 1, hull: 3 }, { kind: 'timbers', cost: 3 }, 3],
  [{ 'which mishap': 2, hull: 6 }, { kind: 'deck', cost: 6 }, 6],
  [{ 'which mishap': 3, list: 6, capsizing: 1 }, { kind: 'list', rounds: 6, capsized: false }, 0],
  [{ 'which mishap': 4, 'fire check': [1, 1, 1], accident: 6 }, { kind: 'fire', explosion: null }, 1],
  [{ 'which mishap': 4, 'fire check': [1, 1, 1], accident: 5 }, { explosion: { cost: 15, inches: 5 } }, 16],
])('a volley that rolls %j', (faces, mishap, taken) => {
  const hers = ship({ magazineLb: 100 });
  const rolled = riskMishap(hers, gun(2000), lading(24, { bow: 2000 }), showing({ mishap: 10, ...faces }));
  expect({ rolled, taken: hers.taken }).toMatchObject({ rolled: mishap, taken });
});

test('sprung timbers roll a d3, and an overloaded ship that lists capsizes on 10%', () => {
  const roll = (faces, hers = ship()) => {
    riskMishap(hers, gun(2000), lading(1, { bow: 2000 }), showing({ mishap: 1, ...faces }));
    return hers.taken;
  };
  expect(() => roll({ 'which mishap': 1, hull: 4 })).toThrow('A d3 cannot show 4.');
  expect([10, 11].map((capsizing) => roll({ 'which mishap': 3, capsizing }))).toEqual([24, 0]);
});

test('a magazine costs a point a die, and a burst the gun’s siege value against wood', () => {
  const hers = ship({ magazineLb: 39 });
  blowMagazine(rules, hers, showing({}));
  expect(hers).toMatchObject({ taken: 8, magazineLb: 0 });
  expect([burstAboard(hers, bookSpec('saker')), hers.taken]).toEqual([6, 14]);
});
