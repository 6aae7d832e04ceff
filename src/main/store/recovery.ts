import { setTimeout as delay } from 'node:timers/promises';
import type { AsideFolder } from './aside';
import type { Database, DatabaseState } from './database';
import { DatabaseFault, ifDamaged, JournalFault, NewerStore } from './faults';
import { areApart, mergeHistories, readHistories, type Merge } from './histories';
import type { Journal } from './journal';
import { headAfter, LINEAGE, milestoneLine } from './lineage';
import { chunksOf, EMPTY, prefixOf, STORE_FORMAT, tableNameOf, withoutRemovals, type Head } from './lines';
import { NOTICES } from './notices';
import { dumpOf, salvage } from './salvage';
import { follow, framesOf, isUnbroken, type Survey } from './survey';

const REPLAY_CHARS = 12 * 1024 * 1024;
/** A database that will not open may only be locked. */
const REOPEN_WAITS_MS = [200, 800];

export interface RecoveryOptions {
  /** Tells the DM, in plain sentences, of a repair. */
  notify(message: string): void;
  /** For a journal and a database with different histories. */
  merge: Merge;
  /** Tables that are made from the others. A repair that may have lost something leaves them out. */
  derived: ReadonlySet<string>;
}

/** Compares the journal with the database, and rebuilds whichever is damaged, missing or behind. */
export class Recovery {
  /** The journal holds everything, and can be appended to. */
  journalSound = false;
  /** The database holds everything, and can be read. */
  databaseSound = false;
  /** The journal as last surveyed, if every confirmed commit can be read from it. */
  journalReadable = false;
  /** The latest state that this run has confirmed or shown. */
  confirmed = EMPTY;

  constructor(
    private readonly journal: Journal,
    private readonly database: Database,
    private readonly aside: AsideFolder,
    private readonly options: RecoveryOptions,
  ) {}

  /**
   * `distrust` is for a database that opens well enough but has failed a read or a write.
   * Gives whether anything needed mending. If it throws, the flags say what can still be relied on.
   */
  async run(distrust: boolean, caughtUp: string): Promise<boolean> {
    this.journalSound = this.databaseSound = this.journalReadable = false;
    let survey = await this.journal.survey().catch(async (error: unknown) => {
      if (error instanceof NewerStore) throw error;
      this.fallBackOn(await this.openDatabase(), distrust);
      if (this.databaseSound) await this.aside.discardCopy();
      throw error;
    });
    this.judge(survey);
    const state = await this.openDatabase();
    const head = state?.head ?? EMPTY;
    const inStep = !!state?.head && head.stamp === survey.head.stamp;

    // The database stands just where the journal's whole commits end, so the rest was never confirmed.
    if (survey.torn && inStep && !state.blank && head.revision >= this.confirmed.revision) {
      this.fallBackOn(state, distrust);
      survey = await this.journal.cut(survey.torn);
      this.judge(survey);
      await this.aside.discardCopy();
    }
    const unused = survey.files.length === 0 && inStep && this.confirmed.revision === 0;
    if (unused) await this.aside.discardCopy();
    else await this.mend(survey, state, distrust, caughtUp);

    this.journalSound = this.databaseSound = this.journalReadable = true;
    this.confirmed = this.journal.head;
    this.aside.endRepair();
    return distrust || survey.hurt || !inStep;
  }

  /** Fills a new database from the journal, which is the one way to make LevelDB give back its space. */
  async renewDatabase(): Promise<void> {
    const survey = await this.journal.survey();
    if (survey.hurt || survey.head.stamp !== this.confirmed.stamp) throw new JournalFault();
    await this.rebuildDatabase(survey);
    this.databaseSound = true;
  }

  private isShown(head: Head): boolean {
    return this.confirmed.revision === 0 || head.stamp === this.confirmed.stamp;
  }

  private judge(survey: Survey): void {
    this.journalReadable = isUnbroken(survey) && this.isShown(survey.head);
    this.journalSound = this.journalReadable && !survey.hurt;
    this.databaseSound = false;
  }

  /** Lets the database be read alone, if it can be, while the journal cannot be written. */
  private fallBackOn(state: DatabaseState | null, distrust: boolean): void {
    this.journalSound = false;
    if (distrust || !state?.head?.revision || !this.isShown(state.head)) return;
    this.databaseSound = true;
    this.journalReadable &&= state.head.stamp === this.journal.head.stamp;
    this.confirmed = state.head;
  }

  private async openDatabase(): Promise<DatabaseState | null> {
    // Chromium deletes a damaged database as it opens it, so copy it first while it may be all there is.
    const kept = this.journalSound || (await this.aside.tryToCopy(this.database));
    for (const ms of [0, ...REOPEN_WAITS_MS]) {
      if (ms > 0) await delay(ms);
      // A window that will not start says nothing about the rows, so they are not given up for that.
      const state = await this.database.open().catch(ifDamaged(null));
      if (state && state.format > STORE_FORMAT) throw new NewerStore();
      if (state) return state;
    }
    if (kept || this.journalReadable) return null;
    throw new DatabaseFault('disk', 'the database can be neither opened nor copied');
  }

