import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// Only a file that is on the disk has types, and most of those named here are not.
const untyped = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function faults(filePath, code, eslint = untyped) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const PATHS = 'import-x/no-restricted-paths';
const IMPORTS = 'no-restricted-imports';

test.each([
  ['src/shared/a.ts', "import '../main/desktop';", PATHS],
  ['src/shared/a.ts', "import '../renderer/paper.html';", PATHS],
  ['src/shared/a.ts', "import 'node:fs';", IMPORTS],
  ['src/renderer/a.ts', "export type { Desktop } from '../main/desktop';", PATHS],
  ['src/renderer/A.svelte', `<script lang="ts">import '../main/desktop';</script>`, PATHS],
  ['src/renderer/a.ts', "import 'electron';", IMPORTS],
  ['src/renderer/a.ts', "import 'dexie';", IMPORTS],
  ['src/renderer/A.svelte', '{@html "<b>"}', 'svelte/no-at-html-tags'],
  ['src/main/a.ts', "import '../renderer/paper.html';", PATHS],
  ['src/main/campaign/a.ts', "import 'dexie';", IMPORTS],
  ['src/main/calls/a.ts', "import '../app';", PATHS],
  ['src/main/print/a.ts', "import '../calls/handler';", PATHS],
  ['src/main/print/a.ts', "import '../campaign/campaign';", PATHS],
  ['src/main/exchange/outputs/a.ts', "import '../../campaign/log';", PATHS],
  ['src/main/exchange/a.ts', "import '../print/deck';", PATHS],
  ['src/main/campaign/a.ts', "import '../exchange/disk';", PATHS],
  ['src/main/store/a.ts', "import '../campaign/state';", PATHS],
  ['src/main/store/a.ts', "import '../shell/menu';", PATHS],
  ['src/main/rules/a.ts', "import '../store/rows';", PATHS],
  ['src/main/rules/a.ts', "import 'electron';", IMPORTS],
  ['src/main/rules/a.ts', "import 'node:fs';", IMPORTS],
  ['src/main/rules/a.ts', "import 'fs/promises';", IMPORTS],
  ['src/main/rules/a.ts', 'Date.now();', 'no-restricted-globals'],
  ['src/main/rules/a.ts', 'Math.random();', 'no-restricted-properties'],
  ['src/main/windows/protocol.ts', "export { harden } from './security';", 'import-x/no-cycle'],
  ['src/renderer/frame/Desk.svelte', `<script>import App from './App.svelte';</script><App />`, 'import-x/no-cycle'],
  [
    'src/main/campaign/testing.ts',
    'export function a() { return 1; }',
    '@typescript-eslint/explicit-function-return-type',
  ],
  ['src/main/a.ts', 'export let a: any;', '@typescript-eslint/no-explicit-any'],
  ['src/main/a.ts', 'export function a() { return 1; }', '@typescript-eslint/explicit-function-return-type'],
])('%s may not hold %s', async (path, code, rule) => {
  expect(await faults(path, code)).toEqual([rule]);
});

test.each([
  ['src/main/store/a.ts', "import 'dexie';"],
  ['src/main/rules/a.ts', "import '../../shared/terms';"],
  ['src/renderer/a.ts', "import '../shared/terms';"],
  ['src/main/campaign/testing.ts', "import '../calls/handler';"],
  ['src/main/a.test.ts', 'export function a() { return 1; }'],
])('%s may hold %s', async (path, code) => {
  expect(await faults(path, code)).toEqual([]);
});

const ACT = "import { act } from '../ui/client.svelte';";

test.each([
  ['src/main/store/open.ts', "import { syncFolder } from './durable'; syncFolder('');", 'no-floating-promises'],
  ['src/renderer/log/Log.svelte', `<script lang="ts">${ACT} act('history.undo', {});</script>`, 'no-floating-promises'],
  ['src/main/store/open.ts', 'setTimeout(async () => undefined);', 'no-misused-promises'],
])('%s may not drop the promise in %s', async (path, code, rule) => {
  expect(await faults(path, code, new ESLint())).toEqual([`@typescript-eslint/${rule}`]);
});
