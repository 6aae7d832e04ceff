import { join } from 'node:path';
import { expect, test } from './support';
import { controls } from './support/controls';
import { readPdf } from './support/pdf';

async function savedCard(linstock) {
  const path = join(linstock.profile, 'card.pdf');
  await linstock.answerSave(path);
  await controls(linstock.page).button('Save card…').click();
  await expect(linstock.page.getByText(`Saved ${path}`)).toBeVisible();
  return (await readPdf(path)).text;
}

test('a changed burst chance reaches a fight, a forecast and a card, and not the old log', async ({ linstock }) => {
  const { page } = linstock;
  const { button, screen, tab, more } = controls(page);
  const rule = (key) => page.locator(`[data-rule="${key}"]`);
  await linstock.call('campaign.create', { name: 'House rules' });
  const { ids } = await linstock.call('guns.add', { patternId: 'saker', name: 'Old Margery' });
  const battery = await linstock.call('batteries.create', { name: 'The train', gunIds: ids });
  await linstock.call('shots.fire', { gunId: ids[0], dice: { [`${ids[0]}/burst/0`]: 20 } });
  const [oldShot] = (await linstock.call('log.page')).lines;
  const oldWorkings = await linstock.call('log.workings', oldShot);

  await test.step('change it', async () => {
    await screen('Rules');
    await page.keyboard.press('ControlOrMeta+f');
    await page.keyboard.type('base chance');
    const base = rule('burst.base').getByRole('textbox');
    await base.fill('140');
    await base.press('Enter');
    await expect(rule('burst.base').getByRole('alert')).toHaveText('Enter a whole number from 0 to 100.');
    await base.fill('38');
    await base.press('Enter');
    await expect(page.getByRole('region', { name: 'Bursting' })).toContainText('<0.1% (by the book, 35.7%)');
    await expect(rule('burst.base').getByRole('img', { name: 'House rule' })).toBeVisible();
  });

  await test.step('find it', async () => {
    await screen('Planner');
    await expect(button('Burst: 37%')).toBeVisible();
    await screen('Armory');
    expect(await savedCard(linstock)).toContain('37%');
    await linstock.call('fights.start', {
      name: 'Fight',
      batteryIds: [battery.id],
      target: { name: 'Wall', points: 20, yards: 300 },
    });
    await screen('Fights');
    await expect(page.getByRole('row', { name: 'Old Margery' })).toContainText('37%');

    expect(oldWorkings.flatMap(({ totals }) => totals).find(({ label }) => /burst/i.test(label)).value).toBe(10);
    expect(await linstock.call('log.workings', oldShot)).toEqual(oldWorkings);
    expect((await linstock.call('log.page')).lines).toContainEqual(oldShot);
  });

  await test.step('limit the guns, and carry it all to another campaign', async () => {
    await screen('Rules');
    await rule('limits.shortList').getByRole('checkbox').check();
    await rule('limits.powder').getByRole('combobox').selectOption('Only in named places');
    await page.getByLabel('Places where powder works').fill('Karsk\n\nThe Underdark');
    await page.getByLabel('Places where powder works').blur();
    await expect(page.getByRole('button', { name: /^Undo/ })).toContainText('Name where powder works');
    const path = join(linstock.profile, 'rules.json');
    await linstock.answerSave(path);
    await more('Export house rules…', 'House rules');
    await expect(page.getByText(`Saved ${path}`)).toBeVisible();

    await linstock.call('campaign.create', { name: 'Elsewhere' });
    await expect(page.getByText('Elsewhere', { exact: true })).toBeVisible();
    await screen('Rules');
    await linstock.answerOpen(path);
    await more('Import house rules…', 'House rules');
    await expect(page.getByRole('dialog')).toContainText('Places where powder works');
    await button('Import').click();
    await page.getByRole('button', { name: 'Changed here 3' }).click();
    await expect(page.getByLabel('Places where powder works')).toHaveValue('Karsk\nThe Underdark');
    await button('Reset to 10%').click();
    await expect(rule('burst.base')).toHaveCount(0);
    await tab('Gentle');
    await expect(rule('burst.base').getByRole('textbox')).toHaveValue('3');
    await screen('Patterns');
    await expect(button('Dolphin')).toBeVisible();
    await expect(button('Falcon')).toHaveCount(0);
  });

  await test.step('the shop tells of each limit, until every rule is reset', async () => {
    const notes = page.getByRole('region', { name: 'Choices' }).locator('.callout');
    await screen('Rules');
    await page.getByRole('button', { name: /^Your campaign/ }).click();
    await rule('limits.ceiling').getByRole('combobox').selectOption('Early guns');
    await tab('Fussy guns');
    await expect(rule('fussy.fouling').getByRole('checkbox')).toBeChecked();
    await screen('Workshop');
    await page.getByLabel('Pattern', { exact: true }).selectOption('caliver');
    await expect(notes).toHaveText([/later than this campaign’s guns/, /Powder works only in the places named/]);
    await screen('Rules');
    await more('Reset every rule', 'House rules');
    await expect(rule('fussy.fouling').getByRole('checkbox')).not.toBeChecked();
    await screen('Workshop');
    await expect(page.getByRole('button', { name: 'Add the gun' })).toBeVisible();
    await expect(notes).toHaveCount(0);
  });
});

