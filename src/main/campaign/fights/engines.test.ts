import { expect, test } from 'vitest';
import { fightWith } from './testing';

test('engines’ volleys have no smoke or flame', async () => {
  const fight = await fightWith(['trebuchet', 'heavy-catapult'], { rules: { 'smoke.gathers': true } });
  for (let volley = 0; volley < 6; volley++) {
    await fight.fire();
    expect((await fight.line()).text).toMatch(/two engines/i);
    expect((await fight.line()).text).not.toMatch(/smoke|flame|gun/i);
    await fight.end(4);
  }
  expect((await fight.app.data()).fights[0].positions[0].smoke.run).toBe(0);
});
