import type { CampaignData } from '../../shared/model/campaign';
import type { LogEntry } from '../../shared/model/log';
import type { LibraryInTurn, LibraryOutOfTurn } from '../campaign/library';
import type { LogReader } from '../campaign/log';
import { dataOf } from '../campaign/state';
import type { UpgradeHooks } from '../campaign/upgrade';
import type { Desktop } from '../desktop';
import { diskRefusal } from '../store/faults';
import { doing } from '../long-work';
import { BackupFolder } from './backup-folder';
import { campaignBytes } from './campaign-write';

const BACKUP_PACE = {
  /** A backup waits for this long a pause in the DM's work. */
  quietMs: 10_000,
  /** The least time between two backups of one campaign. */
  apartMs: 20 * 60_000,
  /** How long the last ones may keep the app from ending. */
  closingMs: 1000,
};

/** A campaign as it stands, which stays readable after another has been opened. */
interface Source {
  session: NonNullable<LibraryOutOfTurn['current']>;
  log: LogReader;
}

interface BackupContext<Library = LibraryOutOfTurn> {
  library: Library;
  desktop: Desktop;
  notify(message: string, tone: 'danger'): void;
}

const NOT_TAKEN = 'No backup could be made';

const LOG_ROWS_A_READ = 300;

async function backUp(folder: BackupFolder, id: string, data: CampaignData): Promise<boolean> {
  doing('Backing up');
  const bytes = await campaignBytes(data);
  return folder.add(id, bytes, Date.now()).catch((error: unknown) => {
    throw diskRefusal(`${NOT_TAKEN} of “${data.header.name}”`, error);
  });
}

/** Backs up the open campaign. Gives false if the newest backup is the same. */
export async function backUpNow({ library, desktop }: BackupContext<LibraryInTurn>): Promise<boolean> {
  const { id } = library.session;
  return backUp(new BackupFolder(desktop.userData), id, await library.read(id));
}

export function keepBeforeUpgrade(userData: string): UpgradeHooks['keepBackup'] {
  return async (id, old, format) => {
    await new BackupFolder(userData).keep(id, await campaignBytes(old, format), Date.now()).catch((error: unknown) => {
      throw diskRefusal(NOT_TAKEN, error);
    });
  };
}

export function eraseBackups(userData: string, id: string): Promise<void> {
  return new BackupFolder(userData).erase(id).catch((error: unknown) => {
    throw diskRefusal('The campaign is gone, but its backups could not be removed', error);
  });
}

/** In reads short enough for a save to come between them. It gives up once `stale` is true. */
async function readInSteps({ session, log }: Source, stale: () => boolean): Promise<CampaignData> {
  const state = { ...dataOf(session.campaign), counters: session.counters };
  const steps: LogEntry[][] = [];
  do steps.unshift(await log({ last: LOG_ROWS_A_READ, before: steps[0]?.[0]?.id }));
  while (steps[0]?.length && !stale());
  return { ...state, log: steps.flat() };
}

/** Backs up campaigns that have changed, in pauses, outside the queue of commands. Gives what to call when closing. */
export function startBackups({ library, desktop, notify }: BackupContext, pace = BACKUP_PACE): () => Promise<void> {
  const folder = new BackupFolder(desktop.userData);
  const changed = new Map<string, Source>();
  const complaints = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let running = folder.sweep();
  let deadline = Infinity;

  async function takeIfDue(id: string, source: Source): Promise<void> {
    const [newest] = await folder.list(id);
    const inUse = deadline === Infinity && library.current?.id === id;
    if (inUse && newest && Math.abs(Date.now() - newest.takenAt) < pace.apartMs) return;
    const stale = (): boolean => changed.get(id) !== source || Date.now() > deadline;
    try {
      const data = await readInSteps(source, stale);
      // A command under way may be in the log already, and is announced only when it ends.
      await library.idle();
      if (!stale()) await backUp(folder, id, data);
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

  library.subscribe(({ ids }) => {
    for (const id of ids.erased ?? []) changed.delete(id);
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