  private async mend(survey: Survey, state: DatabaseState | null, distrust: boolean, caughtUp: string): Promise<void> {
    const head = state?.head ?? EMPTY;
    const apart = await areApart(this.journal.folder, survey, this.database, head);
    if (state && apart && isUnbroken(survey) && (await this.keepBoth(survey, { ...state, head }))) return;

    const leads = isUnbroken(survey) && survey.head.revision >= Math.max(head.revision, this.confirmed.revision);
    if (leads && !this.isShown(survey.head)) {
      this.fallBackOn(state, distrust);
      throw new Error('it holds later changes than those shown. Start Linstock again to see them');
    }
    if (!leads || survey.hurt) return this.mendJournal(survey, state, distrust, apart);
    if (!apart) return this.mendDatabase(survey, distrust ? null : head, caughtUp);
    await this.database.copyTo(this.aside.copyPath);
    await this.rebuildDatabase(survey);
    this.options.notify(NOTICES.otherDamaged(this.aside.used));
  }

  /** Gives false if the database is too damaged for it. */
  private async keepBoth(survey: Survey, state: DatabaseState & { head: Head }): Promise<boolean> {
    const both = await readHistories(survey, this.database, state, this.confirmed).catch(ifDamaged(null));
    if (!both) return false;
    this.journalSound = false;
    if (both[0].head === state.head) this.fallBackOn(state, false);
    const { lines, told } = mergeHistories(both, this.options.merge);
    await this.startAgain(lines, Math.max(survey.top, state.head.revision), () => NOTICES.bothKept(told));
    await this.aside.discardCopy();
    return true;
  }

  private async mendDatabase(survey: Survey, head: Head | null, caughtUp: string): Promise<void> {
    if (head?.stamp === survey.head.stamp) return;
    const onTheWay = head && head.revision > 0 && follow(survey.links, head).stamp === survey.head.stamp;
    if (onTheWay && (await unlessDamaged(this.replay(survey, head)))) return this.options.notify(caughtUp);
    await this.rebuildDatabase(survey);
    this.options.notify(NOTICES.databaseRebuilt);
  }

  private async mendJournal(
    survey: Survey,
    state: DatabaseState | null,
    distrust: boolean,
    apart: boolean,
  ): Promise<void> {
    const known = state?.head?.revision ?? 0;
    this.journalSound = false;
    this.journalReadable &&= known <= survey.head.revision;
    if (known >= survey.top) this.fallBackOn(state, distrust);
    if (!state || !(await this.journalFromDatabase(state))) return this.journalFromBoth(survey, state);
    await this.aside.discardCopy();
    await this.journal.survey();
    this.options.notify((apart ? NOTICES.otherDamaged : NOTICES.journalRebuilt)(this.aside.used));
  }

  private async rebuildDatabase(survey: Survey): Promise<void> {
    this.databaseSound = false;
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
      this.journal.replace(dumpOf(this.database, state), state.head, this.aside.path),
    );
    return this.databaseSound;
  }

  private async journalFromBoth(survey: Survey, state: DatabaseState | null): Promise<void> {
    const { lines, complete, databaseWhole } = await salvage(survey, this.database, state);
    const newest = Math.max(survey.top, state?.head?.revision ?? 0);
    const whole = complete && newest >= this.confirmed.revision;
    // What may lack something cannot stand for the states before it, should a sound copy of one turn up.
    const lineage = prefixOf(LINEAGE.scope, LINEAGE.table);
    const stays = (line: string): boolean => !line.startsWith(lineage) && !this.options.derived.has(tableNameOf(line));
    const rows = [...withoutRemovals(lines)].filter((line) => whole || stays(line));
    if (whole && state?.head?.revision) rows.push(milestoneLine(state.head));
    const notice = whole ? (databaseWhole ? NOTICES.journalRebuilt : NOTICES.endLost) : NOTICES.salvaged;
    // One more, since the revision after the newest may have been given out before its record was damaged.
    await this.startAgain(rows, newest + 1, () => notice(this.aside.used));
  }

  /** Makes both sides anew from these lines, at a revision past `newest`. */
  private async startAgain(lines: string[], newest: number, notice: () => string): Promise<void> {
    const head = headAfter(Math.max(newest, this.confirmed.revision));
    await this.journal.replace(chunksOf(lines), head, this.aside.path);
    this.confirmed = head;
    const survey = await this.journal.survey();
    this.judge(survey);
    this.options.notify(notice());
    await this.rebuildDatabase(survey);
  }
}

/** Whether the work was done, or else stopped by damage to the database. */
function unlessDamaged(work: Promise<void>): Promise<boolean> {
  return work.then(() => true, ifDamaged(false));
}
