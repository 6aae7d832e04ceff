import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testApp } from '../../testing';
import { done } from '../draft';
import { stockOutfit } from '../outfit';

const POWDER = { type: 'powder', grade: 'standard' } as const;
const good = (name) => ({ type: 'good', good: name }) as const;

async function shop(gp = 100_000) {
  const app = await testApp();
  await app.call('rules.set', { key: 'tracking.gold', value: true });
  await app.call('rules.set', { key: 'tracking.supplies', value: true });
  if (gp) await app.call('treasury.enter', { kind: 'deposit', coins: { gp } });
  const change = (work) => app.library.write((session) => session.perform((draft) => done('Set up', work(draft))));
  const add = async (patternId, count = 1) => (await app.call('guns.add', { patternId, count })).ids;
  const stores = () => app.library.campaign.stores;
  return { ...app, change, add, stores, spent: () => gp * 200 - stores().treasuryCp };
}

describe('prices', () => {
  test('100 lb of powder is 1,730 gp 3 cp, and a local price leaves the published quote alone', async () => {
    const app = await shop();
    await app.call('stores.buy', { item: POWDER, amount: 100 });
    expect(app.spent()).toBe(1730 * 200 + 3);

    await app.call('stores.setPrice', { ware: 'saltpeter', price: 44 });
    const local = await app.call('stores.quote', { item: POWDER, amount: 100 });
    expect(local.cp).toBe(3380 * 200 + 3);
    expect(local.terms[0]).toMatchObject({ kind: 'house', source: 'Local price' });
    expect((await app.call('powder.quote', { pounds: 100 })).cp).toBe(1730 * 200 + 3);

    await app.call('stores.setPrice', { ware: 'saltpeter' });
    expect((await app.call('stores.quote', { item: POWDER, amount: 100 })).cp).toBe(1730 * 200 + 3);
  });

  test.each([
    [good('charcoal'), 5, 0, 1],
    [good('willow'), 2, 0, 100],
    [good('sulphur'), 1.5, 0, 2400],
    [good('lead'), 10, 0, 500],
    [{ type: 'balls', kind: 'iron', boreIn: 3.5 }, 10, 6, 2400],
    [{ type: 'balls', kind: 'stone', boreIn: 12 }, 1, 200, 2000],
  ])('%o × %d', async (item, amount, ballLb, cp) => {
    expect((await (await shop()).call('stores.quote', { item, amount, ballLb })).cp).toBe(cp);
  });

  test('too little gold warns, changes nothing, and can be overruled', async () => {
    const app = await shop(10);
    const order = { item: POWDER, amount: 1 };
    await expect(app.call('stores.buy', order)).rejects.toMatchObject({ code: 'needs-overrule' });
    expect(app.stores().powder.standard.dry).toBe(0);
    await app.call('stores.buy', { ...order, overrule: true });
    expect(app.stores()).toMatchObject({ treasuryCp: 2000 - 3460, powder: { standard: { dry: 1000 } } });
  });

  test.each([
    ['stores.buy', { item: POWDER, amount: -1 }, 'amount'],
    ['stores.buy', { item: { type: 'balls', kind: 'iron', boreIn: 2 }, amount: 1.5, ballLb: 2 }, 'amount'],
    ['stores.correct', { item: POWDER, amount: NaN }, 'amount'],
    ['powder.wet', { pounds: 1 }, 'pounds'],
    ['powder.burnWillow', { cords: 1 }, 'cords'],
    ['shot.cast', { boreIn: 0.7, ballLb: 0.125, leadLb: 1 }, 'leadLb'],
    ['treasury.enter', { kind: 'correct', coins: {} }, 'coins.gp'],
    ['treasury.enter', { kind: 'deposit', coins: { sp: 0.5 } }, 'coins.sp'],
  ])('%s refuses %o beside its field', async (name, input, field) => {
    await expect((await shop()).call(name, input)).rejects.toMatchObject({ code: 'bad-input', field });
  });
});

