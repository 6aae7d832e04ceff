import { join } from 'node:path';
import { sumOf } from '../../shared/lists';
import { Refusal } from '../../shared/result';
import { each, inSteps, isCancellation, waitFor, type Steps } from '../long-work';
import { AsideFolder } from './aside';
import type { Database, RowsSize } from './database';
import { DatabaseFault, diskRefusal, isDamage, JournalFault, NewerStore } from './faults';
import type { CheckedStore } from './glance';
import { Journal, type Bookmark } from './journal';
import { readJournal } from './journal-reads';
import { headAfter, milestoneLine, runOf } from './lineage';
import { chunksOf, EMPTY, joinLines, splitLines, toLine, toRow, type Head } from './lines';
import { NOT_READ, NOT_SAVED, NOTICES } from './notices';
import { Recovery, type RecoveryOptions } from './recovery';
import type { Row, RowQuery } from './rows';

export interface StoreOptions extends RecoveryOptions {
  userData: string;
}

export interface Pace {
  /** The changes are folded once they outgrow this, and half the snapshot. */
  foldBytes: number;
  /** Both sides are made anew once the rows have shrunk by this many characters, and by a tenth. */
  shrunkChars: number;
  /** So they are once the database's files take this much more than twice its rows. */
  wasteBytes: number;
  /** A commit of this many characters takes the database so long that it is waited for, and can be cancelled. */
  greatChars: number;
  /** Housekeeping waits until there has been no commit for this long. */
  quietMs: number;
  /** How long to do without a database that could not be mended before trying again. */
  retryMs: number;
}

/** The database's work on a commit this long would slow the drawing of what it changed, so it waits for that. */
const LONG_COMMIT = { chars: 32 * 1024, waitMs: 80 };

const PACE: Pace = {
  foldBytes: 2 ** 20,
  shrunkChars: 2 ** 17,
  wasteBytes: 2 ** 24,
  greatChars: 2 ** 22,
  quietMs: 1500,
  retryMs: 15_000,
};

/** A commit has a chunk even if it has no rows. */
function* chunksFor(rows: Row[]): Steps<string[]> {
  const chunks: string[] = [];
  for (const chunk of chunksOf(yield* each(rows, toLine))) {
    chunks.push(chunk);
    yield;
  }
  return chunks.length > 0 ? chunks : [''];
}

/** The journal and the database kept in step. Everything passes through one queue, but for folding. */
export class JournaledStore implements CheckedStore {
  private readonly journal: Journal;
  private readonly recovery: Recovery;
  private queue: Promise<unknown> = Promise.resolve();
  /** A commit that the database has yet to take. It comes before anything else in the queue. */
  private owed: { chunks: string[]; head: Head } | undefined;
  private closed = false;
  /** Why the last repair failed, until one succeeds. */
  private trouble: { cause: unknown; at: number } | undefined;
  private distrust = false;
  /** What the stamps of this run's commits begin with. */
  private run: string | undefined;
  /** The files are weighed at the start and at each fold. */
  private weighed = false;
  private quietTimer: NodeJS.Timeout | undefined;
  private folding: { done: Promise<void>; stop: AbortController } | undefined;

  constructor(
    private readonly database: Database,
    private readonly options: StoreOptions,
    private readonly pace = PACE,
  ) {
    this.journal = new Journal(join(options.userData, 'journal'));
    this.recovery = new Recovery(this.journal, database, new AsideFolder(join(options.userData, 'damaged')), options);
  }

  get head(): Head {
    return this.recovery.confirmed;
  }

  async open(): Promise<this> {
    await this.inTurn(() => this.repair(NOTICES.caughtUp));
    const cause = this.trouble?.cause;
    if (cause instanceof NewerStore || !(this.recovery.databaseSound || this.recovery.journalReadable)) {
      await this.close();
      throw diskRefusal(NOT_READ, cause);
    }
    if (!this.trouble) await this.journal.sweep().catch(() => undefined);
    this.awaitQuiet();
    return this;
  }

