import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Windows that share a display take the focus from each other.
  workers: 1,
  // These only stop a test that hangs. Speed is measured by the benchmark.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
