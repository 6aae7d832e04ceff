import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readHouseRules } from '../../exchange/house-rules';
import { lookupIn } from '../../exchange/sheets/lookup';
import { bookPatternOf } from '../../rules/patterns/catalog';
import { testApp } from '../../testing';
import { adopt } from '../taking-rules';
import { upToDate } from '.';
import { atOnce } from '../../long-work';
import { FIXTURE } from './testing';

const CHANGED = { 'yardstick.engine.trebuchet.cost': 900, 'yardstick.engine.trebuchet.siege.wood': 7.3 };
const own = (name) => ({ ...bookPatternOf('saker'), id: `own-${name.length}`, name });

function upgraded(ruleValues = {}, patterns = []) {
  const { campaign } = JSON.parse(readFileSync(join(FIXTURE, 'march.linstock'), 'utf8'));
  const old = {
    ...campaign,
    ruleValues: { ...campaign.ruleValues, ...ruleValues },
    patterns: [...campaign.patterns, ...patterns],
  };
  const news = [];
  const data = atOnce(upToDate(old, 1, (told) => news.push(told)));
  return { data, news: news.join('\n'), pattern: (id) => data.patterns.find((pattern) => pattern.id === id) };
}

test('an old campaign gains the engines, with the numbers that it gave its yardsticks', () => {
  const { data, news, pattern } = upgraded(CHANGED);
  for (const id of ['ballista', 'light-catapult', 'heavy-catapult']) expect(pattern(id)).toEqual(bookPatternOf(id));
  expect(pattern('trebuchet').figures).toEqual({ ...bookPatternOf('trebuchet').figures, cost: 900, wood: 7.5 });
  expect([...Object.keys(data.ruleValues), ...data.changedRules].join()).not.toContain('yardstick.engine');
  expect(news).toContain('trebuchet have moved');
  expect(news).not.toContain('catapult');
});

test('the DM’s own ballista keeps its name, for editing and for CSV files', async () => {
  const { data, news } = upgraded({}, [own('Ballista'), own('standard ballista')]);
  expect(news).toContain('“Standard ballista 2”');
  const app = await testApp({ data });
  await app.call('patterns.update', { pattern: { ...own('Ballista'), note: 'Mine' } });
  await app.call('patterns.update', { pattern: await app.call('patterns.get', { id: 'ballista' }) });
  const { find } = lookupIn(app.library.campaign, {});
  expect(['Ballista', 'BALLISTA', 'Standard ballista 2'].map((name) => find(name).pattern.id)).toEqual([
    'own-8',
    'own-8',
    'ballista',
  ]);
});

test('an old house-rules file brings its yardsticks and its own trebuchet', async () => {
  const file = { format: 'linstock-rules', version: 1, rules: CHANGED, patterns: [own('Trebuchet')] };
  const houseRules = readHouseRules(Buffer.from(JSON.stringify(file)), 'rules.json');
  const app = await testApp();
  const take = () => app.library.write((session) => session.perform((draft) => adopt(draft, houseRules)));
  await take();
  expect((await take()).kept).toEqual([]);
  const named = (await app.call('patterns.list', {})).filter(({ name }) => /trebuchet/i.test(name));
  expect(named.map(({ name, costGp }) => [name, costGp])).toEqual([
    ['Standard trebuchet', 900],
    ['Trebuchet', 2000],
  ]);
});
