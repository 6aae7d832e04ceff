import { describe, expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { memoryStore } from '../../store/memory';
import { testApp } from '../../testing';
import { fightIn, fightWith, many } from './testing';

const ODO = {
  name: 'Odo',
  skill: 'journeyman',
  temper: 'steady',
  demand: 'usual',
  manner: '',
  scheme: '',
  standardCalibers: false,
};

/** Our train before the foe's Karsk, whose west tower has the `defenders`. Its walls have 40 points. */
async function siege({ train = ['culverin', 'culverin'], defenders = [], rules = {}, start = {}, ...options } = {}) {
  const app = await testApp(options);
  for (const [key, value] of Object.entries(rules)) await app.call('rules.set', { key, value });
  const { id: karsk } = await app.call('strongholds.create', { name: 'Karsk', foe: true });
  const record = () => app.call('strongholds.get', { id: karsk });
  const { parts } = await record();
  const [guns, theirs] = [[], []];
  for (const patternId of train) guns.push(...(await app.call('guns.add', { patternId })).ids);
  for (const patternId of defenders) {
    const mount = { id: karsk, partId: parts[0].id, add: { patternId, count: 1 } };
    theirs.push(...(await app.call('strongholds.mount', mount)).ids);
  }
  const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds: guns });
  await app.call('batteries.man', { id: batteryId, men: 'most', experienced: true });
  const fight = await fightIn(app, { platformIds: [karsk], batteryIds: [batteryId], ...start });
  const sure = (purpose, face, ids = guns) => Object.assign({}, ...ids.map((id) => many(`${id}/${purpose}`, 40, face)));
  /** Every shot of ours goes off and hits, and every one of theirs misses. */
  const dice = { ...sure('burst', 100, [...guns, ...theirs]), ...sure('attack', 20), ...sure('attack', 1, theirs) };
  const bombard = (input = {}) => fight.call('fights.bombard', { dice, ...input });
  const harm = async (name, points) => fight.call('fights.harm', { combatantId: (await fight.who(name)).id, points });
  const gun = (id) => app.library.campaign.guns.get(id);
  return { ...fight, karsk, parts, record, guns, theirs, batteryId, dice, bombard, harm, gun };
}

