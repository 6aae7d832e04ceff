import { describe, expect, test } from 'vitest';
import { USUAL_LOAD } from '../../shared/model/load';
import { Dice } from '../rules/dice';
import { artilleryAttack, faceNeeded, reach } from '../rules/hitting';
import { historyOf } from '../rules/ageing/history';
import { namingFor } from '../rules/lore/names';
import { Teller } from '../rules/lore/teller';
import { provenanceOf } from '../rules/patterns/catalog';
import { reloadRounds } from '../rules/reloading';
import { statsOf } from '../rules/stats';
import { bookSpec } from '../rules/testing';
import { testApp } from '../testing';

const IDS = ['ballista', 'light-catapult', 'heavy-catapult', 'trebuchet'];
const GUN_TALK = /powder|burst|bore\b|barrel|misfire|smoke|service|proven|muzzle|\bguns?\b/i;
const WALL = { kind: 'structure', material: 'hardRock', size: 'wall' };

async function withEngine(patternId = 'trebuchet', rules = {}) {
  const app = await testApp({ desktop: { copyText: () => undefined } });
  for (const [key, value] of Object.entries(rules)) await app.call('rules.set', { key, value });
  const [id] = (await app.call('guns.add', { patternId })).ids;
  const fire = async (input = {}) => {
    await app.call('shots.fire', { gunId: id, decisions: { [id]: { aim: 'hit' } }, ...input });
    return (await app.data()).log.at(-1);
  };
  return { app, id, fire };
}
const pot = (shot) => ({ ...USUAL_LOAD, shot });

describe('the table', () => {
  test.each([
    ['ballista', '75 gp | ¼–32″ | 2d6 | 3d6 | 1/4 | 2–4 | none | 2'],
    ['light-catapult', '150 gp | 15–30″ | 2d10 | 3d4 | 1/4 | 4–6 | 4 / – / 2 / 1 | 4'],
    ['heavy-catapult', '200 gp | 18–36″ | 2d12 | 4d4 | 1/4 | 6–10 | 6 / – / 4 / 2 | 6'],
    ['trebuchet', '500 gp | 24–48″ | 3d10 | 5d4 | 1/4 | 8–12 | 8 / – / 5 / 3 | 8'],
  ])('has every cell of the %s, from the DMG, whatever the market', (id, row) => {
    const stats = statsOf(bookSpec(id, {}, { 'limits.market': 10 }));
    const cells = ['cost', 'range', 'damageSM', 'damageL', 'rate', 'crew', 'siege', 'defensivePoints'].map((key) =>
      stats.find((stat) => stat.key === key),
    );
    expect(
      cells.map((cell) => (cell?.key.startsWith('damage') ? cell.aside : (cell?.text ?? 'none'))).join(' | '),
    ).toBe(row);
    expect(new Set(cells.filter(Boolean).map(({ kind, source }) => `${kind} ${source}`))).toEqual(
      new Set(['published DMG']),
    );
  });

  test('owns up to what the DMG does not print', () => {
    expect(provenanceOf(bookSpec('ballista').pattern, 'wood').kind).toBe('ruling');
    expect(provenanceOf(bookSpec('trebuchet').pattern, 'weightLb').kind).toBe('house');
  });

  test('only the ballista gains from a full crew', () => {
    const rounds = (id, ...crews) => crews.map((men) => reloadRounds(bookSpec(id), men));
    expect(rounds('ballista', 1, 2, 3, 4)).toEqual([8, 4, 3, 2]);
    expect(rounds('light-catapult', 4, 6)).toEqual([4, 4]);
    expect(rounds('heavy-catapult', 6, 10)).toEqual([4, 4]);
    expect(rounds('trebuchet', 3, 7, 8, 12)).toEqual([null, 8, 4, 4]);
  });

  test('only the ballista fires direct, and against AC 10', () => {
    const face = (id, size, rangedIn = false) =>
      faceNeeded(artilleryAttack(bookSpec(id), 0, { movement: 'still', size, rangedIn }));
    expect(IDS.slice(1).map((id) => [face(id, 'wall'), face(id, 'wall', true)])).toEqual(Array(3).fill([11, 7]));
    expect([face('ballista', 'man'), face('saker', 'man')]).toEqual([6, 15]);
  });

  test('a trebuchet reaches from 240 to 480 yards', () => {
    const reached = [239, 240, 480, 481].map((yards) => reach(bookSpec('trebuchet'), yards));
    expect(reached).toEqual(['too-near', 'long', 'long', 'too-far']);
  });
});