describe('making', () => {
  test('mixing names the scarce ingredient, and can buy what is lacking', async () => {
    const app = await shop();
    for (const [name, amount] of Object.entries({ saltpeter: 75, sulphur: 4, willow: 1 })) {
      await app.call('stores.buy', { item: good(name), amount, free: true });
    }
    await app.call('powder.burnWillow', { cords: 1 });
    await expect(app.call('powder.mix', { pounds: 100 })).rejects.toThrow(
      'Sulphur is scarce: there is enough for 40 lb of powder. The stores lack 6 lb of sulphur.',
    );
    await app.call('powder.mix', { pounds: 100, grade: 'fine', buyLacking: true });
    expect(app.spent()).toBe(48 * 200);
    expect(app.stores().goods).toMatchObject({ saltpeter: 0, sulphur: 0, charcoal: 485_000, willow: 0 });
    expect(app.stores().powder.fine.dry).toBe(100_000);
  });

  test('mixing conserves weight at any shares, and the most that is offered can be mixed', async () => {
    const three = (most) => fc.tuple(...[1, 2, 3].map(() => fc.integer({ min: 1, max: most })));
    const property = fc.asyncProperty(three(100), three(500_000), async (shares, held) => {
      const app = await shop(0);
      await app.change(
        (draft) =>
          ['saltpeter', 'sulphur', 'charcoal'].forEach((name, index) => {
            draft.ruleValues[`ingredient.${name}.share`] = shares[index];
            draft.stores.goods[name] = held[index];
          }) ?? null,
      );
      const { mostLb } = (await app.call('stores.view')).mixable;
      await app.call('powder.mix', { pounds: mostLb });
      const { goods, powder } = app.stores();
      expect(goods.saltpeter + goods.sulphur + goods.charcoal + powder.standard.dry).toBe(held[0] + held[1] + held[2]);
      await expect(app.call('powder.mix', { pounds: 1 })).rejects.toMatchObject({ code: 'not-allowed' });
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test('a pound of lead makes 8 tight or 10 loose musket balls, with one mold', async () => {
    const app = await shop();
    await app.add('flintlock-musket');
    await app.call('stores.buy', { item: good('lead'), amount: 2.1, free: true });
    await app.call('shot.cast', { boreIn: 0.7, ballLb: 0.125, leadLb: 1.1 });
    await app.call('shot.cast', { boreIn: 0.7, ballLb: 0.125, leadLb: 1, loose: true });
    expect(app.stores().goods.lead).toBe(100);
    expect(app.spent()).toBe(5 * 200);
    expect((await app.call('stores.shot')).calibers).toMatchObject([
      { boreIn: 0.65, piles: [{ count: 10 }], fits: [], undersizeFor: 'Early flintlock musket' },
      { boreIn: 0.7, piles: [{ count: 8 }], mold: true, fits: [{ name: 'Early flintlock musket' }] },
    ]);
  });
});

describe('stocking', () => {
  test('buys what is lacking for guns that share a bore, and nothing twice', async () => {
    const app = await shop();
    await app.add('saker', 2);
    await app.add('blunderbuss');
    await app.call('stores.buy', { item: POWDER, amount: 30, free: true });
    await app.call('stores.correct', { item: { type: 'balls', kind: 'stone', boreIn: 3.5 }, amount: 5 });
    const plan = await app.call('stores.stockPlan', { shots: 10 });
    expect(plan.lines.map(({ text }) => text)).toEqual([
      '51¼ lb of common powder',
      '2½ lb of scrap',
      '15 iron balls of 3½ in',
    ]);
    await app.call('stores.stock', { shots: 10 });
    expect(app.spent()).toBe(plan.cp);
    expect((await app.call('stores.stockPlan', { shots: 10 })).lines).toEqual([]);
    expect((await app.call('stores.stockPlan', { shots: 1, topUp: false })).lines).toHaveLength(3);
  });

  test('gives a gun of any pattern exactly the shots ordered, at its cost a shot', async () => {
    const app = await shop(1_000_000);
    for (const { id: patternId, family } of await app.call('patterns.list')) {
      const [id] = await app.add(patternId);
      const { cp, lines } = await app.call('stores.stockPlan', { shots: 7, gunIds: [id] });
      if (lines.length === 0) continue;
      await app.call('stores.stock', { shots: 7, gunIds: [id] });
      const { shotsLeft, stats } = await app.call('stores.gun', { id });
      const shots = family === 'charge' ? 1 : 7;
      expect(shotsLeft, patternId).toBe(shots);
      const gp = stats.cost.terms.reduce((sum, { value }) => sum + value, 0);
      expect(Math.abs(cp - shots * gp * 200), patternId).toBeLessThanOrEqual(1);
      await app.call('history.undo');
    }
  });

  test('follows a battery’s loads, and leaves out a foe’s guns', async () => {
    const app = await shop();
    const [ours, theirs] = await app.add('saker', 2);
    const { id } = await app.call('batteries.create', { name: 'Ours', gunIds: [ours] });
    await app.call('batteries.create', { name: 'Theirs', gunIds: [theirs], foe: true });
    await app.change((draft) =>
      Object.assign(draft.batteries.edit(id).posts[0].load, { charge: 'heavy', powder: 'fine', shot: 'hollow' }),
    );
    const { lines } = await app.call('stores.stockPlan', { shots: 2 });
    expect(lines.map(({ text }) => text)).toEqual(['12 lb of fine powder', '2 hollow balls of 3½ in']);
    expect((await app.call('stores.gun', { id: theirs })).shotsLeft).toBeNull();
  });

  test('a bought gun brings three shots and its mold', async () => {
    const app = await shop();
    const ids = await app.add('ribald', 2);
    await app.change(
      (draft) =>
        stockOutfit(
          draft,
          ids.map((id) => draft.guns.get(id)),
        ) ?? null,
    );
    expect(app.stores()).toMatchObject({
      powder: { standard: { dry: 9000 } },
      balls: [{ kind: 'lead', boreIn: 1, count: 72 }],
      molds: [1],
    });
  });
});

test.each([
  ['culverin', '41,400', '8', 'Drivells', 'Flints', false],
  ['arquebus', '347', undefined, 'Rest', 'Spanner', true],
  ['dragon', '109', undefined, 'Spanner', 'Matchcord', false],
  ['flintlock-pistol', '81', undefined, 'Flints', 'Pyrite', false],
])('the kit of a %s', async (patternId, encumbrance, horses, has, lacks, helper) => {
  const app = await shop();
  const supply = await app.call('stores.gun', { id: (await app.add(patternId))[0] });
  expect(supply.stats.encumbrance.text).toBe(`${encumbrance} gp wt`);
  expect(supply.stats.horses?.text).toBe(horses);
  expect(supply.kit.map(({ label }) => label)).toContain(has);
  expect(supply.kit.map(({ label }) => label)).not.toContain(lacks);
  expect(supply.helper).toBe(helper);
});

describe('the ledger', () => {
  test('takes any coin, keeps a note from the players, and pages with a running balance', async () => {
    const app = await shop(0);
    await app.call('treasury.enter', { kind: 'deposit', coins: { pp: 1, gp: 1, ep: 1, sp: 1, cp: 1 }, note: 'Cursed' });
    expect((await app.data()).log).toMatchObject([
      { cp: 1311, text: 'Deposited 1 pp, 1 gp, 1 ep, 1 sp and 1 cp.', secret: 'Cursed' },
    ]);
    for (let step = 0; step < 12; step++) await app.call('treasury.enter', { kind: 'withdraw', coins: { cp: 1 } });
    expect(await app.call('treasury.ledger')).toMatchObject({ older: true, treasuryCp: 1299 });
    expect(await app.call('treasury.ledger', { page: 9 })).toMatchObject({
      page: 1,
      older: false,
      lines: [{ balanceCp: 1311, note: 'Cursed' }],
    });
  });

  test('always sums to the treasury', async () => {
    const small = fc.integer({ min: 1, max: 90 });
    const steps = fc.oneof(
      fc
        .tuple(fc.constantFrom('deposit', 'withdraw', 'correct'), small, small)
        .map(([kind, pp, cp]) => ['treasury.enter', { kind, coins: { pp, cp } }]),
      small.map((amount) => ['stores.buy', { item: good('sulphur'), amount: amount / 7 }]),
      small.map((pounds) => ['powder.mix', { pounds, buyLacking: true }]),
      small.map((shots) => ['stores.stock', { shots }]),
      small.map((days) => ['time.pass', { days }]),
      small.map((men) => ['payroll.set', { trade: 'teamster', men }]),
      fc.boolean().map((value) => ['rules.set', { key: 'tracking.gold', value }]),
      fc.constantFrom(['history.undo', {}], ['history.redo', {}]),
    );
    const property = fc.asyncProperty(
      fc.array(fc.tuple(steps, fc.boolean()), { minLength: 15, maxLength: 30 }),
      async (run) => {
        const app = await shop(500);
        await app.add('falcon');
        for (const [[name, input], overrule] of run) {
          await app
            .call(name, { ...input, overrule })
            .catch((error) => expect(['needs-overrule', 'not-allowed']).toContain(error.code));
          const { log, stores } = await app.data();
          expect(log.reduce((sum, { cp = 0 }) => sum + cp, 0)).toBe(stores.treasuryCp);
        }
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 25 });
  });
});
