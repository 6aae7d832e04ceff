import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './process.js';

/**
 * `npm install -g GIT_URL` prepares a temporary clone with a second npm, which inherits `-g`. That one sets aside the
 * folder being installed and links the clone in its place, so the install breaks once the clone is deleted.
 * This puts the folder back.
 * @returns {void}
 */
export function unlinkTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!preparingClone || !prefix) return;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const target = join(modules, 'linstock');
  if (!existsSync(target) || realpathSync(target) !== realpathSync(ROOT)) return;
  unlinkSync(target);
  const setAside = readdirSync(modules).find((name) => name.startsWith('.linstock-'));
  if (setAside) renameSync(join(modules, setAside), target);
  else mkdirSync(target);
}
