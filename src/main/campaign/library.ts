import { randomUUID } from 'node:crypto';
import type { CampaignListing } from '../../shared/contract/campaigns';
import type { AppEvent } from '../../shared/events';
import type { CampaignData } from '../../shared/model/campaign';
import type { Header } from '../../shared/model/header';
import { Refusal } from '../../shared/result';
import type { Row, RowStore } from '../store/rows';
import { doing, inSteps, isCancellation, tooLateToCancel, unlessCancelled } from '../long-work';
import type { Campaign } from './campaign';
import { CampaignRows, LISTED_TABLES, storedRowsOf, storedStateOf, type About } from './campaign-rows';
import type { RowAddress } from './changes';
import { freshCampaign } from './fresh';
import { History, RECORDS_TABLE } from './history';
import { LOG_TABLE, logReaderOf, type LogReader } from './log';
import { INDEX_TABLE } from './log-index';
import { LONG_ENTRIES_TABLE } from './long-entries';
import { requireSize } from './room';
import { Session, type SavedListener } from './session';
import { campaignOf, SINGLES_TABLE } from './state';
import { UNFINISHED_TABLE } from './unfinished';
import { upgradedRows, type UpgradeHooks } from './upgrade';
import { WEATHERING } from './weathering';

export type Changed = Extract<AppEvent, { type: 'changed' }>;

/** Deleting a campaign only marks it, so that it can be brought back until it is erased. */
interface CampaignRecord {
  id: string;
  deleted: boolean;
}

/** Opening a campaign reads none of them. */
export const LONG_TABLES: ReadonlySet<string> = new Set([LOG_TABLE, LONG_ENTRIES_TABLE, INDEX_TABLE, RECORDS_TABLE]);

/** They are made from other rows, and can be made again. */
export const DERIVED_TABLES: ReadonlySet<string> = new Set([INDEX_TABLE]);

const SCOPE = 'library';
const recordRow = (id: string, value: CampaignRecord | null): Row => ({ scope: SCOPE, table: 'campaigns', id, value });
const openRow = (id: string | null): Row => ({ scope: SCOPE, table: 'open', id: 'open', value: { id } });

/** Cancel need not wait for a long read. Whatever has saved something goes on to its end, so that memory and the store never differ. */
const pastCancellingAtCommit = (store: RowStore): RowStore => ({
  read: (query) => unlessCancelled(store.read(query)),
  async commit(rows) {
    doing('Saving');
    const revision = await store.commit(rows);
    tooLateToCancel();
    return revision;
  },
});

/** The library for work that has its turn. It cannot ask for another, which would never come. */
export type LibraryInTurn = Omit<Library, 'inTurn' | 'write' | 'idle'>;

/** The library for work outside the queue, which must wait its turn to change anything. */
export type LibraryOutOfTurn = Pick<
  Library,
  'current' | 'campaign' | 'log' | 'subscribe' | 'inTurn' | 'write' | 'idle'
>;

/** All of the DM's campaigns, the open one, and the one queue in which whatever changes them waits. */
export class Library {
  private opened: Session | null = null;
  private blank?: Campaign;
  private revision = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners: ((event: Changed) => void)[] = [];
  private readonly records: CampaignRows;

  private constructor(
    private readonly store: RowStore,
    private readonly hooks: UpgradeHooks,
  ) {
    this.records = new CampaignRows(store, SCOPE);
  }

  static async load(store: RowStore, hooks: UpgradeHooks): Promise<Library> {
    const library = new Library(pastCancellingAtCommit(store), hooks);
    library.opened = await library.lastOpened();
    return library;
  }

  get current(): Pick<Session, 'id' | 'campaign' | 'counters' | 'history' | 'amends'> | null {
    return this.opened;
  }

  /** Refuses if no campaign is open. */
  get session(): Session {
    if (!this.opened) throw new Refusal('no-campaign', 'Create or open a campaign first.');
    return this.opened;
  }

  /** With none open, questions about the rules are answered by the book. */
  get campaign(): Campaign {
    return this.opened?.campaign ?? (this.blank ??= campaignOf(freshCampaign('None')));
  }

  get log(): LogReader {
    return this.opened?.log ?? logReaderOf([]);
  }

  subscribe(listener: (event: Changed) => void): void {
    this.listeners.push(listener);
  }

  /** Runs the work once all that was asked for before it has ended, and before anything asked for after it. */
  inTurn<Value>(work: (library: LibraryInTurn) => Value | Promise<Value>): Promise<Value> {
    const result = this.queue.then(() => work(this));
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Runs work on the open campaign in its turn. */
  write<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
    return this.inTurn(({ session }) => work(session));
  }

  /** Waits for the work asked for so far. */
  async idle(): Promise<void> {
    await this.queue;
  }

