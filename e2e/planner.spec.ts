import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import CASES from '../src/main/rules/siege-cases.json' with { type: 'json' };
import { expect, test } from './support';
import { controls } from './support/controls';

const row = (page, name) => page.getByRole('table', { name: 'What if' }).getByRole('row', { name });

test('a DM forecasts a siege, compares set-ups, saves the brief and follows the fight', async ({ linstock }) => {
  const { page } = linstock;
  await linstock.call('campaign.create', { name: 'Siege' });
  const answers = await Promise.all(CASES.map(({ input }) => linstock.call('odds.siege', input)));
  CASES.forEach(({ expected }, index) =>
    expect(answers[index].expectedPowderLb).toBeCloseTo(expected.expectedPowderLb, 9),
  );

  await controls(page).screen('Planner');
  await expect(page.getByText('No battery to plan for')).toBeVisible();
  const { ids } = await linstock.call('guns.add', { patternId: 'culverin', name: 'Černá <b>vdova</b>' });
  const battery = await linstock.call('batteries.create', { name: 'The train', gunIds: ids });

  const forecast = page.getByRole('region', { name: 'Forecast' });
  await page.getByLabel('Material').selectOption('Wood');
  await page.getByLabel('Points', { exact: true }).fill('8');
  await page.getByLabel('Look ahead').fill('5');
  await expect(forecast).toContainText(
    'The curtain wall falls by round 1 as often as not, but only 85.1% of the time by round 5.',
  );
  await expect(forecast).toContainText('Powder and shot will cost about 268 gp.');
  await expect(forecast).toContainText('It leaves out return fire');
  await expect(page.getByRole('img', { name: 'The chance of a breach by each round' })).toBeVisible();

  await page.getByLabel('Drilled crews').check();
  await page.getByLabel('Full crews').check();
  await expect(row(page, 'Drilled crews')).toContainText('91.1%');
  await expect(row(page, 'All ticked changes')).toContainText('Round 3');
  await page.getByRole('button', { name: 'Show table' }).click();
  await expect(page.getByRole('figure').getByRole('row').nth(1)).toHaveText(/1\s*63%\s*63%\s*66.5%\s*66.5%/);
  await page.getByRole('button', { name: 'Burst: 10%' }).click();
  await expect(page.getByText('Base chance')).toBeVisible();
  await page.keyboard.press('Escape');

  const path = join(linstock.profile, 'brief.pdf');
  await linstock.answerSave(path);
  await page.getByRole('button', { name: 'Save siege brief…' }).click();
  await expect(page.getByText(/^Saved /)).toBeVisible();
  const pdf = await extractText(new Uint8Array(await readFile(path)), { mergePages: true });
  expect(pdf.totalPages).toBe(1);
  for (const words of ['85.1%', 'Černá <b>vdova</b>', 'Full crews and drilled crews'])
    expect(pdf.text).toContain(words);

  await page.getByLabel('Look ahead').fill('2001');
  await expect(page.getByRole('alert')).toHaveText('A forecast can run at most 2,000 rounds.');
  await page.getByLabel('Look ahead').fill('5');
  await page.getByLabel('Range').fill('3000');
  await expect(forecast).toContainText('will not fall: every gun is out of range.');
  await page.getByLabel('Range').fill('300');
  await linstock.call('rules.set', { key: 'tracking.supplies', value: true });
  await expect(forecast).toContainText('The magazine will not serve the first volley');
  await page.getByRole('button', { name: 'Stock shots…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Buy', exact: true }).click();
  await expect(forecast).toContainText('The magazine will last');

  const target = { name: 'Gate', material: 'wood', points: 12, yards: 300 };
  const { id } = await linstock.call('fights.start', { name: 'The storm', batteryIds: [battery.id], target });
  await page.getByLabel('Guns', { exact: true }).selectOption('The storm');
  await linstock.call('fights.fire', { id, calls: { [ids[0]]: { firing: 'safe', aim: 'hit' } } });
  await expect(forecast).toContainText('4 points of wood');
  await expect(row(page, 'As it stands')).toContainText('81.9%');
});

