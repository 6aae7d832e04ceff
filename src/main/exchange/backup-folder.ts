import { open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Backup } from '../../shared/contract/files';
import { Refusal } from '../../shared/result';
import { makeFolder, patiently } from '../store/durable';
import { summaryOf } from './campaign-write';
import { isAbandoned, saveWhole } from './disk';
import { outdated } from './rotation';
import { tryReading } from './reader/reader';

/** The time by the clock, then how often the clock had gone back by then, if ever. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)(?:-(\d+))?(-before-upgrade)?\.linstock$/;
const CAMPAIGN_ID = /^[\w-]+$/;
const SUMMARY_BYTES = 2048;

export type BackupKey = Pick<Backup, 'campaignId' | 'id'>;

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
/** One that is locked now goes another time. */
const tryToRemove = (path: string): Promise<void> => rm(path).catch(() => undefined);
const timeOf = (id: string): number => Date.parse(id.replace(NAME, '$1:$2:$3'));
const setbacksOf = (id: string): number => Number(id.replace(NAME, '$4'));

/** A name that sorts after the newest whatever the clock says, and still tells the clock's time. */
function nameAfter(newest: Backup | undefined, now: number, beforeUpgrade: boolean): string {
  const setbacks = newest ? setbacksOf(newest.id) + Number(now <= newest.takenAt) : 0;
  const time = new Date(now).toISOString().replaceAll(':', '-');
  return `${time}${setbacks > 0 ? `-${setbacks}` : ''}${beforeUpgrade ? '-before-upgrade' : ''}.linstock`;
}

/** `backups/CAMPAIGN/TIME.linstock`: ordinary campaign files, which need neither the journal nor the database. */
export class BackupFolder {
  private readonly root: string;

  constructor(userData: string) {
    this.root = join(userData, 'backups');
  }

  pathOf({ campaignId, id }: BackupKey): string {
    if (!NAME.test(id)) throw noSuchBackup();
    return join(this.folderOf(campaignId), id);
  }

  /** A campaign at a time, the one last backed up first. */
  async listAll(): Promise<Backup[]> {
    const campaignIds = (await namesIn(this.root)).filter((name) => CAMPAIGN_ID.test(name));
    const lists = await Promise.all(campaignIds.map((campaignId) => this.list(campaignId)));
    return lists.sort(([a], [b]) => (b?.takenAt ?? 0) - (a?.takenAt ?? 0)).flat();
  }

  /** The last taken first. */
  async list(campaignId: string): Promise<Backup[]> {
    const ids = (await namesIn(this.folderOf(campaignId))).filter((name) => NAME.test(name));
    const backups: Backup[] = [];
    for (const id of ids.sort((a, b) => setbacksOf(b) - setbacksOf(a) || timeOf(b) - timeOf(a))) {
      const about = await describe(this.pathOf({ campaignId, id })).catch(() => ({ bytes: 0, summary: null }));
      backups.push({ campaignId, id, takenAt: timeOf(id), beforeUpgrade: id.replace(NAME, '$5') !== '', ...about });
    }
    return backups;
  }

  /** Gives false if the newest backup is the same. Older ones go only once this one has been parsed and read back. */
  async add(campaignId: string, bytes: Buffer, now: number): Promise<boolean> {
    const [newest] = await this.list(campaignId);
    if (newest?.bytes === bytes.length && (await this.holds(newest, bytes))) return false;
    await tryReading(bytes);
    await this.write({ campaignId, id: nameAfter(newest, now, false) }, bytes);
    const rotated = (await this.list(campaignId)).filter(({ beforeUpgrade }) => !beforeUpgrade);
    for (const backup of outdated(rotated)) await tryToRemove(this.pathOf(backup));
    return true;
  }

  /** Saves a campaign as it was before an upgrade, for good, unless that is done already. */
  async keep(campaignId: string, bytes: Buffer, now: number): Promise<void> {
    const older = await this.list(campaignId);
    for (const backup of older) if (backup.beforeUpgrade && (await this.holds(backup, bytes))) return;
    await this.write({ campaignId, id: nameAfter(older[0], now, true) }, bytes);
  }

  /** Removes every backup of a campaign. */
  async erase(campaignId: string): Promise<void> {
    await rm(this.folderOf(campaignId), { recursive: true, force: true, maxRetries: 3 });
  }

  /** Removes what was being written when an earlier run was killed. */
  async sweep(): Promise<void> {
    for (const folder of (await namesIn(this.root)).map((name) => join(this.root, name))) {
      for (const name of (await namesIn(folder)).filter(isAbandoned)) await tryToRemove(join(folder, name));
    }
  }

  private folderOf(campaignId: string): string {
    if (!CAMPAIGN_ID.test(campaignId)) throw noSuchBackup();
    return join(this.root, campaignId);
  }

  private holds(backup: BackupKey, bytes: Buffer): Promise<boolean> {
    return patiently(() => readFile(this.pathOf(backup))).then(
      (saved) => saved.equals(bytes),
      () => false,
    );
  }

  private async write(backup: BackupKey, bytes: Buffer): Promise<void> {
    const path = this.pathOf(backup);
    await makeFolder(dirname(path));
    await saveWhole(path, bytes);
    if (await this.holds(backup, bytes)) return;
    await rm(path, { force: true });
    throw new Error('the disk did not give back what was written to it');
  }
}

const noSuchBackup = (): Refusal => new Refusal('not-found', 'There is no such backup.');

async function describe(path: string): Promise<Pick<Backup, 'bytes' | 'summary'>> {
  const file = await patiently(() => open(path));
  const { buffer } = await file.read(Buffer.alloc(SUMMARY_BYTES)).finally(() => file.close());
  return { bytes: (await stat(path)).size, summary: summaryOf(buffer.toString()) };
}
