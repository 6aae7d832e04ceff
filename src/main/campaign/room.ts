import { LIMITS, TOO_MANY } from '../../shared/limits';
import { Refusal } from '../../shared/result';
import { each, type Steps } from '../long-work';
import type { Campaign } from './campaign';
import type { Change, NewRow } from './changes';

// Whatever gets into a campaign must get out again, so what would not fit a file is refused as it comes.

/** What a value takes in a campaign file, with the comma and the line break after it. */
export const bytesOf = (value: unknown, json = JSON.stringify(value)): number =>
  value === null ? 0 : Buffer.byteLength(json) + 2;

/** Of the rows saved in this run, which are the likeliest to be replaced. */
const measured = new WeakMap<object, number>();

export interface Measured {
  rows: NewRow[];
  /** The bytes that they add to the campaign. */
  growth: number;
}

/** The changes as text for the store. It refuses as soon as they add more than `most` bytes. */
export function* measure(changes: readonly Change[], most = Infinity): Steps<Measured> {
  let growth = 0;
  const rows = yield* each(changes, ({ table, id, value, was }) => {
    const json = JSON.stringify(value);
    const bytes = bytesOf(value, json);
    if (value instanceof Object) measured.set(value, bytes);
    growth += bytes - (measured.get(was as object) ?? bytesOf(was));
    if (growth > most) throw new Refusal('limit', TOO_MANY.actionBytes);
    return { table, id, value, json };
  });
  return { rows, growth };
}

export function requireSize(bytes: number): void {
  if (bytes > LIMITS.campaignBytes) throw new Refusal('limit', TOO_MANY.campaignBytes);
}

/** Call it before making many guns, so that too many are refused at once. `bytes` is what they will take in all. */
export function requireRoom(campaign: Campaign, more: number, bytes = 0): void {
  if (campaign.guns.size + more > LIMITS.guns) throw new Refusal('limit', TOO_MANY.guns, 'count');
  if (bytes > LIMITS.actionBytes) throw new Refusal('limit', TOO_MANY.actionBytes);
}
