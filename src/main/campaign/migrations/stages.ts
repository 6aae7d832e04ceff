import { z } from 'zod';
import { firstFew } from '../../../shared/format';
import { migration } from './migration';

const MOST_NAMED = 12;

const reads = {
  guns: z.array(z.looseObject({ id: z.string(), name: z.string(), alias: z.string(), enchantment: z.number() })),
  batteries: z.array(z.object({ foe: z.boolean(), posts: z.array(z.object({ gunId: z.string() })) })),
  log: z.array(z.object({ text: z.string(), gunIds: z.array(z.string()).optional() })),
  printed: z.array(z.looseObject({ id: z.string() })),
};

/** Format 1 did not say what the players knew, so each gun is given the least that it could be. */
export const giveStages = migration(reads, ({ guns, batteries, log, printed }, tell) => {
  const foes = new Set(batteries.flatMap(({ foe, posts }) => (foe ? posts.map(({ gunId }) => gunId) : [])));
  // A hoard is known by the line that placing it wrote. One that has changed hands since has been found.
  const hoarded = new Set<string>();
  for (const { text, gunIds = [] } of log) {
    const change = text.endsWith(' came to light.') ? 'add' : / (passed|captured) /.test(text) ? 'delete' : null;
    if (change) for (const id of gunIds) hoarded[change](id);
  }
  const staged = guns.map((gun) => {
    const stage = foes.has(gun.id) || hoarded.has(gun.id) ? 'unknown' : gun.alias ? 'tried' : 'known';
    return { ...gun, stage, enchantmentFound: false };
  });

  const told = (what: string, affected: typeof staged): void => {
    const names = affected.map(({ name }) => name);
    if (names.length > 0) tell(`${what}: ${firstFew(names, MOST_NAMED, 'other')}.`);
  };
  told(
    'Now Unknown to the players, as a foe’s or a hoard’s',
    staged.filter(({ stage }) => stage === 'unknown'),
  );
  told(
    'Now Tried, for having an alias',
    staged.filter(({ stage }) => stage === 'tried'),
  );
  told(
    'Enchantment now hidden',
    staged.filter(({ enchantment }) => enchantment !== 0),
  );

  return {
    guns: staged,
    printed: printed.map((row) => ({
      ...row,
      id: row.id.replace(/\/players$/, '/known').replace(/\/unidentified$/, '/seen'),
    })),
  };
});
