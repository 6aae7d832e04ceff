import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_LOAD } from '../../../shared/model/load';
import { Refusal } from '../../../shared/result';
import { millipounds } from '../../../shared/units';
import { seededState } from '../../rules/dice';
import { shotsInMagazine } from '../../rules/firing/magazine';
import cases from '../../rules/siege-cases.json';
import { drawShot, lacking } from '../../rules/supplies';
import { testApp } from '../../testing';
import { specOf } from '../campaign';
import { done, runCommand } from '../draft';
import { openFight } from './field';
import { isReady, gunStates } from './gun-state';
import { passRounds } from './rounds';
import { fireVolley } from './volley';

const TRIALS = 800;
const ERRORS = 4;

async function siegeOf({ guns, material, points }) {
  const app = await testApp();
  const { id: batteryId } = await app.call('batteries.create', { name: 'Train' });
  for (const { patternId, crew, experienced, chiefLevel, ...facts } of guns) {
    const { ids: gunIds } = await app.call('guns.add', { patternId });
    await app.library.write((session) =>
      session.perform((draft) => done('Set', !Object.assign(draft.guns.edit(gunIds[0]), facts))),
    );
    await app.call('batteries.addGuns', { id: batteryId, gunIds });
    await app.call('batteries.man', { id: batteryId, gunIds, men: crew, experienced, chiefLevel });
  }
  const yards = guns.some(({ patternId }) => patternId === 'ribald') ? 50 : 300;
  const target = { name: 'Wall', material, points, yards };
  const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target });
  return { campaign: app.library.campaign, id };
}

test.each(cases)('seeded sieges agree with exact case %#', { timeout: 120_000 }, async ({ input, expected }) => {
  const { campaign, id } = await siegeOf(input);
  let counters = { dice: seededState(7), nextId: 1000 };
  const runs = Array.from({ length: TRIALS }, () => {
    const outcome = runCommand(campaign, counters, (draft) => {
      // Checking the log's entries would take most of the time.
      const field = openFight({ ...draft, log: () => ({ id: 'entry' }) }, id);
      const { fight } = field;
      while (fight.round <= input.rounds) {
        const ready = gunStates(field).filter(isReady);
        if (ready.length && fireVolley(field, ready, {}).downed.length) break;
        passRounds(field, gunStates(field), 1);
      }
      return done('Siege', {
        round: fight.round,
        bursts: fight.spent.ours.guns.length,
        lb: fight.spent.ours.powderMlb / 1000,
      });
    });
    counters = outcome.counters;
    return outcome.value;
  });

  expected.breachedBy.forEach((chance, index) => {
    const seen = runs.filter(({ round }) => round <= index + 1).length / TRIALS;
    const allowed = chance === 0 ? 0 : ERRORS * Math.sqrt((chance * (1 - chance)) / TRIALS) + 1 / TRIALS;
    expect(Math.abs(seen - chance), `round ${index + 1}`).toBeLessThanOrEqual(allowed);
  });
  for (const [key, exact] of [
    ['bursts', expected.expectedBursts],
    ['lb', expected.expectedPowderLb],
  ]) {
    const mean = runs.reduce((sum, run) => sum + run[key], 0) / TRIALS;
    const variance = runs.reduce((sum, run) => sum + (run[key] - mean) ** 2, 0) / TRIALS;
    expect(Math.abs(mean - exact), key).toBeLessThan(ERRORS * Math.sqrt(variance / TRIALS));
  }
});

const PATTERNS = ['falcon', 'rabinet', 'ribald', 'caliver', 'flintlock-musket', 'single-action-revolver', 'pot-de-fer'];
const place = fc.nat(3);
const moves = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom('fire', 'fire', 'end', 'skip', 'until', 'undo')) },
    fc.tuple(fc.constant('alone'), place),
    fc.tuple(fc.constant('men'), place, fc.nat(3)),
    fc.tuple(fc.constant('rain'), fc.boolean()),
    fc.tuple(fc.constant('charge'), place, fc.constantFrom('light', 'double')),
  ),
  { minLength: 10, maxLength: 30 },
);

