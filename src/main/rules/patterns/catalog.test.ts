import { describe, expect, test } from 'vitest';
import { diceOf, rangeText } from '../../../shared/dice';
import { patternSchema } from '../../../shared/model/pattern';
import { GREEN } from '../bursting';
import { rulesFrom } from '../rulebook/rules';
import { riskStats, statsOf } from '../stats';
import { bookSpec } from '../testing';
import { BOOK_PATTERNS, namesOf, provenanceOf, whyNotOffered } from './catalog';
import { requireSense } from './sense';

const rows = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
const printed = (dice) => rangeText(diceOf(dice));
const feet = (inches) => `${Math.floor(inches / 12)}'${inches % 12}`;
const cells = (...values) => values.map(String);

// In the notation of the printed tables, so that the dice and inches in the source are checked, not copied.
describe('every cell', () => {
  test.each(
    rows(`
    handgun 30 6 0.2 1 50 2-6 2-6 1/2 1-2 1 1'0 0 0 0 0 0 0.125
    ribald 380 80 0.2 1 50 2-6 2-6 1/24 1-3 1 4'0 0.5 0 0 0 0.5 1.5
    rabinet 200 300 0.5 20 200 1-10 1-10 1/2 2-3 1 3'0 1 0 0.5 0 1 0.18
    serpentine 400 420 1 50 600 1-10 2-12 1/2 2-3 1.5 4'0 2 0 1 0.5 2 0.3
    falconet 800 500 2 75 900 2-12 2-12 1/2 2-3 2 6'0 4 0 2 1 3 0.4
    falcon 1000 800 3 100 1000 2-16 2-16 1/2 2-3 2.5 6'4 5 0 3 1 4 1.2
    minion 1600 1200 4 120 1200 3-24 3-30 1/3 2-4 3.25 6'6 5 0 4 2 5 3
    saker 2000 1500 6 150 1600 3-30 3-30 1/3 3-5 3.5 7'9 6 0.5 4 2 6 4
    bastard-culverin 2200 2600 7 170 2000 4-32 4-32 1/3 3-6 4 9'0 6 0.5 4 3 7 5.7
    demi-culverin 2300 3000 9 200 2200 4-32 4-40 1/3 4-6 4.25 11'6 7 0.5 5 3 7 6
    basilisk 2400 3280 12 300 2400 4-32 5-20 1/4 4-7 4.75 11'8 7 1 5 3 7 9
    culverin 2500 4000 18 300 2600 4-32 5-30 1/4 4-9 5.25 12'0 8 1 6 4 8 12
    pedrero 3000 4200 24 280 2500 5-20 5-30 1/5 4-11 6 9'6 8 1 6 4 8 14
    demi-cannon 3600 4500 32 260 2300 5-20 5-40 1/5 5-13 6.5 11'0 8 1 6 4 8 18
    bastard-cannon 4000 5000 35 260 2200 5-30 5-40 1/6 5-13 6.5 10'11 9 1 6 4 9 20
    cannon-serpentine 4250 5600 38 260 1900 5-40 5-40 1/8 5-14 6.75 10'11 9 2 7 5 9 25
    cannon 4500 6000 40 250 1700 5-40 5-50 1/10 5-15 7 10'9 10 2 7 5 10 27
    cannon-royal 4900 8000 68 200 1200 5-50 5-50 1/14 6-15 8.5 8'6 12 3 8 5 11 30
    bombard 5000 8000 200 100 500 6-48 6-60 4/day 7-15 12 12'0 14 4 10 6 12 50`),
  )('of the %s in Dragon #60', (id, ...row) => {
    const f = bookSpec(id).pattern.figures;
    const rate = f.shotsPerDay ? `${f.shotsPerDay}/day` : `1/${f.roundsPerShot}`;
    expect([
      ...cells(f.cost, f.weightLb, f.shotLb, f.leastRange, f.longRange, printed(f.damageSM), printed(f.damageL), rate),
      ...cells(`${f.minCrew}-${f.maxCrew}`, f.caliberIn, feet(f.lengthIn)),
      ...cells(f.wood, f.earth, f.softStone, f.hardRock, f.defensivePoints, f.powderLb),
    ]).toEqual(row);
  });

  test.each(
    rows(`
    arquebus matchlock variable 500 25 3'4 3 7 12 1-10 1-6 1/3 1/2 0.125
    caliver matchlock variable 450 11 4'6 4 8 14 2-9 1-8 1/2 1/1 0.09
    dragon wheel-lock 0.5 600 4.5 1'4 1 2.5 4 1-6 1-3 1/1 1/1 0.03
    flintlock-pistol flintlock 0.6 550 2 1'2 2 3 5 1-6 1-4 1/1 1/1 0.03
    flintlock-musket flintlock 0.7 800 10 5'6 10 20 30 3-12 1-10 1/1 1/1 0.125
    blunderbuss flintlock variable 500 8 2'4 1 2 3 1-10 1-10 1/2 1/2 0.125`),
  )('of the %s in Dragon #70', (id, ...row) => {
    const { pattern } = bookSpec(id);
    const f = pattern.figures;
    const caliber = provenanceOf(pattern, 'caliberIn').kind === 'published' ? f.caliberIn : 'variable';
    expect([
      ...cells(pattern.era, caliber, f.cost, f.weightLb, feet(f.lengthIn), f.shortRange, f.mediumRange, f.longRange),
      ...cells(printed(f.damageSM), printed(f.damageL), `1/${f.roundsPerShot}`, `1/${f.roundsWithLoader}`, f.powderLb),
    ]).toEqual(row);
  });

  test.each(
    rows(`
    derringer 1/3/10 1-4 2/1/0 2 2 4 15 0.5
    cap-and-ball-revolver 3/7/26 1-8 3/1/0 3 6 5 20 3
    single-action-revolver 4/10/40 1-8 3/1/0 3 6 3 30 3
    double-action-revolver 4/10/40 1-8 3/1/0 3 6 4 28 3
    fast-draw-revolver 3/7/30 1-8 3/1/0 3 6 1 40 3
    long-barrel-revolver 6/12/45 1-8 3/1/0 1 6 5 35 3
    scatter-gun 2/4/15 1-8 1/0/-1 2 2 5 40 7
    shotgun 6/12/36 1-10 2/0/-1 2 2 7 30 9
    civil-war-rifle 15/30/120 2-8 2/1/0 1 7 7 25 9
    civil-war-carbine 12/24/100 2-8 2/1/0 1 7 7 20 7
    buffalo-rifle 30/60/300 2-8 2/1/0 1 1 10 30 9
    army-rifle 25/50/250 2-8 2/1/0 1 1 10 20 9
    repeating-rifle 20/40/200 2-8 2/1/0 3 15 7 50 9
    repeating-carbine 15/30/120 2-8 2/1/0 3 12 7 48 7`),
  )('of the %s from Boot Hill', (id, ...row) => {
    const f = bookSpec(id).pattern.figures;
    expect([
      ...cells([f.shortRange, f.mediumRange, f.longRange].join('/'), printed(f.damageSM)),
      ...cells(
        [f.shortModifier, f.mediumModifier, f.longModifier].join('/'),
        f.shotsPerRound,
        f.holds,
        f.speed,
        f.cost,
        f.weightLb,
      ),
    ]).toEqual(row);
  });
});

