import { expect, test } from 'vitest';
import { TIMELINE_ROUNDS } from '../../../shared/contract/fights';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { seededState } from '../../rules/dice';
import { shotsPerRound } from '../../rules/odds/balance';
import { gunfireOf } from '../../rules/odds/gunfire';
import { BOOK_PATTERNS } from '../../rules/patterns/catalog';
import { bookSpec } from '../../rules/testing';
import { done, runCommand } from '../draft';
import { siegeQuestion } from '../planning/siege-question';
import { openFight } from './field';
import { gunStates } from './gun-state';
import { passRounds } from './rounds';
import { fightWith } from './testing';
import { fireVolley } from './volley';

/** Shots in each round, by real volleys on a draft that is thrown away. Range is overruled. */
function fired(f, rounds) {
  return runCommand(f.app.library.campaign, { dice: seededState(1), nextId: 1e6 }, (draft) => {
    const field = openFight(draft, f.id);
    const decisions = { [f.guns[0]]: { firing: 'safe', aim: 'miss' } };
    const shots = Array.from({ length: rounds }, () => {
      const ready = gunStates(field).filter(({ hindrances }) => hindrances.every(({ kind }) => kind === 'aim'));
      const count = ready.length && fireVolley(field, ready, decisions).shots.length;
      passRounds(field, gunStates(field), 1);
      return count;
    });
    return done('', shots);
  }).value;
}

function foretold(f, rounds) {
  const { guns, ground } = siegeQuestion(f.app.library.campaign, { fightId: f.id, rounds });
  const course = gunfireOf(guns[0], ground).rounds(true);
  return Array.from({ length: rounds }, () => course.next().value.reduce((sum, { from, to }) => sum + to - from, 0));
}

async function agreed(f, rounds = 40) {
  const shots = fired(f, rounds);
  expect(foretold(f, rounds)).toEqual(shots);
  expect((await f.row()).timeline).toEqual(shots.slice(0, TIMELINE_ROUNDS).map(Boolean));
  return shots;
}

async function fightOf(patternId, figures = {}, setting = {}) {
  const f = await fightWith([patternId], setting);
  for (const [key, value] of Object.entries(figures)) await f.app.call('guns.override', { id: f.guns[0], key, value });
  return f;
}

test.each(BOOK_PATTERNS.map(({ id }) => id))('the timeline, the forecast and real firing agree: %s', async (id) => {
  for (const men of ['least', 'most']) expect((await agreed(await fightOf(id, {}, { crew: { men } })))[0]).toBeTruthy();
});

const loader = (rate) => ({ rules: { 'reload.arquebusLoader': rate } });

test.each([
  ['one a day', 'falcon', { roundsPerShot: 2, shotsPerDay: 1 }, {}, [1, 0, 0, 0, 0, 0], 1 / ROUNDS_PER_DAY],
  ['two a day', 'falcon', { roundsPerShot: 2, shotsPerDay: 2 }, {}, [1, 0, 1, 0, 0, 0], 2 / ROUNDS_PER_DAY],
  ['two shots in three rounds', 'arquebus', {}, loader('2/3'), [1, 1, 0, 1, 1, 0], 2 / 3],
  ['three shots in two rounds', 'arquebus', {}, loader('3/2'), [2, 1, 2, 1, 2, 1], 3 / 2],
  ['a repeater', 'repeating-carbine', { holds: 5, shotsPerRound: 2 }, {}, [2, 2, 1, 0, 2, 2], 5 / 4],
  [
    'a repeater with a daily limit',
    'repeating-carbine',
    { holds: 5, shotsPerRound: 2, shotsPerDay: 3 },
    {},
    [2, 1, 0, 0, 0, 0],
    3 / ROUNDS_PER_DAY,
  ],
])('they and the balance agree on %s', async (_, id, overrides, setting, opening, rate) => {
  const shots = await agreed(await fightOf(id, overrides, setting), ROUNDS_PER_DAY + 6);
  expect(shots.slice(0, 6)).toEqual(opening);
  expect(shots.slice(ROUNDS_PER_DAY).some(Boolean)).toBe(true);
  expect(shotsPerRound(bookSpec(id, { overrides }, setting.rules), 2)).toBeCloseTo(rate, 9);
});

test('they agree when days have passed during the fight, which goes on from dawn', async () => {
  const f = await fightOf('falcon', { shotsPerDay: 1 });
  await f.app.call('time.pass', { days: 2 });
  expect((await agreed(f, ROUNDS_PER_DAY + 6)).filter(Boolean)).toHaveLength(2);
});

test('quick fire gets off no more shots than the day has left', async () => {
  const f = await fightOf('repeating-carbine', { holds: 5, shotsPerRound: 3, shotsPerDay: 2 });
  expect((await f.app.call('shots.preview', { gunId: f.guns[0] })).mostShots).toBe(2);
});
