import { guns, median, repeat, time, typically } from '../support/figures.js';
import { LARGE, SIZES } from '../support/ground.js';
import { BATTERY_GUNS, WALL } from '../support/play.js';
import { fireVolleys, volleyLines, VOLLEYS } from '../support/volleys.js';

/** Leaves the battery loaded before a wall, on the fight's screen. */
async function openFight(app) {
  const [battery] = await app.call('batteries.list');
  const { id } = await app.call('fights.start', { name: 'The second morning', batteryIds: [battery.id], target: WALL });
  await app.goTo('Fights');
  await app.shows('[data-row]');
  return id;
}

/** From the F key going down until the fight's screen shows the volley. */
export async function volley(ground) {
  const lines = await repeat(SIZES.length, (n) =>
    ground.inArmory(SIZES[n], async (app) =>
      volleyLines(`Volley of ${BATTERY_GUNS}, ${guns(SIZES[n])}`, app, await openFight(app), BATTERY_GUNS),
    ),
  );
  return lines.flat();
}

/** The same volley in the large campaign, with the players' window open and, beside it, closed. */
export function players(ground) {
  return ground.inArmory(LARGE, async (app) => {
    const id = await openFight(app);
    await app.call('players.open');
    await app.shows('[aria-label="Players’ window"] .fight');
    await app.order('moveApart');
    await app.rest();
    const open = await fireVolleys(app, id, BATTERY_GUNS);
    const scenes = await repeat(VOLLEYS, async () => (await app.timedCall('players.set', {})).ms);
    await app.call('players.close');
    await app.rest();
    const closed = await fireVolleys(app, id, BATTERY_GUNS);
    const line = typically(`Volley of ${BATTERY_GUNS}, ${guns(LARGE)}, players’ window open`, open, 50);
    return [
      { ...line, beside: `${line.beside}; closed ${time(median(closed))}` },
      typically('Making its scene', scenes),
    ];
  });
}
