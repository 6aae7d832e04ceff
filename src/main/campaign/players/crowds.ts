import { groupBy } from '../../../shared/lists';
import type { Combatant, Troop } from '../../../shared/model/combatant';
import type { Field } from '../fights/field';

// Thirty names cannot be read across a room, so the troops of a crowded side are shown as fewer figures.

const MOST_APART = 8;
/** The troops that go unnamed stand in so many stretches of the line, at most. */
const STRETCHES = 3;

function keysOf(field: Field, troops: Troop[]): [Troop, string][] {
  if (troops.length <= MOST_APART) return [];
  // Those who have fled or yielded are not counted among those who still fight.
  const left = (one: Troop): string | null => (field.isOut(one) && !field.isDown(one) ? one.shaken : null);
  const namesakes = [...groupBy(troops, (one) => [one.name, one.at, left(one)].join())];
  // A captain or a dragon keeps a name before a rank of men does.
  const rank = (like: Troop[]): number => Number(like.length > 1 || like.some(({ members }) => members.length > 1));
  const named = namesakes
    .toSorted(([, a], [, b]) => rank(a) - rank(b))
    .slice(0, namesakes.length > MOST_APART ? MOST_APART - STRETCHES : MOST_APART);
  const keys = new Map(named.flatMap(([key, like]) => like.map((one) => [one, key] as const)));
  const places = troops.filter((one) => !keys.has(one)).map(({ at }) => at);
  const from = Math.min(...places);
  const stretch = (Math.max(...places) - from + 1) / STRETCHES;
  return troops.map((one) => [one, keys.get(one) ?? left(one) ?? String(Math.floor((one.at - from) / stretch))]);
}

/** For each troop of a crowded side, a key that it shares with the rest of its figure. */
export function crowdsOf(field: Field, seen: Combatant[]): Map<Combatant, string> {
  const troops = seen.filter((one) => one.kind === 'troop');
  return new Map(
    [...groupBy(troops, ({ foe }) => foe)].flatMap(([foe, side]) =>
      keysOf(field, side).map(([one, key]) => [one, `${foe} ${key}`] as const),
    ),
  );
}
