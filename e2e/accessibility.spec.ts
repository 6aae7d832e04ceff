import axe from 'axe-core';
import { expect, test } from './support';
import { controls } from './support/controls';

const SCREENS = ['Armory', 'Workshop', 'Batteries', 'Planner', 'Stores', 'Print', 'Patterns', 'Rules', 'Log'];
const DIALOGS = [
  'gun.add',
  'time.pass',
  'palette',
  'shortcuts',
  'about',
  'campaign.new',
  'campaign.switch',
  'backups',
  'file.exportCsv',
];

/** Answers come in the order asked, so two rounds of calls and frames leave the screen filled. */
async function settle(linstock) {
  for (let round = 0; round < 2; round++) {
    await linstock.call('campaign.list');
    await linstock.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
}

/** Serious faults in either theme, and any sideways scrolling. */
async function faultsOn(linstock, state) {
  const { page } = linstock;
  await settle(linstock);
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const runOnly = colorScheme === 'dark' ? ['color-contrast'] : undefined;
    const { violations } = await page.evaluate(
      (runOnly) => globalThis.axe.run({ runOnly, resultTypes: ['violations'] }),
      runOnly,
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    faults.push(...serious.map(({ id, nodes }) => `${state}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 160)}`));
  }
  const wide = await page.evaluate(() =>
    [...document.querySelectorAll('html, main, main *')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 && box.matches('html, main, .scroll'))
      .map((box) => box.className || box.tagName),
  );
  return [...faults, ...wide.map((box) => `${state}: “${box}” is wider than its place`)];
}

for (const campaign of ['the sample', 'an empty campaign']) {
  test(`every screen of ${campaign} is accessible and fits the window`, async ({ linstock }) => {
    test.slow();
    const { page } = linstock;
    const { button, screen, dialog } = controls(page);
    await page.evaluate(axe.source);
    await expect(button('Create campaign')).toBeVisible();
    const faults = await faultsOn(linstock, 'Welcome');
    if (campaign === 'the sample') await button('Open the sample siege').click();
    else await linstock.call('campaign.create', { name: 'Empty' });

    async function checkTabs(state, depth = 0) {
      await settle(linstock);
      const tabs = page.locator('.tabs').nth(depth).getByRole('radio');
      const count = await tabs.count();
      if (count === 0) faults.push(...(await faultsOn(linstock, state)));
      for (let index = count - 1; index >= 0; index--) {
        await tabs.nth(index).check();
        await checkTabs(`${state}, tab ${index + 1}`, depth + 1);
      }
    }

    for (const name of SCREENS) {
      await screen(name);
      await checkTabs(name);
    }
    for (const id of DIALOGS) {
      await linstock.menu(id);
      await expect(dialog).toBeVisible();
      faults.push(...(await faultsOn(linstock, id)));
      await page.keyboard.press('Escape');
      await expect(dialog).toHaveCount(0);
    }
    expect(faults).toEqual([]);
  });
}
