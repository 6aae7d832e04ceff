import type { CombatantView, FightRow, FightView, PositionView, Standing } from '../../../shared/contract/fights';
import { groupBy } from '../../../shared/lists';
import { platformOf } from '../siege/platforms';

/** One row of the table: a combatant or, where that is open, one of its members or guns. */
export interface Entry {
  key: string;
  name: string;
  one: CombatantView;
  part?: 'member' | 'gun';
  member?: number;
  standing: Standing;
  /** The guns that its orders go to, and the one of them to show. */
  guns: FightRow[];
  gun: FightRow | undefined;
  opens: boolean;
}

export interface Heading {
  key: string;
  name: string;
  foe: boolean;
  /** It heads a whole side, and not only a battery. */
  side: boolean;
  position?: PositionView;
}

export const isEntry = (line: Entry | Heading): line is Entry => 'one' in line;
export const isCreature = ({ kind }: CombatantView): boolean => kind === 'person' || kind === 'troop';
export const sideName = (foe: boolean): string => (foe ? 'The enemy' : 'Our side');

/** Past this many, those that are out of the fight sink below the rest. */
const IN_SIGHT = 12;

function entriesOf(
  one: CombatantView,
  rows: Map<string, FightRow>,
  open: boolean,
  hasDice: (gunId: string) => boolean,
): Entry[] {
  const carrying = (standing: Standing): Pick<Entry, 'one' | 'standing' | 'guns' | 'gun'> => {
    const guns = standing.gunIds.flatMap((gunId) => rows.get(gunId) ?? []);
    const inHand = rows.get(standing.inHand ?? '');
    // Typed dice stay in sight, whichever gun comes to hand.
    return { one, standing, guns, gun: guns.find(({ gunId }) => hasDice(gunId)) ?? inHand };
  };
  const whole = { ...carrying(one), key: one.id, name: one.name, opens: one.count > 1 || one.gunIds.length > 1 };
  if (!open || !whole.opens) return [whole];
  const parts =
    one.kind === 'troop' && one.count > 1
      ? one.members.map((standing, member): Entry => ({
          ...carrying(standing),
          ...{ key: `${one.id}/${member}`, name: `${one.name} ${member + 1}`, part: 'member', member, opens: false },
        }))
      : whole.guns.map((gun): Entry => ({
          ...whole,
          key: gun.gunId,
          name: gun.name,
          part: 'gun',
          guns: [gun],
          gun,
          opens: false,
        }));
  return [whole, ...parts];
}

/** Each side's heading and rows, ours first. Guns come under their battery. */
export function rosterOf(
  fight: FightView,
  open: ReadonlySet<string>,
  hasDice: (gunId: string) => boolean,
): (Entry | Heading)[] {
  const rows = new Map(fight.rows.map((row) => [row.gunId, row]));
  const sunk = (one: CombatantView): number => Number(fight.combatants.length > IN_SIGHT && one.readiness === 'out');
  const entries = (some: CombatantView[] = []): Entry[] =>
    some.toSorted((a, b) => sunk(a) - sunk(b)).flatMap((one) => entriesOf(one, rows, open.has(one.id), hasDice));
  const armed = new Map(
    fight.combatants.flatMap((one) => (one.on ? [[platformOf(fight, one)?.id, one.batteryId] as const] : [])),
  );
  /** A stronghold's parts, or a ship, come under the same heading as the guns on them. */
  const batteryOf = (one: CombatantView): string | null =>
    one.batteryId ?? ('platformId' in one ? (armed.get(one.platformId) ?? null) : null);
  return [false, true].flatMap((foe) => {
    const side = fight.combatants.filter((one) => one.foe === foe);
    const byBattery = groupBy(side, batteryOf);
    const positions = fight.positions.filter(({ batteryId }) => byBattery.has(batteryId));
    const heading = { key: sideName(foe), name: sideName(foe), foe, side: true };
    // A side that is one battery needs but one heading.
    if (byBattery.size < 2) return side.length ? [{ ...heading, position: positions[0] }, ...entries(side)] : [];
    return [
      heading,
      ...entries(byBattery.get(null)),
      ...positions.flatMap((position) => [
        { key: position.batteryId, name: position.name, foe, side: false, position },
        ...entries(byBattery.get(position.batteryId)),
      ]),
    ];
  });
}