describe('a stronghold in a fight', () => {
  test('comes with its parts and guns, and every gun has a target', async () => {
    const f = await siege({ defenders: ['saker'] });
    const { name, platforms, rows, combatants } = await f.view();
    expect(name).toBe('Siege of Karsk');
    const parts = platforms[0].combatantIds.map((id) => combatants.find((one) => one.id === id));
    expect(parts.map((one) => `${one.name} ${one.left} at ${one.at}`)).toEqual([
      'West tower 40 at 300',
      'West wall 40 at 300',
      'Gatehouse 120 at 300',
      'East wall 40 at 300',
      'Keep 50 at 300',
    ]);
    expect(rows.map(({ targetId }) => targetId)).toEqual([parts[1].id, parts[1].id, rows[0].combatantId]);
    expect(combatants.at(-1).on).toEqual({ combatantId: parts[0].id, side: null });
  });

  test('loses its points on its record, which follows its thickness and outlasts the fight and a restart', async () => {
    const store = memoryStore();
    const f = await siege({ store });
    await f.app.call('strongholds.editPart', { id: f.karsk, partId: f.parts[1].id, thicknessFt: 20, heightFt: 30 });
    await f.fire(f.guns, 'hit');
    const { left } = await f.who('West wall');
    expect(left).toBe(120 - 2 * 4);
    expect((await f.line()).text).toContain('the west wall');
    await f.call('fights.end');
    await f.app.call('strongholds.harm', { id: f.karsk, partId: f.parts[1].id, points: 4 });
    const again = await testApp({ store });
    expect((await again.call('strongholds.get', { id: f.karsk })).parts[1].left).toBe(left - 4);
    await again.call('strongholds.remove', { id: f.karsk });
    const { combatants } = await again.call('fights.get', { id: f.id });
    expect(combatants.find(({ name }) => name === 'West wall').left).toBe(left);
  });

  test('has the guns of a fallen part silenced until they are moved', async () => {
    const f = await siege({ defenders: ['saker'] });
    await f.harm('West tower', 40);
    expect(await f.row(f.theirs[0])).toMatchObject({ state: 'Silenced', standing: 'out' });
    await expect(f.fire(f.theirs, 'miss')).rejects.toThrow('silenced');
    await f.app.call('strongholds.mount', { id: f.karsk, partId: f.parts[4].id, gunIds: f.theirs });
    expect((await f.row(f.theirs[0])).state).toBe('Loaded');
    expect(f.gun(f.theirs[0]).wrecked).toBe(false);
  });

  test('takes edits onto its record, gains parts and guns, and cannot be pulled from under the fight', async () => {
    const f = await siege();
    const combatantIds = [(await f.who('Keep')).id];
    await f.call('fights.edit', { combatantIds, name: 'Donjon', points: 50, left: 44 });
    expect((await f.record()).parts[4]).toMatchObject({ name: 'Donjon', points: { value: 50 }, left: 44 });
    const { partId } = await f.app.call('strongholds.addPart', { id: f.karsk, kind: 'palisade' });
    const { ids } = await f.app.call('strongholds.mount', {
      id: f.karsk,
      partId,
      add: { patternId: 'saker', count: 1 },
    });
    expect(await f.row(ids[0])).toMatchObject({ state: 'Loaded', range: 300 });
    for (const call of ['strongholds.remove', 'strongholds.removePart', 'strongholds.edit']) {
      await expect(f.app.call(call, { id: f.karsk, partId, foe: false })).rejects.toThrow('End that fight first');
    }
    await expect(f.app.call('fights.start', { platformIds: [f.karsk] })).rejects.toThrow('End that fight first');
    await f.call('fights.dismiss', { combatantIds });
    expect((await f.view()).combatants).toHaveLength(2);
    expect([...faultsIn(await f.app.data())]).toEqual([]);
  });

  test('is not battered by a ballista, which goes from one crew to the next', async () => {
    const f = await siege({ train: ['ballista'], defenders: ['falcon', 'falcon'] });
    await f.call('fights.end');
    const again = await fightIn(f.app, { platformIds: [f.karsk], batteryIds: [f.batteryId], partId: f.parts[3].id });
    const [first, second] = await Promise.all(f.theirs.map(async (id) => (await again.row(id)).combatantId));
    expect((await again.row(f.guns[0])).targetId).toBe(first);
    await again.call('fights.harm', { combatantId: first, points: 99, crew: true });
    await again.call('fights.harm', { combatantId: first, points: 99, crew: true });
    expect((await again.row(f.guns[0])).targetId).toBe(second);
  });

  test('gives its crews half cover from small arms, until their part falls', async () => {
    const f = await siege({ train: ['caliver'], defenders: ['saker'], start: { yards: 30 } });
    await f.call('fights.order', { gunIds: f.guns, targetId: (await f.row(f.theirs[0])).combatantId });
    const face = async () => (await f.row(f.guns[0])).attack.face;
    const covered = await face();
    await f.harm('West tower', 40);
    expect(covered - (await face())).toBe(4);
  });

  test('yields as a whole', async () => {
    const f = await siege({ defenders: ['saker'], rules: { 'fussy.morale': true } });
    const { id } = await f.who('West wall');
    await f.call('fights.surrender', { targetId: id, dice: { [`${id}/morale/0`]: 51 } });
    expect((await f.row(f.theirs[0])).standing).toBe('out');
    await f.call('fights.edit', { combatantIds: [id], shaken: null });
    expect((await f.row(f.theirs[0])).state).toBe('Loaded');
  });

  test('is stormed at a breach, which its garrison and hail shot hold until night', async () => {
    const f = await siege({ defenders: ['saker'] });
    const storm = { breachId: (await f.who('West wall')).id, line: '30 soldiers, hp 1' };
    await expect(f.call('fights.storm', storm)).rejects.toMatchObject({ code: 'needs-overrule' });
    await f.harm('West wall', 40);
    const { combatantIds } = await f.call('fights.storm', storm);
    expect((await f.line()).secret).toBe('100 defenders turn out. 1 gun loads hail shot.');
    expect(await f.row(f.theirs[0])).toMatchObject({ targetId: combatantIds[0], range: 100, load: { shot: 'scrap' } });
    expect((await f.row(f.guns[0])).targetId).toBe(storm.breachId);
    await f.fire(f.theirs, 'hit');
    // A saker's ball is 6 lb.
    expect(await f.who('Soldiers')).toMatchObject({ standing: 27, closeOrder: true, foe: false });
    await f.harm('Defenders', 9);
    expect((await f.record()).garrison).toBe(99);
    await expect(f.call('fights.callOut', { strongholdId: f.karsk })).rejects.toThrow('0 men left');
    await f.app.call('time.pass', { days: 1 });
    expect((await f.row(f.theirs[0])).load.shot).toBeNull();
  });
});

