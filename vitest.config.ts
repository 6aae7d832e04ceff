import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: [{ find: /^\.\/worker\?nodeWorker$/, replacement: './test-worker' }] },
  test: { include: ['src/**/*.test.ts', 'scripts/**/*.test.js'], testTimeout: 60_000, maxWorkers: '100%' },
});
