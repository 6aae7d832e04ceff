import { expect, test } from './support';
import { controls } from './support/controls';

const bench = (page) => ({
  ...controls(page),
  figure: (label: string) =>
    page
      .locator('dl > div', { has: page.locator('dt', { hasText: label }) })
      .locator('dd')
      .first(),
  rail: (name: string) => page.locator('nav, footer .ways').getByRole('button', { name }),
});

test('the prep evening: the baron’s pistol, twelve calivers and a treasure', async ({ linstock }) => {
  const { page } = linstock;
  const { button, radio, field, figure, rail, dialog, toasts } = bench(page);
  const price = page.getByRole('table', { name: 'Price' });
  await linstock.call('campaign.create', { name: 'The Marches' });
  await linstock.call('rules.set', { key: 'limits.market', value: 3 });
  await rail('Workshop').click();

  await test.step('each choice shows what it does', async () => {
    await radio('Hooped').click();
    await radio('Horse').click();
    await expect(figure('Weight')).toContainText('1,875 lb');
    await button('Browse the patterns').click();
    await expect(button(/^Dragon/)).toBeVisible();
    await expect(dialog.getByRole('button', { name: 'Derringer' })).toHaveCount(0);
    await button(/^Dragon/).click();
    await expect(radio('Horse')).toHaveCount(0);
    await radio('Brass').click();
    await expect(radio('Hooped')).toHaveCount(0);
    await radio('Long').click();
    await radio('Princely').click();
    await expect(figure('Burst')).toHaveText(/2%.*standard 0%/s);
    await expect(figure('Range')).toContainText('standard 1 / 2½ / 4″');
    await expect(price).toContainText(/Brass.*Long barrel.*Princely.*Market.*4,657 gp 10 sp/s);
    await field('Price ×').fill('0');
    await expect(page.getByRole('alert')).toHaveText('Enter a number from 1 to 10.');
    await field('Price ×').clear();
    await button('Odds').click();
    await expect(dialog).toContainText('safe shot');
    await page.keyboard.press('Escape');
  });

  await test.step('rolls are set, locked and rerolled, and the gun is the one shown', async () => {
    await field('Name').fill('Černá vdova');
    await field('Alias for players').fill('Thunder wand');
    await rail('Rules').click();
    await rail('Workshop').click();
    await expect(field('Name')).toHaveValue('Černá vdova');
    await button('Suggest a motto').click();
    await expect(field('Motto')).not.toHaveValue('');
    await page.getByLabel('Make it individual').check();
    await field('Weight').fill('40');
    await button('Lock weight').click();
    await field('Length').fill('40');
    await button('Reroll all unlocked').click();
    await expect(field('Length')).not.toHaveValue('40');
    await expect(field('Weight')).toHaveValue('40');
    await field('Flaw').selectOption({ label: 'Weak spring' });
    await expect(figure('Misfire')).toContainText('10%');
    const drawing = () =>
      page
        .getByRole('img', { name: 'Drawing of Černá vdova' })
        .locator('path')
        .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
    const shown = await drawing();
    await page.keyboard.press('ControlOrMeta+Enter');
    await toasts.getByRole('button', { name: 'Age it' }).click();
    await field('Years').fill('0');
    await expect(figure('Wear')).toHaveText('0');
    expect(await drawing()).toEqual(shown);
  });

  const [{ id }] = await linstock.call('guns.list');
  const gun = async () => (await linstock.call('guns.get', { id })).gun;

  await test.step('twelve damp years', async () => {
    await field('Years').fill('-1');
    await expect(page.getByRole('alert')).toContainText('Enter a number from 0');
    await field('Years').fill('11');
    await field('Drag the years').press('ArrowRight');
    await field('Kept').selectOption({ label: 'In the damp' });
    await expect(figure('Wear')).toContainText('73');
    await expect(figure('Condition')).toContainText('Rotten');
    await expect(page.getByText(/chance of firing 24 shots/)).toBeVisible();
    const history = page.getByRole('list', { name: 'History' }).locator('.prose');
    const told = await history.allTextContents();
    await button('Reroll the new flaw').click();
    await field('New hidden flaw').selectOption({ label: 'None' });
    await expect(history).toHaveText(told);
    expect((await gun()).wearParts).toBe(0);
    await button('Age it').click();
    await expect(toasts).toContainText('Černá vdova aged 12 years: rotten.');
    const { lines } = await linstock.call('log.history', { gunId: id });
    expect(lines.map(({ text }) => text)).toEqual(expect.arrayContaining(told));
  });

  await test.step('only the flaw is rerolled', async () => {
    const { traits, ...before } = await gun();
    expect(before).toMatchObject({ alias: 'Thunder wand', variation: { weight: 40 }, madeDay: 1 - 12 * 360 });
    await button('Its quirks…').click();
    await button('Reroll flaw').click();
    await expect(rail('Undo')).toContainText('Reroll Černá vdova');
    await dialog.getByLabel('Flaw', { exact: true }).selectOption({ label: 'Air hole' });
    await expect.poll(async () => (await gun()).traits).toContainEqual({ kind: 'airHole', found: false });
    expect(await gun()).toMatchObject(before);
    await button('Done').click();
  });

  await test.step('twelve calivers, rolled out with no servicing, are twelve wrecks until undone', async () => {
    await radio('Build').click();
    await field('Pattern').selectOption('caliver');
    await field('How many').fill('12');
    await button('Add 12 guns').click();
    await expect(toasts).toContainText('12 guns entered the armory.');
    await radio('Age').click();
    await field('Shots').fill('90');
    await field('Serviced regularly').uncheck();
    await expect(page.getByText(/No gun could survive this past/)).toBeVisible();
    await radio('Roll it out').click();
    await page.getByRole('region', { name: 'Its past' }).getByRole('button', { name: 'Age them' }).click();
    await expect(toasts).toContainText('12 wrecked');
    await rail('Undo').click();
    await expect(figure('Condition')).toHaveText('Sound');
  });

  await test.step('the shop’s ceiling can be overruled, and a treasure is placed as shown', async () => {
    await radio('Build').click();
    await field('Pattern').selectOption('derringer');
    await expect(page.getByText(/Not in the shop. It is later/)).toBeVisible();
    await field('How many').fill('1');
    await radio('Buy').click();
    await button('Buy the gun').click();
    await button('Do it anyway').click();
    await expect(toasts).toContainText('Derringer was bought for 2,250 gp.');

    await radio('Treasure').click();
    await field('Budget').fill('900000');
    await field('Guns, at most').fill('3');
    const names = page.getByRole('region', { name: 'The treasure' }).getByRole('heading', { level: 3 });
    await expect(names).toHaveCount(3);
    const shown = await names.allTextContents();
    await button('Place 3 guns').click();
    await expect.poll(async () => (await linstock.call('guns.list')).slice(14).map(({ name }) => name)).toEqual(shown);
  });
});

