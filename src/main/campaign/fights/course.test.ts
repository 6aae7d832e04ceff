import { expect, test } from 'vitest';
import { testApp } from '../../testing';
import { fightWith, lastDice } from './testing';

test('a battery holds 200 guns and no more', async () => {
  const app = await testApp();
  const [extra, ...gunIds] = (await app.call('guns.add', { patternId: 'caliver', count: 201 })).ids;
  const { id } = await app.call('batteries.create', { name: 'The file', gunIds });
  await expect(app.call('batteries.addGuns', { id, gunIds: [extra] })).rejects.toThrow('200 guns');
});

test('the end of a fight makes crews experienced, names guns due, and leaves a record in two versions', async () => {
  const f = await fightWith(['falcon'], { crew: { experienced: false }, start: { name: '# <b>Siege</b>' } });
  for (let shot = 0; shot < 20; shot++) await f.fire().then(() => f.end());
  expect((await f.row()).experienced).toBe(false);
  await expect(f.app.call('batteries.remove', { id: f.batteryId })).rejects.toThrow('End that fight');
  await f.call('fights.end');
  const dm = await f.call('fights.markdown', { audience: 'dm' });
  expect(dm).toContain('# \\# \\<b\\>Siege');
  expect(dm).toContain('- **Due for service:** Falcon\n- **Crews newly experienced:** Falcon');
  expect(dm).toContain('burst d100: 100');
  expect(await f.call('fights.markdown')).not.toMatch(/d100|of 200/);
  expect((await f.app.call('batteries.get', { id: f.batteryId })).posts[0].experienced).toBe(true);
  await expect(f.fire()).rejects.toThrow('is over');
});

test.each([
  [9, 5, 30],
  [100, 15, 50],
  [1000, 30, 230],
])('an accident with %i lb does %id6 within %i ft', async (pounds, dice, radiusFt) => {
  const app = await testApp();
  expect(await app.call('powder.hazard', { pounds })).toMatchObject({ dice: { value: dice }, radiusFt });
  const { secret } = await app.call('powder.accident', { pounds, dice: { 'powder/accident/0': 5 } });
  expect(secret).toContain(`within ${radiusFt} ft`);
  expect(await lastDice(app)).toHaveLength(dice + 1);
});

test('player characters gain no experience with artillery where gunnery is a guarded trade', async () => {
  const f = await fightWith(['falcon'], {
    rules: { 'fussy.playerGunners': true },
    crew: { experienced: false, playerCharacters: true },
  });
  for (let shot = 0; shot < 10; shot++) await f.fire().then(() => f.end());
  await f.call('fights.end');
  expect(f.gun().shots).toBe(10);
  expect(await f.call('fights.markdown', { audience: 'dm' })).toContain('- **Crews newly experienced:** None');
  expect((await f.app.call('batteries.get', { id: f.batteryId })).posts[0].experienced).toBe(false);
});

test('a battery’s pay is marked as a house rule only when its own men’s wage has been changed', async () => {
  const kindOfPay = async (patternId) => {
    const f = await fightWith([patternId], { rules: { 'tracking.gold': true, 'pay.manAtArms': 3 } });
    return (await f.app.call('batteries.get', { id: f.batteryId })).stats.find(({ label }) => label === 'Pay a month')
      .kind;
  };
  expect(await kindOfPay('caliver')).toBe('house');
  expect(await kindOfPay('saker')).toBe('published');
});

test('where powder works nowhere, an accident outside a fight needs the DM’s leave', async () => {
  const app = await testApp();
  await app.call('rules.set', { key: 'limits.powder', value: 'nowhere' });
  const accident = { pounds: 10, chance: 100 };
  await expect(app.call('powder.accident', accident)).rejects.toMatchObject({ code: 'needs-overrule' });
  expect(await app.call('powder.accident', { ...accident, overrule: true })).toMatchObject({ grave: true });
});

test('each kind of target keeps only its own fields, whatever it is given', async () => {
  const said = { name: 'It', yards: 50, points: 9, armorClass: 3, morale: 20, count: 4, material: 'wood' };
  const f = await fightWith(['saker'], { target: said });
  for (const kind of ['creature', 'gun']) await f.call('fights.addTarget', { ...said, kind });
  const [, wall, orcs, gun] = f.app.library.campaign.fights.get(f.id).combatants;
  expect(orcs).toMatchObject({ armorClass: 3, morale: 20, members: { length: 4 } });
  expect(orcs).not.toHaveProperty('material');
  for (const battered of [wall, gun]) {
    expect(battered.material).toBe('wood');
    for (const key of ['armorClass', 'morale', 'members']) expect(battered).not.toHaveProperty(key);
  }
});

test('a breach stays one until the DM gives the wall points again', async () => {
  const f = await fightWith(['saker']);
  const edit = async (change) => f.call('fights.edit', { combatantIds: [(await f.target()).id], ...change });
  await edit({ left: 0 });
  await edit({ points: 300 });
  expect(await f.target()).toMatchObject({ down: true, left: 0 });
  await edit({ points: 300, left: 40 });
  expect(await f.target()).toMatchObject({ down: false, left: 40 });
});
