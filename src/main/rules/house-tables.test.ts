import { expect, test } from 'vitest';
import { burstChance, GREEN } from './bursting';
import { creditShots, leastCrew } from './crews';
import { rangeOf, weightOf } from './figures';
import { bearingRounds, emplacingRounds, followsMovement } from './firing/timing';
import { gunToHit } from './hitting';
import { misfireChance } from './misfiring';
import { STANDARD_CHOICES } from './gun-spec';
import { worthOf } from './prices';
import { careDays } from './smiths/care';
import { statsOf } from './stats';
import { bookSpec } from './testing';
import { total } from './totals';
import { serviceState } from './service';
import { gradeOf, PARTS_PER_WEAR } from './wear';

const built = (choices) => ({ choices: { ...STANDARD_CHOICES, ...choices } });
const toHit = (spec) => total(gunToHit(spec)).value;

// A falcon bursts on 10, costs 1,000 gp, weighs 800 lb and carries 1,000 yards. A musket costs 800 gp.
test.each([
  ['falcon', { metal: 'steel' }, 9, 2000, 800, 1000],
  ['falcon', { metal: 'cuprum' }, 11, 900, 800, 1000],
  ['falcon', { metal: 'latten' }, 12, 750, 800, 1000],
  ['falcon', { metal: 'gunmetal' }, 8, 1500, 800, 1000],
  ['falcon', { metal: 'guessed' }, 10, 1200, 800, 1000],
  ['falcon', { making: 'hooped' }, 10, 1100, 1000, 1000],
  ['falcon', { loading: 'breech' }, 12, 1250, 800, 750],
  ['falcon', { barrel: 'short' }, 10, 1000, 680, 800],
  ['falcon', { barrel: 'long' }, 10, 1150, 960, 1150],
  ['falcon', { mount: 'wheeled' }, 10, 1100, 800, 1000],
  ['falcon', { mount: 'trunnions' }, 10, 1250, 800, 1000],
  ['falcon', { ornament: 'engraved' }, 10, 1500, 800, 1000],
  ['falcon', { ornament: 'princely' }, 10, 3000, 800, 1000],
  ['flintlock-musket', { stock: 'curved' }, 0, 840, 10, 30],
  ['flintlock-musket', { stock: 'hooked' }, 0, 840, 10, 30],
])('a %s with %j bursts on %i, costs %i, weighs %i and carries %i', (id, choices, ...expected) => {
  const spec = bookSpec(id, built(choices));
  const [burst, gp] = [burstChance(spec, GREEN).value, worthOf(spec).cp / 200];
  expect([burst, gp, weightOf(spec).value, rangeOf(spec, 'longRange').value]).toEqual(expected);
});

test('a guessed alloy is +4, 0 or −2 on its d3', () => {
  const chance = (roll) => burstChance(bookSpec('falcon', { alloy: { roll, found: false } }), GREEN).value;
  expect([1, 2, 3].map(chance)).toEqual([14, 10, 8]);
});

test.each([
  ['airHole', 13, 0, 0, 14],
  ['badWeld', 12, 0, 0, 14],
  ['crookedBore', 10, 0, -1, 14],
  ['wideTouchhole', 10, 0, 0, 12.5],
  ['weakSpring', 10, 10, 0, 14],
  ['trueBore', 10, 0, 1, 14],
  ['soundMetal', 9, 0, 0, 14],
])('a caliver with %s bursts on %i, misfires on %i, has %i to hit and carries %d″', (kind, ...expected) => {
  const spec = bookSpec('caliver', { traits: [{ kind, found: false }] });
  const risks = [burstChance(spec, GREEN).value, misfireChance(spec).value];
  expect([...risks, toHit(spec), rangeOf(spec, 'longRange').value]).toEqual(expected);
});

test.each([
  [0, 19.9, 'sound', 10, 0, 0, 1000],
  [20, 39.9, 'worn', 11, 2, 0, 800],
  [40, 59.9, 'pitted', 12, 5, -1, 550],
  [60, 79.9, 'rotten', 15, 10, -1, 300],
  [80, 100, 'relic', 20, 20, -2, 100],
])('from %i to %d wear a falcon is %s', (least, most, ...expected) => {
  for (const wear of [least, most]) {
    const spec = bookSpec('falcon', { wearParts: wear * PARTS_PER_WEAR });
    const risks = [burstChance(spec, GREEN).value, misfireChance(spec).value];
    expect([gradeOf(spec), ...risks, toHit(spec), worthOf(spec).cp / 200]).toEqual(expected);
  }
});

test('a gun is due from 20 shots and overdue from 25, and a service takes a day for each 2,000 lb', () => {
  const state = (shotsSinceService) => serviceState(bookSpec('saker', { shotsSinceService }));
  expect([19, 20, 24, 25].map(state)).toEqual(['fine', 'due', 'due', 'overdue']);
  const days = (id) => careDays(bookSpec(id), 'service');
  expect(['dragon', 'saker', 'culverin', 'pedrero'].map(days)).toEqual([1, 1, 2, 3]);
});

test('the tenth safe shot makes a crew experienced, over any number of fights', () => {
  const spec = bookSpec('saker');
  const crew = leastCrew(spec);
  expect([5, 4, 1].map((shots) => creditShots(crew, spec, shots))).toEqual([false, false, true]);
});

test.each([
  ['culverin', 'bed', 40, 10, false],
  ['culverin', 'wheeled', 20, 0, false],
  ['culverin', 'trunnions', 10, 0, false],
  ['falcon', 'bed', 10, 10, true],
  ['minion', 'bed', 20, 10, false],
  ['caliver', 'bed', 0, 0, true],
])('a fussy %s on its %s takes %i rounds to emplace and %i to bear; follows: %s', (id, mount, ...expected) => {
  const spec = bookSpec(id, built({ mount }), { 'fussy.emplacing': true });
  expect([emplacingRounds(spec), bearingRounds(spec), followsMovement(spec)]).toEqual(expected);
});

test.each([
  ['pot-de-fer', { cost: '100 gp', weightLb: '25 lb', range: '10–100 yd', damageSM: '2-8', damageL: '2-12' }],
  ['pot-de-fer', { rate: '1/4', crew: '2–3', powderLb: '¼ lb', siege: '½ / – / – / –' }],
  ['heavy-musket', { cost: '650 gp', range: '3 / 7 / 12″', damageSM: '2-12', damageL: '1-10', toHit: '−1' }],
  ['spring-gun', { damageSM: '1-10', damageL: '1-10' }],
  ['petard', { powderLb: '10 lb', range: 'Placed', siege: '12 / 2 / 4 / 2' }],
  ['greek-fire', { damageSM: '2-12', siege: '2 / – / ½ / ½' }],
])('the %s, which the sources give no figures, has house ones: %j', (id, texts) => {
  const stats = statsOf(bookSpec(id));
  expect(Object.fromEntries(stats.map(({ key, text }) => [key, text]))).toMatchObject(texts);
  expect(stats.filter(({ kind }) => kind !== 'house')).toEqual([]);
});

test.each([
  ['gatling-gun', { damageSM: '1-8', damageL: '1-8', bands: '+2 / +1 / 0' }],
  ['canister-cannon', { damageSM: '3-12', damageL: '3-12', bands: '+4 / +2 / 0' }],
  ['dynamite', { damageSM: '4-24', damageL: '4-24' }],
])('only the damage of the %s is published', (id, texts) => {
  const published = statsOf(bookSpec(id)).filter(({ kind }) => kind === 'published');
  expect(Object.fromEntries(published.map(({ key, text }) => [key, text]))).toEqual(texts);
});