  async commit(rows: Row[]): Promise<number> {
    return this.inTurn(async () => {
      const chunks = await inSteps(chunksFor(rows));
      await this.repairIfDue(!this.recovery.journalSound);
      // A database that has been written to can vouch that a torn first commit was never confirmed.
      if (this.journal.head.revision === 0 && this.recovery.databaseSound) await this.apply([''], EMPTY);
      const { written, start } = await this.append(chunks).catch(async (error: unknown) => {
        if (!(error instanceof JournalFault)) throw error;
        await this.repair();
        return this.append(chunks);
      });
      // The commit counts from here on, whatever becomes of the database. Only Cancel takes it back.
      const { head } = this.journal;
      this.recovery.confirmed = head;
      if (this.recovery.databaseSound) await this.copy(written, head, start);
      this.awaitQuiet();
      return head.revision;
    }).catch((error: unknown) => Promise.reject(diskRefusal(NOT_SAVED, error)));
  }

  async read(query: RowQuery): Promise<Row[]> {
    const chunks = await this.inTurn(async () => {
      await this.repairIfDue(false);
      for (let tries = 0; tries < 2 && this.recovery.databaseSound; tries++) {
        const found = await this.database.read(query).catch((error: unknown) => this.repairAfter(error));
        if (found) return found;
      }
      if (!this.recovery.journalReadable) throw this.trouble?.cause;
      await this.stopFolding();
      return readJournal(this.journal.folder, this.journal.head.revision, query);
    }).catch((error: unknown) => Promise.reject(diskRefusal(NOT_READ, error)));
    const rowsIn = (chunk: string): Row[] => splitLines(chunk).map((line) => toRow(line, query.scope, query.table));
    return (await inSteps(each(chunks, rowsIn))).flat();
  }

  verify(query: RowQuery): Promise<void> {
    return this.inTurn(async () => {
      if (this.recovery.databaseSound)
        await this.database.verify(query).catch((error: unknown) => this.repairAfter(error));
    });
  }

  async copied(): Promise<void> {
    if (this.owed) await this.inTurn(() => Promise.resolve()).catch(() => this.queue);
  }

  async close(): Promise<void> {
    if (this.closed) return void (await this.queue);
    const closing = this.inTurn(async () => {
      clearTimeout(this.quietTimer);
      await this.stopFolding();
      await this.journal.trim().catch(() => undefined);
      this.database.close();
    });
    this.closed = true;
    await closing;
  }

