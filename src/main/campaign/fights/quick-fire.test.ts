import { describe, expect, test } from 'vitest';
import { testApp } from '../../testing';
import { fightWith } from './testing';

describe('quick fire', () => {
  const thief = { characterClass: 'thief', level: 5, experienced: false };

  test('aims by class, level, skill, range and cover', async () => {
    const app = await testApp();
    const [gunId] = (await app.call('guns.add', { patternId: 'flintlock-pistol' })).ids;
    const input = { gunId, firer: thief, target: { armorClass: 8, cover: 'quarter', range: 'medium' } };
    expect((await app.call('shots.preview', input)).attack.face).toBe(19 - 8 + 2 + 3 + 2);
    const told = await app.call('shots.fire', {
      ...input,
      dice: { [`${gunId}/attack/0`]: 18, [`${gunId}/damage/0`]: 5 },
    });
    expect(told.secret).toBe('Flintlock pistol hits: 5 damage.');
    await expect(app.call('shots.fire', { gunId, target: { range: 51 } })).rejects.toMatchObject({
      code: 'needs-overrule',
    });
  });

  test('knows that it is raining on the fight', async () => {
    const f = await fightWith(['saker']);
    const [gunId] = (await f.app.call('guns.add', { patternId: 'caliver' })).ids;
    await f.call('fights.set', { rain: true });
    expect(await f.app.call('shots.preview', { gunId })).toMatchObject({ raining: true });
    await f.call('fights.end');
    expect(await f.app.call('shots.preview', { gunId })).toMatchObject({ raining: false });
  });

  test('clubs for a d3, or a d4 from horseback, and is no shot', async () => {
    const app = await testApp();
    const [gunId] = (await app.call('guns.add', { patternId: 'dragon' })).ids;
    const blow = { gunId, dice: { [`${gunId}/attack/0`]: 11, [`${gunId}/damage/0`]: 4 } };
    await expect(app.call('shots.club', blow)).rejects.toThrow('A d3 cannot show 4');
    expect((await app.call('shots.club', { ...blow, mounted: true })).secret).toContain('4 damage');
    expect(app.library.campaign.guns.get(gunId).shots).toBe(0);
  });
});
