import { describe, expect, it } from 'vitest';
import { testApp } from '../../testing';

const ODO = {
  name: 'Odo',
  skill: 'journeyman',
  temper: 'steady',
  demand: 'usual',
  manner: '',
  scheme: '',
  standardCalibers: false,
};

async function yard(gp = 100_000) {
  const app = await testApp();
  if (gp) {
    await app.call('rules.set', { key: 'tracking.gold', value: true });
    await app.call('treasury.enter', { kind: 'deposit', coins: { gp } });
  }
  const add = async (name, past = {}, order = {}) => {
    const [id] = (await app.call('build.commit', { patternId: 'culverin', name, ...order })).ids;
    await app.call('guns.age', { id, years: 0, shots: 22, keeping: 'damp', flaw: null, ...past });
    return id;
  };
  return {
    app,
    add,
    gun: (id) => app.library.campaign.guns.get(id),
    spent: () => gp - app.library.campaign.stores.treasuryCp / 200,
    hire: async (terms) => (await app.call('smiths.hire', { ...ODO, ...terms })).id,
  };
}

describe('care by a town smith', () => {
  it('services at once, for a fee only where gold is tracked', async () => {
    for (const [gp, fee] of [
      [0, 0],
      [100, 25],
    ]) {
      const { app, add, gun, spent } = await yard(gp);
      const id = await add('Meg');
      await app.call('care.order', { kind: 'service', gunIds: [id] });
      expect(gun(id)).toMatchObject({ shots: 22, shotsSinceService: 0, shotsSinceCleaning: 0 });
      expect([spent(), (await app.data()).header.day]).toEqual([fee, 1]);
    }
  });

  it('finds a flaw on 75 but not on 76, and tells players only what was found', async () => {
    const { app, add, gun } = await yard();
    const id = await add('Meg', { flaw: 'airHole' });
    const examine = (face) =>
      app.call('care.order', { kind: 'examine', gunIds: [id], dice: { [`${id}/search/0`]: face } });
    await examine(76);
    expect((await app.data()).log.at(-1)).toMatchObject({
      text: 'A town smith examined Meg and found nothing new.',
      secret: 'The search missed an air hole.',
    });
    expect((await examine(75)).text).toContain('found an air hole');
    expect(gun(id)).toMatchObject({ traits: [{ kind: 'airHole', found: true }], shotsSinceService: 22 });
  });

  it('refits by 20, never below half the worst wear, for the greater of a tenth and the value restored', async () => {
    const { app, add, gun, spent } = await yard();
    const id = await add('Meg', { years: 15, shots: 0 });
    const steps = [];
    for (let refit = 0; refit < 3; refit++) {
      await app.call('care.order', { kind: 'refit', gunIds: [id] });
      steps.push([gun(id).wearParts / 360_000, spent()]);
    }
    expect(steps).toEqual([
      [70, 500],
      [50, 1125],
      [45, 1375],
    ]);
    await expect(app.call('care.order', { kind: 'refit', gunIds: [id] })).rejects.toThrow(
      'no wear that a refit can remove',
    );
  });

  it('proof-fires: a gun that stands it is proven, and one that bursts is a wreck', async () => {
    const { app, add, gun } = await yard();
    const id = await add('Meg', { shots: 0 });
    const proof = (face) => app.call('care.proof', { gunIds: [id], dice: { [`${id}/burst/0`]: face } });
    await proof(11);
    expect(gun(id)).toMatchObject({ proven: true, shots: 1, wrecked: false });
    expect(await proof(9)).toEqual({ text: 'Meg burst at proof. No one was hurt.', burst: true });
    expect(gun(id)).toMatchObject({ shots: 2, wrecked: true });
    await expect(proof(50)).rejects.toThrow('Meg is wrecked.');
  });

  it('counts only the guns that a proof will fire', async () => {
    const { app, add } = await yard();
    const [meg, sold] = [await add('Meg'), await add('Bess')];
    const { ids } = await app.call('guns.add', { patternId: 'ballista' });
    await app.call('guns.sell', { ids: [sold], gp: 1 });
    expect(await app.call('care.proofQuote', { gunIds: [sold, meg, ...ids] })).toMatchObject({
      count: 1,
      lone: { id: meg },
      leftOut: expect.stringMatching(/^Left out: Bess .* And 1 more/),
    });
  });

  it('warns before a proof where powder is inert or lacking', async () => {
    const { app, add } = await yard();
    const gunIds = [await add('Meg')];
    await app.call('rules.set', { key: 'limits.powder', value: 'nowhere' });
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    await expect(app.call('care.proof', { gunIds })).rejects.toThrow(/does not work.*no powder/);
  });
});

