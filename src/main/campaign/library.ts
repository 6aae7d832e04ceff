import { randomUUID } from 'node:crypto';
import type { CampaignListing } from '../../shared/contract/campaigns';
import type { AppEvent } from '../../shared/events';
import type { CampaignData } from '../../shared/model/campaign';
import type { Header } from '../../shared/model/header';
import { Refusal } from '../../shared/result';
import type { Row, Store } from '../store/rows';
import type { Campaign } from './campaign';
import { freshCampaign } from './fresh';
import { logReaderOf, type LogReader } from './log';
import { Session } from './session';
import { CampaignRows } from './campaign-rows';
import { campaignOf, SINGLES_TABLE, type Change } from './state';

export type Changed = Extract<AppEvent, { type: 'changed' }>;

/** Deleting a campaign only marks it, so that it can always be brought back. */
interface CampaignRecord {
  id: string;
  deleted: boolean;
}

const SCOPE = 'library';
const entryRow = (entry: CampaignRecord): Row => ({ scope: SCOPE, table: 'campaigns', id: entry.id, value: entry });
const openRow = (id: string | null): Row => ({ scope: SCOPE, table: 'open', id: 'open', value: { id } });

/** All of the DM's campaigns, the open one, and the one queue that every write waits in. */
export class Library {
  private session: Session | null = null;
  private blank?: Campaign;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners: ((event: Changed) => void)[] = [];

  private constructor(private readonly store: Store) {}

  static async load(store: Store): Promise<Library> {
    const library = new Library(store);
    const [open] = await new CampaignRows(store, SCOPE).read<{ id: string | null }>('open');
    if (open?.id) library.session = await library.sessionOf(open.id);
    return library;
  }

  get current(): Pick<Session, 'id' | 'campaign' | 'counters' | 'history' | 'amends'> | null {
    return this.session;
  }

  /** With none open, questions about the rules are answered by the book. */
  get campaign(): Campaign {
    return this.session?.campaign ?? (this.blank ??= campaignOf(freshCampaign('None')));
  }

  get log(): LogReader {
    return this.session?.log ?? logReaderOf([]);
  }

  subscribe(listener: (event: Changed) => void): void {
    this.listeners.push(listener);
  }

  /** Waits for the writes asked for so far. */
  async idle(): Promise<void> {
    await this.queue;
  }

  /** Runs work on the open campaign in its turn. The work must not call another queued method. */
  write<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
    return this.inTurn(() => {
      if (!this.session) throw new Refusal('no-campaign', 'Create or open a campaign first.');
      return work(this.session);
    });
  }

  list(): Promise<CampaignListing[]> {
    return this.inTurn(async () => {
      const entries = await new CampaignRows(this.store, SCOPE).read<CampaignRecord>('campaigns');
      const listings = entries.map(async (entry) => {
        const [header] = await new CampaignRows(this.store, entry.id).read<Header>(SINGLES_TABLE, { ids: ['header'] });
        return { ...entry, name: header?.name ?? '', day: header?.day ?? 1, open: entry.id === this.session?.id };
      });
      return (await Promise.all(listings)).sort((a, b) => a.name.localeCompare(b.name));
    });
  }

  /** Any campaign, whole, as it stands between two commands. */
  read(id: string): Promise<CampaignData> {
    return this.inTurn(async () => (await this.shelfOf(id)).readAll());
  }

  /** Adds a campaign beside the others and opens it. */
  create(data: CampaignData): Promise<string> {
    return this.inTurn(async () => {
      const shelf = new CampaignRows(this.store, randomUUID());
      const rows = [...shelf.rowsOf(data), entryRow({ id: shelf.scope, deleted: false }), openRow(shelf.scope)];
      const revision = await this.store.commit(rows);
      this.turnTo(await this.sessionOf(shelf.scope), revision);
      return shelf.scope;
    });
  }

  /** Opening a deleted campaign brings it back. */
  open(id: string): Promise<void> {
    return this.inTurn(async () => {
      await this.shelfOf(id);
      const session = await this.sessionOf(id);
      this.turnTo(session, await this.store.commit([entryRow({ id, deleted: false }), openRow(id)]));
    });
  }

  setDeleted(id: string, deleted: boolean): Promise<void> {
    return this.inTurn(async () => {
      await this.shelfOf(id);
      const closes = deleted && id === this.session?.id;
      const revision = await this.store.commit([entryRow({ id, deleted }), ...(closes ? [openRow(null)] : [])]);
      if (closes) this.turnTo(null, revision);
      else this.announce(revision, [{ table: 'campaigns', id, value: null }]);
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async shelfOf(id: string): Promise<CampaignRows> {
    const [entry] = await new CampaignRows(this.store, SCOPE).read<CampaignRecord>('campaigns', { ids: [id] });
    if (!entry) throw new Refusal('not-found', 'There is no such campaign.');
    return new CampaignRows(this.store, id);
  }

  private sessionOf(id: string): Promise<Session> {
    return Session.load(new CampaignRows(this.store, id), (revision, changes) => this.announce(revision, changes));
  }

  private turnTo(session: Session | null, revision: number): void {
    this.session = session;
    this.announce(revision, [], true);
  }

  private announce(revision: number, changes: readonly Change[], opened = false): void {
    const ids: Changed['ids'] = {};
    for (const { table, id } of changes) (ids[table] ??= []).push(id);
    for (const listener of this.listeners) listener({ type: 'changed', revision, ids, opened });
  }
}
