import { SINGLE_NAMES, TABLE_NAMES, type CampaignData, type Counters } from '../../shared/model/campaign';
import type { LogEntry } from '../../shared/model/log';
import type { Row, RowQuery, Store } from '../store/rows';
import { LOG_TABLE, tagsOf, type LogReader } from './log';
import { SINGLES_TABLE, type Change, type StateData } from './state';

const COUNTERS = 'counters';

export function countersChange(counters: Counters): Change {
  return { table: SINGLES_TABLE, id: COUNTERS, value: counters };
}

/** One campaign's rows in the store. */
export class CampaignRows {
  constructor(
    private readonly store: Store,
    readonly scope: string,
  ) {}

  async read<Value>(table: string, query: Omit<RowQuery, 'scope' | 'table'> = {}): Promise<Value[]> {
    const rows = await this.store.read({ ...query, scope: this.scope, table });
    return rows.map((row) => row.value as Value);
  }

  readonly log: LogReader = (query) => this.read<LogEntry>(LOG_TABLE, query);

  /** Everything but the log. */
  async readState(): Promise<StateData & { counters: Counters }> {
    const [singles, ...tables] = await Promise.all([
      this.store.read({ scope: this.scope, table: SINGLES_TABLE }),
      ...TABLE_NAMES.map(async (name) => [name, await this.read(name)] as const),
    ]);
    const entries = [...singles.map(({ id, value }) => [id, value] as const), ...tables];
    return Object.fromEntries(entries) as StateData & { counters: Counters };
  }

  async readAll(): Promise<CampaignData> {
    return { ...(await this.readState()), log: await this.log({}) };
  }

  rows(changes: readonly Change[]): Row[] {
    return changes.map((change) => {
      const tags = change.table === LOG_TABLE && change.value ? tagsOf(change.value as LogEntry) : [];
      return { scope: this.scope, ...change, ...(tags.length > 0 && { tags }) };
    });
  }

  rowsOf(data: CampaignData): Row[] {
    return this.rows([
      ...SINGLE_NAMES.map((id) => ({ table: SINGLES_TABLE, id, value: data[id] })),
      countersChange(data.counters),
      ...[...TABLE_NAMES, LOG_TABLE as typeof LOG_TABLE].flatMap((table) =>
        data[table].map((value) => ({ table, id: value.id, value })),
      ),
    ]);
  }

  commit(changes: readonly Change[]): Promise<number> {
    return this.store.commit(this.rows(changes));
  }
}
