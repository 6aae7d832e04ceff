import { statSync } from 'node:fs';
import { against, guns, number } from '../support/figures.js';
import { GUN_ROW, LARGE } from '../support/ground.js';

/** Every gun weathers, so every gun is written. */
export function year(ground) {
  return ground.inArmory(LARGE, async (app) => [
    against(`Let a year pass, ${guns(LARGE)}`, (await app.timedCall('time.pass', { days: 365, overrule: true })).ms),
    against('Undo that year', (await app.timedCall('history.undo')).ms),
  ]);
}

export async function files(ground) {
  const path = await ground.file(LARGE);
  const what = `${guns(LARGE)} (${number(statSync(path).size / 2 ** 20)} MB)`;
  return ground.onEmptyProfile(async (app) => {
    await app.call('campaign.current');
    const imported = await app.timedCall('files.open', { path });
    await app.shows(GUN_ROW);
    await app.order('answerSave', ground.path('exported.linstock'));
    const exported = await app.timedCall('files.export');
    return [against(`Import ${what}`, imported.ms), against(`Export ${what}`, exported.ms)];
  });
}
