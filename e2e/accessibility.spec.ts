import { expect, test } from './support';
import { controls } from './support/controls';
import { visitDialogs } from './support/dialogs';
import { faultsOn, settle } from './support/faults';
import { overlaps } from './support/overlaps.js';

const SCREENS = [
  'Armory',
  'Workshop',
  'Fights',
  'Walls & ships',
  'Planner',
  'Stores',
  'Print',
  'Patterns',
  'Rules',
  'Log',
];
/** Those that have something else to say when there is nothing in the campaign. */
const EMPTY_DIALOGS = ['time.pass', 'palette', 'backups', 'file.exportCsv'];

async function toLeastSize({ page, electron }) {
  await expect(controls(page).button('Create campaign')).toBeVisible();
  const window = await electron.browserWindow(page);
  await window.evaluate((window) => window.setContentSize(1000, 620));
  await page.waitForFunction(() => innerWidth === 1000);
}

async function allFaults(linstock, state) {
  const faults = await faultsOn(linstock, state);
  return [...faults, ...(await linstock.page.evaluate(overlaps)).map((fault) => `${state}: ${fault}`)];
}

test('every dialog is accessible and fits the least window', async ({ linstock }) => {
  test.slow();
  await toLeastSize(linstock);
  await controls(linstock.page).press('Open the sample siege');
  await linstock.page.getByRole('heading', { name: 'Siege of Karsk' }).waitFor();
  const faults = [];
  await visitDialogs(linstock, async (name) => faults.push(...(await allFaults(linstock, name))));
  expect(faults).toEqual([]);
});

for (const campaign of ['the sample', 'an empty campaign']) {
  test(`every screen of ${campaign} is accessible and fits the least window`, async ({ linstock }) => {
    test.slow();
    const { page } = linstock;
    const { button, screen, dialog } = controls(page);
    await toLeastSize(linstock);
    const faults = [];
    async function check(state) {
      // What is still being worked out is dimmed.
      await settle(linstock);
      if (campaign === 'the sample' && state === 'Planner, tab 1') await page.getByLabel('Full crews').waitFor();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      faults.push(...(await allFaults(linstock, state)));
    }
    await check('Welcome');
    if (campaign === 'the sample') await button('Open the sample siege').click();
    else await linstock.call('campaign.create', { name: 'Empty' });

    async function checkTabs(state, depth = 0) {
      await settle(linstock);
      const tabs = page.locator('.tabs').nth(depth).getByRole('radio');
      const count = await tabs.count();
      if (count === 0) await check(state);
      for (let index = count - 1; index >= 0; index--) {
        await tabs.nth(index).check();
        await checkTabs(`${state}, tab ${index + 1}`, depth + 1);
      }
    }

    for (const name of SCREENS) {
      await screen(name);
      await checkTabs(name);
    }
    for (const id of campaign === 'the sample' ? [] : EMPTY_DIALOGS) {
      await linstock.menu(id);
      await expect(dialog).toBeVisible();
      await check(id);
      await page.keyboard.press('Escape');
      await expect(dialog).toHaveCount(0);
    }
    expect(faults).toEqual([]);
  });
}
