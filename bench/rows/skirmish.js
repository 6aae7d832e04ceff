import { setTimeout as delay } from 'node:timers/promises';
import { guns, repeat, typically } from '../support/figures.js';
import { LARGE, SMALL } from '../support/ground.js';

const ROUNDS = 9;
const A_SIDE = 100;
/** Until the fallen have stopped moving from the round before. */
const GAP_MS = 800;

/** Leaves two loaded troops facing each other, on the fight's screen. */
async function openFight(app) {
  await app.call('people.add', { name: 'The bench’s captain', playerCharacter: true, hitPoints: 40 });
  const { id } = await app.call('fights.skirmish', { foes: `${A_SIDE} bandits, arquebus`, yards: 40 });
  await app.call('fights.reinforce', { id, line: `${A_SIDE} soldiers, caliver`, foe: false });
  const bandits = (await app.call('fights.get', { id })).combatants.filter(({ foe }) => foe);
  await app.call('fights.order', { id, combatantIds: bandits.map((one) => one.id), spreadOut: true });
  await app.goTo('Fights');
  await app.shows('[data-row]');
  return id;
}

async function fireRounds(app) {
  const id = await openFight(app);
  return repeat(ROUNDS, async () => {
    const { rows } = await app.call('fights.get', { id });
    const ready = rows.filter(({ firesNext }) => firesNext).length;
    if (ready !== 2 * A_SIDE) throw new Error(`Only ${ready} men are ready to fire.`);
    await delay(GAP_MS);
    const ms = await app.timedKey('f', '[data-row] .state');
    await app.call('history.undo');
    return ms;
  });
}

/** From the F key going down until the fight's screen shows what both sides' fire did. */
export function skirmish(ground) {
  const sizes = [SMALL, LARGE];
  return repeat(sizes.length, async (n) => {
    const times = await ground.inArmory(sizes[n], fireRounds);
    return typically(`Round of ${2 * A_SIDE} men, ${guns(sizes[n])}`, times, 50);
  });
}
