import type { CombatantView, FightView, PlatformInFight } from '../../../shared/contract/fights';
import type { Line } from '../../../shared/model/fight';

export type ShipView = Extract<CombatantView, { kind: 'ship' }>;

const byId = ({ combatants }: FightView, id: string | undefined): CombatantView | undefined =>
  combatants.find((one) => one.id === id);

/** The stronghold or ship that it is, is a part of, or stands on. */
export function platformOf({ platforms }: FightView, one: CombatantView): PlatformInFight | undefined {
  return platforms.find(({ combatantIds }) => combatantIds.includes(one.on?.combatantId ?? one.id));
}

export const partsOf = (fight: FightView, { combatantIds }: PlatformInFight): CombatantView[] =>
  combatantIds.flatMap((id) => byId(fight, id) ?? []);

/** Where a gun stands: `West wall`, `port`. */
export function standOf(fight: FightView, { on }: CombatantView): string | undefined {
  const under = byId(fight, on?.combatantId);
  return under?.kind === 'ship' ? (on?.side ?? 'in the hold') : under?.name;
}

/** The ship that it is or is aboard, or else the first that has guns to bring to bear. */
export function shipFor(fight: FightView, one: CombatantView | undefined): ShipView | undefined {
  const afloat = fight.combatants.filter((each) => each.kind === 'ship').filter(({ down }) => !down);
  const own = afloat.find(({ id }) => id === (one?.on?.combatantId ?? one?.id));
  return own ?? afloat.find(({ sides }) => sides.some(({ guns }) => guns > 0));
}

export const wallsOf = ({ combatants }: FightView): CombatantView[] =>
  combatants.filter(({ kind }) => kind === 'part' || kind === 'structure');

/** Whole guns on parts that have fallen. */
export function silencedGuns(fight: FightView): CombatantView[] {
  const fallen = new Set(fight.combatants.flatMap(({ id, kind, down }) => (kind === 'part' && down ? id : [])));
  return fight.combatants.filter(({ on, down }) => !down && on && fallen.has(on.combatantId));
}

/** The lines of the latest day and its night, while nothing has happened since. */
export function reportOf({ lines }: FightView): Line[] {
  const [before, last] = [lines.at(-2), lines.at(-1)];
  if (!last?.when) return [];
  const sameDay = before?.when !== last.when && before?.when?.split(' ').at(-1) === last.when.split(' ').at(-1);
  return before && sameDay ? [before, last] : [last];
}