test('powder and shot are conserved, and no wrecked or unloaded gun fires', { timeout: 120_000 }, async () => {
  const met = { shots: 0, wrecks: 0, dry: 0 };
  const armories = fc.array(fc.constantFrom(...PATTERNS), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      armories,
      moves,
      fc.integer({ min: 1, max: 6 }),
      fc.nat(),
      async (patternIds, played, shots, seed) => {
        const app = await testApp({ seed, preset: 'fussy' });
        await app.call('rules.set', { key: 'tracking.supplies', value: true });
        const gunIds = [];
        for (const patternId of patternIds) gunIds.push(...(await app.call('guns.add', { patternId })).ids);
        const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds });
        await app.call('stores.stock', { shots, batteryId });
        const target = { kind: 'creature', name: 'Horde', count: 1000, points: 9, yards: 45 };
        const { id } = await app.call('fights.start', { name: 'Fight', batteryIds: [batteryId], target });
        const now = () => app.library.campaign;
        const guns = () => gunIds.map((gunId) => now().guns.get(gunId));
        const powder = () => Object.values(now().stores.powder).reduce((sum, { dry, damp }) => sum + dry + damp, 0);
        const balls = () => now().stores.balls.reduce((sum, { count }) => sum + count, 0);
        const fired = () => guns().reduce((sum, gun) => sum + gun.shots * (gun.patternId === 'ribald' ? 12 : 1), 0);
        const [allPowder, allBalls] = [powder(), balls()];

        for (const [move, which, value] of played) {
          if (move === 'undo' && (await app.call('campaign.current')).history.undo === 'Begin Fight') continue;
          const [before, { rows }] = [guns(), await app.call('fights.get', { id })];
          const gun = { id: batteryId, gunIds: [gunIds[which]] };
          const [name, input] = {
            fire: ['fights.fire', { id }],
            alone: ['fights.fire', { id, gunId: gunIds[which], overrule: true }],
            until: ['fights.fireUntilBreached', { id }],
            end: ['fights.advance', { id }],
            skip: ['fights.advance', { id, to: 'ready' }],
            undo: ['history.undo', {}],
            rain: ['fights.set', { id, rain: which }],
            men: ['batteries.man', { ...gun, men: value }],
            charge: ['batteries.man', { ...gun, load: { ...USUAL_LOAD, charge: value } }],
          }[move];
          await app.call(name, input).catch((error) => {
            if (!(error instanceof Refusal) || error.code !== 'not-allowed') throw error;
          });

          expect(powder() + now().fights.get(id).spent.ours.powderMlb).toBe(allPowder);
          expect(balls() + fired()).toBe(allBalls);
          guns().forEach((after, index) => {
            if (after.shots <= before[index].shots) return;
            met.shots += 1;
            expect(before[index].wrecked).toBe(false);
            if (move !== 'until') expect(rows[index].state).toMatch(/^(Loaded|Target too near|Out of range)/);
          });
          met.dry += rows.filter(({ state }) => state.startsWith('No ')).length;
        }
        met.wrecks += guns().filter((gun) => gun.wrecked).length;
      },
    ),
    { seed: 60, numRuns: 40 },
  );
  expect(Math.min(...Object.values(met))).toBeGreaterThan(5);
});

test('the magazine’s count is what firing volley after volley gives', async () => {
  const app = await testApp();
  await app.call('rules.set', { key: 'tracking.supplies', value: true });
  for (const patternId of ['saker', 'saker', 'falcon', 'ribald']) await app.call('guns.add', { patternId });
  await app.call('stores.stock', { shots: 1 });
  const { campaign } = app.library;
  const guns = campaign.guns.all().map((gun) => ({ spec: specOf(campaign, gun), load: USUAL_LOAD }));
  fc.assert(
    fc.property(fc.nat(400), fc.array(fc.nat(90), { minLength: 3, maxLength: 3 }), (lb, counts) => {
      const stores = structuredClone(campaign.stores);
      stores.powder.standard.dry = millipounds(lb);
      stores.balls.forEach((pile, index) => (pile.count = counts[index]));
      const counted = shotsInMagazine(stores, guns);
      let shots = 0;
      for (let volley = 0; volley < 100; volley++) {
        for (const { spec } of guns) {
          if (lacking(stores, spec)) continue;
          drawShot(stores, spec, USUAL_LOAD);
          shots += 1;
        }
      }
      expect(counted).toBe(shots);
    }),
    { seed: 70, numRuns: 30 },
  );
});
