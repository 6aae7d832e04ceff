import { describe, expect, test } from 'vitest';
import { BOOK_PATTERNS } from '../../rules/patterns/catalog';
import { fightWith, many, men, WALL } from './testing';

describe('the other guns', () => {
  test.each(BOOK_PATTERNS)('the $name fires in a fight and does harm', async ({ id, figures, rangeUnit }) => {
    const yards = Math.ceil(figures.leastRange * (rangeUnit === 'in' ? 10 : 1)) || 5;
    const f = await fightWith([id], { target: men({ yards }) });
    await f.call('fights.fire', { gunId: f.guns[0], calls: { [f.guns[0]]: { firing: 'safe', aim: 'hit' } } });
    expect((await f.target()).left).toBeLessThan(500);
  });

  test('a revolver fires three a round with the range modifier, and spends a round refilling', async () => {
    const f = await fightWith(['single-action-revolver'], { target: men() });
    await f.fire({ ...many('attack', 3, 20), ...many('damage', 3, 1) });
    expect((await f.target()).left).toBe(488);
    await f.end();
    expect(await f.row()).toMatchObject({ state: 'Loaded, 3 of 6' });
    expect((await f.row()).timeline.slice(0, 5)).toEqual([true, false, true, true, false]);
    await f.call('fights.task', { gunId: f.guns[0], task: 'refill' });
    await f.end();
    expect((await f.row()).state).toBe('Loaded, 6 of 6');
  });

  test('a Gatling fires ten, and canister adds 4 at short range', async () => {
    const f = await fightWith(['canister-cannon', 'gatling-gun'], { target: men() });
    await f.fire({ attack: 20, ...many('damage', 3, 1) }, { gunId: f.guns[0] });
    expect((await f.target()).left).toBe(493);
    await f.fire();
    expect(f.gun(1).shots).toBe(10);
  });

  test('initiative favors the unarmored gunman, then Boot Hill, then the quicker gun', async () => {
    const f = await fightWith(['caliver', 'buffalo-rifle', 'fast-draw-revolver'], { target: men() });
    const roll = () => f.call('fights.initiative', { dice: { [`${f.id}/our side/0`]: 3, [`${f.id}/the foe/0`]: 3 } });
    await roll();
    expect((await f.line()).secret).toContain(
      'On 3: Fast draw revolver, then Buffalo rifle, then Caliver, then our and',
    );
    await f.call('fights.stand', { batteryId: f.batteryId, unarmored: true });
    await roll();
    expect((await f.line()).secret).toContain('On 4: Fast draw revolver, then Buffalo rifle. On 3: Caliver');
  });

  test.each([
    [false, 4, 20, 476],
    [true, 6, 19, 464],
    [true, 6, 20, 482],
  ])('dynamite, save allowed: %s', async (value, dice, save, left) => {
    const f = await fightWith(['dynamite'], { target: men(), rules: { 'dynamite.allowsSave': value } });
    await f.fire({ attack: 20, ...many('damage', dice, 6), save }, { gunId: f.guns[0] });
    expect(await f.view()).toMatchObject({ targets: [{ left }], rows: [{ state: 'Used up' }] });
  });

  test('a petard cannot miss, and its burst catches the bearer', async () => {
    const f = await fightWith(['petard'], { target: { ...WALL, material: 'wood' } });
    await f.fire({}, { gunId: f.guns[0] });
    expect((await f.target()).left).toBe(188);
    await f.app.call('history.undo');
    await f.fire({ burst: 1, ...many('blast', 5, 6) }, { gunId: f.guns[0] });
    expect(await f.view()).toMatchObject({ targets: [{ left: 200 }], rows: [{ men: 0 }] });
  });

  test('Greek fire burns for three rounds, even where powder is inert', async () => {
    const f = await fightWith(['greek-fire'], { target: men(), rules: { 'limits.powder': 'nowhere' } });
    await f.fire({ attack: 20, ...many('damage', 2, 1) }, { gunId: f.guns[0] });
    const { id } = await f.target();
    for (let round = 0; round < 4; round++)
      await f.call('fights.advance', { dice: { [`${id}/burning/0`]: 6, [`${id}/burning/1`]: 6 } });
    expect(await f.target()).toMatchObject({ left: 500 - 2 - 12 - 12, fires: [] });
  });

  test('Greek fire that is smothered burns no more', async () => {
    const f = await fightWith(['greek-fire'], { target: men() });
    await f.fire({ attack: 20, ...many('damage', 2, 1) }, { gunId: f.guns[0] });
    await f.call('fights.douse', { combatantId: (await f.target()).id });
    await f.end(2);
    expect((await f.target()).left).toBe(498);
  });

  test('a spring gun needs no one, and attacks once as level 0 at short range', async () => {
    const f = await fightWith(['spring-gun'], {
      target: men({ yards: 500 }),
      crew: { men: 0, chiefLevel: 9, experienced: false },
    });
    expect((await f.row()).attack.face).toBe(11);
    await f.fire({}, { gunId: f.guns[0] });
    await f.end(3);
    expect((await f.row()).state).toBe('Sprung');
  });

  test('guns on both sides fire together, even one that the volley destroys', async () => {
    const f = await fightWith(['culverin']);
    const { ids } = await f.app.call('guns.add', { patternId: 'falcon' });
    const foe = await f.app.call('batteries.create', { name: 'Theirs', gunIds: ids, foe: true });
    await f.call('fights.join', { batteryId: foe.id });
    const { combatantId: targetId } = await f.row(1);
    await f.call('fights.order', { gunIds: f.guns, targetId });
    const hit = { firing: 'safe', aim: 'hit' };
    await f.call('fights.fire', { calls: { [f.guns[0]]: hit, [ids[0]]: hit } });
    expect(await f.view()).toMatchObject({
      combatants: [{ left: 7 }, {}, { down: true }],
      rows: [{}, { state: 'Wrecked' }],
    });
  });
});
