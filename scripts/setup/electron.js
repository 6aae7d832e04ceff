import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CONDA_ELECTRON, fetchFromConda } from './conda.js';
import { IS_ROOT, say, SetupError } from './process.js';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;

/** @type {Partial<Record<string, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/** Chromium will not start as root with its sandbox on. Everyone else keeps it. */
export const SANDBOX_SWITCHES = IS_ROOT ? ['--no-sandbox'] : [];

/** @typedef {{ executable: string, folder: string, version: string, source: string }} Electron */

/**
 * The Electron that an earlier set-up left, if any.
 * @returns {Electron | undefined}
 */
export function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return electronIn(override, 'ELECTRON_OVERRIDE_DIST_PATH');
  const official = wantsConda() ? undefined : electronIn(join(npmFolder(), 'dist'), 'the official download');
  // With no version, it is only the link that `linkIntoNpm` made.
  return official?.version ? official : electronIn(dirname(CONDA_ELECTRON), 'conda-forge');
}

/**
 * Finds Electron, or else fetches it from the first source that works.
 * @returns {Promise<Electron>}
 */
export async function ensureElectron() {
  const found = findElectron();
  if (found) return found;
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${override} holds no ${EXECUTABLE}.`);

  const sources = { ...(wantsConda() ? {} : { 'The official download': download }), 'conda-forge': fetchFromConda };
  for (const [name, fetchElectron] of Object.entries(sources)) {
    try {
      await fetchElectron();
    } catch (error) {
      say(`${name} did not work. ${error instanceof Error ? error.message : error}`);
      continue;
    }
    const fetched = findElectron();
    if (!fetched) continue;
    say(`Got Electron ${fetched.version} from ${fetched.source}.`);
    return fetched;
  }
  throw new SetupError(
    'Could not get Electron. Do one of these and try again:\n' +
      '  - connect to a network that reaches github.com, or set ELECTRON_MIRROR\n' +
      '  - unpack an Electron release, 41 or later, and set ELECTRON_OVERRIDE_DIST_PATH to its folder\n' +
      '  - on Linux x64, put micromamba on the PATH',
  );
}

/**
 * Lets `npx electron .` start conda-forge's Electron, where it would otherwise try the download again.
 * @param {Electron} electron
 * @returns {void}
 */
export function linkIntoNpm({ executable }) {
  const dist = join(npmFolder(), 'dist');
  if (executable !== CONDA_ELECTRON || existsSync(join(dist, EXECUTABLE))) return;
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  symlinkSync(executable, join(dist, EXECUTABLE));
  writeFileSync(join(npmFolder(), 'path.txt'), EXECUTABLE);
}

/** @returns {boolean} */
function wantsConda() {
  return process.env.LINSTOCK_ELECTRON === 'conda-forge';
}

/** @returns {string} */
function npmFolder() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/**
 * @param {string} folder
 * @param {string} source
 * @returns {Electron | undefined}
 */
function electronIn(folder, source) {
  const executable = join(folder, EXECUTABLE);
  const versionFile = join(folder, 'version');
  if (!existsSync(executable)) return undefined;
  const version = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim().replace(/^v/, '') : '';
  return { executable, folder, version, source };
}

/** @returns {Promise<void>} */
async function download() {
  say('Downloading Electron.');
  const install = join(npmFolder(), 'install.js');
  const { status, signal, stderr } = spawnSync(process.execPath, [install], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (signal) throw new SetupError('It took too long.');
  if (status !== 0) throw new SetupError(/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim());
}
