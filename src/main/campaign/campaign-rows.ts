import { SINGLE_NAMES, TABLE_NAMES, type CampaignData, type Counters } from '../../shared/model/campaign';
import type { LogEntry } from '../../shared/model/log';
import type { Row, RowQuery, RowStore } from '../store/rows';
import { each, type Steps } from '../long-work';
import type { NewRow } from './changes';
import { LOG_TABLE, tagsOf, type LogReader } from './log';
import { INDEX_TABLE, indexRowsOf, LogIndex } from './log-index';
import { LONG_ENTRIES_TABLE, rowsOfEntry, unabridged, type StoredEntry } from './long-entries';
import { FORMAT } from './migrations';
import { measure } from './room';
import { SINGLES_TABLE, type StateData } from './state';
import { weathered, WEATHERING } from './weathering';

/** Every table that a campaign file holds. */
export const LISTED_TABLES = [...TABLE_NAMES, LOG_TABLE] as const;

/** What is known of a stored campaign without reading it. Format 1 had no such row. */
export interface About {
  format: number;
  /** Near enough the size of its file. */
  bytes: number;
  guns: number;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export const single = (id: string, value: unknown): NewRow => ({ table: SINGLES_TABLE, id, value });

export function aboutRow(bytes: number, guns: number): NewRow {
  return single('about', { format: FORMAT, bytes, guns, savedAt: Date.now() } satisfies About);
}

/** A whole campaign as it is stored, and what it takes as a file. */
export function* storedRowsOf(data: CampaignData): Steps<{ rows: NewRow[]; bytes: number }> {
  const values = [
    ...[...SINGLE_NAMES, 'counters' as const].map((name) => single(name, data[name])),
    ...LISTED_TABLES.flatMap((table) => data[table].map((value) => ({ table, id: value.id, value }))),
  ];
  const { rows, growth: bytes } = yield* measure(values.map((row) => ({ ...row, was: null })));
  const index = yield* indexRowsOf(data.log);
  return { rows: [...rows, ...index, single(WEATHERING, {}), aboutRow(bytes, data.guns.length)], bytes };
}

/** What opening a campaign would read, once it was stored. It shares no row with one that is open. */
export function* storedStateOf({ log, ...data }: CampaignData): Steps<StateData & { counters: Counters }> {
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const parts: [string, unknown][] = [];
  for (const [name, part] of Object.entries(data)) {
    parts.push([name, Array.isArray(part) ? yield* each<unknown, unknown>(part, copy) : copy(part)]);
  }
  return Object.fromEntries(parts) as typeof data;
}

/** One campaign's rows in the store. */
export class CampaignRows {
  constructor(
    private readonly store: RowStore,
    readonly scope: string,
  ) {}

  async read<Value>(table: string, query: Omit<RowQuery, 'scope' | 'table'> = {}): Promise<Value[]> {
    const rows = await this.store.read({ ...query, scope: this.scope, table });
    return rows.map((row) => row.value as Value);
  }

  async readSingle<Value>(id: string): Promise<Value | undefined> {
    return (await this.read<Value>(SINGLES_TABLE, { ids: [id] }))[0];
  }

  readonly log: LogReader = async ({ abridged, ...query }) => {
    const stored = await this.read<StoredEntry>(LOG_TABLE, query);
    return abridged ? stored : unabridged(stored, (ids) => this.read(LONG_ENTRIES_TABLE, { ids }));
  };

  readonly logIndex = new LogIndex((query) => this.store.read({ ...query, scope: this.scope, table: INDEX_TABLE }));

  /** Gets the log ready to be searched. Its index is made anew if a repair has left it out. */
  async loadIndex(): Promise<void> {
    if (await this.logIndex.load()) return;
    const rows = await this.logIndex.rowsAnew(await this.log({ abridged: true }));
    await this.commit(rows);
    this.logIndex.apply(rows);
  }

  /** Everything but the log. */
  async readState(): Promise<StateData & { counters: Counters; about: About }> {
    const [singles, ...tables] = await Promise.all([
      this.store.read({ scope: this.scope, table: SINGLES_TABLE }),
      ...TABLE_NAMES.map(async (name) => [name, await this.read(name)] as const),
    ]);
    const entries = [...singles.map(({ id, value }) => [id, value] as const), ...tables];
    return Object.fromEntries(entries) as StateData & { counters: Counters; about: About };
  }

  /** As its file would hold it. */
  async readAll(): Promise<CampaignData> {
    const { about, weathering = {}, guns, ...state } = await this.readState();
    return { ...state, guns: guns.map((gun) => weathered(gun, weathering)), log: await this.log({}) };
  }

  /** What removes every row of these tables. */
  async removalsOf(tables: readonly string[]): Promise<NewRow[]> {
    const lists = await Promise.all(tables.map((table) => this.store.read({ scope: this.scope, table })));
    return lists.flat().map(({ table, id }) => ({ table, id, value: null }));
  }

  forStore(rows: readonly NewRow[]): Row[] {
    const stored = rows.flatMap((row) => (row.table === LOG_TABLE ? rowsOfEntry(row) : row));
    return stored.map(({ table, id, value, json }) => {
      const tags = table === LOG_TABLE && value ? tagsOf(value as LogEntry) : undefined;
      return { scope: this.scope, table, id, value, json, tags };
    });
  }

  commit(rows: readonly NewRow[]): Promise<number> {
    return this.store.commit(this.forStore(rows));
  }
}
