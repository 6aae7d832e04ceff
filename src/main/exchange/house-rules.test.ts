import { expect, test } from 'vitest';
import { testApp } from '../testing';
import { adopt, readHouseRules, writeHouseRules } from './house-rules';

const read = (text) => readHouseRules(Buffer.from(text), 'rules.json');
const file = (fields) => JSON.stringify({ format: 'linstock-rules', version: 1, rules: {}, ...fields });

test('house rules and patterns carry to another campaign, replacing its rules but not its bookkeeping', async () => {
  const from = await testApp({ preset: 'gentle' });
  const saker = await from.call('patterns.get', { id: 'saker' });
  await from.call('patterns.update', { pattern: { ...saker, figures: { ...saker.figures, damageSM: '4-24' } } });
  await from.call('patterns.create', { pattern: { ...saker, name: 'Wyvern' } });
  await from.call('rules.powderPlaces', { places: ['Karsk'] });

  const to = await testApp({ preset: 'fussy', seed: 2 });
  await to.call('rules.set', { key: 'tracking.gold', value: true });
  const houseRules = read(`\uFEFF${writeHouseRules(from.library.campaign)}`);
  const counts = await to.library.write((session) => session.perform((draft) => adopt(draft, houseRules)));

  const [wanted, got] = [await from.data(), await to.data()];
  expect(counts).toEqual({ rules: 2, patterns: 2 });
  expect(got.ruleValues).toEqual({ ...wanted.ruleValues, 'tracking.gold': true });
  expect(got.patterns).toEqual(wanted.patterns);
  expect(got.header.powderPlaces).toEqual(['Karsk']);
});

test('a pattern is refused if another here has its name, but may be imported twice', async () => {
  const app = await testApp();
  const saker = await app.call('patterns.get', { id: 'saker' });
  const { id } = await app.call('patterns.create', { pattern: { ...saker, name: 'Wyvern' } });
  const take = (pattern) =>
    app.library.write((session) => session.perform((draft) => adopt(draft, read(file({ patterns: [pattern] })))));
  await expect(take({ ...saker, id: 'own-theirs', name: 'wyvern' })).rejects.toThrow('another pattern called “wyvern”');
  expect(await take({ ...saker, id, name: 'Wyvern' })).toEqual({ rules: 0, patterns: 1 });
});

test.each([
  [file({}).slice(0, -5), /cut off/],
  ['{"format":"linstock","version":1}', /not a file of Linstock house rules/],
  [file({ version: 2 }), /newer Linstock/],
  [file({ rules: { 'burst.base': 400 } }), /burst\.base.*0 to 100/],
  [file({ rules: { 'burst.bass': 4 } }), /no rule "burst\.bass"/],
  [file({ patterns: [{ name: 'Half a gun' }] }), /damaged/],
])('%#: a bad file is refused with the cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
