import { expect, test } from 'vitest';
import { testApp } from '../testing';
import { adopt, previewOfRules } from '../campaign/taking-rules';
import { readHouseRules, writeHouseRules } from './house-rules';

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
  expect(counts).toEqual({ rules: 2, patterns: 2, kept: [] });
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
  expect(await take({ ...saker, id, name: 'Wyvern' })).toEqual({ rules: 0, patterns: 1, kept: [] });
});

test.each([
  [file({}).slice(0, -5), /cut off/],
  ['{"format":"linstock","version":1}', /not a file of Linstock house rules/],
  [file({ version: 3 }), /newer Linstock/],
  [file({ rules: { 'burst.base': 400 } }), /burst\.base.*0 to 100/],
  [file({ rules: { 'burst.bass': 4 } }), /no rule "burst\.bass"/],
  [file({ patterns: [{ name: 'Half a gun' }] }), /damaged/],
])('%#: a bad file is refused with the cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('patterns that were changed here stay unless the DM says otherwise, and the preview tells what differs', async () => {
  const app = await testApp();
  const saker = await app.call('patterns.get', { id: 'saker' });
  const costing = (pattern, cost) => ({ ...pattern, figures: { ...pattern.figures, cost } });
  const { id } = await app.call('patterns.create', { pattern: { ...costing(saker, 100), name: 'Wyvern' } });
  const houseRules = read(writeHouseRules(app.library.campaign));
  await app.call('patterns.update', { pattern: costing(await app.call('patterns.get', { id }), 200) });
  await app.call('patterns.update', { pattern: costing(saker, 300) });
  await app.call('rules.set', { key: 'burst.base', value: 4 });

  expect(previewOfRules(app.library.campaign, houseRules)).toMatchObject({
    rules: [{ key: 'burst.base', from: expect.stringContaining('4'), to: expect.stringContaining('10') }],
    patterns: [
      { name: 'Saker', clashes: true },
      { name: 'Wyvern', clashes: true, differences: [expect.stringContaining('200 → 100')] },
    ],
  });
  const take = async (replace) => {
    const { kept } = await app.library.write((session) =>
      session.perform((draft) => adopt(draft, houseRules, replace)),
    );
    return [kept, ...['saker', id].map((one) => app.library.campaign.patterns.get(one).figures.cost)];
  };
  expect(await take([])).toEqual([['Saker', 'Wyvern'], 300, 200]);
  expect(await take([id])).toEqual([['Saker'], 300, 100]);
  expect(await take(['saker'])).toEqual([[], saker.figures.cost, 100]);
});
