import { describe, expect, test } from 'vitest';
import { fightWith, lastDice, men, WALL } from './testing';

describe('the fussy rules', () => {
  test('emplacing, bearing and following', async () => {
    const f = await fightWith(['saker'], { rules: { 'fussy.emplacing': true }, start: { unemplaced: true } });
    expect((await f.row()).state).toBe('Emplacing: 20 rounds');
    await f.call('fights.advance', { to: 'ready' });
    await f.fire();
    const { targetId } = await f.call('fights.addTarget', men({ yards: 200, movement: 'slow' }));
    await f.call('fights.order', { gunIds: f.guns, targetId });
    expect((await f.row()).state).toBe('Bearing: 10 rounds');
    await f.end(10);
    await expect(f.fire({}, { gunId: f.guns[0] })).rejects.toThrow('too heavy to follow');
    await f.fire({}, { gunId: f.guns[0], overrule: true });
    expect(f.gun().shots).toBe(2);
  });

  test.each([
    [5, '6 lb', 198],
    [10, '18 lb', 195],
    [11, '12 lb', 196],
  ])('a green crew that rolls %i for mischance burns %s', async (mischance, text, left) => {
    const f = await fightWith(['culverin'], { rules: { 'fussy.mischance': true }, crew: { experienced: false } });
    await f.fire({ mischance, attack: 20 });
    expect(await f.view()).toMatchObject({
      report: expect.arrayContaining([{ label: 'Powder', text }]),
      targets: [{ left }],
    });
  });

  test('fouling builds until the gun is cleaned', async () => {
    const f = await fightWith(['flintlock-musket'], { target: men(), rules: { 'fussy.fouling': true } });
    for (let shot = 0; shot < 4; shot++) await f.fire().then(() => f.end());
    expect(await f.row()).toMatchObject({ attack: { face: 12 }, misfire: { value: 2 } });
    await f.call('fights.task', { gunId: f.guns[0], task: 'clean' });
    expect(await f.row()).toMatchObject({ attack: { face: 11 }, state: 'Cleaning: 10 rounds' });
  });

  test('morale is checked at the first gunfire only, and a garrison yields only to guns that can breach', async () => {
    const f = await fightWith(['falcon'], { rules: { 'fussy.morale': true } });
    const add = async (facts) => (await f.call('fights.addTarget', facts)).targetId;
    const [horses, levy, bank] = [
      await add(men({ nerve: 'horses' })),
      await add(men({ nerve: 'newToGuns' })),
      await add({ ...WALL, material: 'earth' }),
    ];
    await f.call('fights.fire', {
      dice: { [`${f.guns[0]}/burst/0`]: 99, [`${horses}/bolting/0`]: 50, [`${levy}/morale/0`]: 40 },
    });
    expect((await f.view()).combatants.slice(1).map(({ shaken }) => shaken)).toEqual([null, 'fled', null, null]);
    await f.end().then(() => f.fire());
    expect((await lastDice(f.app)).map(({ purpose }) => purpose)).not.toContain('morale');
    await expect(f.call('fights.surrender', { targetId: bank })).rejects.toMatchObject({ code: 'needs-overrule' });
    const { id: targetId } = await f.target();
    await f.call('fights.surrender', { targetId, dice: { [`${targetId}/morale/0`]: 51 } });
    expect((await f.target()).shaken).toBe('yielded');
  });

  test.each([
    ['horses', 'bolting', 51, null],
    ['trainedHorses', 'bolting', 10, 'fled'],
    ['trainedHorses', 'bolting', 11, null],
    ['newToGuns', 'morale', 41, 'fled'],
  ])('%s, rolling for %s, on %i: %s', async (nerve, purpose, face, shaken) => {
    const f = await fightWith(['dragon'], { target: men({ nerve }), rules: { 'fussy.morale': true } });
    await f.call('fights.fire', { dice: { [`${(await f.target()).id}/${purpose}/0`]: face } });
    expect((await f.target()).shaken).toBe(shaken);
  });

  test('a garrison is not summoned until the guns are emplaced, and then holds out on 50', async () => {
    const rules = { 'fussy.morale': true, 'fussy.emplacing': true };
    const f = await fightWith(['saker'], { rules, start: { unemplaced: true } });
    const { id: targetId } = await f.target();
    const summon = () => f.call('fights.surrender', { targetId, dice: { [`${targetId}/morale/0`]: 50 } });
    await expect(summon()).rejects.toMatchObject({ code: 'needs-overrule' });
    await f.call('fights.advance', { to: 'ready' });
    await summon();
    expect((await f.line()).secret).toBe('The garrison holds out.');
  });

  test('smoke thickens for two rounds and clears in one', async () => {
    const f = await fightWith(['flintlock-musket'], { target: men(), rules: { 'smoke.gathers': true } });
    const faces = [];
    for (const fires of [true, true, true, false, true]) {
      faces.push((await f.row()).attack.face);
      if (fires) await f.fire();
      await f.end();
    }
    expect(faces).toEqual([11, 13, 16, 16, 11]);
  });
});

describe('the DM’s limits', () => {
  test('inert powder makes duds until the DM lets it burn', async () => {
    const f = await fightWith(['saker'], { rules: { 'limits.powder': 'places' }, start: { place: 'Waterdeep' } });
    expect((await f.view()).inert).toBe('Powder is inert in Waterdeep.');
    await f.fire();
    expect(f.gun().shots).toBe(0);
    await f.call('fights.set', { powderAllowed: true });
    await f.end().then(() => f.fire());
    expect(f.gun().shots).toBe(1);
  });
});
