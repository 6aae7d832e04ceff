import { against, median, number, repeat, time } from '../support/figures.js';
import { SIZES, SMALL } from '../support/ground.js';
import { CANNON, WALL } from '../support/play.js';

/** Ten times the rounds would be past the limit. */
const SIEGES = [
  { guns: 20, points: 150, rounds: 600, runs: 11, budgetMs: 50 },
  { guns: 200, points: 1500, rounds: 2000, runs: 3 },
];

const wall = (points) => ({ ...WALL, material: 'hardRock', size: 'wall', points });

/** New guns of eight patterns, with crews of differing size and skill. */
function standardGuns(app, { guns, points, rounds }) {
  const gun = (_, n) => ({ patternId: CANNON[n % CANNON.length], crew: 6 + (n % 3), experienced: n % 5 > 1 });
  const siege = { guns: Array.from({ length: guns }, gun), material: 'hardRock', points, rounds };
  return () => app.timedCall('odds.siege', siege);
}

/** The hard case. No two are alike, so none share a sum, and misfires make it uncertain when each fires. */
async function wornGuns(app, { guns, points, rounds }) {
  const cannon = (await app.call('guns.list')).filter(({ patternId }) => CANNON.includes(patternId));
  const { id } = await app.call('batteries.create', { name: 'Worn', gunIds: cannon.slice(-guns).map(({ id }) => id) });
  return async () => {
    const answer = await app.timedCall('planner.forecast', { batteryId: id, structure: wall(points), rounds });
    const idle = answer.value.lines.find((line) => line.idle);
    if (idle) throw new Error(`${idle.name} is ${idle.idle}.`);
    return answer;
  };
}

/** From the page's call until it has the answer. The very first also starts the worker thread. */
export function forecast(ground) {
  return ground.inArmory(SIZES[1], async (app) => {
    await app.rest();
    const lines = [];
    for (const siege of SIEGES) {
      for (const [kind, prepare] of Object.entries({ standard: standardGuns, worn: wornGuns })) {
        const times = (await repeat(siege.runs, await prepare(app, siege))).map(({ ms }) => ms);
        const work = `Forecast: ${siege.guns} ${kind} guns, ${number(siege.points)} points, ${number(siege.rounds)} rounds`;
        lines.push({ ...against(work, median(times), siege.budgetMs), beside: `first ${time(times[0])}` });
      }
    }
    return lines;
  });
}

export function suggest(ground) {
  const means = { gp: 100_000, men: 60, structure: wall(60), rounds: 600 };
  return ground.inArmory(SMALL, async (app) => {
    const lines = [];
    for (const [from, where] of Object.entries({ shop: 'the shop', owned: `${SMALL} guns` })) {
      const { value, ms } = await app.timedCall('planner.suggest', { ...means, from });
      if (value.whyNone) throw new Error(value.whyNone);
      lines.push(against(`Suggest a battery from ${where}`, ms, 2000));
    }
    return lines;
  });
}
