import { z } from 'zod';
import { migration } from './migration';

const oldTarget = z.looseObject({
  id: z.string(),
  kind: z.string(),
  yards: z.number(),
  points: z.number(),
  taken: z.number(),
  fallen: z.number(),
  count: z.number(),
  gunId: z.string().nullable(),
});
type OldTarget = z.infer<typeof oldTarget>;

const oldStation = z.looseObject({
  gunId: z.string(),
  batteryId: z.string(),
  targetId: z.string().nullable(),
  yards: z.number().nullable(),
});

const points = z.looseObject({ defensivePoints: z.number().optional() });

const reads = {
  fights: z.array(
    z.looseObject({ targets: z.array(oldTarget), stations: z.array(oldStation), ending: z.looseObject({}).nullable() }),
  ),
  batteries: z.array(z.object({ id: z.string(), foe: z.boolean() })),
  guns: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      patternId: z.string(),
      holderId: z.string().nullable(),
      wrecked: z.boolean(),
      overrides: points,
    }),
  ),
  patterns: z.array(z.object({ id: z.string(), family: z.string(), form: z.string(), figures: points })),
  people: z.array(z.object({ id: z.string(), name: z.string(), level: z.number() })),
};

interface Placed {
  id: string;
  at: number;
  [field: string]: unknown;
}

/** What any kind may need. Parsing drops the fields of other kinds. */
const FRESH = {
  ...{ hidden: false, movement: 'still', moved: 0, alight: false, crewman: { points: 6, taken: 0 } },
  ...{ cover: 'none', melee: false, leader: false, fires: [], aided: false, last: null },
  ...{ attack: { characterClass: 'fighter', level: 0, hitDice: null, thac0: null }, move: 12 },
  ...{ small: false, closeOrder: false, checkedAt: 0 },
};

/** In format 1 a wall or a gun fell as a creature does, and could flee. */
function fromTarget(target: OldTarget): object {
  const { kind, count, fallen, points: whole, taken, shaken } = target;
  if (kind !== 'creature')
    return { ...target, taken: fallen ? whole : taken, shaken: shaken === 'fled' ? null : shaken };
  const lost = (member: number): number => (member < fallen ? whole : member === fallen ? taken : 0);
  const members = Array.from({ length: count }, (_, member) => ({ points: whole, taken: lost(member) }));
  return { ...target, kind: 'troop', members };
}

/** Format 1 kept shooters and targets apart, and gave a target one range from everything. Every gun keeps its range. */
export const joinCombatants = migration(reads, (old) => {
  const byId = <Row extends { id: string }>(rows: Row[]): Map<string | null, Row> =>
    new Map(rows.map((row) => [row.id, row]));
  const [batteries, guns, patterns, people] = [
    byId(old.batteries),
    byId(old.guns),
    byId(old.patterns),
    byId(old.people),
  ];
  const isFoe = ({ batteryId }: { batteryId: string }): boolean => batteries.get(batteryId)?.foe ?? false;

  /** A holder with a level aimed a small arm in person. */
  function bearerOf(gunId: string): { id: string } & Record<string, unknown> {
    const gun = guns.get(gunId);
    const pattern = patterns.get(gun?.patternId ?? null);
    const holder = people.get(gun?.holderId ?? null);
    const { family: kind, form } = pattern ?? {};
    const crewed = kind === 'artillery';
    if (holder && holder.level > 0 && !crewed && form !== 'spring-gun') {
      return { id: holder.id, kind: 'person', personId: holder.id, name: holder.name };
    }
    const stated = gun?.overrides.defensivePoints ?? pattern?.figures.defensivePoints ?? 0;
    const whole = Math.min(2000, Math.max(0.5, Math.floor(stated * 2) / 2));
    const piece = {
      points: whole,
      taken: gun?.wrecked ? whole : 0,
      size: crewed ? 'horse' : 'man',
      material: 'hardRock',
    };
    return { id: gunId, kind: 'gun', gunId, name: gun?.name, ...piece };
  }

  return {
    fights: old.fights.map(({ targets, stations, ending, ...fight }) => {
      const sideOf = ({ id, gunId }: OldTarget): boolean => {
        const own = stations.find((station) => station.gunId === gunId);
        const aimers = stations.filter(({ targetId }) => targetId === id);
        const shooters = aimers.length > 0 ? aimers : stations;
        return own ? isFoe(own) : shooters.length === 0 || !shooters.every(isFoe);
      };
      // The foe's guns stand where ours were told that one of them is, or else as far off as what they shoot at.
      const theirs = targets.find(({ gunId }) => stations.some((station) => station.gunId === gunId && isFoe(station)));
      const front = (theirs ?? targets.find((target) => !sideOf(target)) ?? targets[0])?.yards ?? 300;
      const combatants = new Map<string | null, Placed>();
      for (const target of targets) {
        const foe = sideOf(target);
        const at = foe ? target.yards : target.kind === 'gun' ? 0 : front - target.yards;
        combatants.set(target.id, { ...FRESH, ...fromTarget(target), id: target.id, foe, at });
      }
      const joined = stations.map(({ batteryId, ...station }) => {
        const foe = isFoe({ batteryId });
        const { id, ...facts } =
          targets.find(({ kind, gunId }) => kind === 'gun' && gunId === station.gunId) ?? bearerOf(station.gunId);
        const bearer = combatants.get(id) ?? { ...FRESH, ...facts, id, foe, at: foe ? front : 0 };
        combatants.set(id, bearer);
        const range = station.yards ?? targets.find((target) => target.id === station.targetId)?.yards ?? null;
        const measured = Math.abs(bearer.at - (combatants.get(station.targetId)?.at ?? NaN));
        const yards = range === measured ? station.yards : range;
        return { ...station, yards, combatantId: id, member: 0, served: { batteryId }, firedIn: 0 };
      });
      const now = { combatants: [...combatants.values()], stations: joined, initiative: null };
      return { ...fight, ...now, ending: ending && { ...ending, spoils: [] } };
    }),
  };
});
