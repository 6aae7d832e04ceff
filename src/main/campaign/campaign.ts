import { TABLE_NAMES, type RowOf, type Singles, type TableName } from '../../shared/model/campaign';
import type { Gun } from '../../shared/model/gun';
import { Refusal } from '../../shared/result';
import type { Piece } from '../rules/piece';
import type { Rules } from '../rules/rulebook/rules';

/** A table's rows, oldest first. They are not to be changed: a command goes through `edit`. */
export interface Rows<Row> {
  readonly size: number;
  find(id: string): Row | undefined;
  /** Refuses the call if there is no such row. */
  get(id: string): Row;
  all(): Row[];
}

/** One campaign as the rules see it. The log is apart, since it is never all in memory. */
export type Campaign = Readonly<Singles> & { readonly rules: Rules } & {
  readonly [Name in TableName]: Rows<RowOf[Name]>;
};

export function missing(table: TableName, id: string): never {
  throw new Refusal('not-found', `"${id}" is not among this campaign’s ${table}.`);
}

export function eachTable<Value>(make: (name: TableName) => Value): Record<TableName, Value> {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, make(name)])) as Record<TableName, Value>;
}

export function pieceOf(campaign: Campaign, gunOrId: Gun | string): Piece {
  const gun = typeof gunOrId === 'string' ? campaign.guns.get(gunOrId) : gunOrId;
  return { gun, pattern: campaign.patterns.get(gun.patternId), rules: campaign.rules };
}
