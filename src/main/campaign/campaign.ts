import { TABLE_NAMES, type RowOf, type Singles, type TableName } from '../../shared/model/campaign';
import type { Gun } from '../../shared/model/gun';
import type { Pattern } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import { inBookOrder, whyNotOffered } from '../rules/patterns/catalog';
import type { GunSpec } from '../rules/gun-spec';
import type { Rules } from '../rules/rulebook/rules';
import type { Weathering } from './weathering';

/** A table's rows, oldest first. They are not to be changed: a command goes through `edit`. */
export interface Rows<Row> {
  readonly size: number;
  find(id: string): Row | undefined;
  /** Refuses the call if there is no such row. */
  get(id: string): Row;
  all(): Row[];
}

/** One campaign as the rules see it. The log is apart, since it is never all in memory. */
export type Campaign = Readonly<Singles> & { readonly rules: Rules; readonly weathering: Weathering } & {
  readonly [Name in TableName]: Rows<RowOf[Name]>;
};

export function missing(table: TableName, id: string): never {
  throw new Refusal('not-found', `"${id}" is not among this campaign’s ${table}.`);
}

export function eachTable<Value>(make: (name: TableName) => Value): Record<TableName, Value> {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, make(name)])) as Record<TableName, Value>;
}

export function specOf(campaign: Campaign, gunOrId: Gun | string): GunSpec {
  const gun = typeof gunOrId === 'string' ? campaign.guns.get(gunOrId) : gunOrId;
  return { gun, pattern: campaign.patterns.get(gun.patternId), rules: campaign.rules, today: campaign.header.day };
}

/** Every gun but those that troops have brought to fights. */
export const inArmory = (gun: Gun): boolean => gun.status !== 'troop';

export function armoryGuns(campaign: Campaign): Gun[] {
  return campaign.guns.all().filter(inArmory);
}

export function heldGuns(campaign: Campaign): Gun[] {
  return campaign.guns.all().filter((gun) => gun.status === 'held');
}

/** The patterns that the campaign sells or holds a gun of, in the book's order. */
export function patternsInPlay(campaign: Campaign, counts: (gun: Gun) => boolean = () => true): Pattern[] {
  const held = new Set(
    heldGuns(campaign)
      .filter(counts)
      .map((gun) => gun.patternId),
  );
  return inBookOrder(campaign.patterns.all()).filter(
    (pattern) => held.has(pattern.id) || !whyNotOffered(pattern, campaign.rules),
  );
}