test('every pattern would pass as one of the DM’s own, and no two share a name', () => {
  for (const pattern of BOOK_PATTERNS) requireSense(patternSchema.parse(pattern));
  const names = BOOK_PATTERNS.flatMap((pattern) => [...new Set(namesOf(pattern))]);
  expect(new Set(names).size).toBe(names.length);
});

test.each([
  ['culverin', 'damageSM', '4-32', 'published'],
  ['culverin', 'powderLb', '12 lb', 'published'],
  ['culverin', 'range', '300–2,600 yd', 'ruling'],
  ['saker', 'powderLb', '4 lb', 'ruling'],
  ['demi-culverin', 'rate', '1/3', 'ruling'],
  ['bombard', 'rate', '4 a day', 'published'],
  ['bombard', 'powderLb', '50 lb', 'house'],
  ['ribald', 'damageSM', '2-6 ×12', 'ruling'],
  ['dragon', 'range', '1 / 2½ / 4″', 'published'],
  ['dolphin', 'damageL', '4-40', 'ruling'],
  ['heavy-musket', 'damageSM', '2-12', 'house'],
  ['derringer', 'cost', '750 gp', 'house'],
  ['petard', 'siege', '12 / 2 / 4 / 2', 'house'],
])('the %s’s %s shows as %s, %s', (id, key, text, kind) => {
  expect(statsOf(bookSpec(id)).find((stat) => stat.key === key)).toMatchObject({ text, kind });
});

