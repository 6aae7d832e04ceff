import { mkdir, open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Backup } from '../../shared/contract/files';
import { Refusal } from '../../shared/result';
import { summaryOf } from './campaign-write';
import { saveWhole } from './disk';
import { outdated } from './rotation';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.linstock$/;
const SUMMARY_BYTES = 2048;

export type BackupKey = Pick<Backup, 'campaignId' | 'id'>;

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** `backups/CAMPAIGN/TIME.linstock`: ordinary campaign files, which need neither the journal nor the database. */
export class BackupFolder {
  private readonly root: string;

  constructor(userData: string) {
    this.root = join(userData, 'backups');
  }

  pathOf({ campaignId, id }: BackupKey): string {
    if (!/^[\w-]+$/.test(campaignId) || !NAME.test(id)) throw new Refusal('not-found', 'There is no such backup.');
    return join(this.root, campaignId, id);
  }

  async listAll(): Promise<Backup[]> {
    const lists = await Promise.all((await namesIn(this.root)).map((campaignId) => this.list(campaignId)));
    return lists.flat().sort((a, b) => b.takenAt - a.takenAt);
  }

  /** Newest first. */
  async list(campaignId: string): Promise<Backup[]> {
    const backups: Backup[] = [];
    for (const id of (await namesIn(join(this.root, campaignId))).filter((name) => NAME.test(name)).sort()) {
      const takenAt = Date.parse(id.replace(NAME, '$1:$2:$3'));
      const about = await describe(join(this.root, campaignId, id)).catch(() => ({ bytes: 0, summary: null }));
      backups.unshift({ campaignId, id, takenAt, ...about });
    }
    return backups;
  }

  /** Gives false if the newest backup is the same. Older ones go only once this one has been read back. */
  async add(campaignId: string, bytes: Buffer, now: number): Promise<boolean> {
    const holds = (path: string): Promise<boolean> =>
      readFile(path).then(
        (saved) => saved.equals(bytes),
        () => false,
      );
    const older = await this.list(campaignId);
    if (older[0]?.bytes === bytes.length && (await holds(this.pathOf(older[0])))) return false;

    // Later than the others even if the clock has gone back, so that rotation keeps it.
    const takenAt = Math.max(now, (older[0]?.takenAt ?? 0) + 1);
    const path = this.pathOf({ campaignId, id: `${new Date(takenAt).toISOString().replaceAll(':', '-')}.linstock` });
    await mkdir(dirname(path), { recursive: true });
    await saveWhole(path, bytes);
    if (!(await holds(path))) {
      await rm(path, { force: true });
      throw new Error('the disk did not give back what was written to it');
    }
    for (const backup of outdated(await this.list(campaignId))) await rm(this.pathOf(backup), { force: true });
    return true;
  }
}

async function describe(path: string): Promise<Pick<Backup, 'bytes' | 'summary'>> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SUMMARY_BYTES)).finally(() => file.close());
  return { bytes: (await stat(path)).size, summary: summaryOf(buffer.toString()) };
}