test('the downtime evening: a gunsmith, everything due, and 42 days', async ({ linstock }) => {
  const { page } = linstock;
  const { button, radio, field, rail, dialog, toasts } = bench(page);
  await linstock.call('campaign.create', { name: 'The Marches' });
  await linstock.call('rules.set', { key: 'tracking.gold', value: true });
  await linstock.call('treasury.enter', { kind: 'deposit', coins: { gp: 1000 } });
  const { ids } = await linstock.call('guns.add', { patternId: 'culverin', count: 4 });
  for (const id of ids) await linstock.call('guns.age', { id, years: 8, shots: 22, keeping: 'field', flaw: null });
  const care = async (item: string) => {
    await button('Care').click();
    await button(item).click();
  };

  await test.step('with no gunsmith, a town smith does it at once', async () => {
    await page.getByRole('option', { name: /Culverin 1/ }).click();
    await care('Clean');
    await expect(toasts).toContainText('Culverin 1 was cleaned.');
    await button('Service').click();
    await expect(toasts).toContainText('A town smith serviced Culverin 1. It cost 25 gp.');
    expect(await toasts.textContent()).not.toContain('was cleaned');
    await care('Examine for flaws');
    await expect(toasts).toContainText('found nothing new');
    await care('Refit…');
    await expect(dialog).toContainText('wear 25 to 12.5');
    await button('Refit now').click();
    await care('Test-fire…');
    await field('Your own d100').fill('101');
    await page.keyboard.press('Enter');
    await expect(dialog).toContainText('A d100 cannot show 101.');
    await field('Your own d100').fill('00');
    await page.keyboard.press('Enter');
    await expect(toasts).toContainText('Culverin 1 stood its proof shot.');
  });

  await test.step('hire, and see the days and gold first', async () => {
    await rail('Workshop').click();
    await radio('Gunsmiths').click();
    await page.keyboard.press('h');
    await expect(field('Pet scheme')).not.toHaveValue('');
    await field('Name').fill('Ilse');
    await radio('Master').click();
    await field('Temper').selectOption({ label: 'Proud' });
    await expect(dialog).toContainText('250 gp');
    await button('Hire').click();
    await button('Edit…').click();
    await field('Or an agreed fee').fill('100');
    await button('Save').click();
    await button('Service everything due…').click();
    await expect(dialog).toContainText('3 guns: 6 days and 75 gp.');
    await field('Who does it').press('Enter');
    await button('Put Culverin 4 first').click();
    await button('Cancel the work on Culverin 3').click();
    await expect(page.getByRole('row')).toHaveText([/Work/, /Culverin 4.*Day\s3/s, /Culverin 2.*Day\s5/s]);
  });

  await test.step('a commission past the treasury warns, and goes to the back of the queue', async () => {
    await button('Give work').click();
    await button('Commission a gun…').click();
    await expect(page.getByText('Ready on day 52.')).toBeVisible();
    await button('Commission the gun').click();
    await expect(page.getByRole('alert')).toContainText('This costs 2,200 gp');
    await button('Do it anyway').click();
    await expect(toasts).toContainText('Saker was commissioned from Ilse');
    await linstock.call('treasury.enter', { kind: 'deposit', coins: { gp: 5000 } });
  });

  await test.step('42 days pass, and the report says what was not done', async () => {
    await radio('Gunsmiths').click();
    await button('Let time pass…').click();
    await dialog.getByLabel('Days', { exact: true }).fill('42');
    await button('Let it pass').click();
    await expect(dialog).toContainText('Ilse serviced Culverin 4.');
    await expect(dialog).toContainText('Saker was not finished: Ilse needs 9 more days.');
    await button('Done').click();
    // 6,000 less 25, 12½ and 500 in town, 2,200 for the saker, two services and two months.
    expect((await linstock.call('campaign.current')).treasuryCp).toBe(3012.5 * 200);
    await page.getByRole('region', { name: 'The bench' }).getByRole('button', { name: 'Dismiss' }).click();
    await expect(page.getByRole('table', { name: 'Orders' })).toContainText(/Saker.*Day\s52/s);
  });
});

