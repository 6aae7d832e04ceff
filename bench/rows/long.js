import { statSync } from 'node:fs';
import { against, guns, number, time } from '../support/figures.js';
import { GUN_ROW, LARGE } from '../support/ground.js';

const MANY = 5000;

/** One run of each, in a large campaign, with the longest that the window could not have answered a key. */
export async function long(ground) {
  const path = await ground.file(LARGE);
  return ground.onEmptyProfile(async (app) => {
    const lines = [];
    async function measure(work, name, input) {
      await app.rest();
      await app.order('takePulse');
      const { ms, value } = await app.timedCall(name, input);
      lines.push({ ...against(work, ms), beside: `longest stall ${time(await app.order('longestStall'))}` });
      return value;
    }

    await measure(`Import ${guns(LARGE)} (${number(statSync(path).size / 2 ** 20)} MB)`, 'files.open', { path });
    await app.shows(GUN_ROW);
    const { id } = await app.call('campaign.current');
    const ids = await app.call('guns.matching', {});
    await app.order('answerSave', ground.path('exported.linstock'));
    await measure('Export them', 'files.export');
    await measure('Back them up', 'backups.take');
    await measure('Let a year pass', 'time.pass', { days: 360, overrule: true });
    await measure('Undo that year', 'history.undo');
    await measure('Move them all', 'guns.transfer', { ids, place: 'The south tower' });
    await measure('Undo that move', 'history.undo');
    await measure(`Add ${guns(MANY)}`, 'guns.add', { patternId: 'saker', count: MANY });
    const [{ campaignId, id: backupId }] = await app.call('backups.list');
    await measure('Restore the backup', 'backups.restore', { campaignId, id: backupId });
    await measure('Copy the campaign', 'campaign.copy', { id });
    return lines;
  });
}
