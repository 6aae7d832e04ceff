import { describe, expect, test } from 'vitest';
import { USUAL_LOAD } from '../../../shared/model/load';
import { done, runCommand } from '../../campaign/draft';
import { openFight } from '../../campaign/fights/field';
import { isReady, gunStates } from '../../campaign/fights/gun-state';
import { passRounds } from '../../campaign/fights/rounds';
import { fireVolley } from '../../campaign/fights/volley';
import { testApp } from '../../testing';
import { Dice, seededState } from '../dice';
import { PARTS_PER_WEAR } from '../wear';

const RUNS = 300;

/** The real volleys and rounds, on a draft that is thrown away. */
function fightOut(campaign, fightId, rounds, seed) {
  const counters = { dice: seededState(seed), nextId: 1e6 };
  return runCommand(campaign, counters, (draft) => {
    draft.log = (entry) => ({ ...entry, id: 'unkept' });
    const field = openFight(draft, fightId);
    const { fight } = field;
    const before = structuredClone(fight.spent.ours);
    let breach = Infinity;
    for (let round = 0; round < rounds && breach === Infinity; round++) {
      const ready = gunStates(field).filter(isReady);
      if (ready.length && fireVolley(field, ready, {}).downed.length) breach = round;
      passRounds(field, gunStates(field), 1);
    }
    const { guns, powderMlb, cp, shots } = fight.spent.ours;
    const value = {
      breach: Math.min(breach, rounds),
      bursts: guns.length - before.guns.length,
      powderLb: (powderMlb - before.powderMlb) / 1000,
      cp: cp - before.cp,
      shots: shots - before.shots,
    };
    return { label: '', value };
  }).value;
}

/** Within four standard errors, with a little room for what is too rare to have turned up. */
function expectMean(samples, expected, what) {
  const mean = samples.reduce((sum, one) => sum + one, 0) / samples.length;
  const variance = samples.reduce((sum, one) => sum + (one - mean) ** 2, 0) / samples.length;
  const room = 4 * Math.sqrt(variance / samples.length) + (3 * Math.max(1, ...samples)) / samples.length;
  expect(Math.abs(mean - expected), `${what}: ${mean} in play, ${expected} forecast`).toBeLessThan(room);
}

async function holdToForecast(app, id, rounds) {
  const forecast = await app.call('planner.forecast', { fightId: id, rounds });
  const runs = Array.from({ length: RUNS }, (_, seed) => fightOut(app.library.campaign, id, rounds, seed));
  forecast.breachedBy.forEach((chance, round) => {
    expectMean(
      runs.map(({ breach }) => Number(breach <= round)),
      chance,
      `round ${round + 1}`,
    );
    // A breach comes only in a round in which the forecast allows one.
    if (runs.some(({ breach }) => breach === round))
      expect(chance).toBeGreaterThan(forecast.breachedBy[round - 1] ?? 0);
  });
  const shots = forecast.lines.reduce((sum, line) => sum + line.shots, 0);
  for (const [key, expected] of Object.entries({
    bursts: forecast.bursts,
    powderLb: forecast.powderLb,
    cp: forecast.cp,
    shots,
  })) {
    expectMean(
      runs.map((run) => run[key]),
      expected,
      key,
    );
  }
  return forecast;
}

async function battery(guns, rules, preset?) {
  const app = await testApp({ preset });
  for (const [key, value] of Object.entries(rules)) await app.call('rules.set', { key, value });
  const gunIds = [];
  for (const { patternId } of guns) gunIds.push(...(await app.call('guns.add', { patternId })).ids);
  const { id } = await app.call('batteries.create', { name: 'Train', gunIds });
  for (const [index, { facts, load, patternId, ...crew }] of guns.entries()) {
    await app.call('batteries.man', { id, gunIds: [gunIds[index]], ...crew, load: { ...USUAL_LOAD, ...load } });
    await app.library.write((session) =>
      session.perform((draft) => {
        Object.assign(draft.guns.edit(gunIds[index]), facts);
        return done('Age');
      }),
    );
  }
  return { app, id, gunIds };
}

function someGun(dice) {
  const flaws = ['airHole', 'badWeld', 'crookedBore', 'weakSpring', 'trueBore'].filter(() => dice.between(1, 3) === 1);
  return {
    patternId: dice.pick(['serpentine', 'falconet', 'falcon', 'minion', 'saker', 'culverin']),
    men: dice.between(2, 6),
    chiefLevel: dice.between(0, 6),
    experienced: dice.between(0, 1) === 1,
    load: {
      charge: dice.pick(['standard', 'standard', 'heavy']),
      powder: dice.pick(['standard', 'fine']),
      train: dice.between(1, 4) === 1,
    },
    facts: {
      traits: flaws.map((kind) => ({ kind, found: false })),
      shots: 18,
      shotsSinceService: dice.pick([0, 22]),
      // A point short of the next grade, which two more shots will bring.
      wearParts: dice.pick([0, 19, 39, 59]) * PARTS_PER_WEAR,
    },
  };
}

