import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { IS_ROOT, onPath, say, SetupError, step } from './process.js';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const SET_UID = 0o4000;

export const LACKS_DISPLAY = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/**
 * Gives a command a virtual display when there is no real one.
 * @param {string[]} command
 * @returns {string[]}
 */
export function withDisplay(command) {
  return LACKS_DISPLAY ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24', ...command] : command;
}

/**
 * Like `withDisplay`, for a window that someone expects to see.
 * @param {string[]} command
 * @returns {string[]}
 */
export function onScreen(command) {
  if (LACKS_DISPLAY) say('There is no display, so the window opens on a virtual one. Ctrl+C stops it.');
  return withDisplay(command);
}

/**
 * Sees that Electron can start on this Linux.
 * @param {import('./electron.js').Electron} electron
 * @returns {Promise<void>}
 */
export async function prepareLinux(electron) {
  if (process.platform !== 'linux') return;
  const needed = LACKS_DISPLAY ? { 'xvfb-run': 'xvfb', xauth: 'xauth' } : {};
  const missing = Object.entries(needed).flatMap(([program, name]) => (onPath(program) ? [] : [name]));
  const linked = spawnSync('ldd', [electron.executable], { encoding: 'utf8' }).stdout ?? '';
  if (linked.includes('not found')) missing.push(...LIBRARIES);
  if (missing.length > 0) await install(missing);
  checkSandbox(join(electron.folder, 'chrome-sandbox'));
}

/**
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
async function install(packages) {
  if (!IS_ROOT || !onPath('apt-get')) {
    const command = `sudo apt-get install ${packages.map(currentName).join(' ')}`;
    throw new SetupError(`Some system packages are missing. On Debian or Ubuntu, run:\n  ${command}`);
  }
  say(`Installing ${packages.join(', ')}.`);
  /** @type {import('node:child_process').SpawnOptions} */
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  await step('apt-get update', ['apt-get', 'update'], options);
  const command = ['apt-get', 'install', '--yes', '--no-install-recommends', ...packages.map(currentName)];
  await step('apt-get install', command, options);
}

/**
 * Debian 13 and Ubuntu 24.04 added `t64` to the names of some libraries.
 * @param {string} name
 * @returns {string}
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`], { stdio: 'ignore' }).status === 0 ? `${name}t64` : name;
}

/**
 * Ubuntu 24.04 denies user namespaces to unknown programs, and Chromium then needs its set-uid helper.
 * @param {string} helper
 * @returns {void}
 */
function checkSandbox(helper) {
  const setting = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
  if (IS_ROOT || !existsSync(setting) || readFileSync(setting, 'utf8').trim() !== '1') return;
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SET_UID)) return;
  throw new SetupError(
    "This system lets Chromium's sandbox start only through a helper that root owns. Run this once:\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}