describe('a day’s bombardment', () => {
  test('is ten shots a gun, a night’s shoring, one day of the calendar and one undo', async () => {
    const f = await siege({ train: ['demi-culverin'], defenders: ['falcon'] });
    const before = await f.app.data();
    expect((await f.bombard()).stopped).toBeNull();
    expect([...f.guns, ...f.theirs].map((id) => f.gun(id).shots)).toEqual([10, 10]);
    // 30 points are lost, and 100 workers give back 10.
    expect((await f.record()).parts[1].left).toBe(20);
    expect((await f.record()).repairs).toBe('Whole in 7 days, counted from the end of the fight.');
    expect(await f.app.call('fights.list')).toMatchObject([{ today: 2 }]);
    const { today, round, lines, rows } = await f.view();
    expect({ today, round, day: f.app.library.campaign.header.day }).toEqual({ today: 2, round: 1, day: 2 });
    expect(rows.map(({ state }) => state)).toEqual(['Loaded', 'Loaded']);
    expect(lines).toMatchObject([
      { when: 'Day 1', secret: expect.stringContaining('Our side: 10 shots and 10 hits') },
      { when: 'Night 1', text: 'All night, hammers ring on the west wall.' },
    ]);
    expect((await f.app.data()).log.length - before.log.length).toBe(3);
    expect((await f.app.call('history.undo')).label).toBe('Bombard on day 1');
    expect({ ...(await f.app.data()), counters: null }).toEqual({ ...before, counters: null });
  });

  test('stops at a breach, which is not shored up, and goes on from there', async () => {
    const f = await siege();
    // Eight points a volley, one in every 60 rounds.
    expect(await f.bombard()).toEqual({ stopped: 'Stopped in round 241: West wall is breached.', night: null });
    expect(f.app.library.campaign.header.day).toBe(1);
    await f.call('fights.order', { gunIds: f.guns, targetId: (await f.who('Gatehouse')).id });
    await f.bombard();
    expect(f.gun(f.guns[0]).shots).toBe(10);
    expect((await f.record()).parts.map(({ left }) => left)).toEqual([40, 0, 120 - 40 + 10, 40, 50]);
  });

  test('says on which side guns burst', async () => {
    const f = await siege({ defenders: ['saker', 'saker'] });
    const bursts = [f.guns[0], ...f.theirs].map((id) => [`${id}/burst/0`, 1]);
    const hit = f.theirs.map((id) => [`${id}/attack/0`, 20]);
    await f.bombard({ stopAtBurst: true, dice: { ...f.dice, ...Object.fromEntries([...bursts, ...hit]) } });
    expect((await f.line()).text).toMatch(/On your side, .*the culverin.*On the enemy’s side, two /);
  });

  test('stops at a burst only if asked', async () => {
    const f = await siege({ train: ['saker', 'saker'] });
    const dice = { ...f.dice, [`${f.guns[0]}/burst/1`]: 1 };
    expect((await f.bombard({ dice, stopAtBurst: true })).stopped).toBe('Stopped in round 61: a gun burst.');
    await f.app.call('history.undo');
    expect((await f.bombard({ dice })).stopped).toBeNull();
    expect(f.guns.map((id) => f.gun(id).shots)).toEqual([2, 10]);
  });

  test('keeps to the DM’s number, a bombard’s four and the magazine, and wastes no shot', async () => {
    const f = await siege({ train: ['bombard', 'falcon', 'ballista'], start: { yards: 250 } });
    await f.call('fights.order', { gunIds: f.guns, targetId: (await f.who('Gatehouse')).id });
    await f.bombard({ shots: 6 });
    expect(f.guns.map((id) => f.gun(id).shots)).toEqual([4, 6, 0]);
    await f.app.call('rules.set', { key: 'tracking.supplies', value: true });
    await expect(f.bombard()).rejects.toThrow('None of these guns can harm');
  });

  test('pays wages, and a hired gunsmith services at night what has fallen due', async () => {
    const f = await siege({ train: ['falcon'], defenders: ['falcon'], rules: { 'tracking.gold': true } });
    await f.app.call('smiths.hire', ODO);
    await expect(f.bombard({ shots: 30 })).rejects.toMatchObject({ code: 'needs-overrule' });
    const { treasuryCp } = f.app.library.campaign.stores;
    const { night } = await f.bombard({ shots: 30, overrule: true });
    expect(night.cp).toBeGreaterThan(0);
    expect(f.app.library.campaign.stores.treasuryCp).toBe(treasuryCp - night.cp);
    for (const id of [...f.guns, ...f.theirs]) expect(f.gun(id)).toMatchObject({ shots: 30, shotsSinceService: 0 });
  });

  test('teaches a green crew, night by night', async () => {
    const f = await siege({ train: ['falcon'], rules: { 'crew.safeShots': 15 } });
    await f.app.call('batteries.man', { id: f.batteryId, experienced: false });
    const experienced = () => f.bombard().then(async () => (await f.row(f.guns[0])).experienced);
    expect([await experienced(), await experienced()]).toEqual([false, true]);
  });

  test.each([1, 2, 3, 4])('gives what firing its rounds one by one gives, with the dice of seed %i', async (seed) => {
    const rules = { 'siege.light': 90, 'siege.shots': 6, 'fussy.dryMisfires': true, 'smoke.gathers': true };
    const setting = {
      seed,
      rules,
      train: ['culverin', 'saker', 'trebuchet', 'cannon'],
      defenders: ['saker', 'falcon'],
    };
    const [atOnce, byHand] = [await siege(setting), await siege(setting)];
    for (const f of [atOnce, byHand]) {
      await f.app.call('strongholds.editPart', { id: f.karsk, partId: f.parts[1].id, points: 500 });
      await f.call('fights.set', { rain: true });
      await f.app.call('time.pass', { days: 1 });
    }
    expect((await atOnce.call('fights.bombard')).stopped).toBeNull();

    for (let round = 1; round <= 90; round++) {
      const due = (await byHand.view()).rows.filter(({ gunId, firesNext }) => {
        const { shots } = byHand.gun(gunId);
        return firesNext && shots < 6 && round >= 1 + shots * 15;
      });
      if (due.length > 0) await byHand.call('fights.fire', { combatantIds: due.map((row) => row.combatantId) });
      await byHand.end();
    }
    await byHand.app.call('time.pass', { days: 1 });

    const outcome = async ({ app }) => {
      const { log, counters, fights, ...rest } = await app.data();
      return { ...rest, header: rest.header.day, dice: counters.dice, fight: { ...fights[0], lines: null } };
    };
    expect((await atOnce.record()).parts[1].left).toBeLessThan(500);
    expect(await outcome(atOnce)).toEqual(await outcome(byHand));
  });
});

