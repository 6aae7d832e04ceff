import { defineConfig } from '@playwright/test';
import { LACKS_DISPLAY } from './scripts/setup/linux.js';

export default defineConfig({
  testDir: 'e2e',
  // Windows that share a display take the focus from each other. Where there is none, each worker makes its own.
  workers: LACKS_DISPLAY ? 2 : 1,
  // These only stop a test that hangs. Speed is measured by the benchmark.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
