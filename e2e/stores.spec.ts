import { expect, test } from './support';
import { controls } from './support/controls';

function desk(page) {
  const { dialog, tab, press, field } = controls(page);
  return {
    dialog,
    tab,
    press,
    /** Fills in the open dialog and confirms it. */
    async enter(fields, button) {
      for (const [label, value] of Object.entries(fields)) await field(label, dialog).fill(value);
      await press(button, dialog);
    },
  };
}

test('a quartermaster starts the books, then buys, mixes, casts and stocks', async ({ linstock }) => {
  const { page } = linstock;
  const { dialog, tab, press, enter } = desk(page);
  await linstock.call('campaign.create', { name: 'The siege' });
  const { ids } = await linstock.call('guns.add', { patternId: 'saker', count: 2 });
  await linstock.call('guns.add', { patternId: 'flintlock-musket', name: 'Long Meg' });
  await linstock.call('batteries.create', { name: 'The train', gunIds: ids });
  await press('Stores');
  await press('Start tracking gold');
  await press('Start tracking powder and shot');

  await tab('Treasury');
  await press('Deposit…');
  await enter({ Gold: 'lots' }, 'Deposit');
  await expect(dialog.getByLabel('Gold')).toHaveAccessibleDescription(/Enter a whole number/);
  await enter({ Platinum: '100', Gold: '2,500', Silver: '3', Note: 'The baron’s advance' }, 'Deposit');
  await expect(page.getByLabel('Treasury', { exact: true }).and(page.locator('output'))).toHaveText('3,000 gp 3 sp');
  await press('Withdraw…');
  await enter({ Silver: '3' }, 'Withdraw');

  await tab('Prices');
  await expect(page.getByLabel('Price of the powder')).toHaveText('1,730 gp 3 cp');
  await page.getByLabel('Local price of sulphur').fill('10');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Price of the powder')).toHaveText('1,750 gp 3 cp');

  await tab('Powder');
  for (const [name, amount] of Object.entries({ saltpeter: '30', sulphur: '2', willow: '1' })) {
    await press(`Buy ${name}`);
    await enter({ Amount: amount }, 'Buy');
  }
  await press('Burn to charcoal…');
  await enter({}, 'Burn');
  await expect(page.getByText('These will make 20 lb of powder before the sulphur runs out.')).toBeVisible();
  await page.keyboard.press('m');
  await dialog.getByLabel('Powder to make').fill('40');
  await expect(dialog).toContainText('Sulphur is scarce');
  await enter({}, 'Buy the rest and mix');
  await press('Correct common powder: 40 lb');
  await enter({ 'True count': '38', Note: 'Rats' }, 'Correct');
  await press('Buy powder…');
  await dialog.getByRole('radio', { name: 'Fine powder' }).check();
  await enter({ Amount: '1000' }, 'Buy');
  await expect(dialog.getByRole('alert')).toContainText('This costs 17,500 gp');
  await dialog.getByLabel('Amount').fill('2');
  await expect(dialog.getByRole('button', { name: 'Do it anyway' })).toBeHidden();
  await enter({}, 'Buy');
  await expect(page.getByRole('button', { name: 'Correct fine powder: 2 lb' })).toBeVisible();
  await press('Roll for an accident…');
  await enter({ 'Powder at risk': '40', Chance: '100' }, 'Roll');
  await expect(dialog).toContainText('40 lb of powder is gone');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Correct fine powder: 0 lb' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');

  await tab('Shot');
  await press('Buy lead');
  await enter({ Amount: '2' }, 'Buy');
  await press('Cast lead balls…');
  await expect(dialog).toContainText('Makes 16 lead balls of 0.7 in, at 8 a pound');
  await enter({}, 'Buy a mold and cast');
  await expect(page.getByRole('row', { name: /0\.7 in/ })).toContainText(/16 lead.*Long Meg.*yes/s);
  await press('Buy shot of 3½ in');
  await enter({ 'How many': '4' }, 'Buy');

  await press('Stock shots…');
  await press('Choose guns…');
  await page.getByRole('dialog', { name: 'Guns to stock' }).getByText('Saker 2').click();
  await press('Choose');
  await expect(dialog).toContainText('6 iron balls of 3½ in');
  await dialog.getByLabel('For', { exact: true }).selectOption({ label: 'The train' });
  await expect(dialog).toContainText('42 lb of common powder');
  await expect(dialog.getByRole('status', { name: 'Cost' })).toHaveText('754 gp 4 sp 1 cp');
  await enter({}, 'Buy');
  await tab('Guns and kit');
  await expect(page.getByText('3 guns, needing 6 draft horses in all.')).toBeVisible();
  await expect(page.getByRole('row', { name: /Long Meg/ })).toContainText(/16\s+shot runs out first/);

  await press('Long Meg');
  await tab('Supply');
  await expect(page.getByText('16 shots left')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Flints' })).toContainText('0.1 lb');
  await press('Stock shots…');
  await enter({ 'Shots a gun': '20' }, 'Buy');
  await expect(page.getByText('20 shots left')).toBeVisible();

  await press('Stores');
  await tab('Treasury');
  await press('Correct…');
  await enter({ Gold: '1500', Note: 'Counted by hand' }, 'Correct');
  await expect(
    page
      .getByRole('row', { name: /Counted by hand/ })
      .getByRole('cell')
      .last(),
  ).toHaveText('1,500 gp');
  await press('Older');
  await expect(
    page
      .getByRole('row', { name: /The baron’s advance/ })
      .getByRole('cell')
      .last(),
  ).toHaveText('3,000 gp 3 sp');
  await page.getByLabel('Track gold').uncheck();
  await expect(page.getByRole('button', { name: 'Start tracking gold' })).toBeVisible();
});

