import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, say, step } from './process.js';

/** @type {(...path: string[]) => Record<string, Record<string, Record<string, string>>>} */
const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/**
 * Installs the libraries, unless each is there in its locked version.
 * @returns {Promise<void>}
 */
export async function ensurePackages() {
  const locked = readJson('package-lock.json').packages ?? {};
  const complete = Object.keys(readJson('package.json').devDependencies ?? {}).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(join(ROOT, folder, 'package.json'))) return false;
    return String(readJson(folder, 'package.json').version) === locked[folder]?.version;
  });
  if (complete) return;
  say('Installing libraries.');
  // Under `npm install -g` or `npm pack --dry-run` their settings are inherited. With scripts on, `prepare` would recur.
  const install =
    'npm install --global=false --dry-run=false --include=dev --ignore-scripts --no-save --no-audit --no-fund';
  // On Windows npm is a batch file, which only a shell can run.
  await step('Installing libraries', [install], { cwd: ROOT, shell: true });
}

/**
 * The command for a library's program, which needs neither a shell nor npm's PATH.
 * @param {string} library
 * @param {string} [program]
 * @returns {string[]}
 */
export function tool(library, program = library) {
  const { bin } = readJson('node_modules', library, 'package.json');
  return [
    process.execPath,
    join(ROOT, 'node_modules', library, String(typeof bin === 'string' ? bin : bin?.[program])),
  ];
}
