import { against, median, number, repeat, time } from '../support/figures.js';
import { SIZES } from '../support/ground.js';
import { WALL } from '../support/play.js';

const RUNS = 7;
/** Ten times the rounds would be past the limit. */
const SIEGES = [
  { guns: 20, points: 150, rounds: 600, runs: RUNS, budgetMs: 50 },
  { guns: 200, points: 1500, rounds: 2000, runs: 1 },
];

const wall = (points) => ({ ...WALL, material: 'hardRock', size: 'wall', points });

/** Individual guns, no two alike, with green crews, so that none can be summed together and all may burst. */
async function timeSiege(app, { guns, points, rounds, runs, budgetMs }) {
  const [battery] = await app.call('batteries.list');
  const all = await app.call('guns.list');
  const cannon = new Set(all.filter(({ id }) => battery.gunIds.includes(id)).map(({ patternId }) => patternId));
  const gunIds = all.filter(({ patternId }) => cannon.has(patternId)).map(({ id }) => id);
  const { id } = await app.call('batteries.create', { name: 'The forecast', gunIds: gunIds.slice(-guns) });
  const ask = () => app.timedCall('planner.forecast', { batteryId: id, structure: wall(points), rounds });
  const answers = await repeat(runs, ask);
  const idle = answers[0].value.lines.find((line) => line.idle);
  if (idle) throw new Error(`${idle.name} is ${idle.idle}.`);
  const times = answers.map(({ ms }) => ms);
  const work = `Forecast: ${guns} guns, ${number(points)} points, ${number(rounds)} rounds`;
  const line = against(work, median(times), budgetMs);
  return runs > 1 ? { ...line, figure: `${line.figure} (first ${time(times[0])})` } : line;
}

/** From the page's call until it has the answer. The first also starts the worker thread. */
export function forecast(ground) {
  return ground.inArmory(SIZES[1], (app) => repeat(SIEGES.length, (n) => timeSiege(app, SIEGES[n])));
}

export function suggest(ground) {
  const means = { gp: 100_000, men: 60, structure: wall(60), rounds: 600 };
  return ground.inArmory(SIZES[0], (app) =>
    repeat(2, async (n) => {
      const from = ['shop', 'owned'][n];
      const { value, ms } = await app.timedCall('planner.suggest', { ...means, from });
      if (value.whyNone) throw new Error(value.whyNone);
      return against(`Suggest a battery, from ${['the shop', 'the armory'][n]}`, ms, 2000);
    }),
  );
}
