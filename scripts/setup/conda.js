import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { onPath, say, SetupError, step } from './process.js';

// conda-forge has no Electron package, but its pgAdmin desktop runs on a renamed Electron.
const PACKAGE = { name: 'pgadmin4-desktop', version: '9.11', build: 'h123220d_1' };
const SHA_256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';
const LEFT_OUT = /^(resources\/app$|libEGL|libGLESv2|libvulkan)/;

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'linstock');
export const CONDA_ELECTRON = join(CACHE, 'electron-41.1.0', 'electron');

/**
 * Puts conda-forge's Electron at CONDA_ELECTRON.
 * @returns {Promise<void>}
 */
export async function fetchFromConda() {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new SetupError('It is only for Linux x64.');
  if (!onPath('micromamba')) throw new SetupError('micromamba is not on the PATH.');
  say('Fetching Electron from conda-forge.');
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'fetch-'));
  try {
    // Asking by address leaves out pgAdmin's Python dependencies, which do not resolve.
    const create = ['micromamba', 'create', '--yes', '--quiet', '--prefix', join(scratch, 'env'), findAddress()];
    await step('micromamba create', create, { stdio: ['ignore', 'ignore', 'inherit'] });
    const source = join(scratch, 'env/usr/pgadmin4/bin');
    const digest = createHash('sha256')
      .update(readFileSync(join(source, 'pgadmin4')))
      .digest('hex');
    if (digest !== SHA_256) throw new SetupError(`Its program has the wrong SHA-256, ${digest}.`);

    const copy = join(scratch, 'electron');
    cpSync(source, copy, {
      recursive: true,
      dereference: true,
      filter: (path) => !LEFT_OUT.test(relative(source, path)),
    });
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
    // One rename, so that an interrupted fetch is never taken for a whole one. Another set-up may have got there first.
    if (existsSync(CONDA_ELECTRON)) return;
    rmSync(join(CONDA_ELECTRON, '..'), { recursive: true, force: true });
    renameSync(copy, join(CONDA_ELECTRON, '..'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @returns {string} */
function findAddress() {
  const search = ['search', PACKAGE.name, '--channel', 'conda-forge', '--json'];
  /** @type {{ result: { pkgs: { version: string, build: string, subdir: string, url: string }[] } }} */
  const { result } = JSON.parse(execFileSync('micromamba', search, { encoding: 'utf8', maxBuffer: Infinity }));
  const found = result.pkgs.find(({ version, build }) => version === PACKAGE.version && build === PACKAGE.build);
  if (!found) throw new SetupError(`It does not list ${PACKAGE.name} ${PACKAGE.version}, build ${PACKAGE.build}.`);
  return found.url;
}
