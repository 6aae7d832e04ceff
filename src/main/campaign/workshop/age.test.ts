import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KEEPINGS } from '../../../shared/terms';
import { testApp } from '../../testing';

async function withGun(patternId = 'culverin', count = 1) {
  const app = await testApp();
  const { ids } = await app.call('guns.add', { patternId, count });
  return { app, ids, id: ids[0], gun: (id = ids[0]) => app.library.campaign.guns.get(id) };
}

it('passes over a gun that is on order, and does not count it', async () => {
  const { app, id, gun } = await withGun();
  const order = { patternId: 'saker', how: 'commission', seed: 1, overrule: true };
  const [ordered] = (await app.call('build.commit', order)).ids;
  const past = { ids: [ordered, id], years: 5, shots: 0, keeping: 'damp', seed: 1 };
  expect(await app.call('age.preview', past)).toMatchObject({
    count: 1,
    shown: { id },
    leftOut: 'Left out: Saker has not been built yet, so it has no past.',
  });
  const unbuilt = gun(ordered);
  expect((await app.call('age.commit', past)).text).toMatch(/^Culverin aged 5 years/);
  expect(gun(ordered)).toEqual(unbuilt);
  await expect(app.call('age.preview', { ...past, ids: [ordered] })).rejects.toMatchObject({ field: 'ids' });
});

describe('guns.age', () => {
  it.each([
    [12, 24, 'damp', 73, 24],
    [10, 0, 'armory', 2, 0],
    [0, 59, 'store', 2, 9],
    [2.5, 50, 'field', 9.5, 0],
    [0.1, 0, 'armory', 0.02, 0],
    [9, 0, 'buried', 100, 0],
    [100_000, 1_000_000, 'store', 100, 0],
  ])('%d years and %d shots, %s, leave wear %d and a count of %d', async (years, shots, keeping, wear, count) => {
    const { app, id, gun } = await withGun();
    expect(await app.call('guns.age', { id, years, shots, keeping })).toEqual({ wear });
    expect(gun()).toMatchObject({
      shots,
      shotsSinceService: count,
      proven: shots > 0,
      wrecked: false,
      madeDay: 1 - years * 360,
    });
    expect((await app.data()).header.day).toBe(1);
  });

  it('counts wear over the gun’s whole life', async () => {
    const { app, id } = await withGun();
    await app.call('guns.age', { id, years: 1, shots: 15, keeping: 'store' });
    expect(await app.call('guns.age', { id, years: 1, shots: 15, keeping: 'field' })).toEqual({ wear: 5 });
  });

  it.each([
    [{ years: -1 }, 'years'],
    [{ years: 'twelve' }, 'years'],
    [{ shots: 1.5 }, 'shots'],
    [{ keeping: 'attic' }, 'keeping'],
  ])('refuses %j', async (past, field) => {
    const { app, id } = await withGun();
    await expect(app.call('guns.age', { id, years: 1, shots: 1, keeping: 'store', ...past })).rejects.toMatchObject({
      field,
    });
  });

  it('says that no gun survives 73 shots without a service, and can be overruled', async () => {
    const { app, id, gun } = await withGun();
    const past = { id, years: 0, keeping: 'armory', serviceEvery: null };
    await expect(app.call('guns.age', { ...past, shots: 73 })).rejects.toThrow('shot 73 is certain');
    await app.call('guns.age', { ...past, shots: 73, overrule: true });
    expect(gun().shotsSinceService).toBe(73);
  });
});

describe('a past', () => {
  it.each([
    [{ shots: 25 }, '35.7%'],
    [{ shots: 25, experienced: false }, '9.4%'],
    // 0.95 × 0.96^299
    [{ shots: 300 }, '1 in 210,000'],
    [{ shots: 1_000_000 }, 'less than one in a billion'],
  ])('%j is survived with a chance of %s', async (past, odds) => {
    const { app, ids } = await withGun();
    expect((await app.call('age.preview', { ids, years: 0, keeping: 'armory', ...past })).survival).toContain(odds);
  });

  it('wrecks guns as often as the odds say when it is rolled out', async () => {
    const { app, ids, gun } = await withGun('culverin', 500);
    await app.call('age.commit', { ids, years: 0, shots: 25, keeping: 'armory', mode: 'rolled', seed: 3 });
    const whole = ids.filter((id) => !gun(id).wrecked);
    expect(whole.length / 500).toBeCloseTo(0.357, 1);
    expect(ids.every((id) => (gun(id).shots === 25) === whole.includes(id))).toBe(true);
  });

  it('leaves a hidden flaw on 10% for each grade lost', async () => {
    const { app, ids, gun } = await withGun('saker', 500);
    await app.call('age.commit', { ids, years: 12, keeping: 'damp', seed: 5 });
    const traits = ids.flatMap((id) => gun(id).traits);
    expect(traits.length / 500).toBeCloseTo(0.3, 1);
    expect(traits.some(({ found, kind }) => found || kind === 'weakSpring')).toBe(false);
  });

  it('is committed as it was previewed, with a history that no flaw changes or shows in', async () => {
    const seed = fc.integer({ min: 0, max: 2 ** 30 });
    const pasts = fc.record({
      years: fc.double({ min: 0.01, max: 150, noNaN: true }),
      shots: fc.integer({ min: 0, max: 80 }),
      keeping: fc.constantFrom(...KEEPINGS),
      mode: fc.constantFrom('survived', 'rolled'),
      seed,
      flawSeed: seed,
    });
    const app = await testApp();
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('saker', 'dragon', 'caliver'), pasts, async (patternId, past) => {
        const { ids } = await app.call('guns.add', { patternId, count: 2 });
        const order = { ids, shownId: ids[1], ...past };
        const { shown, history } = await app.call('age.preview', order);
        expect((await app.call('age.preview', { ...order, flaw: 'badWeld' })).history).toEqual(history);
        await app.call('age.commit', order);

        const gun = app.library.campaign.guns.get(ids[1]);
        expect(gun.wearParts / 360_000).toBe(shown.look.wear);
        expect([gun.wrecked, gun.traits[0]?.kind ?? null]).toEqual([shown.burstAt !== null, shown.flaw]);
        const told = (await app.library.log({ tags: [`gun:${gun.id}`] })).filter(({ text }) => text).slice(1);
        expect(told.map(({ text }) => text)).toEqual(history.map(({ text }) => text));
        const days = told.map(({ day }) => day);
        expect([gun.madeDay, ...days, 1]).toEqual([gun.madeDay, ...days, 1].toSorted((a, b) => a - b));
        const story = told.map(({ text }) => text).join(' ');
        expect(story).not.toMatch(/[{}]|flaw|weld|air hole|touchhole|crooked/i);
        expect(
          [...story.matchAll(/(\d+) shots?/g)].reduce((sum, [, shots]) => sum + Number(shots), 0),
        ).toBeLessThanOrEqual(gun.shots);
        expect(new Set(history.map(({ text }) => text)).size).toBe(history.length);
      }),
      { seed: 9, numRuns: 80 },
    );
  });
});

it('keeps a backstory in the gun’s history, and out of the log until it is searched for', async () => {
  const { app, id } = await withGun();
  await app.call('guns.age', { id, years: 12, shots: 5, keeping: 'store' });
  const first = (await app.call('log.history', { gunId: id })).lines.at(-1);
  expect(first).toMatchObject({ ago: '12 years ago', backstory: true });
  expect((await app.call('log.page', {})).lines.map(({ day }) => day)).toEqual([1, 1]);
  expect((await app.call('log.page', { text: first.text })).lines).toEqual([first]);
});
