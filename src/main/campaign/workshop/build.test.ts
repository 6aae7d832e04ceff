import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHOICES, ERAS, VIRTUES } from '../../../shared/terms';
import { BOOK_PATTERNS } from '../../rules/patterns/catalog';
import { testApp } from '../../testing';

const SEEDED = { seed: 4, numRuns: 120 };
const seed = fc.integer({ min: 0, max: 2 ** 30 });
const anyChoices = fc.record(
  Object.fromEntries(Object.entries(CHOICES).map(([name, options]) => [name, fc.constantFrom(...options)])),
  { requiredKeys: [] },
);
const texts = (stats) => Object.fromEntries(stats.map(({ key, text }) => [key, text]));
const gunOf = (app, id) => app.library.campaign.guns.get(id);

async function withGold(gp) {
  const app = await testApp();
  await app.call('rules.set', { key: 'tracking.gold', value: true });
  await app.call('treasury.enter', { kind: 'deposit', coins: { gp } });
  return app;
}

describe('building', () => {
  it('keeps the published figures in a standard gun, whatever the seed and the smith', async () => {
    const app = await testApp();
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    const listings = await app.call('patterns.list');
    const skill = fc.constantFrom('apprentice', 'journeyman', 'master');
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...listings), seed, skill, async (listing, seed, skill) => {
        const order = { patternId: listing.id, seed, skill, set: { weight: 9, flaws: ['badWeld'] } };
        const { stats, bill, gun } = await app.call('build.preview', order);
        expect(stats).toEqual(expect.arrayContaining(listing.stats));
        expect(stats.filter((stat) => stat.was)).toEqual([]);
        expect(bill.cp).toBe(listing.costGp * 200);
        expect(gun).toMatchObject({ variation: null, traits: [], alloy: null });
      }),
      SEEDED,
    );
  });

  it('prices and times a gun as the rules do', async () => {
    const app = await testApp();
    const choices = { metal: 'steel', making: 'hooped', loading: 'breech', barrel: 'long', mount: 'trunnions' };
    const { stats, bill, days } = await app.call('build.preview', { patternId: 'saker', choices, market: 2, count: 3 });
    // 2,000 × 2 × 1.1 × 1.25 × 1.15 × 1.25 × 2 = 15,812.5 gp each.
    expect(bill.cp).toBe(3 * 15_812.5 * 200);
    expect(days.value).toBe(47);
    expect(texts(stats)).toMatchObject({ burst: '11%', range: '150–1,380 yd', weightLb: '2,250 lb', rate: '1/2' });
    expect(stats.find(({ key }) => key === 'range').was).toBe('150–1,600 yd');
    expect((await app.call('build.preview', { patternId: 'handgun' })).days.value).toBe(8);
  });

  it('accepts choices only if it offers them, and never nonsense', async () => {
    const app = await testApp();
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...BOOK_PATTERNS), anyChoices, async ({ id, family, era, form }, choices) => {
        const { fitted } = await app.call('build.preview', { patternId: id, choices });
        const sensible = Object.entries(choices).every(([name, option]) => fitted.choices[name] === option);
        seen.add(sensible);
        const commit = app.call('build.commit', { patternId: id, choices });
        if (!sensible) {
          await expect(commit).rejects.toMatchObject({ code: 'bad-input' });
          return;
        }
        const built = gunOf(app, (await commit).ids[0]).choices;
        expect(built).toMatchObject(choices);
        if (built.making === 'hooped') expect(['iron', 'steel']).toContain(built.metal);
        if (family !== 'artillery' || form === 'ribald') expect(built.mount).toBe('bed');
        if (family !== 'small-arm') expect(built.stock).toBe('straight');
        if (family === 'charge' || era === 'boot-hill') expect(built.loading).toBe('muzzle');
      }),
      { ...SEEDED, numRuns: 300 },
    );
    expect(seen.size).toBe(2);
  });

  it.each([
    [{ market: 0 }, 'market'],
    [{ count: 0 }, 'count'],
    [{ count: NaN }, 'count'],
    [{ choices: { making: 'hooped' }, individual: true, set: { flaws: ['airHole'] } }, 'set.flaws'],
    [{ individual: true, set: { flaws: ['weakSpring'] } }, 'set.flaws'],
  ])('refuses %j', async (order, field) => {
    const app = await testApp();
    await expect(app.call('build.commit', { patternId: 'saker', ...order })).rejects.toMatchObject({ field });
    expect(await app.call('guns.list')).toEqual([]);
  });

  it('commits the gun that the preview showed, and rerolls one roll alone', async () => {
    const app = await testApp();
    await fc.assert(
      fc.asyncProperty(seed, seed, async (seed, other) => {
        const order = { patternId: 'dragon', choices: { metal: 'guessed' }, individual: true, count: 2, seed };
        const { gun, rolls } = await app.call('build.preview', order);
        const { ids } = await app.call('build.commit', order);
        expect(gunOf(app, ids[0])).toEqual({ ...gun, id: ids[0] });
        const again = await app.call('build.preview', { ...order, seeds: { flaws: other } });
        expect({ ...again.rolls.values, flaws: [] }).toEqual({ ...rolls.values, flaws: [] });
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  it('rolls a batch within the spreads and at the smith’s odds', async () => {
    const app = await testApp();
    const batch = async (order) => {
      const { ids } = await app.call('build.commit', { individual: true, count: 1000, seed: 7, ...order });
      return ids.map((id) => gunOf(app, id));
    };
    const share = (guns, kinds) => guns.filter((gun) => gun.traits.some(({ kind }) => kinds.test(kind))).length / 1000;
    const span = (guns, name) => [Math.min, Math.max].map((end) => end(...guns.map((gun) => gun.variation[name])));

    const heavy = await batch({ patternId: 'culverin', skill: 'apprentice' });
    expect(share(heavy, /./)).toBeCloseTo(0.6, 1);
    expect([span(heavy, 'range'), span(heavy, 'bore')]).toEqual([
      [-10, 10],
      [-5, 5],
    ]);
    const hooped = await batch({
      patternId: 'culverin',
      skill: 'apprentice',
      choices: { making: 'hooped' },
      standardCalibers: true,
    });
    expect(share(hooped, /./)).toBeCloseTo(0.3, 1);
    expect(share(hooped, /airHole/)).toBe(0);
    expect(span(hooped, 'bore')).toEqual([0, 0]);
    expect(share(await batch({ patternId: 'basilisk', skill: 'master' }), /trueBore|soundMetal/)).toBeCloseTo(0.15, 1);
    expect((await app.call('build.preview', { patternId: 'basilisk', individual: true })).rolls.flawPercent).toBe(15);
  });

  it('changes one roll of a gun that exists, in secret', async () => {
    const app = await testApp();
    const { ids } = await app.call('build.commit', {
      patternId: 'dragon',
      individual: true,
      set: { flaws: ['badWeld'] },
    });
    const before = gunOf(app, ids[0]);
    await app.call('rolls.change', { id: ids[0], reroll: ['flaws'] });
    await app.call('history.amend', { dice: { [`${ids[0]}/flaw/0`]: 15, [`${ids[0]}/which flaw/0`]: 5 } });
    const { traits, ...rest } = gunOf(app, ids[0]);
    expect(traits).toContainEqual({ kind: 'weakSpring', found: false });
    expect(traits).not.toContainEqual({ kind: 'badWeld', found: false });
    expect(before).toMatchObject(rest);
    expect((await app.data()).log.at(-1)).toMatchObject({ text: '', secret: expect.stringContaining('weak spring') });
  });
});

describe('the shop', () => {
  it('warns of too little gold, charges the market’s price and stocks three shots', async () => {
    const app = await withGold(5000);
    await app.call('rules.set', { key: 'limits.market', value: 3 });
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    await expect(app.call('build.commit', { patternId: 'saker', how: 'buy' })).rejects.toMatchObject({
      code: 'needs-overrule',
    });
    await app.call('build.commit', { patternId: 'saker', how: 'buy', overrule: true });
    await app.call('build.commit', { patternId: 'saker' });
    const { stores } = await app.data();
    expect(stores.treasuryCp).toBe(-1000 * 200);
    expect(stores.powder.standard.dry).toBe(12_000);
  });

  it('sells nothing past the ceiling or off the short list unless overruled, but lets it be placed', async () => {
    const app = await testApp();
    await app.call('rules.set', { key: 'limits.shortList', value: true });
    for (const [patternId, why] of [
      ['derringer', /later than/],
      ['falcon', /short list/],
    ]) {
      await expect(app.call('build.commit', { patternId, how: 'commission' })).rejects.toThrow(why);
      await app.call('build.commit', { patternId, how: 'buy', overrule: true });
      await app.call('build.commit', { patternId });
    }
    expect(await app.call('guns.list')).toHaveLength(4);
  });

  it('says where powder is inert, unless the piece needs none', async () => {
    const app = await testApp();
    const said = async (patternId = 'saker') => (await app.call('build.preview', { patternId })).inert;
    expect(await said()).toBeNull();
    await app.call('rules.set', { key: 'limits.powder', value: 'places' });
    expect(await said()).toContain('only in the places named');
    await app.call('rules.set', { key: 'limits.powder', value: 'nowhere' });
    expect([await said(), await said('greek-fire')]).toEqual(['Powder is inert everywhere in this campaign.', null]);
  });

  it('delivers a town commission on its day, and repays one that is cancelled', async () => {
    const app = await withGold(5000);
    const { ids } = await app.call('build.commit', { patternId: 'saker', how: 'commission', count: 2 });
    await app.call('jobs.cancel', { id: (await app.call('smiths.benches')).town.jobs[1].id });
    expect((await app.data()).stores.treasuryCp).toBe(3000 * 200);
    expect((await app.call('time.pass', { days: 46 })).notDone).toEqual([
      'Saker 1 was not finished: the foundry needs 1 more day.',
    ]);
    expect(gunOf(app, ids[0]).status).toBe('ordered');
    await app.call('time.pass', { days: 1 });
    expect((await app.data()).guns).toMatchObject([{ status: 'held', madeDay: 48, wearParts: 0 }]);
  });
});

describe('a treasure', () => {
  it('keeps to its era and budget, and is placed as it was shown', async () => {
    const app = await testApp();
    const eraOf = (gun) => BOOK_PATTERNS.find(({ id }) => id === gun.patternId).era;
    const age = fc.constantFrom('new', 'used', 'old');
    await fc.assert(
      fc.asyncProperty(
        seed,
        fc.constantFrom(...ERAS),
        fc.integer({ min: 800, max: 20_000 }),
        age,
        async (seed, era, budgetGp, age) => {
          const order = { seed, era, earlier: false, budgetGp, age, most: 5 };
          const shown = await app.call('hoard.preview', order);
          const guns = (await app.call('hoard.place', order)).ids.map((id) => gunOf(app, id));
          expect(shown.worthCp).toBeLessThanOrEqual(budgetGp * 200);
          expect(guns.map((gun) => [gun.name, gun.seed])).toEqual(shown.guns.map((gun) => [gun.name, gun.look.seed]));
          expect(new Set(guns.map(eraOf))).toEqual(new Set([era]));
          expect(guns.every((gun) => gun.madeDay < 1)).toBe(age !== 'new');
        },
      ),
      { ...SEEDED, numRuns: 40 },
    );
    await expect(app.call('hoard.place', { budgetGp: 5 })).rejects.toMatchObject({ field: 'budgetGp' });
  });
});

it('rerolls a gun with the skill and calibers that it was made with', async () => {
  const app = await testApp();
  const order = { patternId: 'dragon', individual: true, skill: 'apprentice', standardCalibers: true };
  const [id] = (await app.call('build.commit', order)).ids;
  const rolls = await app.call('rolls.get', { id });
  expect(rolls).toMatchObject({ flawPercent: 30, virtuePercent: 0 });
  expect(rolls.names).toEqual(['weight', 'length', 'range', 'flaws', 'virtues']);
  await app.call('rolls.change', { id, reroll: ['bore', 'flaws'] });
  await app.call('history.amend', { dice: { [`${id}/flaw/0`]: 30 } });
  expect(gunOf(app, id).traits).toHaveLength(1);
  expect(gunOf(app, id).variation.bore).toBe(0);
});

it('picks a flaw or a virtue at random from those that a gun can have and has not', async () => {
  const app = await testApp();
  const order = { patternId: 'bombard', individual: true, choices: { making: 'hooped' } };
  const [id] = (await app.call('build.commit', order)).ids;
  const [had, ...others] = (await app.call('rolls.get', { id })).possibleFlaws;
  expect([had, ...others]).not.toContain('airHole');
  for (const of of [id, order]) {
    const picks = Array.from({ length: 40 }, (_, seed) =>
      app.call('rolls.pick', { of, name: 'flaws', had: [had], seed }),
    );
    expect(new Set(await Promise.all(picks))).toEqual(new Set(others));
  }
  expect(await app.call('rolls.pick', { of: id, name: 'flaws', had: [had, ...others], seed: 1 })).toBeNull();
  expect(VIRTUES).toContain(await app.call('rolls.pick', { of: id, name: 'virtues', had: [], seed: 1 }));
});

it('repays a commission when its guns are removed', async () => {
  const app = await withGold(10_000);
  const { ids } = await app.call('build.commit', { patternId: 'saker', count: 3, how: 'commission' });
  await app.call('guns.remove', { ids: ids.slice(1) });
  expect(app.library.campaign.stores.treasuryCp).toBe(8000 * 200);
  expect(app.library.campaign.jobs.all().map(({ gunId }) => gunId)).toEqual([ids[0]]);
});
