import { describe, expect, test } from 'vitest';
import { testApp } from '../../testing';
import { fightWith, many, men, WALL } from './testing';

describe('loading', () => {
  test.each([
    ['culverin', 4, 4],
    ['culverin', 9, 2],
    ['culverin', 2, 8],
    ['culverin', 1, null],
    ['ribald', 2, 12],
    ['ribald', 3, 8],
    ['bombard', 15, 120],
    ['arquebus', 2, 2],
  ])('odds.reload: a %s with %i men takes %s', async (patternId, crew, rounds) => {
    expect(await (await testApp()).call('odds.reload', { patternId, crew })).toEqual({ rounds });
  });

  test('slows, stops and resumes as men fall and are moved across', async () => {
    const f = await fightWith(['culverin', 'cannon'], { crew: { men: 'least' } });
    await f.fire();
    await f.end(2);
    await f.app.call('batteries.man', { id: f.batteryId, gunIds: [f.guns[0]], moreMen: -1 });
    expect((await f.row()).state).toBe('Loading: 4 rounds');
    await f.app.call('batteries.man', { id: f.batteryId, gunIds: [f.guns[0]], men: 1 });
    await f.end(5);
    expect((await f.row()).state).toBe('Too few men to load');
    await f.app.call('batteries.moveMen', { fromGunId: f.guns[1], toGunId: f.guns[0], men: 3 });
    expect((await f.row()).state).toBe('Loading: 2 rounds');
  });

  test.each([
    ['2/3', [1, 2, 2, 3, 4, 4]],
    ['3/2', [2, 3, 5, 6, 8, 9]],
  ])('an arquebus at %s keeps its fractions', async (rate, shots) => {
    const f = await fightWith(['arquebus'], { target: men(), rules: { 'reload.arquebusLoader': rate } });
    const counts = [];
    for (let round = 0; round < 6; round++) {
      if ((await f.row()).standing === 'ready') await f.fire(many('burst', 2, 100));
      counts.push(f.gun().shots);
      await f.end();
    }
    expect(counts).toEqual(shots);
  });

  test('no crew grows past what a campaign file can hold', async () => {
    const f = await fightWith(['culverin', 'saker'], { crew: { men: 100 } });
    await expect(f.app.call('batteries.man', { id: f.batteryId, moreMen: 1 })).rejects.toThrow('at most 100 men');
    const move = { fromGunId: f.guns[0], toGunId: f.guns[1], men: 1 };
    await expect(f.app.call('batteries.moveMen', move)).rejects.toThrow('at most 100 men');
  });

  test('a gun that is sold in mid-fight says so, and the rest fire on', async () => {
    const f = await fightWith(['culverin', 'saker']);
    await f.app.call('guns.sell', { ids: [f.guns[0]], gp: 1 });
    expect((await f.row()).state).toBe('Sold');
    expect(await f.fire()).toEqual({ gunIds: [f.guns[1]] });
  });

  test('a bombard fires four times a day', async () => {
    const f = await fightWith(['bombard']);
    const rounds = [];
    for (let shot = 0; shot < 5; shot++) {
      await f.fire();
      rounds.push((await f.view()).round);
      await f.call('fights.advance', { to: 'ready' });
    }
    expect(rounds).toEqual([1, 121, 241, 361, 1441]);
  });

  test('a misfire keeps the charge, is no shot, and costs a round; the lowest fifth flash', async () => {
    const f = await fightWith(['caliver'], { target: men() });
    await f.call('fights.set', { rain: true });
    await f.fire({ misfire: 12, flash: 2 });
    expect((await f.line()).secret).toContain('2 damage to the gunner');
    expect(f.gun().shots).toBe(0);
    await f.end();
    expect((await f.row()).state).toBe('Clearing: 1 round');
    await f.end();
    await f.fire({ misfire: 13 });
    expect((await f.line()).secret).toBe('Caliver misfires.');
  });

  test('surprise finds a matchlock unready and a flintlock ready, and a lit match surprises no one', async () => {
    const f = await fightWith(['caliver', 'flintlock-pistol'], { target: men(), start: { surprised: 'ours' } });
    expect((await f.view()).rows.map(({ state }) => state)).toEqual(['Loading: 1 round', 'Loaded']);
    await expect(fightWith(['caliver'], { start: { surprised: 'foe' } })).rejects.toMatchObject({
      code: 'needs-overrule',
    });
    await fightWith(['dragon'], { start: { surprised: 'foe' } });
  });
});

describe('fire until breached', () => {
  const sure = { 'burst.base': 0, 'burst.smallArms': 'none' };

  test('stops at a burst, and is one step', async () => {
    const f = await fightWith(['saker']);
    const dice = Object.fromEntries([99, 99, 1].map((face, index) => [`${f.guns[0]}/burst/${index}`, face]));
    expect((await f.call('fights.fireUntilBreached', { dice })).stopped).toBe('Stopped in round 5: a gun burst.');
    await f.app.call('history.undo');
    expect((await f.view()).round).toBe(1);
  });

  test('any of its volleys can be overruled, and later dice keep their places', async () => {
    const f = await fightWith(['saker']);
    const [gunId] = f.guns;
    const bursts = [99, 99, 1, 99, 1].map((face, index) => [`${gunId}/burst/${index}`, face]);
    const attacks = [20, 1, 20, 1].map((face, index) => [`${gunId}/attack/${index}`, face]);
    await f.call('fights.fireUntilBreached', { dice: Object.fromEntries([...bursts, ...attacks]) });
    await f.app.call('shots.overrule', { gunId, entryId: (await f.line()).entryId, decision: { firing: 'safe' } });
    expect(await f.view()).toMatchObject({ round: 9, targets: [{ left: 196 }], rows: [{ state: 'Wrecked' }] });
    const { entryId } = (await f.view()).lines[1];
    await f.app.call('shots.overrule', { gunId, entryId, decision: { firing: 'safe', aim: 'hit' } });
    expect(await f.view()).toMatchObject({ round: 9, targets: [{ left: 194 }] });
  });

  test('stops at the breach or an empty magazine, and refuses a hopeless siege', async () => {
    const f = await fightWith(['culverin'], { target: { ...WALL, points: 8 }, rules: sure });
    expect((await f.call('fights.fireUntilBreached')).stopped).toContain('the curtain wall went down');
    const dry = await fightWith(['culverin'], { rules: { ...sure, 'tracking.supplies': true } });
    await expect(dry.fire()).rejects.toThrow('no powder');
    await dry.app.call('stores.stock', { shots: 3, batteryId: dry.batteryId });
    expect((await dry.app.call('batteries.get', { id: dry.batteryId })).stats.at(-1).text).toBe('3 shots');
    expect((await dry.call('fights.fireUntilBreached')).stopped).toBe(
      'Stopped in round 5: the magazine is empty for Culverin.',
    );
    const hopeless = await fightWith(['falcon'], { target: { ...WALL, material: 'earth' } });
    await expect(hopeless.call('fights.fireUntilBreached')).rejects.toThrow('can harm');
  });
});
