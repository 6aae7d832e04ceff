import { test as base, expect } from '@playwright/test';
import { Linstock } from './launch.js';

export { expect };
export { Linstock, removeFolder, runCli } from './launch.js';

/** Gives each test the running app on a fresh profile, and fails it on any uncaught error in a page. */
export const test = base.extend<{ linstock: Linstock }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  linstock: async ({}, use, testInfo) => {
    const linstock = new Linstock();
    try {
      await use(await linstock.start());
      if (testInfo.status !== testInfo.expectedStatus && linstock.running) {
        await linstock.shot(testInfo.outputPath('failure.png')).catch(() => undefined);
      }
    } finally {
      await linstock.dispose();
    }
    expect(linstock.pageErrors, 'uncaught errors in a page').toEqual([]);
  },
});
