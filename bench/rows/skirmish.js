import { guns, repeat } from '../support/figures.js';
import { LARGE, SMALL } from '../support/ground.js';
import { volleyLines } from '../support/volleys.js';

const A_SIDE = 100;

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

/** From the F key going down until the fight's screen shows what both sides' fire did. */
export async function skirmish(ground) {
  const sizes = [SMALL, LARGE];
  const lines = await repeat(sizes.length, (n) =>
    ground.inArmory(sizes[n], async (app) =>
      volleyLines(`Round of ${2 * A_SIDE} men, ${guns(sizes[n])}`, app, await openFight(app), 2 * A_SIDE),
    ),
  );
  return lines.flat();
}