test('a DM has a battery suggested, weighs the guns and reads one gun’s odds', async ({ linstock }) => {
  const { page } = linstock;
  await linstock.call('campaign.create', { name: 'Siege' });
  await controls(page).screen('Planner');
  await page.getByRole('button', { name: 'Suggest a battery' }).click();
  await page.getByLabel('Structure').selectOption('Gate');
  await page.getByLabel('Deadline').fill('10');
  await page.getByLabel('Men', { exact: true }).fill('6');
  await page.getByLabel('Gold').fill('100');
  await expect(page.getByText('No battery can make a breach in 10 rounds with 100 gp and 6 men.')).toBeVisible();
  await page.getByLabel('Gold').fill('2000');
  const best = page.getByRole('article', { name: 'The best' });
  await expect(best.getByRole('button')).toBeEnabled();
  const chance = await best.getByRole('definition').first().innerText();
  await best.getByRole('button', { name: 'Buy and form' }).click();
  await expect(page.getByRole('figure')).toContainText('Gate battery against the gate');
  await expect(row(page, 'As it stands')).toContainText(chance);

  await page.getByText('Suggest a battery').click();
  await page.getByText('The armory').click();
  await expect(best.getByRole('button', { name: 'Form battery' })).toBeEnabled();

  await page.getByText('Balance', { exact: true }).click();
  await expect(page.getByText('beside a heavy catapult’s 3.3')).toBeVisible();
  await page.getByRole('button', { name: 'Show table' }).click();
  const culverin = page.getByRole('row', { name: /^Culverin 4-32/ });
  await expect(culverin).toHaveText(/2,500 gp\s*18\s*4.5\s*1.8/);
  await page.getByText('Full', { exact: true }).click();
  await expect(culverin).toHaveText(/2,500 gp\s*18\s*9\s*3.6/);

  await linstock.call('guns.add', { patternId: 'saker', name: 'Old Margery' });
  await controls(page).screen('Armory');
  await page.getByRole('main').getByText('Old Margery').first().click();
  await page.getByText('Odds', { exact: true }).click();
  await page.getByLabel('Shots ahead').fill('25');
  await expect(page.getByRole('row', { name: 'Never serviced' })).toContainText('9.4%');
  await page.getByLabel('Experienced crew').check();
  await expect(page.getByRole('row', { name: 'Never serviced' })).toContainText('35.7%');
  await expect(page.getByRole('region', { name: 'Damage' })).toContainText('16.5 on average');
});

test('a long forecast leaves the app free, and can be stopped', async ({ linstock }) => {
  const { page } = linstock;
  await linstock.call('campaign.create', { name: 'Siege' });
  // Long-lived guns that seldom go off, each unlike the next: minutes of work.
  await linstock.call('rules.set', { key: 'misfire.rain.early', value: 90 });
  await linstock.call('rules.set', { key: 'burst.base', value: 1 });
  await linstock.call('rules.set', { key: 'burst.safeShots', value: 1000 });
  const { ids } = await linstock.call('guns.add', { patternId: 'culverin', count: 200 });
  const { id } = await linstock.call('batteries.create', { name: 'The train', gunIds: ids });
  for (let men = 4; men <= 100; men++) await linstock.call('batteries.man', { id, gunIds: [ids[men]], men });
  await controls(page).screen('Planner');
  await page.getByLabel('Material').selectOption('Earth');
  await page.getByLabel('Points', { exact: true }).fill('2000');
  await page.getByLabel('Look ahead').fill('2000');
  await page.getByLabel('In the rain').check();
  await linstock.call('guns.add', { patternId: 'saker' });
  const { button, dialog } = controls(page);
  const work = (within = page) => within.getByRole('group', { name: 'Work under way' });
  await expect(work().getByRole('progressbar', { name: 'Working it out…' })).toBeVisible();
  await button('Cancel', work()).click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  await expect(work()).toHaveCount(0);

  // A dialog does not put Cancel out of reach.
  await button('Start again').click();
  await linstock.menu('gun.add');
  await button('Cancel', work(dialog)).click();
  await expect(work()).toHaveCount(0);
  await button('Close', dialog).click();
  await page.getByLabel('Look ahead').fill('1');
  await expect(page.getByRole('region', { name: 'Forecast' })).toContainText('cannot fall by round 1.');
});

test('another campaign is planned by its own rules', async ({ linstock }) => {
  const { page } = linstock;
  const { field, screen } = controls(page);
  for (const points of [55, 35]) {
    await linstock.call('campaign.create', { name: `Walls of ${points}` });
    await expect(page.getByRole('navigation')).toContainText(`Walls of ${points}`);
    await linstock.call('rules.set', { key: 'structure.curtainWall', value: points });
    await linstock.call('batteries.create', { name: 'The train' });
    await screen('Planner');
    await expect(field('Points')).toHaveValue(String(points * 2));
    await field('Thickness').fill('30');
    await expect(field('Points')).toHaveValue(String(points * 6));
  }
});