describe('an engine', () => {
  test('throws with empty stores, in rain, where powder is inert, and rolls only to hit', async () => {
    const { app, id, fire } = await withEngine('trebuchet', {
      'limits.powder': 'nowhere',
      'tracking.supplies': true,
      'fussy.mischance': true,
      'fussy.dryMisfires': true,
    });
    await app.call('guns.age', { id, years: 60, shots: 500, keeping: 'damp' });
    const load = { ...USUAL_LOAD, charge: 'double', shot: 'hollow', fit: 'oversize', damp: true };
    const entry = await fire({
      target: WALL,
      load,
      rain: true,
      decisions: { [id]: { firing: 'burst' } },
      dice: { [`${id}/attack/0`]: 20 },
    });
    expect(entry.workings[0].dice.map(({ purpose }) => purpose)).toEqual(['attack']);
    expect(entry.workings[0].title).toBe('Trebuchet hits: 3 points (the DM’s call)');
    expect(await app.call('guns.get', { id })).toMatchObject({ service: 'fine', gun: { traits: [] } });
  });

  test('takes a refit, and no other care, flaw or chance of bursting', async () => {
    const { app, id } = await withEngine();
    await app.call('guns.age', { id, years: 20, shots: 0, keeping: 'damp' });
    await app.call('care.order', { kind: 'refit', gunIds: [id] });
    await expect(app.call('care.order', { kind: 'service', gunIds: [id] })).rejects.toThrow('is an engine');
    await expect(app.call('care.proof', { gunIds: [id] })).rejects.toThrow('is an engine');
    await expect(app.call('guns.setTrait', { id, kind: 'airHole', state: 'hidden' })).rejects.toThrow('no flaws');
    await expect(app.call('guns.override', { id, key: 'burst', value: 5 })).rejects.toThrow('no figure for burst');
  });

  test('of the DM’s own keeps nothing of the gun that it was copied from', async () => {
    const app = await testApp();
    const saker = await app.call('patterns.get', { id: 'saker' });
    const pattern = { ...saker, name: 'Onager', family: 'engine' };
    await expect(app.call('patterns.create', { pattern })).rejects.toThrow('drawn as');
    const { id } = await app.call('patterns.create', { pattern: { ...pattern, form: 'catapult' } });
    expect((await app.call('patterns.get', { id })).figures).toMatchObject({
      powderLb: 0,
      shotLb: 0,
      caliberIn: 0,
      wood: 6,
    });
  });

  test.each(IDS)('the %s is never spoken of as a gun', async (patternId) => {
    const { app, id, fire } = await withEngine(patternId);
    const said = [];
    for (let shot = 0; shot < 5; shot++) said.push((await fire()).text);
    for (const stage of ['seen', 'tried', 'known']) {
      await app.call('guns.reveal', { ids: [id], stage });
      const order = { kind: 'cards', subject: { of: 'armory' } };
      said.push((await app.call('print.statBlock', { order, markdown: false })).text.replace(/Thrown fire.*/, ''));
    }
    expect(said[5]).toMatch(/^(Ballista|Catapult|Trebuchet)\n/);
    const spec = bookSpec(patternId);
    const dice = Dice.seeded(1);
    for (const keeping of Array(10).fill(['armory', 'store', 'field', 'damp', 'buried']).flat()) {
      said.push(...historyOf(spec, { days: 20_000, shots: 90, keeping }, null, dice).map(({ text }) => text));
      said.push(...Object.values(namingFor(spec.pattern, new Teller(dice))));
    }
    expect(said.filter((text) => GUN_TALK.test(text))).toEqual([]);
  });
});

describe('thrown fire', () => {
  test('Greek fire burns on, and sets wood alight, where powder is inert', async () => {
    const { id, fire } = await withEngine('heavy-catapult', { 'limits.powder': 'nowhere' });
    const load = pot('greekFire');
    const dice = { [`${id}/damage/0`]: 6, [`${id}/damage/1`]: 5 };
    expect((await fire({ load, dice })).workings[0].title).toContain('11 damage, 2d6 more for 2 rounds');
    const gate = await fire({ load, target: { ...WALL, material: 'wood' } });
    expect(gate.workings[0].title).toContain('2 points, sets it alight');
  });

  test('an incendiary takes powder, and burns once', async () => {
    const { app, id, fire } = await withEngine();
    const load = pot('incendiary');
    expect((await fire({ load })).workings[0].title).toMatch(/hits: \d+ damage \(/);
    await app.call('rules.set', { key: 'limits.powder', value: 'nowhere' });
    expect((await fire({ load })).workings[0].title).toContain('is a dud');
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    await expect(app.call('shots.fire', { gunId: id, load })).rejects.toThrow('no powder');
  });

  test('one order loads each weapon of a battery with what it can take', async () => {
    const app = await testApp();
    const gunIds = [];
    for (const patternId of ['saker', 'ballista', 'trebuchet'])
      gunIds.push(...(await app.call('guns.add', { patternId })).ids);
    const { id } = await app.call('batteries.create', { name: 'Train', gunIds });
    await app.call('batteries.man', { id, load: { ...pot('greekFire'), charge: 'heavy' } });
    const loads = (await app.data()).batteries[0].posts.map(({ load }) => load);
    expect(loads).toEqual([{ ...USUAL_LOAD, charge: 'heavy' }, USUAL_LOAD, pot('greekFire')]);
  });
});

test('a trebuchet’s forecast is its chance to hit, every fourth round', async () => {
  const app = await testApp();
  const guns = [{ patternId: 'trebuchet', crew: 12 }];
  const odds = await app.call('odds.siege', { guns, material: 'hardRock', points: 6, rounds: 5 });
  expect(odds.breachedBy.map((chance) => Number(chance.toFixed(6)))).toEqual([0, 0, 0, 0, 0.35]);
  expect(odds).toMatchObject({ expectedBursts: 0, expectedPowderLb: 0 });
});
