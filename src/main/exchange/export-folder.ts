import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { groupBy } from '../../shared/lists';
import { diskRefusal } from '../store/faults';
import { doing, shareDone } from '../long-work';
import { saveWhole } from './disk';
import { safeFileName } from './file-name';

/** Of the folders within, so that choosing a home folder does not read the whole disk. */
const DEPTH = 4;
const AT_ONCE = 8;
/** Obsidian cannot link to a name with one of these. */
const UNLINKABLE = /[[\]#^]|%(?=%)/g;

/** A file that an earlier export wrote, with the name that its subject had then. */
export interface Found {
  path: string;
  id: string;
  name: string;
}

/** Most disks take names that differ only in case, or in how an accent is stored, for the same. */
const nameKey = (path: string): string => basename(path).normalize().toLowerCase();

async function pathsIn(folder: string, depth: number): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    paths.push(path);
    if (entry.isFile() || entry.name.startsWith('.') || depth === 0) continue;
    for (const inner of await pathsIn(path, depth - 1).catch(() => [])) paths.push(inner);
  }
  return paths;
}

export async function inBatches<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  doing('Writing the files');
  for (let at = 0; at < items.length; at += AT_ONCE) {
    shareDone(at / items.length);
    await Promise.all(items.slice(at, at + AT_ONCE).map(work));
  }
}

/** A folder of the DM's that is exported into again and again. A new file never takes a name that is in it. */
export class ExportFolder {
  /** Files in different folders may share a name. */
  private readonly taken: Map<string, string[]>;
  private readonly lastNumber = new Map<string, number>();

  private constructor(
    private readonly root: string,
    private readonly paths: string[],
  ) {
    this.taken = groupBy(paths, nameKey);
  }

  static async open(root: string): Promise<ExportFolder> {
    try {
      await mkdir(root, { recursive: true });
      // A copy of a file has a longer name, and comes after it.
      const paths = (await pathsIn(root, DEPTH)).sort().sort((a, b) => a.length - b.length);
      return new ExportFolder(root, paths);
    } catch (error) {
      throw diskRefusal(`“${root}” could not be used as a folder`, error);
    }
  }

  /** The files that `recognize` knows for Linstock's, by their ids, wherever the DM has moved them within. */
  async find<More extends Omit<Found, 'path'>>(
    extension: string,
    recognize: (text: string) => More | undefined,
  ): Promise<Map<string, More & Found>> {
    const found = new Map<string, More & Found>();
    const paths = this.paths.filter((one) => extname(one) === `.${extension}`);
    doing('Reading the folder');
    for (const [at, path] of paths.entries()) {
      shareDone(at / paths.length);
      const file = recognize(await readFile(path, 'utf8').catch(() => ''));
      if (file && !found.has(file.id)) found.set(file.id, { ...file, path });
    }
    return found;
  }

  /** For a file whose name says that it is Linstock's. */
  pathOf(name: string, folder: string): string {
    return this.taken.get(nameKey(name))?.[0] ?? join(this.root, folder, name);
  }

  /** A free name, numbered if need be. It is free in every folder within, so that a link needs no path. */
  claim(title: string, extension: string, folder: string, old?: Found): string {
    const stem = safeFileName(title.replace(UNLINKABLE, ' '), []);
    const isFree = (name: string): boolean => (this.taken.get(nameKey(name)) ?? []).every((path) => path === old?.path);
    let name = `${stem}.${extension}`;
    while (!isFree(name)) {
      this.lastNumber.set(stem, (this.lastNumber.get(stem) ?? 1) + 1);
      name = `${stem} ${this.lastNumber.get(stem)}.${extension}`;
    }
    const path = join(old ? dirname(old.path) : join(this.root, folder), name);
    this.taken.set(nameKey(name), [path]);
    return path;
  }

  /** Leaves a file that is as it should be untouched, so that a synced folder has nothing to send. */
  async save(path: string, text: string, oldPath = path): Promise<void> {
    try {
      if (oldPath !== path) await rename(oldPath, path);
      if ((await readFile(path, 'utf8').catch(() => undefined)) === text) return;
      await mkdir(dirname(path), { recursive: true });
    } catch (error) {
      throw diskRefusal(`“${path}” could not be saved`, error);
    }
    await saveWhole(path, text);
  }

  async remove(path: string): Promise<void> {
    await rm(path, { force: true }).catch((error: unknown) => {
      throw diskRefusal(`“${path}” could not be removed`, error);
    });
    this.taken.set(nameKey(path), this.taken.get(nameKey(path))?.filter((other) => other !== path) ?? []);
  }
}
