import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testApp } from '../../testing';
import { upToDate } from '.';
import { atOnce } from '../../long-work';
import { FIXTURE } from './testing';

/** A campaign of format 1, with something more done in it before the upgrade. */
async function upgraded(file, play) {
  const old = JSON.parse(readFileSync(join(FIXTURE, `${file}.linstock`), 'utf8')).campaign;
  const gun = (name) => old.guns.find((one) => one.name === name);
  const write = (name, text) => {
    const id = (old.counters.nextId++).toString(36).padStart(6, '0');
    old.log.push({ id, day: old.header.day, text, gunIds: [gun(name).id], notable: true });
  };
  play({ old, gun, write });
  const news = [];
  const data = atOnce(upToDate(old, 1, (line) => news.push(line)));
  const { call } = await testApp({ data, desktop: { copyText: () => undefined } });
  const stageOf = (name) => data.guns.find((one) => one.name === name).stage;
  const card = async (name) => {
    const order = { kind: 'cards', subject: { of: 'guns', ids: [gun(name).id] } };
    return (await call('print.statBlock', { order })).text;
  };
  return { call, news, stageOf, card };
}

test('the DM’s own sentences read as they were written', async () => {
  const typed = [
    'It was lost in the marsh, and Ysolde dived for it.',
    'It was cleaned.',
    'The ramrod was lost.',
    'Ysolde finished the ogre with one shot.',
    'Ysolde finished Baron Vex.',
    'Ysolde was captured by orcs.',
    'Found in the crypt: a spare flint.',
    'A priest examined the runes and found a curse.',
  ];
  const { call } = await upgraded('mirewood', ({ write }) => typed.forEach((text) => write('Oathbreaker', text)));
  const { lines } = await call('log.page', { limit: typed.length });
  expect(lines.map(({ text }) => text).reverse()).toEqual(typed);
});

test('a former true name is hidden in another gun’s history, and so is one that was only borne for a while', async () => {
  const { card } = await upgraded('mirewood', ({ gun, write }) => {
    write('Oathbreaker', 'It was traded for Peacemaker.');
    write('Oathbreaker', 'Black Judas was recovered.');
    gun('Oathbreaker').name = 'Vow';
  });
  expect(await card('Vow')).toMatch(/It was traded for a strange iron wand\..*Vow was recovered/s);
});

test('a hoard stays hidden with its guardian, until it is captured', async () => {
  const { stageOf } = await upgraded('mirewood', ({ write }) => {
    write('Adder’s Tongue', 'Adder’s Tongue passed to The lich.');
    write('The Distant Cousin', 'The Distant Cousin was captured by Ysolde.');
  });
  expect(['Adder’s Tongue', 'The Distant Cousin'].map(stageOf)).toEqual(['unknown', 'known']);
});

test('a hoard’s gun that stands in the players’ battery has been found', async () => {
  const { stageOf } = await upgraded('karsk', ({ write }) => write('Old Margery', 'Old Margery came to light.'));
  expect(stageOf('Old Margery')).toBe('known');
});

test('a foe’s guns stay hidden when their battery was disbanded after the fight', async () => {
  const { stageOf } = await upgraded('karsk', ({ old, write }) => {
    Object.assign(old.fights[0], { ending: { due: [], experienced: [] }, positions: [], stations: [], lines: [] });
    old.batteries = old.batteries.filter(({ foe }) => !foe);
    write('Garrison caliver 2', 'Garrison caliver 2 was captured by Wren.');
  });
  const names = ['Garrison caliver 1', 'Garrison caliver 2', 'Old Margery', 'Last Word'];
  expect(names.map(stageOf)).toEqual(['unknown', 'known', 'known', 'known']);
});

test('more hidden enchantments than the notice can name are found by the search that it gives', async () => {
  const { call, news } = await upgraded('karsk', ({ old }) =>
    old.guns.forEach((gun, at) => (gun.enchantment = at < 15 ? 1 : 0)),
  );
  expect(news.at(-1)).toMatch(/3 others\. A search for “enchantment” finds them all\.$/);
  expect(await call('guns.search', { text: 'enchantment' })).toMatchObject({ total: 15 });
});