  async list(): Promise<CampaignListing[]> {
    const listings = (await this.records.read<CampaignRecord>('campaigns')).map(async ({ id, deleted }) => {
      const rows = new CampaignRows(this.store, id);
      const [header, about] = await Promise.all([rows.readSingle<Header>('header'), rows.readSingle<About>('about')]);
      return {
        ...{ id, deleted, open: id === this.opened?.id, name: header?.name ?? '', day: header?.day ?? 1 },
        guns: about?.guns ?? (await rows.read('guns')).length,
        savedAt: about?.savedAt ?? null,
      };
    });
    return (await Promise.all(listings)).sort(
      (a, b) => a.name.localeCompare(b.name) || (b.savedAt ?? 0) - (a.savedAt ?? 0),
    );
  }

  /** Any campaign, whole. */
  async read(id: string): Promise<CampaignData> {
    doing('Reading the campaign');
    await this.recordOf(id);
    return (id === this.opened?.id ? this.opened.rows : await upgradedRows(this.store, id, this.hooks)).readAll();
  }

  /** Adds a campaign beside the others and opens it. */
  async create(data: CampaignData): Promise<string> {
    const id = randomUUID();
    doing('Adding the campaign');
    const { rows, bytes } = await inSteps(storedRowsOf(data));
    requireSize(bytes);
    const own = new CampaignRows(this.store, id);
    // Reading it back would come too late to be cancelled.
    const session = await Session.of(own, await inSteps(storedStateOf(data)), bytes, this.onSaved);
    this.revision = await this.store.commit([
      ...own.forStore(rows),
      recordRow(id, { id, deleted: false }),
      openRow(id),
    ]);
    this.turnTo(session);
    return id;
  }

  /** Opening a deleted campaign brings it back. */
  async open(id: string): Promise<void> {
    const { deleted } = await this.recordOf(id);
    const session = id === this.opened?.id ? this.opened : await this.sessionOf(id);
    try {
      this.revision = await this.store.commit([recordRow(id, { id, deleted: false }), openRow(id)]);
    } catch (error) {
      // A full disk costs only the note of which campaign to open at the next start.
      if (deleted || !(error instanceof Refusal) || error.code !== 'disk') throw error;
    }
    this.turnTo(session);
  }

  /** For when the store has turned out to hold something other than what was read from it. */
  async reload(): Promise<void> {
    this.opened = null;
    this.turnTo(await this.lastOpened());
  }

  async setDeleted(id: string, deleted: boolean): Promise<void> {
    await this.recordOf(id);
    const closes = deleted && id === this.opened?.id;
    this.revision = await this.store.commit([recordRow(id, { id, deleted }), ...(closes ? [openRow(null)] : [])]);
    if (closes) this.turnTo(null);
    else this.announce([{ table: 'campaigns', id }]);
  }

  /** Removes every row of a deleted campaign. Nothing takes that back. */
  async erase(id: string): Promise<void> {
    const { deleted } = await this.recordOf(id);
    if (!deleted) throw new Refusal('not-allowed', 'Only a deleted campaign can be removed for good.');
    doing('Removing the campaign');
    const rows = new CampaignRows(this.store, id);
    const steps = (await History.load(rows)).keepOnly([]).rows;
    const removals = await rows.removalsOf([SINGLES_TABLE, UNFINISHED_TABLE, INDEX_TABLE, ...LISTED_TABLES]);
    this.revision = await this.store.commit([...rows.forStore([...removals, ...steps]), recordRow(id, null)]);
    this.announce([{ table: 'erased', id }]);
  }

  private async lastOpened(): Promise<Session | null> {
    const [open] = await this.records.read<{ id: string | null }>('open');
    try {
      return open?.id ? await this.sessionOf(open.id) : null;
    } catch (error) {
      // One campaign that will not open must not lock the DM out of the others.
      if (!(error instanceof Refusal)) throw error;
      if (!isCancellation(error)) this.hooks.notify(error.message, 'danger');
      return null;
    }
  }

  private async recordOf(id: string): Promise<CampaignRecord> {
    const [record] = await this.records.read<CampaignRecord>('campaigns', { ids: [id] });
    if (!record) throw new Refusal('not-found', 'There is no such campaign.');
    return record;
  }

  private async sessionOf(id: string): Promise<Session> {
    doing('Opening the campaign');
    return Session.load(await upgradedRows(this.store, id, this.hooks), this.onSaved);
  }

  private readonly onSaved: SavedListener = (revision, changes, removed) => {
    this.revision = revision;
    this.announce(changes, false, removed);
  };

  private turnTo(session: Session | null): void {
    this.opened = session;
    this.announce([], true);
  }

  private announce(changed: readonly RowAddress[], opened = false, removed?: string): void {
    const ids: Changed['ids'] = {};
    for (const { table, id } of changed) (ids[table] ??= []).push(id);
    if (ids[SINGLES_TABLE]?.includes(WEATHERING)) ids.guns ??= [];
    const event: Changed = { type: 'changed', revision: this.revision, ids, opened, ...(removed && { removed }) };
    for (const listener of this.listeners) listener(event);
  }
}
