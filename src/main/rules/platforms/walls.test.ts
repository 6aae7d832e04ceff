import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOOK_RULES as rules } from '../rulebook/rules';
import { bookSpec } from '../testing';
import { roundsDue } from './bombardment';
import { newPart } from './layouts';
import { strongholdLook } from './looks';
import { daysToRepair, repair } from './repairs';
import { batter, patch, pointsLeft, pointsOf, shoreUp } from './walls';

function part(kind, lost = 0, facts = {}) {
  const made = newPart(rules, facts.id ?? kind, kind, facts);
  batter(rules, made, lost);
  return made;
}
const keep = (...parts) => ({ parts, workDays: 0 });
const left = ({ parts }) => parts.map((one) => pointsLeft(rules, one));

test.each([
  ['wall', {}, 40],
  ['wall', { heightFt: 10 }, 20],
  ['wall', { heightFt: 30, thicknessFt: 20, breachFt: 20 }, 240],
  ['wall', { heightFt: 25, thicknessFt: 7 }, 35],
  ['wall', { heightFt: 13, thicknessFt: 3 }, 8],
  ['wall', { heightFt: 150, thicknessFt: 50, breachFt: 50 }, 2000],
  ['wall', { points: 7.5 }, 7.5],
  ['roundTower', { heightFt: 90 }, 40],
  ['squareTower', {}, 30],
  ['squareTower', { heightFt: 49 }, 30],
  ['squareTower', { heightFt: 50 }, 50],
  ['gatehouse', {}, 120],
  ['gate', {}, 8],
  ['palisade', {}, 6],
])('a %s of %o has %d points', (kind, facts, points) => {
  expect(pointsOf(rules, part(kind, 0, facts)).value).toBe(points);
});

test('hits follow the weakest spot, and take no more than is left', () => {
  const wall = part('wall');
  batter(rules, wall, 6, 0);
  batter(rules, wall, 2, 4);
  expect(batter(rules, wall, 99)).toBe(32);
  expect(wall.scars).toEqual([38, 0, 0, 0, 2]);
});

test('a breached wall that is made thinner stands again with the first point given back', () => {
  const wall = { ...part('wall', 40), thicknessFt: 5 };
  expect([patch(rules, wall, 1), pointsLeft(rules, wall)]).toEqual([1, 1]);
});

test('the first hit shows, and only the last is a breach', () => {
  const ruin = (lost) => strongholdLook(rules, [part('wall', lost)]).parts[0].ruin;
  expect([0, 0.5, 20, 39.5, 40].map(ruin)).toEqual([0, 0.125, 0.5, 0.875, 1]);
});

test('a week rebuilds 20 points of stone or 40 of wood, the worst part first', () => {
  const [stone, wood] = [keep(part('gatehouse', 50)), keep(part('gatehouse', 50, { material: 'wood' }))];
  expect([stone, wood].map((one) => daysToRepair(rules, one))).toEqual([18, 9]);
  expect([stone, wood].map((one) => repair(rules, one, 7))).toEqual([20, 40]);
  const both = keep(part('roundTower', 10), part('wall', 40));
  repair(rules, both, 7);
  expect(left(both)).toEqual([30, 20]);
});

test('many short spans rebuild what one long one does, and it is whole on the day foretold', () => {
  const spans = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 12 });
  const law = fc.property(spans, fc.nat(40), fc.nat(8), (days, stone, wood) => {
    const [short, long, timed] = [0, 1, 2].map(() =>
      keep(part('wall', stone), part('gate', wood), part('gatehouse', 9)),
    );
    for (const span of days) repair(rules, short, span);
    repair(
      rules,
      long,
      days.reduce((a, b) => a + b),
    );
    expect(short.parts).toEqual(long.parts);
    repair(rules, timed, daysToRepair(rules, timed) - 1);
    expect(left(timed)).not.toEqual([40, 8, 120]);
    repair(rules, timed, 1);
    expect(left(timed)).toEqual([40, 8, 120]);
  });
  fc.assert(law, { seed: 16 });
});

test('each 10 workers shore up a point, to half the day’s loss, and never a breach', () => {
  const night = (workers) => {
    const parts = [part('gatehouse', 30), part('wall', 25), part('roundTower', 40), part('squareTower', 9)];
    return shoreUp(rules, { workers, parts }, { gatehouse: 30, wall: 7, roundTower: 40 });
  };
  expect([9, 39, 100, 1000].map(night)).toEqual([
    {},
    { wall: 3 },
    { wall: 3.5, gatehouse: 6.5 },
    { wall: 3.5, gatehouse: 15 },
  ]);
});

test('a day’s ten shots are spread over 600 rounds, and a bombard keeps to its four', () => {
  expect(roundsDue(bookSpec('saker'))).toEqual([1, 61, 121, 181, 241, 301, 361, 421, 481, 541]);
  expect(roundsDue(bookSpec('bombard'))).toEqual([1, 151, 301, 451]);
  expect(roundsDue(bookSpec('bombard'), 2)).toEqual([1, 301]);
});
