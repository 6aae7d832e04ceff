import { describe, expect, it } from 'vitest';
import { USUAL_LOAD } from '../../shared/model/load';
import { playersCopy } from '../campaign/players/copy';
import { testApp } from '../testing';
import { leftOutOfArmory } from './print-jobs';

// Facts that several screens and pages show, asked of each in turn.

async function withGun(patternId, choices = {}) {
  const app = await testApp({ desktop: { printSettings: () => undefined, copyText: () => undefined } });
  const { ids } = await app.call('build.commit', { patternId, choices });
  const paper = async (order) =>
    JSON.stringify((await app.call('print.preview', { order })).document).replaceAll('\u00a0', ' ');
  const card = (more = {}) => paper({ kind: 'cards', subject: { of: 'armory' }, ...more });
  return { app, ids, id: ids[0], paper, card, page: () => app.call('guns.get', { id: ids[0] }) };
}

it.each([
  ['arquebus', 'matchlocks', true],
  ['flintlock-pistol', 'matchlocks', false],
  ['flintlock-pistol', 'all', true],
  ['arquebus', 'none', false],
])('after 30 shots the %s, with the burst table for %s, is overdue: %s', async (patternId, value, overdue) => {
  const { app, id, paper, card, page } = await withGun(patternId);
  await app.call('rules.set', { key: 'burst.smallArms', value });
  await app.call('guns.age', { id, years: 0, shots: 30, keeping: 'armory', serviceEvery: null });
  expect([
    (await page()).service === 'overdue',
    (await app.call('care.quote', { kind: 'service' })).count === 1,
    (await app.call('time.plan', { days: 1 })).outlook.join().includes('due for service'),
    (await paper({ kind: 'roster' })).includes('30 overdue'),
    (await card()).includes('Overdue'),
  ]).toEqual(Array(5).fill(overdue));
});

it('dates a past alike on the page and on the card, and prices a relic as a relic', async () => {
  const { app, id, card, page } = await withGun('saker');
  await app.call('guns.age', { id, years: 7, shots: 0, keeping: 'buried' });
  await app.call('time.pass', { days: 400 });
  const past = (await app.call('log.history', { gunId: id })).lines.filter(({ backstory }) => backstory);
  for (const { ago, text } of past.slice(1, 3)) expect(await card()).toContain(`"lead":"${ago}","text":"${text}"`);
  expect(past.at(-1).ago).toBe('8 years ago');
  expect((await page()).worth.cp).toBe(200 * 200);
  expect(await card()).toContain('worth 200 gp');
  expect(await card()).not.toContain('2,000 gp');
});

it('keeps all of a load on the battery record', async () => {
  const { app, ids, paper } = await withGun('saker');
  const { id } = await app.call('batteries.create', { name: 'Train', gunIds: ids });
  await app.call('batteries.man', { id, load: { ...USUAL_LOAD, damp: true, shot: 'heated', clayWad: false } });
  expect(await paper({ kind: 'record', batteryId: id })).toMatch(
    /Damp powder, heated shot, no clay wad · burst 100% · misfire 40%/,
  );
});

it('gives the bombard’s 120 rounds on its page, its card and the reference sheet', async () => {
  const { paper, card, page } = await withGun('bombard');
  for (const shown of [JSON.stringify(await page()), await card(), await paper({ kind: 'reference' })])
    expect(shown).toContain('120 rounds apart');
});

it.each([
  ['saker', '1/2 with 4 men', '2 with 4'],
  ['culverin', '1/2 with 9 men', '2 with 9'],
])('gives the fewest men for the %s’s best rate on its page and on both sides of its card', async (id, rate, back) => {
  const { card, page } = await withGun(id);
  expect(JSON.stringify(await page())).toContain(rate);
  for (const words of [rate, back]) expect(await card()).toContain(words);
});

it('prints no damage below the least that a hit does', async () => {
  const { app, id, card, page } = await withGun('caliver');
  await app.call('guns.override', { id, key: 'damageSM', value: '1d4-6' });
  await app.call('rules.set', { key: 'blast.smallArmDamage', value: '1d4-6' });
  expect((await page()).stats[0]).toMatchObject({ text: '1', aside: '1d4-6' });
  expect(await card()).toContain('0 (1d4-6)');
});