const wall = (points, yards = 320) => ({ name: 'Wall', material: 'softStone', points, yards });

describe('the forecast, against seeded runs of real fights', () => {
  test.each([1, 2, 3])('holds for flawed, worn guns under house rules (seed %i)', async (seed) => {
    const dice = Dice.seeded(seed);
    const rules = {
      'burst.base': dice.between(3, 12),
      'laying.rangedIn': dice.between(0, 6),
      'laying.direct': dice.between(-2, 4),
      'fussy.lightChance': 20,
    };
    const { app, id: batteryId } = await battery(
      [someGun(dice), someGun(dice), someGun(dice)],
      rules,
      seed % 2 ? 'fussy' : 'book',
    );
    const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target: wall(20) });
    await app.call('fights.set', { id, rain: seed > 2 });
    const forecast = await holdToForecast(app, id, 16);
    expect(forecast.breachedBy.at(-1)).toBeGreaterThan(0.05);

    const planned = await app.call('planner.forecast', { batteryId, structure: wall(20), rain: seed > 2, rounds: 16 });
    expect(planned.breachedBy).toEqual(forecast.breachedBy);
  });

  test('holds for green crews who often load wrongly, and whose light charges fall short', async () => {
    const rules = { 'fussy.mischance': true, 'fussy.lightChance': 45, 'fussy.heavyChance': 25 };
    const { app, id: batteryId } = await battery([{ patternId: 'falcon' }, { patternId: 'culverin' }], rules);
    const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target: wall(12, 600) });
    await holdToForecast(app, id, 9);
  });

  test('holds from the middle of a fight, after losses and orders', async () => {
    const guns = [
      { patternId: 'culverin', men: 4 },
      { patternId: 'saker', men: 5 },
      { patternId: 'demi-cannon', men: 5 },
      { patternId: 'falcon', men: 2 },
    ];
    const { app, id: batteryId, gunIds } = await battery(guns, {});
    const { id } = await app.call('fights.start', { name: 'Siege', batteryIds: [batteryId], target: wall(45) });
    const calls = Object.fromEntries(
      gunIds.map((gunId, index) => [gunId, { firing: index === 3 ? 'misfire' : 'safe', aim: 'hit' }]),
    );
    await app.call('fights.fire', { id, calls });
    await app.call('fights.advance', { id });
    await app.call('batteries.moveMen', { fromGunId: gunIds[1], toGunId: gunIds[0], men: 2 });
    await app.call('batteries.man', { id: batteryId, gunIds: [gunIds[2]], men: 1 });
    await app.call('fights.order', { id, gunIds: [gunIds[1]], modifier: -8 });
    const forecast = await holdToForecast(app, id, 14);
    expect(forecast.first).toBe(2);
    expect(forecast.title).toContain('29 points');
    expect(forecast.lines.map(({ idle }) => idle)).toEqual([null, null, 'too few men to load', null]);

    const [fullCrews] = await app.call('planner.whatIfs', { fightId: id, rounds: 14 });
    await app.call('batteries.man', { id: batteryId, men: 'most' });
    expect(await app.call('planner.forecast', { fightId: id, rounds: 14 })).toMatchObject(fullCrews.outlook);
  });

  test('holds for repeaters, odd rates, a gun too weakly manned to reload, and emplacing', async () => {
    const facts = { overrides: { softStone: 0.5 } };
    const guns = [
      { patternId: 'repeating-carbine', men: 1, facts },
      { patternId: 'arquebus', men: 2, facts },
      { patternId: 'falconet', men: 3, facts: { overrides: { leastRange: 0 } } },
      { patternId: 'saker', men: 1, facts: { overrides: { leastRange: 0, weightLb: 900 } } },
    ];
    const { app, id: batteryId } = await battery(
      guns,
      { 'reload.arquebusLoader': '3/2', 'fussy.morale': false },
      'fussy',
    );
    const { id } = await app.call('fights.start', {
      name: 'Siege',
      batteryIds: [batteryId],
      target: wall(12, 20),
      unemplaced: true,
    });
    const forecast = await holdToForecast(app, id, 14);
    const planned = await app.call('planner.forecast', {
      batteryId,
      structure: wall(12, 20),
      unready: true,
      rounds: 14,
    });
    expect(planned.breachedBy).toEqual(forecast.breachedBy);
  });
});
