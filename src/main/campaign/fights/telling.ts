import type { Told } from '../../../shared/contract/shots';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight, Line } from '../../../shared/model/fight';
import type { LogEntry, Working } from '../../../shared/model/log';
import type { Draft } from '../draft';
import { markSeen } from '../players/stages';
import { mentionsTyped } from '../players/typed';
import { toReadAloud, withMentions } from '../players/words';
import type { OpenField } from './field';

const LINES_KEPT = 6;

/** Something that follows from a volley, with its own dice. */
export interface Incident extends Pick<Telling, 'text' | 'secret' | 'grave'> {
  working: Working;
}

export interface Telling {
  /** In place of the round. */
  when?: string;
  text: string;
  secret: string;
  grave?: boolean;
  gunIds?: string[];
  workings: Working[];
}

const leadOf = ({ when, round }: Pick<Line, 'when' | 'round'>): string => when ?? `Round ${round}`;

/** Writes the log entry, with its own workings so that no later rule changes it, and the fight's latest line. */
export function tell(draft: Draft, fight: Fight | null, { grave = false, ...telling }: Telling): Told {
  const { text, secret, gunIds, workings, when } = telling;
  const lead = fight ? `${leadOf({ when, round: fight.round })}. ` : '';
  const words = withMentions(draft, { text, secret });
  const entry = draft.log({
    text: text && lead + text,
    secret: text ? secret : lead + secret,
    workings,
    ...(gunIds && { gunIds }),
    ...(fight ? { fightId: fight.id } : grave && { notable: true }),
  });
  if (fight) {
    // What the players are told of, they have seen: a gun that fires, and one that is fired on.
    const named = (words.mentions ?? []).flatMap((one) => (one.in === 'text' && one.form !== 'person' ? one.ids : []));
    markSeen(draft, [...(gunIds ?? []), ...named]);
    const line = { secret, ...words, entryId: entry.id, grave, round: fight.round, ...(when && { when }) };
    // The players' window shows the last line or two that have a text, and must not lose them to lines that are secret.
    const lines = [...fight.lines, line];
    const told = lines.filter((one) => one.text).slice(-2);
    fight.lines = lines.filter((one, at) => told.includes(one) || at >= lines.length - LINES_KEPT);
  }
  return { entryId: entry.id, grave, ...toReadAloud(draft, words) };
}

/** As `tell`, of one combatant. Nothing is read aloud of one that is hidden. */
export function tellOf({ campaign, fight }: OpenField, { hidden }: Combatant, telling: Telling): Told {
  return tell(campaign, fight, hidden ? { ...telling, text: '' } : telling);
}

/** Incidents that no volley brought. */
export function tellIncidents({ campaign, fight }: OpenField, incidents: Incident[], ...figures: string[]): Told {
  return tell(campaign, fight, {
    text: incidents.flatMap(({ text }) => text || []).join(' '),
    secret: [...incidents.flatMap(({ secret }) => secret || []), ...figures].join(' '),
    grave: incidents.some(({ grave }) => grave),
    workings: incidents.map(({ working }) => working),
  });
}

/** Keeps a running fight's line in step with its log entry, which the DM has edited or, if null, struck out. */
export function retell(draft: Draft, before: LogEntry, now: LogEntry | null): void {
  const fight = draft.fights.find(before.fightId ?? '');
  if (!fight?.lines.some(({ entryId }) => entryId === before.id)) return;
  draft.fights.edit(fight.id).lines = fight.lines.flatMap((line) => {
    if (line.entryId !== before.id) return line;
    if (!now) return [];
    const bare = (text = ''): string => text.replace(new RegExp(`^${leadOf(line)}\\. `), '');
    const words = { text: bare(now.text), secret: bare(now.secret) };
    return { ...line, ...words, mentions: mentionsTyped(draft, words, now) };
  });
}
