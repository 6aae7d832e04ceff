import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARTS_PER_WEAR } from '../../rules/wear';
import { testApp } from '../../testing';
import { done } from '../draft';

const POWDER = { type: 'powder', grade: 'standard' } as const;
const SMITH = { skill: 'master', temper: 'steady', demand: 'usual', manner: '', scheme: '', standardCalibers: false };

/** A smith at 200 gp with a refit and a service, six artillerists at drill, two teamsters, and 100 lb of powder. */
async function camp(gp = 100_000) {
  const app = await testApp();
  const change = (work) =>
    app.library.write((session) => session.perform((draft) => done('Set up', work(draft) ?? null)));
  await app.call('rules.set', { key: 'tracking.gold', value: true });
  await app.call('rules.set', { key: 'tracking.supplies', value: true });
  await app.call('treasury.enter', { kind: 'deposit', coins: { gp } });
  await app.call('stores.buy', { item: POWDER, amount: 100, free: true });
  await app.call('payroll.set', { trade: 'teamster', men: 2 });
  const { ids } = await app.call('guns.add', { patternId: 'saker', count: 2 });
  const battery = await app.call('batteries.create', { name: 'The train', gunIds: ids });
  await change((draft) => {
    for (const { crew } of draft.batteries.edit(battery.id).posts) crew.drillDays = 0;
    Object.assign(draft.guns.edit(ids[0]), {
      keeping: 'damp',
      wearParts: 30 * PARTS_PER_WEAR,
      worstWearParts: 30 * PARTS_PER_WEAR,
    });
    draft.guns.edit(ids[1]).keeping = 'field';
    draft.smiths.put({ ...SMITH, id: 'smith', name: 'Osk', wageCp: 200 * 200, hiredDay: 1, dismissed: false });
    draft.jobs.put({ id: 'a', kind: 'refit', gunId: ids[0], smithId: 'smith', rank: 0, daysLeft: 7, cp: 40_000 });
    draft.jobs.put({ id: 'b', kind: 'service', gunId: ids[1], smithId: 'smith', rank: 1, daysLeft: 1, cp: 4000 });
  });
  return { ...app, change, ids, batteryId: battery.id };
}

async function after(spans, travelling = false) {
  const app = await camp();
  for (const days of spans) await app.call('time.pass', { days, travelling });
  const { header, stores, guns, batteries, jobs } = await app.data();
  return { header, stores, guns, batteries, jobs };
}

test('42 days cost what the plan said, and are one step to undo', async () => {
  const app = await camp();
  const { counters, ...before } = await app.data();
  const plan = await app.call('time.plan', { days: 42 });
  expect(await app.data()).toEqual({ ...before, counters });
  expect(plan.expenses.map(({ text, cp }) => [text, cp / 200])).toEqual([
    ['2 months’ pay for Osk', 400],
    ['2 months’ pay for the crews of The train', 60],
    ['2 months’ pay for 2 teamsters', 20],
    ['Fees for 1 gun refitted', 200],
    ['Fees for 1 gun serviced', 20],
  ]);

  const report = await app.call('time.pass', { days: 42 });
  expect(report).toMatchObject({ expenses: plan.expenses, notDone: [] });
  const { stores, header, log, batteries } = await app.data();
  expect([header.day, stores.treasuryCp]).toEqual([43, (100_000 - 700) * 200]);
  expect(batteries[0].posts[0].crew).toMatchObject({ patternIds: ['saker'], drillDays: null });
  for (const line of report.done) expect(log.at(-1).text).toContain(line);

  await app.call('history.undo');
  expect(await app.data()).toMatchObject(before);
});

test('ten steps of 36 days leave what one of 360 does', async () => {
  const whole = await after([360]);
  expect(whole.stores.treasuryCp).toBe((100_000 - 12 * 240 - 220) * 200);
  expect(whole.guns[1].wearParts).toBe(3 * PARTS_PER_WEAR);
  expect(await after(Array(10).fill(36))).toEqual(whole);
});

