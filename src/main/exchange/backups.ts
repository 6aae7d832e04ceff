import { Refusal } from '../../shared/result';
import type { Context } from '../campaign/handler';
import type { Library } from '../campaign/library';
import type { LogReader } from '../campaign/log';
import { dataOf } from '../campaign/state';
import { diskRefusal } from '../store/faults';
import { BackupFolder } from './backup-folder';
import { campaignBytes } from './campaign-write';
import { faultsIn } from './references';

export const BACKUP_PACE = {
  /** A backup waits for this long a pause in the DM's work. */
  quietMs: 10_000,
  /** The least time between two backups of one campaign. */
  apartMs: 20 * 60_000,
  /** How long the last ones may keep the app from ending. */
  closingMs: 1000,
};

/** A campaign as it stands, which stays readable after another has been opened. */
interface Source {
  session: NonNullable<Library['current']>;
  log: LogReader;
}

const NOT_TAKEN = 'No backup could be made';

/** Gives undefined if `stale` turns true on the way, since half would then be from before a change and half from after. */
async function backUp(
  folder: BackupFolder,
  { session, log }: Source,
  stale: () => boolean,
): Promise<boolean | undefined> {
  const data = { ...dataOf(session.campaign), counters: session.counters };
  const [fault] = faultsIn(data);
  if (fault) throw new Refusal('bad-file', `${NOT_TAKEN} of “${data.header.name}”: ${fault}. The older ones are kept.`);
  const bytes = await campaignBytes(data, async (query) => (stale() ? [] : log(query)));
  if (stale()) return undefined;
  return folder
    .add(session.id, bytes, Date.now())
    .catch((error: unknown) => Promise.reject(diskRefusal(NOT_TAKEN, error)));
}

/** Backs up the open campaign in its turn among the commands. Gives false if the newest backup is the same. */
export async function backUpNow({ library, desktop }: Context): Promise<boolean> {
  const folder = new BackupFolder(desktop.userData);
  return (await library.write((session) => backUp(folder, { session, log: session.log }, () => false))) ?? false;
}

/** Backs up campaigns that have changed, in pauses, outside the queue of commands. Gives what to call when closing. */
export function startBackups({ library, desktop, notify }: Context, pace = BACKUP_PACE): () => Promise<void> {
  const folder = new BackupFolder(desktop.userData);
  const changed = new Map<string, Source>();
  const complaints = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  let deadline = Infinity;

  async function takeIfDue(id: string, source: Source): Promise<void> {
    const [newest] = await folder.list(id);
    const inUse = deadline === Infinity && library.current?.id === id;
    if (inUse && newest && Math.abs(Date.now() - newest.takenAt) < pace.apartMs) return;
    const stale = (): boolean => changed.get(id) !== source || Date.now() > deadline;
    try {
      // The commands that were under way while the log was read have to land before it can be called whole.
      await backUp(folder, { ...source, log: (query) => source.log(query).finally(() => library.idle()) }, stale);
    } catch (error) {
      const { message } = diskRefusal(NOT_TAKEN, error);
      if (!complaints.has(message)) notify(message, 'danger');
      complaints.add(message);
    }
    if (!stale()) changed.delete(id);
  }

  function takeAllDue(): Promise<void> {
    return (running = running.then(async () => {
      for (const [id, source] of [...changed]) await takeIfDue(id, source);
      if (changed.size > 0) wait();
    }));
  }

  function wait(): void {
    clearTimeout(timer);
    if (deadline === Infinity) timer = setTimeout(() => void takeAllDue(), pace.quietMs).unref();
  }

  library.subscribe(() => {
    const { current: session, log } = library;
    if (session) changed.set(session.id, { session, log });
    wait();
  });

  return () => {
    clearTimeout(timer);
    deadline = Date.now() + pace.closingMs;
    return takeAllDue();
  };
}
