import { capital } from '../../shared/format';
import type { Gun } from '../../shared/model/gun';
import type { LogEntry } from '../../shared/model/log';
import type { Audience } from '../../shared/terms';

// Secrets are removed here and nowhere else. Figures and drawings are then derived from what is left,
// so none of them can betray a hidden flaw.

export function gunFor(audience: Audience, gun: Gun): Gun {
  if (audience === 'dm') return gun;
  return {
    ...gun,
    name: capital(gun.alias) || gun.name,
    alias: '',
    secretNotes: '',
    // Tags are the DM's filing, and may well say "cursed".
    tags: [],
    traits: gun.traits.filter((trait) => trait.found),
    alloy: gun.alloy?.found ? gun.alloy : null,
  };
}

/** Workings go too, since their terms name hidden flaws. */
export function logFor(audience: Audience, entries: LogEntry[]): LogEntry[] {
  if (audience === 'dm') return entries;
  if (audience === 'unidentified') return [];
  return entries
    .filter((entry) => entry.text !== '')
    .map(({ id, day, text, gunIds, fightId, notable }) => ({ id, day, text, gunIds, fightId, notable }));
}

/** One gun's entries. Where the players know it by an alias, they are not told its name. */
export function historyFor(audience: Audience, gun: Gun, entries: LogEntry[]): LogEntry[] {
  const { name } = gunFor(audience, gun);
  return logFor(audience, entries).map((entry) => ({ ...entry, text: entry.text.split(gun.name).join(name) }));
}

/** All that someone who has never seen a gun knows of it. */
export function asUnidentified(gun: Gun): { name: string; description: string } {
  return { name: capital(gun.alias) || 'A strange device', description: gun.description };
}