describe('hired gunsmiths', () => {
  it('ask 200 gp a month, varied by temper and demand, and a tenth of what they make', async () => {
    const { app, hire } = await yard();
    const fee = async (terms) => (await app.call('smiths.quote', { ...ODO, ...terms }))[0].text;
    expect([await fee({}), await fee({ temper: 'proud', demand: 'keen' }), await fee({ wageGp: 90 })]).toEqual([
      '200 gp',
      '375 gp',
      '90 gp',
    ]);
    const smithId = await hire({ standardCalibers: true });
    const order = { patternId: 'saker', how: 'commission', count: 2, individual: true, smithId };
    expect(await app.call('build.preview', order)).toMatchObject({
      bill: { cp: 4400 * 200 },
      arrivesDay: 95,
      gun: { maker: 'Odo', variation: { bore: 0 } },
    });
  });

  it('do an armorer’s work when idle, and press a pet scheme on a rich employer alone', async () => {
    const idle = 'Odo did an armorer’s work for 3 days, and resented it.';
    for (const [gp, days, lines] of [
      [10_025, 2, []],
      [10_024, 5, [idle]],
      [10_025, 5, [idle, 'Odo presses a pet scheme: Square shot.']],
    ]) {
      const { app, add, hire } = await yard(gp);
      const by = await hire({ wageGp: 0, scheme: 'Square shot.' });
      await app.call('care.order', { kind: 'service', gunIds: [await add('Meg')], by });
      const { done } = await app.call('time.pass', { days });
      expect(done.slice(done.indexOf('Odo serviced Meg.') + 1)).toEqual(lines);
    }
  });

  it.each([
    ['apprentice', 50],
    ['master', 95],
  ])('of %s’s skill find a flaw on %i and no higher', async (skill, chance) => {
    const { app, add, hire, gun } = await yard();
    const gunIds = [await add('A', { flaw: 'airHole' }), await add('B', { flaw: 'airHole' })];
    await app.call('care.order', { kind: 'service', gunIds, by: await hire({ skill }) });
    await app.call('time.pass', { days: 4 });
    const dice = Object.fromEntries(gunIds.map((id, over) => [`${id}/search/0`, chance + over]));
    await app.call('history.amend', { dice });
    expect(gunIds.map((id) => gun(id).traits[0].found)).toEqual([true, false]);
  });

  it('share everything due, and quote the days and gold that it then takes', async () => {
    const { app, add, hire, spent } = await yard();
    await Promise.all([hire({ wageGp: 0 }), hire({ name: 'Ilse', wageGp: 0 })]);
    await Promise.all([add('A'), add('B'), add('C', { shots: 20 }), add('Fresh', { shots: 19 })]);
    const order = { kind: 'service', by: 'any' };
    expect(await app.call('care.quote', order)).toMatchObject({ count: 3, days: 4, cp: 75 * 200 });
    await app.call('care.order', order);
    expect([(await app.call('care.quote', order)).count, spent()]).toEqual([0, 0]);
    expect((await app.call('time.pass', { days: 3 })).notDone).toEqual(['C was not serviced: Odo needs 1 more day.']);
    expect((await app.call('time.pass', { days: 1 })).done).toContain('Odo serviced C.');
    expect(spent()).toBe(75);
  });

  it('report what was not done, and why', async () => {
    const { app, add, hire, gun } = await yard();
    const [odo, ilse] = [await hire(), await hire({ name: 'Ilse' })];
    const [sold, wreck, fighting, left] = await Promise.all(
      ['Sold', 'Wreck', 'Fighting', 'Left'].map((name) => add(name)),
    );
    await app.call('care.order', { kind: 'service', gunIds: [sold, wreck, fighting], by: odo });
    await app.call('care.order', { kind: 'service', gunIds: [left], by: ilse });
    const { ids } = await app.call('build.commit', { patternId: 'handgun', how: 'commission', smithId: ilse });
    await app.call('guns.sell', { ids: [sold], gp: 1 });
    await app.call('care.proof', { gunIds: [wreck], dice: { [`${wreck}/burst/0`]: 1 } });
    const battery = await app.call('batteries.create', { name: 'Wall', gunIds: [fighting] });
    await app.call('fights.start', { name: 'Siege', batteryIds: [battery.id] });
    await app.call('smiths.dismiss', { id: ilse });

    expect((await app.call('time.pass', { days: 42, overrule: true })).notDone).toEqual(
      expect.arrayContaining([
        'Sold was not serviced: it was sold.',
        'Wreck was not serviced: it is wrecked.',
        'Left was not serviced: Ilse was dismissed.',
      ]),
    );
    expect(gun(ids[0]).status).toBe('held');
    // A gun in a fight is worked on at night.
    expect(await app.data()).toMatchObject({ smiths: [{ id: odo }], jobs: [] });
  });

  it('finish the same work, wear and wages in ten steps of 36 days as in one of 360', async () => {
    const after = async (steps) => {
      const { app, add, hire } = await yard();
      const by = await hire({ temper: 'eager', demand: 'slack' });
      const gunIds = [await add('A', { years: 5 }), await add('B', { years: 11 })];
      await app.call('guns.edit', { ids: gunIds, keeping: 'buried' });
      await app.call('build.commit', { patternId: 'falcon', how: 'commission', count: 2, smithId: by });
      await app.call('care.order', { kind: 'refit', gunIds, by });
      await app.call('care.order', { kind: 'service', gunIds, by });
      await app.call('build.commit', { patternId: 'bombard', how: 'commission', count: 3, smithId: by });
      await app.call('build.commit', { patternId: 'saker', how: 'commission' });
      for (let step = 0; step < steps; step++) await app.call('time.pass', { days: 360 / steps });
      const { guns, jobs, stores, header } = await app.data();
      return { guns, jobs, header, treasuryCp: stores.treasuryCp, powder: stores.powder };
    };
    const whole = await after(1);
    expect(await after(10)).toEqual(whole);
    // 2 × 27 + 2 × 7 + 2 × 2 + 2 × 107 = 286 days, which leaves 74 for the third bombard.
    expect(whole.jobs).toMatchObject([{ kind: 'build', daysLeft: 33 }]);
  });

  it('can be left with thousands of guns to do', async () => {
    const { app, hire } = await yard(0);
    const { ids } = await app.call('guns.add', { patternId: 'caliver', count: 2000 });
    await app.call('care.order', { kind: 'service', gunIds: ids, by: await hire() });
    await app.call('time.pass', { days: 700 });
    expect((await app.call('smiths.benches')).smiths[0].bench).toMatchObject({ count: 1300, days: 1300 });
  });
});