test('a DM makes a pattern, builds it, fires it and prints it', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, dialog, screen, more, pageOf } = controls(page);
  await linstock.call('campaign.create', { name: 'Foundry' });

  await screen('Patterns');
  await page.getByRole('searchbox').fill('pistol flintlock');
  await expect(page.getByRole('rowheader')).toHaveText(['Flintlock pistol']);
  await page.getByRole('searchbox').clear();
  await field('Compare Saker').check();
  await field('Compare Falcon').check();
  await button('Compare').click();
  await expect(dialog.getByRole('row', { name: 'Weight' })).toContainText(/800 lb.*1,500 lb/s);
  await page.keyboard.press('Escape');

  await button('Saker').click();
  const saker = page.getByRole('region', { name: 'Saker' });
  await more('Change its figures');
  await field('Weight').fill('1,234');
  await button('Save pattern').click();
  await expect(saker).toContainText(/Changed here.*1,234 lb/s);
  await more('Reset to the book');
  await expect(saker).toContainText('1,500 lb');
  await more('Retire');
  await expect(saker).toContainText('This pattern is retired.');
  await more('Reinstate');
  await expect(saker).not.toContainText('retired');

  await more('Copy as your own pattern');
  await field('Name').fill('Wyvern');
  await field('Full crew').fill('1');
  await expect(page.getByRole('alert')).toHaveText('It cannot be under the least crew.');
  await field('Full crew').fill('6');
  await field('Damage S-M').fill('7 - 42');
  const preview = page.getByRole('region', { name: 'The pattern as it stands' });
  await expect(preview).toContainText('7d6');
  await expect(preview).toContainText('Wyvern does 8.2 a round');
  await button('Save pattern').click();

  await button('Build').click();
  await page.getByRole('radio', { name: 'Steel' }).check();
  await field('Name').fill('First of her kind');
  await page.getByRole('button', { name: 'Add the gun' }).click();
  await screen('Armory');
  await expect(pageOf('First of her kind')).toContainText('7-42');
  await button('Fire').click();
  await field('Your dice').fill('10 20');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('region', { name: 'Result' })).toContainText('First of her kind');
  await page.keyboard.press('Escape');
  await expect(page.getByText('1 since service')).toBeVisible();
  expect(await savedCard(linstock)).toMatch(/First of her kind.*Wyvern.*7-42/s);

  await screen('Patterns');
  await button('Wyvern').click();
  await more('Delete');
  await expect(page.getByText('Its guns keep their figures.')).toBeVisible();
  await linstock.restart();
  expect((await linstock.call('patterns.list')).at(-1)).toMatchObject({
    name: 'Wyvern',
    damageSM: '7d6',
    retired: true,
  });
  expect(await linstock.call('guns.list')).toHaveLength(1);
});
