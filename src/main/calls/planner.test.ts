import { describe, expect, test } from 'vitest';
import { standardGun } from '../rules/gun-spec';
import { testApp } from '../testing';

const gate = { name: 'Gate', material: 'wood', size: 'wall', points: 8, yards: 300 };

async function withBattery(patternId = 'culverin', count = 1) {
  const app = await testApp();
  const { ids } = await app.call('guns.add', { patternId, count });
  const { id } = await app.call('batteries.create', { name: 'Train', gunIds: ids });
  const siege = { batteryId: id, structure: gate, rounds: 5 };
  return { app, ids, siege, forecast: (more) => app.call('planner.forecast', { ...siege, ...more }) };
}

describe('a forecast', () => {
  test('leads with how long the gate stands and what it costs', async () => {
    const { forecast } = await withBattery();
    expect(await forecast()).toMatchObject({
      headline:
        'The gate falls by round 1 as often as not, but only 85.1% of the time by round 5. Powder and shot will cost about 268 gp.',
      median: 1,
      ninety: null,
      magazine: null,
      lines: [{ toHit: { value: 7 }, siege: { value: 8 }, burst: { value: 10 }, reload: 4 }],
    });
    expect((await forecast()).lostCp).toBeCloseTo(0.1243 * 2500 * 200);
    expect((await forecast({ rounds: 20 })).headline).toMatch('as often as not, but only 87.');
    expect((await forecast({ structure: { ...gate, points: 17 } })).headline).toMatch('cannot fall by round 5');
  });

  test.each([
    [{ material: 'earth' }, 'harmless to earth'],
    [{ yards: 1001 }, 'out of range'],
    [{ yards: 99 }, 'inside its least range'],
  ])('says when it is hopeless: %o', async (change, why) => {
    const { forecast } = await withBattery('falcon');
    expect(await forecast({ structure: { ...gate, ...change } })).toMatchObject({
      hopeless: true,
      headline: `The gate will not fall: every gun is ${why}.`,
    });
  });

  test('counts the powder that is really there', async () => {
    const { app, siege, forecast } = await withBattery();
    const endless = await forecast({ rounds: 20 });
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    const empty = await forecast();
    expect(empty.magazine).toEqual({
      verdict: 'short',
      text: expect.stringContaining('first volley: Culverin has no powder'),
    });
    expect(empty.breachedBy.at(-1)).toBe(0);
    await app.call('stores.stock', { batteryId: siege.batteryId, shots: 2 });
    expect(await forecast()).toMatchObject({
      magazine: { verdict: 'sure' },
      leftOut: expect.stringMatching('exactly'),
    });
    expect((await app.call('planner.whatIfs', siege)).at(-1)).toMatchObject({ label: 'Powder enough', outlook: null });
    const two = await forecast({ rounds: 20 });
    expect(two.magazine).toEqual({ verdict: 'likely', text: expect.stringMatching(/round 9, when Culverin has no/) });
    // Two shots give what five rounds do.
    expect(two.breachedBy.at(-1)).toBeCloseTo(0.851, 1);
    expect(two.breachedBy.at(-1)).toBe(two.breachedBy[4]);
    const strong = await forecast({ rounds: 20, structure: { ...gate, points: 17 } });
    expect([strong.magazine.verdict, strong.breachedBy.at(-1)]).toEqual(['short', 0]);
    const whatIfs = await app.call('planner.whatIfs', { ...siege, rounds: 20 });
    expect(endless).toMatchObject(whatIfs.find(({ label }) => label === 'Powder enough').outlook);
  });

  test('hands on the shot that a burst gun leaves', async () => {
    const { app, siege, forecast } = await withBattery('culverin', 4);
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    await app.call('stores.stock', { batteryId: siege.batteryId, shots: 2 });
    const { lines } = await forecast({ rounds: 99, structure: { ...gate, points: 500 } });
    expect(lines[0].shots).toBeGreaterThan(7.9);
    expect(lines[0].shots).toBeLessThanOrEqual(8);
  });

  test('played out in days, agrees with the exact sum for as many shots', async () => {
    const { forecast } = await withBattery('culverin', 3);
    const structure = { ...gate, points: 100 };
    const days = await forecast({ structure, days: 3, shots: 4 });
    const rounds = await forecast({ structure, rounds: 45 });
    expect(days).toMatchObject({ step: 'day', first: 1, headline: expect.stringContaining('within 3 days') });
    expect(days.breachedBy[2]).toBeGreaterThan(0.2);
    // A culverin fires in every fourth round.
    [12, 28, 44].forEach((round, day) =>
      expect(Math.abs(days.breachedBy[day] - rounds.breachedBy[round])).toBeLessThan(0.03),
    );
    expect(Math.abs(days.powderLb / rounds.powderLb - 1)).toBeLessThan(0.03);
  });

  test('knows a saved wall: its size, its damage, and what its workers shore up', async () => {
    const { app, ids, forecast } = await withBattery('bombard');
    await app.call('guns.override', { id: ids[0], key: 'burst', value: 0 });
    await app.call('rules.set', { key: 'laying.direct', value: 20 });
    const { id } = await app.call('strongholds.create', { name: 'Karsk' });
    const partId = (await app.call('strongholds.get', { id })).parts[1].id;
    await app.call('strongholds.editPart', { id, partId, thicknessFt: 30 });
    await app.call('strongholds.harm', { id, partId, points: 20 });
    const ask = () => forecast({ structure: { ...gate, partId }, days: 30 });
    const shored = await ask();
    await app.call('strongholds.edit', { id, workers: 0 });
    const bare = await ask();
    const aDay = 4 * bare.lines[0].siege.value;
    expect(bare.title).toMatch('against the west wall: 100 points of hard rock');
    expect(bare.median).toBe(Math.ceil(100 / aDay));
    expect(shored.median).toBe(1 + Math.ceil((100 - aDay) / Math.max(aDay - 10, aDay / 2)));
    expect(shored.leftOut).toMatch('10 points shored up each night');
    await app.call('strongholds.harm', { id, partId, points: 100 });
    await expect(ask()).rejects.toThrow('West wall is already breached.');
    expect(await app.call('strongholds.wall', { thicknessFt: 15 })).toMatchObject({ heightFt: 20, points: 60 });
  });

  test('names the day on which a real bombardment makes the breach, from any hour of it', async () => {
    const { app, ids, siege } = await withBattery('culverin', 2);
    for (const id of ids) await app.call('guns.override', { id, key: 'burst', value: 0 });
    await app.call('rules.set', { key: 'laying.direct', value: 20 });
    await app.call('batteries.man', { id: siege.batteryId, experienced: true });
    const karsk = await app.call('strongholds.create', { foe: true });
    const partId = (await app.call('strongholds.get', karsk)).parts[1].id;
    await app.call('strongholds.editPart', { ...karsk, partId, points: 66 });
    const { id } = await app.call('fights.start', { batteryIds: [siege.batteryId], platformIds: [karsk.id], partId });
    await app.call('fights.fire', { id });
    // Each day takes 24 and each night gives back 10, so the fourth day ends it with its last shot.
    const { breachedBy, lines } = await app.call('planner.forecast', { fightId: id, days: 5, shots: 3 });
    const stops = [];
    for (let day = 1; day <= 4; day++) stops.push((await app.call('fights.bombard', { id, shots: 3 })).stopped);
    expect(stops).toEqual([null, null, null, 'Stopped in round 401: West wall is breached.']);
    expect(breachedBy).toEqual([0, 0, 0, 1, 1]);
    expect(lines[0].shots).toBeCloseTo(22);
  });

  test('of a battery that was suggested for so many days gives the suggestion’s odds', async () => {
    const app = await testApp();
    const terms = { structure: { ...gate, points: 120 }, days: 3 };
    const { step, batteries } = await app.call('planner.suggest', { ...terms, from: 'shop', gp: 6000, men: 8 });
    const { id } = await app.call('planner.muster', { name: 'Train', guns: batteries[0].guns });
    const { breachedBy } = await app.call('planner.forecast', { ...terms, batteryId: id });
    expect([step, batteries[0].chance > 0.5]).toEqual(['day', true]);
    expect(Math.abs(breachedBy.at(-1) - batteries[0].chance)).toBeLessThan(0.03);
  });

  test('gives for each what-if the odds of really making the change', async () => {
    const { app, siege, forecast } = await withBattery('saker', 2);
    const longer = { structure: { ...gate, points: 40 }, rounds: 15 };
    const whatIfs = await app.call('planner.whatIfs', { ...siege, ...longer, together: ['drilled', 'men'] });
    expect(whatIfs.map(({ outlook }) => outlook !== null)).toEqual([true, true, false, true, true, true]);
    await app.call('batteries.man', { id: siege.batteryId, men: 'most' });
    expect(await forecast(longer)).toMatchObject(whatIfs[0].outlook);
    await app.call('batteries.man', { id: siege.batteryId, experienced: true });
    expect(await forecast(longer)).toMatchObject(whatIfs[5].outlook);
  });

  test('is superseded by the same asker’s next, or cancelled, and by no other', async () => {
    const { app, forecast } = await withBattery();
    const asked = [
      forecast({ asker: 'a' }),
      forecast({ asker: 'b' }),
      forecast({ asker: 'c' }),
      forecast(),
      forecast({ asker: 'a' }),
    ];
    const [settled] = await Promise.all([Promise.allSettled(asked), app.call('planner.cancel', { asker: 'c' })]);
    expect(settled.map(({ reason }) => reason?.code)).toEqual([
      'cancelled',
      undefined,
      'cancelled',
      undefined,
      undefined,
    ]);
  });
});

