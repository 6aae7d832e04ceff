import { FEW_CHANGES, placeIn } from '../../shared/lists';
import {
  SINGLE_NAMES,
  TABLE_NAMES,
  type CampaignData,
  type Singles,
  type TableName,
} from '../../shared/model/campaign';
import { rulesFrom } from '../rules/rulebook/rules';
import { eachTable, missing, type Campaign, type Rows } from './campaign';
import type { NewRow, RowAddress } from './changes';
import { weathered, WEATHERING, type StoredGun, type Weathering } from './weathering';

/** The table that holds the records that a campaign has one of, each under its name. */
export const SINGLES_TABLE = 'singles';

interface Identified {
  id: string;
}

const byId = (a: Identified, b: Identified): number => (a.id < b.id ? -1 : Number(a.id > b.id));

/** Ids rise with time, so sorting by them puts a row that undo brought back where it was. */
export function inIdOrder<Row extends Identified>(rows: Iterable<Row>): Row[] {
  return [...rows].sort(byId);
}

class RowTable implements Rows<Identified> {
  readonly stored = new Map<string, Identified>();
  private readonly shown = new Map<string, Identified>();
  private listed: Identified[] = [];
  /** What has been put since then. */
  private readonly unlisted = new Map<string, Identified | null>();

  /** `show` makes a stored row into what the app sees. */
  constructor(
    private readonly name: TableName,
    rows: Identified[],
    private readonly show: (row: Identified) => Identified,
  ) {
    for (const row of rows) this.put(row.id, row);
  }

  get size(): number {
    return this.shown.size;
  }

  find(id: string): Identified | undefined {
    return this.shown.get(id);
  }

  get(id: string): Identified {
    return this.shown.get(id) ?? missing(this.name, id);
  }

  all(): Identified[] {
    if (this.unlisted.size > FEW_CHANGES) this.listed = inIdOrder(this.shown.values());
    else {
      for (const [id, row] of this.unlisted) {
        const at = placeIn(this.listed, { id }, byId);
        this.listed.splice(at, Number(this.listed[at]?.id === id), ...(row ? [row] : []));
      }
    }
    this.unlisted.clear();
    return [...this.listed];
  }

  put(id: string, row: Identified | null): void {
    if (row) {
      this.stored.set(id, row);
      this.shown.set(id, this.show(row));
    } else {
      this.stored.delete(id);
      this.shown.delete(id);
    }
    this.unlisted.set(id, this.shown.get(id) ?? null);
  }

  showAgain(): void {
    for (const [id, row] of this.stored) this.put(id, row);
  }
}

export type StateData = Omit<CampaignData, 'log' | 'counters'> & { weathering?: Weathering };

/** A campaign in memory. Only saved changes are applied to it, at a cost that does not grow with its size. */
export class State {
  campaign: Campaign;
  private readonly tables: Record<TableName, RowTable>;
  private readonly singles: Singles & { weathering: Weathering };

  constructor(data: StateData) {
    this.singles = { ...singlesOf(data), weathering: data.weathering ?? {} };
    const today = (gun: Identified): Identified => weathered(gun as StoredGun, this.singles.weathering);
    this.tables = eachTable((name) => new RowTable(name, data[name], name === 'guns' ? today : (row) => row));
    const rules = rulesFrom(data.ruleValues, data.changedRules);
    this.campaign = { ...this.singles, ...this.tables, rules } as unknown as Campaign;
  }

  /** A row as the store has it, or null. The log is not here. */
  stored({ table, id }: RowAddress): unknown {
    if (table === SINGLES_TABLE) return this.singles[id as keyof Singles];
    return this.tables[table as TableName].stored.get(id) ?? null;
  }

  /** Another state, which can be changed without changing this one. */
  fork(): State {
    const tables = eachTable((name) => [...this.tables[name].stored.values()]);
    return new State({ ...this.singles, ...tables } as StateData);
  }

  /** `campaign` is a new object afterwards, so that what is worked out from it can be kept by its identity. */
  apply(rows: readonly NewRow[]): void {
    let { rules } = this.campaign;
    for (const { table, id, value } of rows) {
      if (table in this.tables) this.tables[table as TableName].put(id, value as Identified | null);
      if (table !== SINGLES_TABLE) continue;
      Object.assign(this.singles, { [id]: value });
      if (id === WEATHERING) this.tables.guns.showAgain();
      if (id === 'ruleValues' || id === 'changedRules') {
        rules = rulesFrom(this.singles.ruleValues, this.singles.changedRules);
      }
    }
    this.campaign = { ...this.campaign, ...this.singles, rules };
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
