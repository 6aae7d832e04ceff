import type { Told } from '../../../shared/contract/shots';
import { LIMITS } from '../../../shared/limits';
import type { Fight } from '../../../shared/model/fight';
import type { LogEntry, Working } from '../../../shared/model/log';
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

/** Keeps a running fight's line in step with its log entry, which the DM has edited or, if null, struck out. */
export function retell(draft: Draft, { id, fightId }: LogEntry, now: LogEntry | null): void {
  const fight = draft.fights.find(fightId ?? '');
  if (!fight?.lines.some(({ entryId }) => entryId === id)) return;
  draft.fights.edit(fight.id).lines = fight.lines.flatMap((line) => {
    if (line.entryId !== id) return line;
    const bare = (text = ''): string => text.replace(new RegExp(`^Round ${line.round}\\. `), '');
    return now ? { ...line, text: bare(now.text), secret: bare(now.secret) } : [];
  });
}
