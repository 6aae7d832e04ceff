import type { Told } from '../../../shared/contract/shots';
import { LIMITS } from '../../../shared/limits';
import type { Fight } from '../../../shared/model/fight';
import type { Working } from '../../../shared/model/log';
import type { Draft } from '../draft';

const LINES_KEPT = 6;

export interface Telling {
  text: string;
  secret: string;
  grave?: boolean;
  gunIds?: string[];
  workings: Working[];
}

/** Writes the log entry, with its own workings so that no later rule changes it, and the fight's latest line. */
export function tell(draft: Draft, fight: Fight | null, { grave = false, ...telling }: Telling): Told {
  const { text, gunIds, workings } = telling;
  const secret = telling.secret.slice(0, LIMITS.noteLength);
  const entry = draft.log({
    text: fight && text ? `Round ${fight.round}. ${text}` : text,
    secret: fight && !text ? `Round ${fight.round}. ${secret}` : secret,
    workings,
    ...(gunIds && { gunIds }),
    ...(fight ? { fightId: fight.id } : grave && { notable: true }),
  });
  const told = { entryId: entry.id, text, secret, grave };
  if (fight) fight.lines = [...fight.lines, { ...told, round: fight.round }].slice(-LINES_KEPT);
  return told;
}
