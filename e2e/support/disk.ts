import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const unmount = (folder) => void execFileSync('umount', ['--lazy', folder]);

/** Puts a small file system of its own in an empty folder. Null where that is not allowed: it takes root on Linux. */
export function smallDisk(folder) {
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=48m', 'none', folder]).status !== 0) return null;
  const filler = join(folder, 'filler');
  return {
    /** Leaves room for so many bytes. */
    fill(room = 0) {
      try {
        writeFileSync(filler, Buffer.alloc(48 * 1024 * 1024), { flag: 'a' });
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
      truncateSync(filler, statSync(filler).size - room);
    },
    free: () => rmSync(filler),
    remove: () => unmount(folder),
  };
}

/** Makes a folder refuse writes, and gives the way back. Permissions do not stop root, so for root it is a mount. */
export function makeReadOnly(folder) {
  if (process.getuid?.() === 0) {
    return spawnSync('mount', ['--bind', '-o', 'ro', folder, folder]).status === 0 ? () => unmount(folder) : null;
  }
  const allow = (mode) =>
    [folder, ...readdirSync(folder).map((name) => join(folder, name))].forEach((path) => chmodSync(path, mode));
  allow(0o500);
  return () => allow(0o700);
}
