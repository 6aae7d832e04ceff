import { z } from 'zod';
import { firstFew } from '../../../shared/format';
import { migration } from './migration';

const MOST_NAMED = 12;
/** The family of dynamite, as format 1 stored it. */
const TAKES_NO_CARTRIDGE = 'charge';
const BOX_OF_CARTRIDGES = 50;

/** Format 1 kept nothing of a person but what a shot needs, and no encounters. */
export const givePeopleBodies = migration({ people: z.array(z.looseObject({})) }, ({ people }) => ({
  people: people.map((person) => ({
    ...person,
    ...{ hitDice: null, thac0: null, hitPoints: null, wounds: 0, armorClass: 10, move: 12, save: null },
  })),
  encounters: [],
}));

const reads = {
  guns: z.array(z.looseObject({ id: z.string(), name: z.string(), patternId: z.string() })),
  patterns: z.array(z.object({ id: z.string(), era: z.string(), family: z.string() })),
  batteries: z.array(z.object({ foe: z.boolean(), posts: z.array(z.object({ gunId: z.string() })) })),
  ruleValues: z.record(z.string(), z.unknown()),
};

/** In format 1 a Boot Hill gun drew powder and lead from the stores. It must not be left with nothing to fire. */
export const countCarriedShots = migration(reads, ({ guns, patterns, batteries, ruleValues }, tell) => {
  const modern = new Set(
    patterns.flatMap(({ id, era, family }) => (era === 'boot-hill' && family !== TAKES_NO_CARTRIDGE ? id : [])),
  );
  const foes = new Set(batteries.flatMap(({ foe, posts }) => (foe ? posts.map(({ gunId }) => gunId) : [])));
  const counted = guns.map((gun) => {
    const drew = ruleValues['tracking.supplies'] === true && modern.has(gun.patternId) && !foes.has(gun.id);
    return { ...gun, carried: drew ? BOX_OF_CARTRIDGES : null };
  });
  const names = counted.flatMap(({ name, carried }) => (carried ? name : []));
  if (names.length > 0)
    tell(
      `Now carrying ${BOX_OF_CARTRIDGES} cartridges, in place of drawing on the stores: ${firstFew(names, MOST_NAMED, 'other')}.`,
    );
  return { guns: counted };
});