describe('a gun’s odds', () => {
  test('give its damage and its life, with and without servicing', async () => {
    const { app, ids } = await withBattery('falconet');
    const { damage, life } = await app.call('planner.gun', { gun: ids[0], experienced: true });
    expect(damage.man.bars.map(({ chance }) => Math.round(chance * 36))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    expect(damage.man.mean).toBeCloseTo(7, 12);
    expect(damage.man.killsSoldier).toBeCloseTo((33 + 30 + 26 + 21) / 144, 12);
    expect(life.neglected.survives[24]).toBeCloseTo(0.357, 3);
    expect(life.neglected.survives[25]).toBeCloseTo(0.95 * 0.96 ** 24 * 0.94, 12);
    expect(life.serviced.survives[49]).toBeCloseTo(0.95 * 0.96 ** 49, 12);
    expect(life.serviced.safeShots).toBeCloseTo(0.95 / 0.04, 4);
    expect(life.neglected.safeShots).toBeLessThan(life.serviced.safeShots);
  });

  test('serve a gun not yet built, even one that cannot burst or rolls a thousand dice', async () => {
    const app = await testApp();
    const gun = standardGun(app.library.campaign.patterns.get('saker'), {
      overrides: { burst: 0, damageSM: '1000d6' },
    });
    const { damage, life } = await app.call('planner.gun', { gun });
    expect(life.neglected.safeShots).toBeNull();
    expect(damage.man.mean).toBeCloseTo(3500, 6);
    expect(damage.man.bars.length).toBeLessThanOrEqual(60);
  });
});

describe('balance', () => {
  const rowsOf = async (app, input) =>
    Object.fromEntries((await app.call('planner.balance', input)).rows.map((row) => [row.name, row]));

  test('sets the campaign’s guns beside the yardsticks', async () => {
    const app = await testApp();
    const rows = await rowsOf(app);
    expect(rows['Heavy catapult'].perPrice).toBeCloseTo(16.25);
    expect(rows.Trebuchet.siegePerRound).toEqual({ wood: 2, earth: 0, softStone: 1.25, hardRock: 0.75 });
    expect(rows.Fireball.perHit).toBeCloseTo(21);
    expect(rows.Culverin.perRound).toBeCloseTo(4.5);
    expect(rows.Culverin.perPrice).toBeCloseTo(1.8);
    expect(rows.Ribald.perRound).toBeCloseTo(2);
    expect(rows.Bombard.perRound).toBeCloseTo((27 * 4) / 1440);
    expect(rows.Dragon.kills).toBeCloseTo(0.25);
    expect(rows.Derringer).toBeUndefined();
    expect((await rowsOf(app, { crews: 'most' })).Culverin.perRound).toBeCloseTo(9);
    // Six shots in two rounds, and a third round to refill.
    expect((await rowsOf(app, { all: true }))['Single action revolver'].perRound).toBeCloseTo(5.5 * 2);
  });

  test('marks each row by the least published figure in it', async () => {
    const app = await testApp();
    const trebuchet = await app.call('patterns.get', { id: 'trebuchet' });
    await app.call('patterns.update', { pattern: { ...trebuchet, figures: { ...trebuchet.figures, cost: 900 } } });
    const rows = await rowsOf(app);
    const kinds = ['Heavy catapult', 'Trebuchet', 'Culverin', 'Ribald', 'Pot de fer'].map(
      (name) => rows[name].source.kind,
    );
    expect(kinds).toEqual(['published', 'house', 'published', 'ruling', 'house']);
  });

  test('follows the campaign’s rules, and weighs a draft', async () => {
    const app = await testApp();
    await app.call('rules.set', { key: 'yardstick.soldier', value: '1d1' });
    await app.call('rules.set', { key: 'limits.market', value: 2 });
    const saker = app.library.campaign.patterns.get('saker');
    const rows = await rowsOf(app, { pattern: { ...saker, figures: { ...saker.figures, damageSM: '3d6' } } });
    expect(Object.keys(rows)).toHaveLength(5 + 1 + 6);
    expect(rows.Saker).toMatchObject({ group: 'draft', damage: '3-18', kills: 1, priceCp: 4000 * 200 });
  });
});
