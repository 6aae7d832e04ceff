import { expect, test } from './support';
import { controls } from './support/controls';

test('an action does what the DM saw, once', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, press, dialog, rows, toasts, pageOf, tab, enter, screen, more } = controls(page);
  const names = async (call) => (await linstock.call(call)).map(({ name }) => name);
  await linstock.call('campaign.create', { name: 'Spare' });
  await linstock.call('campaign.create', { name: 'Hands' });

  await test.step('an empty campaign leads to a first card', async () => {
    await linstock.page.getByRole('button', { name: 'Print a card' }).dblclick();
    await button('Add gun').dblclick();
    await expect(page.getByText('1 card on 2 pages')).toBeVisible();
    expect(await names('guns.list')).toEqual(['Dragon']);
  });

  await test.step('a hoard waits on its screen, and a double click places only the one that is showing', async () => {
    await screen('Workshop');
    await tab('Treasure');
    const hoard = page.getByRole('region', { name: 'The treasure' }).getByRole('heading', { level: 3 });
    await hoard.first().waitFor();
    const shown = await hoard.allTextContents();
    await screen('Log');
    await screen('Workshop');
    await expect(hoard).toHaveText(shown);
    await page.getByRole('button', { name: /^Place \d/ }).dblclick({ delay: 150 });
    expect(await names('guns.list')).toEqual(['Dragon', ...shown]);
    await page.keyboard.press('ControlOrMeta+z');
  });

  await test.step('a half-made pattern waits too', async () => {
    await screen('Patterns');
    await press('New pattern');
    await field('Name').fill('Thunder tube');
    await screen('Log');
    await screen('Patterns');
    await expect(field('Name')).toHaveValue('Thunder tube');
    await press('Cancel');
  });

  await test.step('so does the past that a gun is being given', async () => {
    await screen('Armory');
    await more('Age…', 'Care');
    await field('Years').fill('33');
    await screen('Log');
    await screen('Workshop');
    await expect(field('Years')).toHaveValue('33');
  });

  await test.step('a held key does not type in the dialog that it opened', async () => {
    await screen('Walls & ships');
    await page.keyboard.down('w');
    await expect(field('Name', dialog)).toBeFocused();
    await page.keyboard.down('w');
    await page.keyboard.up('w');
    await page.keyboard.down('o');
    await page.keyboard.down('o');
    await page.keyboard.up('o');
    await expect(field('Name', dialog)).toHaveValue('oo');
    await page.keyboard.press('Escape');
  });

  await test.step('a removal says so, with Undo, and a held key removes one gun', async () => {
    await linstock.call('guns.add', { patternId: 'caliver', count: 3, place: 'Gate' });
    await screen('Armory');
    await rows.first().click();
    for (let held = 0; held < 3; held++) {
      await page.keyboard.down('Delete');
      await expect(pageOf('Caliver 2')).toBeVisible();
    }
    await page.keyboard.up('Delete');
    await expect(toasts).toContainText('Removed Caliver 1.');
    await press('Undo', toasts);
    await expect(rows).toHaveCount(4);
    await expect(toasts).toBeEmpty();
  });

  await test.step('a gun that an edit takes out of the list is no longer chosen', async () => {
    await rows.last().click();
    await pageOf('Dragon').waitFor();
    await field('Search guns').fill('gate');
    await pageOf('Caliver 1').waitFor();
    await enter('Place', 'Cellar');
    await expect(toasts).toContainText('1 gun left this list.');
    await page.getByRole('listbox', { name: 'Guns' }).press('Delete');
    expect(await names('guns.list')).toHaveLength(4);
    await press('Show', toasts);
    await expect(pageOf('Caliver 1')).toBeVisible();
  });

  await test.step('a dialog counts only the guns that it will touch', async () => {
    const [{ id }] = await linstock.call('guns.list');
    await linstock.call('guns.sell', { ids: [id], gp: 1, buyer: '' });
    await page.getByRole('listbox', { name: 'Guns' }).press('ControlOrMeta+a');
    await pageOf('4 guns').waitFor();
    await more('Transfer…');
    await expect(dialog.getByRole('heading')).toHaveText('Transfer 3 guns');
    await page.keyboard.press('Escape');
  });

  await test.step('a click chooses what was pressed, though leaving a field has moved it by the release', async () => {
    async function renameAndPress(name, row, clicks) {
      await field('Name').fill(name);
      await row.hover();
      const { y } = await row.boundingBox();
      await page.mouse.down();
      await expect.poll(async () => (await row.boundingBox())?.y).toBeLessThan(y);
      await page.mouse.up();
      if (clicks === 1) return;
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    }
    await rows.first().click();
    await pageOf('Caliver 1').waitFor();
    await renameAndPress('Zenobia', rows.filter({ hasText: 'Caliver 3' }), 1);
    await expect(pageOf('Caliver 3')).toBeVisible();
    await renameAndPress('Yolande', rows.filter({ hasText: 'Dragon' }), 2);
    await expect(pageOf('Dragon')).toBeVisible();
    await expect(rows.and(page.locator('[aria-selected=true]'))).toContainText('Dragon');

    for (const name of ['Aldo', 'Berta', 'Conrad']) await linstock.call('people.add', { name });
    await tab('People');
    await renameAndPress('Zeno', page.getByRole('button', { name: /^Berta/ }), 1);
    await expect(field('Name')).toHaveValue('Berta');
  });

  await test.step('a double click deletes one campaign, which can be had back', async () => {
    await linstock.menu('campaign.switch');
    await button('Delete').first().dblclick({ delay: 150 });
    await expect(dialog.getByRole('status')).toContainText('Deleted');
    expect((await linstock.call('campaign.list')).filter(({ deleted }) => deleted)).toHaveLength(1);
    await press('Undo', dialog);
    await expect(dialog.getByRole('heading', { name: 'Deleted' })).toBeHidden();
  });
});