describe('the calendar', () => {
  test('leaves no gun of an open fight loading, and rebuilds nothing under siege', async () => {
    const f = await siege();
    await f.fire(f.guns, 'hit');
    await f.end();
    expect((await f.row(f.guns[0])).state).toMatch(/^Loading/);
    await f.app.call('time.pass', { days: 7 });
    expect(await f.view()).toMatchObject({ today: 8, round: 1, rows: [{ state: 'Loaded' }, { state: 'Loaded' }] });
    expect((await f.record()).parts[1].left).toBe(40 - 8 + 4);
  });

  test('does not load a gun that has no men', async () => {
    const f = await siege({ train: ['culverin'] });
    await f.fire(f.guns, 'miss');
    await f.app.call('batteries.man', { id: f.batteryId, men: 0 });
    await f.app.call('time.pass', { days: 1 });
    await f.app.call('batteries.man', { id: f.batteryId, men: 'most' });
    expect((await f.row(f.guns[0])).state).toMatch(/^Loading/);
  });

  test('follows a fight whose rounds run past a whole day', async () => {
    const f = await fightWith(['bombard']);
    for (let shot = 0; shot < 4; shot++) await f.fire().then(() => f.call('fights.advance', { to: 'ready' }));
    expect(await f.view()).toMatchObject({ round: 1441, today: 2 });
    expect(f.app.library.campaign.header.day).toBe(2);
    await f.app.call('time.pass', { days: 1 });
    expect(await f.view()).toMatchObject({ round: 1, today: 3 });
  });
});
