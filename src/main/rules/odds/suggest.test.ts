import { describe, expect, test } from 'vitest';
import { copper } from '../../../shared/units';
import { shopOffers } from '../../campaign/planning/offers';
import { freshGround } from '../../campaign/planning/siege-question';
import { testApp } from '../../testing';
import { Dice } from '../dice';
import { gunfireOf } from './gunfire';
import { siegeOdds } from './siege';
import { suggest } from './suggest';

const structure = (points, material = 'hardRock', yards = 300) => ({
  name: 'Wall',
  material,
  size: 'wall',
  points,
  yards,
});

/** The chance, no higher than enough, and the cost of the best of all batteries, each with every crew. */
function exhaustive({ offers, ground, cp, men, steps: rounds, enough }) {
  const options = offers.flatMap(({ gun, priceCp, freeShots }) => {
    const { minCrew, maxCrew } = gun.spec.pattern.figures;
    return Array.from({ length: maxCrew - minCrew + 1 }, (_, extra) => {
      const fire = gunfireOf({ ...gun, men: minCrew + extra }, ground);
      const shot = (index) => ({ ...fire.shot(index), ...(index < freeShots && { cp: 0 }) });
      return { men: minCrew + extra, priceCp, fire: { ...fire, shot } };
    }).filter(({ fire }) => !fire.idle);
  });
  let best = { chance: 0, cp: Infinity };
  const extend = (picked, from, price, crew) => {
    const odds = siegeOdds(
      picked.map(({ fire }) => ({ fire, count: 1 })),
      ground.points,
      rounds,
    );
    const cost = odds.outlays.reduce((sum, outlay) => sum + outlay.cp, price);
    const chance = Math.min(enough, odds.breachedBy.at(-1));
    const better = chance > best.chance + 1e-12 || (chance > best.chance - 1e-12 && cost < best.cp);
    if (cost <= cp && chance > 1e-12 && better) best = { chance, cp: cost };
    options.slice(from).forEach((option, index) => {
      if (price + option.priceCp > cp || crew + option.men > men) return;
      extend([...picked, option], from + index, price + option.priceCp, crew + option.men);
    });
  };
  extend([], 0, 0, 0);
  return best;
}

describe('suggesting a battery', async () => {
  const { campaign } = (await testApp()).library;

  test.each(Array.from({ length: 16 }, (_, seed) => seed))('finds what exhaustive search finds (seed %i)', (seed) => {
    const dice = Dice.seeded(seed);
    const wall = structure(
      dice.between(8, 50) / 2,
      dice.pick(['wood', 'softStone', 'hardRock']),
      dice.pick([180, 300]),
    );
    const question = {
      offers: shopOffers(campaign, wall, seed % 2 === 0).filter(({ gun }) => gun.spec.pattern.family === 'artillery'),
      partial: false,
      ground: freshGround(campaign, wall.points),
      cp: copper(dice.between(1500, 5500)),
      men: dice.between(4, 8),
      steps: dice.between(6, 20),
      enough: dice.pick([0.5, 0.9, 0.99]),
    };
    const { batteries, proven } = suggest(question, () => true);
    const best = exhaustive(question);
    expect(proven).toBe(true);
    expect(Math.min(question.enough, batteries[0]?.chance ?? 0)).toBeCloseTo(best.chance, 9);
    if (batteries[0]) expect(batteries[0].priceCp + batteries[0].powderCp).toBeCloseTo(best.cp, 5);
    for (const { priceCp, powderCp, men } of batteries) {
      expect(priceCp + powderCp).toBeLessThanOrEqual(question.cp);
      expect(men).toBeLessThanOrEqual(question.men);
    }
  });

  test('still answers when it has no time, but claims no proof', () => {
    const offers = shopOffers(campaign, structure(150), true);
    const question = {
      offers,
      partial: false,
      ground: freshGround(campaign, 150),
      cp: copper(60_000),
      men: 80,
      steps: 30,
      enough: 0.9,
    };
    const { batteries, proven } = suggest(question, () => false);
    expect(proven).toBe(false);
    expect(batteries[0].chance).toBeGreaterThan(0.9);
  });

  test('forms a bought battery with the promised odds, as one step', async () => {
    const app = await testApp();
    await app.call('rules.set', { key: 'tracking.gold', value: true });
    const terms = { structure: structure(12), rounds: 12, experienced: true };
    const [best] = (await app.call('planner.suggest', { ...terms, from: 'shop', gp: 4000, men: 8 })).batteries;
    const order = { name: 'Train', guns: best.guns, experienced: true };
    await expect(app.call('planner.muster', order)).rejects.toMatchObject({ code: 'needs-overrule' });
    const { id } = await app.call('planner.muster', { ...order, overrule: true });
    expect(app.library.campaign.stores.treasuryCp).toBe(-best.priceCp);
    const forecast = await app.call('planner.forecast', { ...terms, batteryId: id });
    expect(forecast.breachedBy.at(-1)).toBeCloseTo(best.chance, 12);
    await app.call('history.undo');
    expect([await app.call('guns.list'), await app.call('batteries.list')]).toEqual([[], []]);
  });

  test('chooses among the guns owned, each once, and never a foe’s', async () => {
    const app = await testApp();
    const { ids } = await app.call('guns.add', { patternId: 'saker', count: 3 });
    await app.call('batteries.create', { name: 'Theirs', gunIds: [ids[0]], foe: true });
    const terms = { from: 'owned', gp: 9000, men: 40, rounds: 10 };
    const { batteries, proven } = await app.call('planner.suggest', { ...terms, structure: structure(16) });
    expect(proven).toBe(true);
    expect(batteries[0].guns.flatMap(({ gunIds }) => gunIds).sort()).toEqual(ids.slice(1));
    expect(batteries[0].priceCp).toBe(0);
    const far = await app.call('planner.suggest', { ...terms, structure: structure(16, 'wood', 5000) });
    expect(far).toMatchObject({ batteries: [], whyNone: 'No battery will do: every gun is out of range.' });
  });
});
