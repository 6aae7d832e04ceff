import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database, DatabaseState } from './database';
import { isDamage, JournalFault, NewerStore } from './faults';
import { writeSnapshot, type Journal } from './journal';
import { chunksOf, EMPTY, STORE_FORMAT, withoutRemovals, type Head } from './lines';
import { NOTICES } from './notices';
import { dumpOf, salvage } from './salvage';
import { follow, framesOf, journalFile, type Survey } from './survey';

const REPLAY_CHARS = 12 * 1024 * 1024;

export const headAfter = (revision: number): Head => ({ revision: revision + 1, stamp: randomUUID().slice(-12) });

/** Compares the journal with the database, and rebuilds whichever is damaged, missing or behind. */
export class Recovery {
  /** The journal holds everything, and can be appended to. */
  journalSound = false;
  /** The database holds everything, and can be read. */
  databaseSound = false;
  /** The journal as last surveyed, if every confirmed commit can be read from it. */
  journalReadable = false;
  /** The highest revision confirmed in this run. */
  confirmed = 0;
  private aside: string | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly database: Database,
    private readonly asideFolder: string,
    private readonly notify: (message: string) => void,
  ) {}

  /**
   * `distrust` is for a database that opens well enough but has failed a read or a write.
   * Gives whether anything needed mending. If it throws, the flags say what can still be relied on.
   */
  async run(distrust: boolean, caughtUp: string): Promise<boolean> {
    this.journalSound = this.databaseSound = this.journalReadable = false;
    let survey = await this.journal.survey();
    const whole = (): boolean => survey.head.revision >= Math.max(survey.top, this.confirmed, 1);
    this.journalReadable = whole();
    this.journalSound = whole() && !survey.hurt;
    // Chromium deletes a damaged database as it opens it, so copy it first while it may be all there is.
    const copy = join(this.asideNow(), 'IndexedDB');
    if (!this.journalSound) await this.database.copyTo(copy).catch(() => this.discard(copy));
    const state = await this.openDatabase();
    const known = state?.head?.revision ?? 0;

    const agreed = !distrust && !survey.hurt && state?.head?.stamp === survey.head.stamp;
    const unused = survey.files.length === 0 && state?.head?.revision === 0 && this.confirmed === 0;
    if (unused) {
      await this.discard(copy);
    } else if (this.journalSound && known <= survey.head.revision) {
      await this.mendDatabase(survey, distrust ? null : state, caughtUp);
    } else {
      this.journalSound = false;
      this.journalReadable &&= known <= survey.head.revision;
      this.databaseSound = !distrust && known >= Math.max(survey.top, this.confirmed, 1);
      if (state && (await this.journalFromDatabase(state))) {
        await this.discard(copy);
        await this.journal.survey();
        this.notify(NOTICES.journalRebuilt(this.keptAside()));
      } else {
        const notice = await this.journalFromBoth(survey, state);
        survey = await this.journal.survey();
        this.journalSound = this.journalReadable = !survey.hurt;
        this.notify(notice);
        await this.rebuildDatabase(survey);
      }
    }
    this.journalSound = this.databaseSound = this.journalReadable = true;
    this.confirmed = this.journal.head.revision;
    this.aside = undefined;
    return !agreed;
  }

  private async openDatabase(): Promise<DatabaseState | null> {
    const state = await this.database.open().catch((error: unknown) => {
      // A window that will not start says nothing about the rows, so they are not given up for that.
      if (isDamage(error)) return null;
      throw error;
    });
    if (state && state.format > STORE_FORMAT) throw new NewerStore();
    return state;
  }

  private async mendDatabase(survey: Survey, state: DatabaseState | null, caughtUp: string): Promise<void> {
    const head = state?.head;
    if (head?.stamp === survey.head.stamp) return;
    if (state && head && head.revision > 0) {
      const onTheWay = follow(survey.links, head).stamp === survey.head.stamp;
      const done = await unlessDamaged(onTheWay ? this.replay(survey, head) : this.keepRows(state, head));
      if (done && onTheWay) return this.notify(caughtUp);
      if (done) {
        await this.rebuildDatabase(survey);
        return this.notify(NOTICES.otherHistory(this.asideNow()));
      }
    }
    await this.rebuildDatabase(survey);
    this.notify(NOTICES.databaseRebuilt);
  }

  /** A database that the journal does not lead on from may hold what the journal never had. */
  private async keepRows(state: DatabaseState, head: Head): Promise<void> {
    await mkdir(this.asideNow(), { recursive: true });
    const { path } = journalFile(this.asideNow(), 'snapshot', head.revision);
    await writeSnapshot(path, dumpOf(this.database, state), head);
  }

  private async rebuildDatabase(survey: Survey): Promise<void> {
    await this.database.reset();
    await this.replay(survey, EMPTY);
  }

  private async replay(survey: Survey, from: Head): Promise<void> {
    let batch: string[] = [];
    let size = 0;
    const files = survey.files.filter((file) => file.kind === 'changes' || file.revision > from.revision);
    for await (const frame of framesOf(files)) {
      if (!frame) throw new JournalFault();
      if (frame.revision <= from.revision) continue;
      const chunk = frame.chunk();
      batch.push(chunk);
      size += chunk.length;
      if (frame.last && frame.stamp === survey.head.stamp) return await this.database.apply(batch, survey.head);
      if (size < REPLAY_CHARS) continue;
      // No head until the end, so that a database left half filled is never taken for a whole one.
      await this.database.apply(batch, null);
      batch = [];
      size = 0;
    }
    throw new JournalFault();
  }

  private async journalFromDatabase(state: DatabaseState): Promise<boolean> {
    if (!this.databaseSound || !state.head) return false;
    this.databaseSound = await unlessDamaged(
      this.journal.replace(dumpOf(this.database, state), state.head, this.asideNow()),
    );
    return this.databaseSound;
  }

  private async journalFromBoth(survey: Survey, state: DatabaseState | null): Promise<string> {
    const { lines, complete, databaseWhole } = await salvage(survey, this.database, state);
    const newest = Math.max(survey.top, state?.head?.revision ?? 0);
    // Two on, since the revision after the newest may have been given out before its record was damaged.
    const head = headAfter(Math.max(newest + 1, this.confirmed));
    await this.journal.replace(chunksOf(withoutRemovals(lines)), head, this.asideNow());
    if (!complete || newest < this.confirmed) return NOTICES.salvaged(this.keptAside());
    return (databaseWhole ? NOTICES.journalRebuilt : NOTICES.endLost)(this.keptAside());
  }

  /** One folder for each repair, however many tries it takes. It is made only if something goes into it. */
  private asideNow(): string {
    return (this.aside ??= join(this.asideFolder, new Date().toISOString().replaceAll(':', '-')));
  }

  private keptAside(): string | undefined {
    return existsSync(this.asideNow()) ? this.asideNow() : undefined;
  }

  /** Removes a copy that proved needless, and its folders if that leaves them empty. */
  private async discard(copy: string): Promise<void> {
    await rm(copy, { recursive: true, force: true })
      .then(() => rmdir(this.asideNow()))
      .then(() => rmdir(this.asideFolder))
      .catch(() => undefined);
  }
}

/** Whether the work was done, or else stopped by damage to the database. */
async function unlessDamaged(work: Promise<void>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}