it.each([
  [12.26, 12.3],
  [19.97, 19.9],
])('a wear of %s reads %s on the page, in the Age form and in a quote, while the gun is sound', async (wear, shown) => {
  const { app, id, ids, page } = await withGun('saker');
  await app.call('guns.correct', { id, wear });
  const { stats } = await app.call('age.preview', { ids, years: 0, keeping: 'armory' });
  const { lines } = await app.call('care.quote', { kind: 'refit', gunIds: ids });
  expect(await page()).toMatchObject({ wear: shown, grade: 'sound' });
  expect(stats.find(({ key }) => key === 'wear').text).toBe(String(shown));
  expect(lines[0].note).toMatch(`wear ${shown} to`);
});

it('a full crew is never under the least, whatever becomes of the pattern', async () => {
  const { app, id, ids, page } = await withGun('saker');
  await app.call('guns.override', { id, key: 'minCrew', value: 5 });
  const saker = await app.call('patterns.get', { id: 'saker' });
  await app.call('patterns.update', { pattern: { ...saker, figures: { ...saker.figures, maxCrew: 4 } } });
  const battery = await app.call('batteries.create', { name: 'Train', gunIds: ids });
  await app.call('batteries.man', { ...battery, men: 'most' });
  expect((await app.call('batteries.get', battery)).posts).toMatchObject([{ mostCrew: 5, crew: { men: 5 } }]);
  expect((await page()).stats.find(({ key }) => key === 'crew').text).toBe('5');
});

it('time is offered for a drill only while it can go on', async () => {
  const { app, id, ids } = await withGun('saker');
  const battery = await app.call('batteries.create', { name: 'Train', gunIds: ids });
  await app.call('batteries.man', { ...battery, drilling: true });
  const offered = async () => (await app.call('time.plan', { days: 1 })).spans.find(({ label }) => /drill/.test(label));
  expect((await offered()).days).toBe(14);
  await app.call('guns.correct', { id, wrecked: true });
  expect(await offered()).toBeUndefined();
});

it('a foe’s gun draws nothing from the stores, even at proof', async () => {
  const { app, id, ids } = await withGun('saker');
  await app.call('rules.set', { key: 'tracking.supplies', value: true });
  await app.call('stores.stock', { shots: 1 });
  await app.call('batteries.create', { name: 'Walls', gunIds: ids, foe: true });
  const { stores } = await app.data();
  await app.call('care.proof', { gunIds: ids, dice: { [`${id}/burst/0`]: 100 } });
  expect(await app.data()).toMatchObject({ stores, guns: [{ proven: true }] });
});

it('the planner calls a target what the fight does', async () => {
  const { app, ids } = await withGun('culverin');
  const battery = await app.call('batteries.create', { name: 'Train', gunIds: ids });
  const karsk = await app.call('strongholds.create', { layout: 'tower', foe: true });
  await app.call('fights.start', { batteryIds: [battery.id], platformIds: [karsk.id] });
  const [part] = (await app.call('strongholds.get', karsk)).parts;
  await app.call('strongholds.editPart', { ...karsk, partId: part.id, name: 'Odo’s Tower' });
  const { fights, parts } = await app.call('planner.choices');
  expect([...fights[0].targets, ...parts].map(({ name }) => name)).toEqual(['Odo’s Tower', 'Odo’s Tower']);
});

it('someone in a fight has in hand a gun that they recover, capture or have copied', async () => {
  const { app, ids } = await withGun('caliver');
  const { ids: taken } = await app.call('guns.add', { patternId: 'dragon' });
  await app.call('people.add', { name: 'Wren', playerCharacter: true });
  await app.call('guns.transfer', { ids, holder: 'Wren' });
  await app.call('guns.lose', { ids });
  const fight = await app.call('fights.skirmish', { foes: '2 orcs', yards: 30 });
  const inHand = async () => (await app.call('fights.get', fight)).combatants.find(({ foe }) => !foe).gunIds;
  await app.call('guns.recover', { ids });
  expect(await inHand()).toEqual(ids);
  await app.call('guns.capture', { ids: taken, captor: 'Wren' });
  expect(await inHand()).toEqual([...ids, ...taken]);
  const copy = await app.call('guns.duplicate', { ids });
  expect(await inHand()).toEqual([...ids, ...taken, ...copy.ids]);
});

it('a lost gun that the players know nothing of is counted as left out of their sheet', async () => {
  const { app, ids } = await withGun('saker');
  await app.call('guns.reveal', { ids, stage: 'unknown' });
  await app.call('guns.lose', { ids });
  const { campaign, log } = app.library;
  expect(leftOutOfArmory(campaign, playersCopy(campaign, log))).toMatch('Left out: 1 gun');
});