test('a changed or overruled figure no longer passes for published', () => {
  const spec = bookSpec('culverin', { overrides: { weightLb: 3000 } });
  const changed = { ...spec, pattern: { ...spec.pattern, figures: { ...spec.pattern.figures, damageL: '6d6' } } };
  const stats = Object.fromEntries(statsOf(changed).map((stat) => [stat.key, stat]));
  expect(stats.damageL).toMatchObject({ text: '6-36', kind: 'house', source: 'This campaign' });
  expect(stats.weightLb).toMatchObject({ text: '3,000 lb', kind: 'house', overridden: true });
});

test.each([
  ['culverin', {}, {}, 'burst', '10%', 'published'],
  ['caliver', {}, {}, 'burst', '10%', 'ruling'],
  ['dragon', {}, {}, 'burst', '0%', 'ruling'],
  ['dragon', {}, { 'burst.smallArms': 'all' }, 'burst', '10%', 'house'],
  ['caliver', {}, { 'burst.smallArms': 'none' }, 'burst', '0%', 'house'],
  ['arquebus', {}, { 'reload.arquebusLoader': '2/3' }, 'rate', '1/3', 'house'],
  ['dynamite', {}, { 'dynamite.allowsSave': true }, 'damageSM', '6-36', 'published'],
  ['dynamite', {}, { 'dynamite.allowsSave': true, 'dynamite.savedDamage': '9d6' }, 'damageSM', '9-54', 'house'],
  ['dragon', { enchantment: 1 }, {}, 'toHit', '+1', 'house'],
])('the mark follows the settings: a %s with %j under %j has %s %s, %s', (id, facts, values, key, text, kind) => {
  const spec = bookSpec(id, facts, values);
  const stats = [...statsOf(spec), ...riskStats(spec, GREEN)];
  expect(stats.find((stat) => stat.key === key)).toMatchObject({ text, kind });
});

describe('the shop', () => {
  const offered = (values) => BOOK_PATTERNS.filter((pattern) => !whyNotOffered(pattern, rulesFrom(values)));

  test('stops at the ceiling', () => {
    const eras = (values) => [...new Set(offered(values).map(({ era }) => era))];
    expect(eras({})).toEqual(['early', 'matchlock', 'wheel-lock', 'flintlock']);
    expect(eras({ 'limits.ceiling': 'matchlock' })).toEqual(['early', 'matchlock']);
  });

  test('has the dolphin on the short list alone', () => {
    const ids = (values) => offered({ 'limits.ceiling': 'early', ...values }).map(({ id }) => id);
    expect(ids({})).not.toContain('dolphin');
    expect(ids({ 'limits.shortList': true }).slice(0, 9).sort()).toEqual([
      'bombard',
      'cannon',
      'culverin',
      'dolphin',
      'handgun',
      'pot-de-fer',
      'ribald',
      'saker',
      'serpentine',
    ]);
  });
});
