import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { LACKS_DISPLAY } from '../../scripts/setup/linux.js';
import { Linstock } from './launch.js';

export { expect };
export { Linstock, removeFolder, runCli } from './launch.js';

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function ownDisplay({}, use) {
  if (!LACKS_DISPLAY) return use();
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset']);
  server.stderr.resume();
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${parseInt(number)}`;
  await use();
  server.kill();
}

/** Gives each test the running app on a fresh profile, and fails it on any uncaught error in a page. */
export const test = base.extend<{ linstock: Linstock }, { display: undefined }>({
  display: [ownDisplay, { scope: 'worker', auto: true }],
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
