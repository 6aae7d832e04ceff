import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, removeFolder, test } from './support';
import { controls } from './support/controls';

const burstOf = (page) => page.getByRole('button', { name: /^Burst chance: / });
const historyOf = (page) => page.getByRole('list', { name: 'History' }).getByRole('listitem');

/** Fires the gun on the page with dice rolled at the table, and gives the line to read aloud. */
async function fire(page, d100, d20) {
  const { button, field, dialog } = controls(page);
  await button('Fire').click();
  await field('Your dice').fill(`${d100} ${d20}`);
  await page.keyboard.press('Enter');
  const line = await dialog.getByRole('region', { name: 'Result' }).getByRole('status').first().innerText();
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  return line;
}

test('a first gun is added, fired, serviced, burst and printed, and nothing is lost', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, rows, pageOf, tab, enter } = controls(page);
  const [burst, history] = [burstOf(page), historyOf(page)];

  await test.step('create a campaign and browse the patterns', async () => {
    await field('Campaign name').fill('Harrowgate');
    await button('Create campaign').click();
    await button('Patterns').click();
    await button('Weight').click();
    await button('Weight').click();
    const table = page.getByRole('row');
    await expect(table.nth(1)).toContainText('10,000 lb');
    const saker = table.filter({ has: button('Saker') });
    await expect(saker).toContainText('3-30');
    await button('Saker').click();
    await expect(page.getByRole('region', { name: 'Saker' })).toContainText('6-pounder cannon');
    await button('Add to armory').click();
  });

  await test.step('name it, and give it a holder and notes', async () => {
    await enter('Name', 'Old Margery');
    await enter('Holder', 'Aldo');
    await tab('Notes');
    await page.getByRole('textbox', { name: 'Notes', exact: true }).fill('Pulls to the left.');
    await field('Secret notes').fill('The baron wants her back.');
    await tab('History');
    await expect(page.getByRole('img', { name: 'Drawing of Old Margery' })).toBeVisible();
  });

  await test.step('fire it with typed dice', async () => {
    await expect(burst).toHaveText('10%');
    const line = await fire(page, '11', '7');
    expect(line).toMatch(/Old Margery.*(hit|strike)/s);
    await expect(history.first()).toContainText(line.split('\n')[0]);
    await button('Workings', history.first()).click();
    await expect(history.first().getByTitle('Typed in')).toHaveText(['11', '7']);
    await button('Workings', history.first()).click();
    await burst.click();
    await expect(page.locator(':popover-open').getByRole('row')).toHaveText([
      /10.*Dragon #60/s,
      /−1.*Dragon #60/s,
      /9%/,
    ]);
    await page.keyboard.press('Escape');
  });

  await test.step('service it, undo and redo', async () => {
    await button('Service').click();
    await expect(page.getByText('0 since service')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByText('1 since service')).toBeVisible();
    await page.getByRole('button', { name: /^Redo/ }).click();
    await expect(page.getByText('0 since service')).toBeVisible();
  });

  await test.step('save its card', async () => {
    const path = test.info().outputPath('card.pdf');
    await linstock.answerSave(path);
    await button('Save card…').click();
    await expect(page.getByText(`Saved ${path}`)).toBeVisible();
    expect(readFileSync(path, 'latin1')).toMatch(/^%PDF-.*%%EOF\s*$/s);
  });

  await test.step('burst it, undo and redo', async () => {
    expect(await fire(page, '09', '20')).toContain('burst');
    await expect(rows).toContainText('Wrecked');
    await expect(button('Fire')).toBeDisabled();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(burst).toHaveText('9%');
    await linstock.menu('redo');
    await expect(pageOf('Old Margery')).toContainText('Wrecked');
    await expect(history.first()).toContainText('burst');
  });

  const written = await history.allTextContents();

  async function findItAll() {
    const { page } = linstock;
    const { field, rows, tab } = controls(page);
    await expect(page.getByRole('navigation')).toContainText('Harrowgate');
    await expect(rows).toHaveText([/Old Margery\s*Wrecked\s*Saker · Aldo/]);
    await tab('Notes');
    await expect(page.getByRole('textbox', { name: 'Notes', exact: true })).toHaveValue('Pulls to the left.');
    await expect(field('Secret notes')).toHaveValue('The baron wants her back.');
    await tab('History');
    await expect(historyOf(page)).toHaveText(written);
  }

  await test.step('kill the app and find it all', async () => {
    await linstock.kill();
    await linstock.start();
    await findItAll();
  });

  await test.step('find it all with IndexedDB deleted, and undo the burst', async () => {
    await linstock.kill();
    const database = join(linstock.profile, 'Partitions', 'store', 'IndexedDB');
    expect(existsSync(database)).toBe(true);
    removeFolder(database);
    await linstock.start();
    await findItAll();
    await linstock.menu('undo');
    await expect(burstOf(linstock.page)).toHaveText('9%');
  });
});
