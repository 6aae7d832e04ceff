// The campaign that all sizes are made from, played out with the app's own commands.

export const GUNS = 100;
export const ENTRIES = 1000;
export const BATTERY_GUNS = 50;

/** All can be laid on a wall that is near enough to fall. */
export const CANNON = [
  'serpentine',
  'falconet',
  'falcon',
  'minion',
  'saker',
  'bastard-culverin',
  'demi-culverin',
  'cannon-royal',
];
const PLACES = ['Karsk keep', 'The river camp', 'The north tower', 'The drowned mill', 'The arsenal', 'On the road'];
const HOLDERS = ['Siege train', 'Karsk garrison', 'Baron Ötvös', 'The free company', 'Wren the thief'];
const TAGS = ['siege', 'treasure', 'for sale', 'borrowed'];
const KEEPINGS = ['armory', 'store', 'field'];
const METALS = ['iron', 'steel', 'gunmetal', 'cuprum', 'guessed'];
const ORNAMENTS = ['plain', 'engraved', 'plain', 'princely'];

const nth = (list, n) => list[n % list.length];

/** A wall that outlasts any volley. */
export const WALL = { name: 'The great wall', material: 'softStone', points: 2000, yards: 200 };

/** Dice by which none of these guns bursts, so that each run has them all. */
const noBursts = (gunIds) => Object.fromEntries(gunIds.map((id) => [`${id}/burst/0`, 100]));

async function makeGun(app, patternId, n) {
  const naming = await app.call('build.suggest', { patternId, seed: n });
  const wished = { metal: nth(METALS, n), ornament: nth(ORNAMENTS, n) };
  const { choices } = (await app.call('build.preview', { patternId, choices: wished })).fitted;
  const order = { patternId, ...naming, choices, individual: true, seed: n, overrule: true };
  const { ids } = await app.call('build.commit', order);
  const past = { years: 1 + (n % 13), shots: 3 + (n % 17), keeping: nth(KEEPINGS, n), seed: n, overrule: true };
  await app.call('guns.age', { id: ids[0], ...past });
  await app.call('guns.transfer', { ids, holder: nth(HOLDERS, n), place: nth(PLACES, n) });
  if (n % 3 === 0) await app.call('guns.tag', { ids, add: [nth(TAGS, n)] });
  if (n % 4 === 0) await app.call('guns.edit', { ids, notes: `Pulls to the left beyond ${40 + n} yards.` });
  return ids[0];
}

/** Half the guns are cannon in one battery, and the rest go through the other patterns. */
export async function playCampaign(app) {
  await app.call('campaign.create', { name: 'The long war' });
  const patterns = await app.call('patterns.list');
  const others = patterns.filter(({ id, family }) => family !== 'charge' && !CANNON.includes(id)).map(({ id }) => id);
  const gunIds = [];
  for (let n = 0; n < GUNS; n++) gunIds.push(await makeGun(app, nth(n < BATTERY_GUNS ? CANNON : others, n), n));

  const cannon = gunIds.slice(0, BATTERY_GUNS);
  const { id: batteryId } = await app.call('batteries.create', { name: 'The grand battery', gunIds: cannon });
  await app.call('batteries.man', { id: batteryId, men: 'most', chiefLevel: 1, experienced: true });
  const { id } = await app.call('fights.start', { name: 'The first morning', batteryIds: [batteryId], target: WALL });
  await app.call('fights.fire', { id, dice: noBursts(cannon), overrule: true });
  await app.call('fights.end', { id });
  for (const gunId of [...gunIds, ...cannon]) {
    await app.call('shots.fire', { gunId, dice: noBursts([gunId]), overrule: true });
  }
}