test('splitting any span changes nothing, at home or on the road', async () => {
  const spans = fc.array(fc.integer({ min: 1, max: 45 }), { minLength: 2, maxLength: 6 });
  const property = fc.asyncProperty(spans, fc.boolean(), async (days, travelling) => {
    expect(await after(days, travelling)).toEqual(await after([days.reduce((a, b) => a + b)], travelling));
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

test.each([
  [1, 90_000],
  [7, 90_000],
  [8, 81_000],
])('%d days of travel leave %d thousandths of 100 lb', async (days, left) => {
  expect((await after([days], true)).stores.powder.standard.dry).toBe(left);
});

test('damp powder takes its days in the trays, and not on the road', async () => {
  const app = await camp();
  await app.call('rules.set', { key: 'magazine.drying', value: 2 });
  await app.call('powder.wet', { pounds: 40 });
  const pass = (span) => app.call('time.pass', { days: 1, ...span });
  expect((await pass({ travelling: true })).notDone).toContain(
    '36 lb of powder is still damp: it cannot be dried on the road.',
  );
  expect((await pass({ dryPowder: false })).notDone).toContain('36 lb of powder is still damp: it was not set out.');
  expect((await pass({})).notDone).toContain('36 lb of powder is still damp: it needs 1 more day in the trays.');
  expect((await pass({})).done).toContain('36 lb of powder was dried.');
  expect(app.library.campaign.stores.powder.standard).toEqual({ dry: 90_000, damp: 0 });
});

test('the report says why work and drill were not done, and a lost gun does not age', async () => {
  const app = await camp();
  await app.change((draft) => void (draft.guns.edit(app.ids[1]).status = 'lost'));
  expect((await app.call('time.pass', { days: 5 })).notDone).toEqual([
    'The crew of Saker 1 will need 9 more days of drill.',
    'The crew of Saker 2 did not drill: the gun is lost.',
    expect.stringMatching(/Saker 1 .* needs 2 more days/),
    expect.stringMatching(/Saker 2 .* is lost/),
  ]);
  expect(app.library.campaign.guns.get(app.ids[1]).wearParts).toBe(0);
});

test('too little gold warns and can be overruled; untracked, nothing is paid', async () => {
  const app = await camp(100);
  await expect(app.call('time.pass', { days: 1 })).rejects.toMatchObject({
    code: 'needs-overrule',
    message: 'This costs 240 gp, and the treasury holds 100 gp.',
  });
  expect(app.library.campaign.header.day).toBe(1);
  await app.call('time.pass', { days: 1, overrule: true });
  await app.call('rules.set', { key: 'tracking.gold', value: false });
  expect((await app.call('time.pass', { days: 60 })).cp).toBe(0);
  expect(app.library.campaign.stores.treasuryCp).toBe(-140 * 200);
});

test('a foe’s battery draws no pay, and its drill is kept from the players', async () => {
  const app = await camp();
  await app.call('batteries.edit', { id: app.batteryId, foe: true });
  expect((await app.call('time.pass', { days: 14 })).cp).toBe((210 + 220) * 200);
  const { text, secret } = (await app.data()).log.at(-1);
  expect(text).not.toContain('drill');
  expect(secret).toContain('finished drill');
});

test('each hire is paid from its own first day, and the last hired go first', async () => {
  const app = await camp();
  await app.call('time.pass', { days: 10 });
  await app.call('payroll.set', { trade: 'teamster', men: 5 });
  await app.call('payroll.set', { trade: 'ballCutter', men: 1 });
  await app.call('payroll.set', { trade: 'teamster', men: 3 });
  const { payees } = await app.call('payroll.view');
  expect(payees.slice(2).map(({ text, payDay, cp }) => [text, payDay, cp / 200])).toEqual([
    ['2 teamsters', 31, 10],
    ['1 teamster', 11, 5],
    ['1 ball cutter', 11, 2],
  ]);
});

test('renumbering the calendar moves no pay day', async () => {
  const app = await camp();
  await app.call('time.pass', { days: 10 });
  await app.call('log.setDay', { day: -500 });
  expect((await app.call('time.plan', { days: 20 })).cp).toBe(0);
  expect((await app.call('time.plan', { days: 21 })).cp).toBe(240 * 200);
});

test('crews that fare alike share a line, and a report of very many jobs still fits the log', async () => {
  const app = await camp();
  const { ids } = await app.call('guns.add', { patternId: 'saker', count: 200, name: 'x'.repeat(200) });
  await app.change((draft) => {
    for (const id of ids)
      draft.jobs.put({ id, kind: 'service', gunId: id, smithId: 'smith', rank: 2, daysLeft: 1, cp: 0 });
  });
  const report = await app.call('time.pass', { days: 100 });
  expect(report.done).toContain('The crews of Saker 1 and Saker 2 finished drill and became experienced.');
  for (const lines of [report.done, report.notDone]) expect(lines.at(-1)).toMatch(/^And \d+ more\.$/);
});

test('the plan and the report name a gun that is due and in no queue', async () => {
  const app = await testApp();
  const { ids } = await app.call('guns.add', { patternId: 'saker', count: 2 });
  await app.call('guns.age', { id: ids[1], years: 0, shots: 22, keeping: 'armory' });
  expect((await app.call('time.plan', { days: 5 })).outlook).toContain('Saker 2 will still be due for service.');
  const { notDone } = await app.call('time.pass', { days: 5 });
  expect(notDone).toEqual(['Saker 2 is still due for service: none was ordered.']);
});

test('each wage is dated on its pay day, and the ledger runs in the order of its days', async () => {
  const app = await camp();
  await app.call('time.pass', { days: 10 });
  await app.call('payroll.set', { trade: 'ballCutter', men: 1 });
  await app.call('time.pass', { days: 55 });
  const ledger = (await app.data()).log.filter(({ cp }) => cp < 0);
  const daysOf = (payee) => ledger.filter(({ text }) => text === `A month’s pay for ${payee}.`).map(({ day }) => day);
  expect([daysOf('Osk'), daysOf('1 ball cutter')]).toEqual([
    [1, 31, 61],
    [11, 41],
  ]);
  expect(ledger.map(({ day }) => day)).toEqual([1, 1, 1, 8, 9, 11, 31, 31, 31, 41, 61, 61, 61]);
});

test('a century’s wages take few lines, which add up', async () => {
  const app = await camp();
  await app.call('time.pass', { days: 35_990, overrule: true });
  const paid = (await app.data()).log.filter(({ text }) => text.endsWith('pay for Osk.'));
  expect([paid.length, paid.at(-1).day]).toEqual([24, 35_971]);
  expect(paid.reduce((sum, { cp }) => sum - cp, 0)).toBe(1200 * 200 * 200);
});

test('a battery that goes over to the enemy and back is not paid twice for one month', async () => {
  const app = await camp();
  await app.call('time.pass', { days: 10 });
  for (const foe of [true, false]) {
    await app.call('batteries.edit', { id: app.batteryId, foe });
    expect((await app.call('time.pass', { days: 5 })).cp).toBe(0);
  }
  expect((await app.call('payroll.view')).payees[1]).toMatchObject({ text: 'The train', payDay: 31 });
});
