import {
  SINGLE_NAMES,
  TABLE_NAMES,
  type CampaignData,
  type Singles,
  type TableName,
} from '../../shared/model/campaign';
import { rulesFrom } from '../rules/rulebook/rules';
import { eachTable, missing, type Campaign, type Rows } from './campaign';

/** A row's new value, or null where it is gone. */
export interface Change {
  table: string;
  id: string;
  value: unknown;
}

/** The table that holds the records that a campaign has one of, each under its name. */
export const SINGLES_TABLE = 'singles';

interface Identified {
  id: string;
}

class Table implements Rows<Identified> {
  private readonly rows = new Map<string, Identified>();
  private listed: Identified[] | null = null;

  constructor(
    private readonly name: TableName,
    rows: Identified[],
  ) {
    for (const row of rows) this.rows.set(row.id, row);
  }

  get size(): number {
    return this.rows.size;
  }

  find(id: string): Identified | undefined {
    return this.rows.get(id);
  }

  get(id: string): Identified {
    return this.rows.get(id) ?? missing(this.name, id);
  }

  /** Ids rise with time, so sorting by them puts a row that undo brought back where it was. */
  all(): Identified[] {
    this.listed ??= [...this.rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    return [...this.listed];
  }

  put(id: string, row: Identified | null): void {
    if (row) this.rows.set(id, row);
    else this.rows.delete(id);
    this.listed = null;
  }
}

export type StateData = Omit<CampaignData, 'log' | 'counters'>;

/** A campaign in memory. Only saved changes are applied to it, at a cost that does not grow with its size. */
export class State {
  campaign: Campaign;
  private readonly tables: Record<TableName, Table>;

  constructor(data: StateData) {
    this.tables = eachTable((name) => new Table(name, data[name]));
    this.campaign = { ...singlesOf(data), ...this.tables, rules: rulesFrom(data.ruleValues) } as unknown as Campaign;
  }

  /** `campaign` is a new object afterwards, so that what is worked out from it can be kept by its identity. */
  apply(changes: readonly Change[]): void {
    this.campaign = { ...this.campaign };
    for (const { table, id, value } of changes) {
      if (table === SINGLES_TABLE) this.campaign = { ...this.campaign, [id]: value };
      else if (table in this.tables) this.tables[table as TableName].put(id, value as Identified | null);
      if (table === SINGLES_TABLE && id === 'ruleValues') {
        this.campaign = { ...this.campaign, rules: rulesFrom(this.campaign.ruleValues) };
      }
    }
  }
}

function singlesOf(from: Singles): Singles {
  return Object.fromEntries(SINGLE_NAMES.map((name) => [name, from[name]])) as Singles;
}

export function dataOf(campaign: Campaign): StateData {
  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, campaign[name].all()]));
  return { ...singlesOf(campaign), ...tables } as StateData;
}

/** For reading a campaign that is not the open one, such as a file. */
export function campaignOf(data: StateData): Campaign {
  return new State(data).campaign;
}
