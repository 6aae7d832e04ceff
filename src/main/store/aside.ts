import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from './database';
import { errorCode } from './faults';

/** `damaged/`: one folder for each repair, however many tries it takes. It is made only if something goes into it. */
export class AsideFolder {
  private current: string | undefined;

  constructor(private readonly root: string) {}

  get path(): string {
    return (this.current ??= join(this.root, new Date().toISOString().replaceAll(':', '-')));
  }

  /** The path, if anything is there. */
  get used(): string | undefined {
    return existsSync(this.path) ? this.path : undefined;
  }

  get copyPath(): string {
    return join(this.path, 'IndexedDB');
  }

  endRepair(): void {
    this.current = undefined;
  }

  /** Gives whether all that there is of the database has been kept. */
  async tryToCopy(database: Database): Promise<boolean> {
    try {
      await database.copyTo(this.copyPath);
      return true;
    } catch (error) {
      await this.discardCopy();
      return errorCode(error) === 'ENOENT';
    }
  }

  /** Removes a copy that proved needless, and its folders if that leaves them empty. */
  async discardCopy(): Promise<void> {
    await rm(this.copyPath, { recursive: true, force: true })
      .then(() => rmdir(this.path))
      .then(() => rmdir(this.root))
      .catch(() => undefined);
  }
}
