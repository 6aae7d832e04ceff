import { LIMITS, TOO_MANY } from '../../shared/limits';
import { Refusal } from '../../shared/result';
import type { Steps } from '../long-work';
import type { Campaign } from './campaign';
import type { Change } from './changes';

// Whatever gets into a campaign must get out again, so what would not fit a file is refused as it comes.

/** What a value takes in a campaign file, with the comma and the line break after it. */
export const bytesOf = (value: unknown): number => (value === null ? 0 : Buffer.byteLength(JSON.stringify(value)) + 2);

/** The bytes that these changes add. It refuses as soon as they pass `most`. */
export function* growthBy(changes: readonly Change[], most = Infinity): Steps<number> {
  let growth = 0;
  for (const { value, was } of changes) {
    growth += bytesOf(value) - bytesOf(was);
    if (growth > most) throw new Refusal('limit', TOO_MANY.actionBytes);
    yield;
  }
  return growth;
}

export function requireSize(bytes: number): void {
  if (bytes > LIMITS.campaignBytes) throw new Refusal('limit', TOO_MANY.campaignBytes);
}

/** Call it before making many guns, so that too many are refused at once. `bytes` is what they will take in all. */
export function requireRoom(campaign: Campaign, more: number, bytes = 0): void {
  if (campaign.guns.size + more > LIMITS.guns) throw new Refusal('limit', TOO_MANY.guns, 'count');
  if (bytes > LIMITS.actionBytes) throw new Refusal('limit', TOO_MANY.actionBytes);
}