test('half-done work waits in its own campaign, and never crosses to another', async ({ linstock }) => {
  const { page } = linstock;
  const { button, radio, field, rail, toasts } = bench(page);
  await linstock.call('campaign.create', { name: 'The Marches' });
  await linstock.call('guns.add', { patternId: 'saker', count: 2 });
  await page.getByRole('option', { name: /Saker 1/ }).click();
  await radio('History').click();
  await field('What happened').fill('Won at dice');
  await page.getByRole('option', { name: /Saker 2/ }).click();
  await expect(field('What happened')).toHaveValue('');
  await page.getByRole('option', { name: /Saker 1/ }).click();
  await expect(field('What happened')).toHaveValue('Won at dice');

  await rail('Workshop').click();
  await button('Add the gun').click();
  await expect(toasts.getByRole('button', { name: 'Age it' })).toBeVisible();
  await field('Name').fill('Half made');
  await field('How many').fill('many');
  await rail('Rules').click();
  await rail('Workshop').click();
  await expect(field('How many')).toHaveValue('1');
  await expect(field('Name')).toHaveValue('Half made');

  await linstock.call('campaign.create', { name: 'The Coast' });
  await linstock.call('guns.add', { patternId: 'saker', count: 2 });
  await page.getByRole('option', { name: /Saker 1/ }).click();
  await expect(field('What happened')).toHaveValue('');
  expect(await toasts.getByRole('button', { name: 'Age it' }).count()).toBe(0);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('build a gun');
  await page.keyboard.press('Enter');
  await expect(field('Name')).toHaveValue('');
  await page.keyboard.press('Tab');
  await expect(radio('Build')).toBeFocused();
});