  /** Restarts the database's window now, so that the next save does not wait for it. */
  windowCrashed(): void {
    this.inBackground(async () => {
      if (!this.recovery.databaseSound) return;
      // A request under way at the time has seen to it already.
      const probe = this.database.read({ scope: '', table: '', ids: [] });
      await probe.catch((error: unknown) => this.repairAfter(error));
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.closed) return Promise.reject(new Refusal('not-allowed', 'Linstock is closing.'));
    const turn = this.queue.then(() => this.payUp()).then(work);
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  /** For work whose failure the next commit or read will meet and report. */
  private inBackground(work: () => Promise<void>): void {
    this.inTurn(work).catch(() => undefined);
  }

  private async append([first = '', ...rest]: string[]): Promise<{ written: string[]; start: Bookmark }> {
    if (!this.recovery.journalSound) throw this.trouble?.cause;
    const { head } = this.journal;
    const goesOn = runOf(head) === this.run;
    const next = headAfter(head.revision, goesOn ? this.run : undefined);
    const written = [goesOn ? first : joinLines([milestoneLine(head), first].filter(Boolean)), ...rest];
    const start = await this.journal.append(written, next);
    this.run = runOf(next);
    return { written, start };
  }

  private async copy(chunks: string[], head: Head, start: Bookmark): Promise<void> {
    const chars = sumOf(chunks, ({ length }) => length);
    if (chars >= this.pace.greatChars) return this.copyUnlessCancelled(chunks, head, start);
    this.owed = { chunks, head };
    if (chars < LONG_COMMIT.chars) await this.payUp();
    else setTimeout(() => void this.copied(), LONG_COMMIT.waitMs);
  }

  /** Cancel ends the database's transaction by closing it. If that came in time, the journal gives the commit up too. */
  private async copyUnlessCancelled(chunks: string[], head: Head, start: Bookmark): Promise<void> {
    const applying = this.database.apply(chunks, head);
    const failure = await waitFor('Saving', applying).catch((error: unknown) => error);
    if (!failure) return;
    if (!isCancellation(failure)) return this.repairAfter(failure);
    this.database.close();
    await applying.catch(() => undefined);
    const state = await this.database.open().catch(() => null);
    if (state?.head?.stamp !== start.head.stamp) return void (await this.repair(NOTICES.caughtUp));
    await this.journal.retract(start);
    this.recovery.confirmed = start.head;
    // Its revision will be given out again, which no run may do.
    this.run = undefined;
    throw failure;
  }

  private async payUp(): Promise<void> {
    if (this.owed) await this.apply(this.owed.chunks, this.owed.head).finally(() => (this.owed = undefined));
  }

  private async apply(chunks: string[], head: Head): Promise<void> {
    await this.database.apply(chunks, head).catch((error: unknown) => this.repairAfter(error));
  }

  private async repairIfDue(urgent: boolean): Promise<void> {
    if (this.trouble && (urgent || Date.now() - this.trouble.at >= this.pace.retryMs)) await this.repair();
  }

  private async repairAfter(error: unknown): Promise<undefined> {
    this.distrust ||= isDamage(error);
    const stopped = error instanceof DatabaseFault && error.kind === 'stopped';
    const told = await this.repair(stopped ? NOTICES.restarted : NOTICES.caughtUp);
    if (stopped && !told && !this.trouble) this.options.notify(NOTICES.restarted);
  }

  /** Never throws: what failed is left in `trouble`. Gives whether there was anything to mend. */
  private async repair(caughtUp = NOTICES.databaseRebuilt): Promise<boolean> {
    await this.stopFolding();
    const run = (): Promise<boolean> => this.recovery.run(this.distrust, caughtUp);
    try {
      const mended = await run().catch((error: unknown) => {
        if (error instanceof JournalFault || (error instanceof DatabaseFault && error.kind === 'stopped')) return run();
        throw error;
      });
      this.trouble = undefined;
      this.distrust = false;
      return mended;
    } catch (cause) {
      if (!this.trouble && !(cause instanceof NewerStore)) this.tellOf(cause);
      this.trouble = { cause, at: Date.now() };
      return false;
    }
  }

  private tellOf(cause: unknown): void {
    const { databaseSound, journalReadable } = this.recovery;
    if (databaseSound)
      this.options.notify(NOTICES.databaseOnly(diskRefusal('The journal could not be repaired', cause).message));
    else if (journalReadable)
      this.options.notify(NOTICES.journalOnly(diskRefusal('The database cannot be used', cause).message));
  }

  private awaitQuiet(): void {
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => this.inBackground(() => this.keepHouse()), this.pace.quietMs);
  }

  private async keepHouse(): Promise<void> {
    if (this.trouble) return;
    const size = await this.database.tidy().catch((error: unknown) => this.repairAfter(error));
    if (!size || this.folding) return;
    const { changeBytes, snapshotBytes } = this.journal;
    const long = changeBytes >= Math.max(this.pace.foldBytes, snapshotBytes / 2);
    const wasteful = await this.isWasteful(size, long || !this.weighed);
    if (!long && !wasteful) return;
    const stop = new AbortController();
    const done = this.journal
      .fold(await this.journal.seal(), stop.signal)
      .then(() => {
        if (wasteful) this.inBackground(() => this.renewDatabase());
      })
      // Any other failure leaves the journal whole, only longer, and the next fold takes it all in.
      .catch((error: unknown) => {
        if (error instanceof JournalFault) this.inBackground(async () => void (await this.repair()));
      })
      .finally(() => (this.folding = undefined));
    this.folding = { done, stop };
  }

  private async isWasteful({ now, peak }: RowsSize, weigh: boolean): Promise<boolean> {
    if (peak - now > Math.max(this.pace.shrunkChars, now / 10)) return true;
    this.weighed = true;
    return weigh && now > 0 && (await this.database.bytes()) > 2 * now + this.pace.wasteBytes;
  }

  private async renewDatabase(): Promise<void> {
    await this.stopFolding();
    if (!this.trouble) await this.recovery.renewDatabase().catch((error: unknown) => this.repairAfter(error));
  }

  private async stopFolding(): Promise<void> {
    this.folding?.stop.abort();
    await this.folding?.done;
  }
}