test('time passes from any screen, with its cost first and a report after', async ({ linstock }) => {
  const { page } = linstock;
  const { dialog, tab, press, enter } = desk(page);
  await linstock.call('campaign.create', { name: 'Downtime' });
  for (const key of ['tracking.gold', 'tracking.supplies']) await linstock.call('rules.set', { key, value: true });
  await linstock.call('treasury.enter', { kind: 'deposit', coins: { gp: 40 } });
  await linstock.call('stores.buy', { item: { type: 'powder', grade: 'standard' }, amount: 100, free: true });
  const { ids } = await linstock.call('guns.add', { patternId: 'saker' });
  const { id } = await linstock.call('batteries.create', { name: 'The train', gunIds: ids });
  await linstock.call('batteries.man', { id, drilling: true });

  await press('Stores');
  await tab('Payroll');
  await page.getByLabel('Teamsters').fill('2');
  await page.getByLabel('Ball cutters').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'In all' })).toContainText('27 gp');

  await tab('Powder');
  await press('It got wet…');
  await enter({ Amount: '30' }, 'Make it damp');
  await press('Dry the damp powder…');
  await expect(dialog).toContainText('30 lb of powder will be dried.');
  await enter({}, 'Let it pass');
  await expect(dialog).toContainText('will need 13 more days of drill');
  await press('Done');

  await press('Armory');
  await page.keyboard.press('ControlOrMeta+t');
  await dialog.getByLabel('Days').fill('-3');
  await expect(dialog.getByLabel('Days')).toHaveAccessibleDescription(/whole number from 1/);
  await dialog.getByLabel('Days').fill('42');
  await dialog.getByLabel('Spent travelling').check();
  await expect(dialog).toContainText('46.856 lb of powder will spoil');
  await expect(dialog.getByRole('status', { name: 'Cost' })).toHaveText('27 gp');
  await press('Let it pass');
  await expect(dialog.getByRole('alert')).toContainText('the treasury holds 13 gp');
  await press('Do it anyway');
  await expect(dialog).toContainText('The crew of Saker finished drill');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /Day 44/ })).toContainText('−14 gp');

  await press('Log');
  await expect(page.getByText('42 days on the road, to day 44')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('button', { name: /Day 2\b/ })).toContainText('13 gp');
});
