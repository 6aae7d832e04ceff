import { guns, repeat, typically } from '../support/figures.js';
import { LARGE, SIZES } from '../support/ground.js';
import { BATTERY_GUNS } from '../support/play.js';

const DAYS = 7;

async function bombardDays(app) {
  const [battery] = await app.call('batteries.list');
  const { id: holdId } = await app.call('strongholds.create', { layout: 'tower', foe: true });
  const { parts } = await app.call('strongholds.get', { id: holdId });
  // It must outlast the day, or the day would stop early.
  await app.call('strongholds.editPart', { id: holdId, partId: parts[0].id, points: 2000 });
  const { id } = await app.call('fights.start', { batteryIds: [battery.id], platformIds: [holdId], yards: 200 });
  return repeat(DAYS, async () => {
    const { ms } = await app.timedCall('fights.bombard', { id, overrule: true });
    if ((await app.call('fights.get', { id })).today !== 2) throw new Error('The bombardment stopped before dusk.');
    await app.call('history.undo');
    return ms;
  });
}

/** Ten shots from each gun, and the night after. */
export function siege(ground) {
  const sizes = [SIZES[0], LARGE];
  return repeat(sizes.length, async (n) => {
    const times = await ground.inArmory(sizes[n], bombardDays);
    return typically(`A day’s bombardment by ${BATTERY_GUNS}, ${guns(sizes[n])}`, times, 300);
  });
}
