import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { controls } from './support/controls';
import { faultsOn } from './support/faults';
import { readPdf } from './support/pdf';

test('a DM hides a hoard, reveals it by stages, and prints its cards ahead of time', async ({ linstock }) => {
  test.slow();
  const { page } = linstock;
  const { button, field, radio, press, dialog, rows, toasts, pageOf, tab, enter, screen, more } = controls(page);
  const key = (name) => page.keyboard.press(name);
  const preview = page.getByRole('region', { name: 'Preview' });
  const main = page.getByRole('main');
  const saved = async (name, ask) => {
    const path = join(linstock.profile, name);
    await linstock.answerSave(path);
    await ask();
    await expect(toasts).toContainText(`Saved ${path}`, { timeout: 60_000 });
    return path;
  };
  await linstock.call('campaign.create', { name: 'Prep' });
  await linstock.call('guns.add', { patternId: 'saker', name: 'Watchman' });

  await test.step('a hoard is Unknown, and the filter finds it', async () => {
    await screen('Workshop');
    await tab('Treasure');
    await field('Budget').fill('100,000');
    await field('Guns, at most').fill('3');
    await tab('Small arms');
    await press('Place 3 guns');
    await screen('Armory');
    await expect(rows.filter({ hasText: 'Unknown' })).toHaveCount(3);
    await expect(rows.filter({ hasText: 'Watchman' })).not.toContainText(/known/i);
    await rows.filter({ hasText: 'Watchman' }).click();
    await expect(pageOf('Watchman')).toBeVisible();
    await press('Filter');
    await field('Stage').selectOption('Unknown');
    await key('Escape');
    await expect(rows).toHaveCount(3);
    await expect(pageOf('Watchman')).toHaveCount(0);
  });

  await test.step('one key changes the stage of many', async () => {
    await rows.first().click();
    await key('ControlOrMeta+a');
    await expect(radio('Unknown', pageOf('3 guns'))).toBeChecked();
    await key('2');
    await expect(rows).toHaveCount(0);
    await expect(toasts).toContainText('3 guns left this list.');
    await key('ControlOrMeta+z');
    await expect(rows).toHaveCount(3);
    await expect(radio('Unknown', pageOf('3 guns'))).toBeChecked();
    await press('Clear filters');
    // A French keyboard gives a quotation mark for this key, and its digit only with Shift.
    await page.locator('body').dispatchEvent('keydown', { key: '"', code: 'Digit3' });
    await expect(radio('Tried')).toBeChecked();
    await page.locator('body').dispatchEvent('keydown', { key: '1', code: 'Digit1', shiftKey: true });
    await expect(radio('Unknown')).toBeChecked();
    await field('Sort by').selectOption('Stage');
    await press('Reverse the order');
    await expect(rows).toHaveText([/Watchman/, /Unknown/, /Unknown/, /Unknown/]);
  });

  await test.step('an alias makes a Known gun Tried', async () => {
    await key('ControlOrMeta+n');
    await field('Find a pattern').fill('dragon');
    await field('Name', dialog).fill('Judas');
    await key('Enter');
    await press('Stage: Known', pageOf('Judas'));
    await enter('Alias', 'Iron wand');
    await expect(radio('Tried')).toBeChecked();
    await expect(toasts).toContainText('With an alias it is now Tried.');
    await expect(field('Description')).toHaveAttribute('placeholder', /\w+ \w+/);
    await field('Description').fill('It smells of 4 bad eggs.');
    await tab('Figures');
    await field('Enchantment').selectOption('−2 cursed');
    await expect(page.getByRole('group', { name: '−2 enchantment' })).toContainText('hidden');
  });

  await test.step('the players’ view follows the stage, and covers the window', async () => {
    const look = async (digit, stage, check) => {
      await rows.filter({ hasText: 'Judas' }).click();
      await key(digit);
      await expect(button(`Stage: ${stage}`)).toBeVisible();
      await key('p');
      await check();
      await expect(dialog).not.toContainText(/Judas|DM only/);
      expect(await dialog.boundingBox()).toEqual(
        await page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight })),
      );
      await key('Escape');
      await expect(dialog).toHaveCount(0);
    };
    await look('4', 'Known', async () => {
      await expect(dialog).toContainText(/Iron wand.*Dragon.*1-6/s);
      expect(await faultsOn(linstock, 'The players’ view')).toEqual([]);
    });
    await look('3', 'Tried', async () => {
      await expect(dialog).toContainText(/Iron wand.*1-6/s);
      await expect(dialog).not.toContainText('Dragon');
    });
    await look('2', 'Seen', async () => {
      await expect(dialog).toContainText(/Iron wand.*4 bad eggs/s);
      await expect(dialog).not.toContainText('Damage');
    });
    await look('1', 'Unknown', () => expect(dialog).toContainText('The players know nothing of it.'));
  });

  await test.step('an Unknown gun saves its Seen card', async () => {
    const card = await readPdf(await saved('seen.pdf', () => press('Save Seen card…')));
    expect(card.text.trim()).toBe('Iron wand It smells of 4 bad eggs.');
    await more('Save as PNG', 'Export');
    await dialog.getByRole('radio', { name: 'Seen' }).check();
    const png = readFileSync(await saved('seen.png', () => press('Save…')));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1050, 750]);
  });

  await test.step('Print makes all three, and says what it leaves out', async () => {
    await more('Open in Print', 'More ways to print');
    await expect(main).toContainText(/Nothing for the players yet.*1 gun/s);
    await press('Make all three cards ahead of time');
    await expect(main.getByRole('status')).toHaveText('3 cards on 2 pages');
    const { pages, text } = await readPdf(await saved('three.pdf', () => key('ControlOrMeta+s')));
    expect([/Iron wand/g, /Damage L/g, /Dragon/g].map((word) => pages[0].text.match(word).length)).toEqual([3, 2, 1]);
    expect(text).not.toContain('Judas');
    await field('Cards for').selectOption('The whole armory');
    await expect(preview).toContainText('Watchman');
    await expect(main.getByRole('status')).toHaveText('1 card on 2 pages');
    await expect(main).toContainText('4 guns');
  });

  await test.step('a quick save says so too, and a found curse reaches the card', async () => {
    await screen('Armory');
    await rows.first().click();
    await key('ControlOrMeta+a');
    await saved('all.pdf', () => press('Save cards…'));
    await expect(toasts).toContainText('4 guns');
    await rows.filter({ hasText: 'Judas' }).click();
    await key('4');
    await field('Found', pageOf('Judas')).check();
    await key('p');
    await expect(dialog).toContainText('Dragon, wheel-lock pistol · −2');
  });
});
