import { z } from 'zod';
import { migration } from './migration';

const reads = {
  fights: z.array(
    z.looseObject({
      positions: z.array(z.looseObject({ batteryId: z.string(), aboard: z.boolean().optional() })),
      combatants: z.array(z.looseObject({ id: z.string(), at: z.number() })),
      stations: z.array(
        z.looseObject({ combatantId: z.string(), served: z.looseObject({ batteryId: z.string().optional() }) }),
      ),
    }),
  ),
  batteries: z.array(
    z.object({ id: z.string(), name: z.string(), foe: z.boolean(), posts: z.array(z.object({ gunId: z.string() })) }),
  ),
};

const SHIP = {
  ...{ hull: 'large-merchant', points: 30, taken: 0, burnt: 0, magazineLb: 0, sunkWith: null },
  ...{ alight: false, listing: false, inPort: false, repairing: true, workDays: 0 },
};
const AFLOAT = {
  ...{ kind: 'ship', hidden: false, movement: 'still', moved: 0, shaken: null, last: null },
  ...{ alight: false, bearing: 'bow', bearsIn: 0, lists: {}, goneIn: null },
};

/** Fights count their days. A battery that was only marked as aboard gets a ship, with every gun where it bears. */
export const launchShips = migration(reads, ({ fights, batteries }, tell) => {
  const ships: object[] = [];
  const now = fights.map(({ positions, combatants, stations, ...fight }) => {
    const aboard = batteries.filter(({ id }) => positions.some((one) => one.aboard && one.batteryId === id));
    const afloat = aboard.map(({ id, name, foe, posts }) => {
      ships.push({ ...SHIP, id, name, foe, batteryId: id, mounts: posts.map(({ gunId }) => ({ gunId, at: 'bow' })) });
      tell(`“${name}” was aboard ship in a fight, so it now has a ship of that name, a large merchant.`);
      const bearerId = stations.find(({ served }) => served.batteryId === id)?.combatantId;
      return { ...AFLOAT, id, platformId: id, name, foe, at: combatants.find((one) => one.id === bearerId)?.at ?? 0 };
    });
    return {
      ...{ ...fight, positions, sea: 'breeze', nights: 0, foeSmithDays: 0 },
      combatants: [...combatants.map((one) => ({ ...one, garrisonOf: null })), ...afloat],
      stations: stations.map((station) => ({ ...station, shotsToday: 0, hail: false })),
    };
  });
  return { fights: now, ships };
});