describe('an antique', () => {
  const gp = async (page) => (await page()).worth.cp / 200;

  it.each([
    ['engraved', 50, 'sealed', 1],
    ['engraved', 51, 'sealed', 1.01],
    ['princely', 150, 'sealed', 2],
    ['engraved', 900, 'sealed', 3],
    ['engraved', 150, 'buried', 1.1],
    ['plain', 150, 'sealed', 1],
  ])('%s, %d years %s, is worth %d times its new price', async (ornament, years, keeping, times) => {
    const { app, id, page } = await withGun('dragon', { ornament });
    const price = await gp(page);
    await app.call('guns.age', { id, years, shots: 0, keeping });
    expect(await gp(page)).toBeCloseTo(price * times);
  });

  it('gains as time passes, in the list too, but not from a new calendar, and is worth nothing as a wreck', async () => {
    const { app, id, ids, page } = await withGun('dragon', { ornament: 'engraved' });
    const price = await gp(page);
    const listed = async () => (await app.call('guns.totals', {})).valueCp / 200;
    await app.call('guns.edit', { ids, keeping: 'sealed' });
    await app.call('log.setDay', { day: 50_000 });
    expect(await listed()).toBe(price);
    await app.call('time.pass', { days: 60 * 360 });
    expect([(await page()).wear, await listed()]).toEqual([0, (price * 110) / 100]);
    const counts = { shots: 0, shotsSinceService: 0, shotsSinceCleaning: 0, proven: false, wear: 0 };
    await app.call('guns.correct', { id, ...counts, wrecked: true });
    expect(await gp(page)).toBe(0);
  });

  it('comes sound out of a hoard, within its budget, unless the hoard is unsealed', async () => {
    const app = await testApp();
    const order = { budgetGp: 60_000, most: 8, age: 'antique', seed: 3 };
    const sealed = await app.call('hoard.preview', order);
    expect(new Set(sealed.guns.map(({ grade }) => grade))).toEqual(new Set(['sound']));
    expect(sealed.worthCp).toBeLessThanOrEqual(60_000 * 200);
    const { ids } = await app.call('hoard.place', order);
    const { gun, worth } = await app.call('guns.get', { id: ids[0] });
    expect([gun.keeping, worth.cp]).toEqual(['sealed', sealed.guns[0].worthCp]);
    expect(worth.terms.at(-1).label).toMatch(/^Antique, \d+ years old$/);
    const open = await app.call('hoard.preview', { ...order, sealed: false });
    expect(open.guns.some(({ grade }) => grade !== 'sound')).toBe(true);
  });
});

describe('paper', () => {
  it('marks nothing for the players, what was changed for the DM, and all on the DM’s reference sheet', async () => {
    const { app, ids, paper, card } = await withGun('arquebus', { metal: 'steel' });
    const { id: batteryId } = await app.call('batteries.create', { name: 'Train', gunIds: ids });
    const marks = async (audience) => {
      const sheets = [{ kind: 'roster' }, { kind: 'record', batteryId }, { kind: 'reference' }];
      const made = [card({ audience }), ...sheets.map((order) => paper({ ...order, audience }))];
      return (await Promise.all(made)).map((text) => ['†', '*'].filter((mark) => text.includes(mark)).join(''));
    };
    expect(await marks('dm')).toEqual(['', '', '', '†*']);
    await app.call('rules.set', { key: 'burst.base', value: 3 });
    expect(await marks('dm')).toEqual(['*', '*', '*', '†*']);
    expect((await marks('players')).slice(0, 3)).toEqual(['', '', '']);
  });

  it('says what a gun is, and leaves out a risk that it lacks and books that are not kept', async () => {
    const { app, card } = await withGun('dragon');
    expect(await card()).toContain('"subtitle":"Wheel-lock pistol"');
    expect(await card()).not.toMatch(/Burst|lb powder|spanner[^"]* lb/);
    await app.call('rules.set', { key: 'tracking.supplies', value: true });
    expect(await card()).toMatch(/0.03 lb powder.*spanner[^"]* lb/);
  });
});

it('tells every size of cannon from its neighbours in a list', async () => {
  const app = await testApp();
  const cannon = (await app.call('patterns.list')).filter(({ look, hidden }) => look.form === 'cannon' && !hidden);
  expect(cannon.slice(0, 2).map(({ nature }) => nature)).toEqual(['½-pounder cannon', '1-pounder cannon']);
  expect(new Set(cannon.map(({ nature }) => nature)).size).toBe(cannon.length);
});
