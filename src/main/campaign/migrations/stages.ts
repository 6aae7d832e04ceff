import { z } from 'zod';
import { firstFew } from '../../../shared/format';
import { migration } from './migration';

const MOST_NAMED = 12;
const CAPTURE = / (?:was|were) captured (?:from .+ )?by /s;

const reads = {
  guns: z.array(z.looseObject({ id: z.string(), name: z.string(), alias: z.string(), enchantment: z.number() })),
  batteries: z.array(z.object({ foe: z.boolean(), posts: z.array(z.object({ gunId: z.string() })) })),
  log: z.array(z.object({ text: z.string(), gunIds: z.array(z.string()).optional(), fightId: z.string().optional() })),
  fights: z.array(z.object({ id: z.string(), spent: z.object({ foe: z.object({ shots: z.number() }) }) })),
  printed: z.array(z.looseObject({ id: z.string() })),
};

/** Format 1 did not say what the players knew, so each gun is given the least that it could be. */
export const giveStages = migration(reads, ({ guns, batteries, fights, log, printed }, tell) => {
  const isFoes = new Map(batteries.flatMap(({ foe, posts }) => posts.map(({ gunId }) => [gunId, foe] as const)));
  const opposed = new Set(fights.flatMap(({ id, spent }) => (spent.foe.shots > 0 ? id : [])));
  // A hoard is known by the line that placing it wrote, and a new holder may be its guardian. An ended fight does not
  // say whose each gun was, so it may be the foe's. Only a capture or a battery settles either.
  const hoarded = new Set<string>();
  const fought = new Set<string>();
  for (const { text, gunIds = [], fightId = '' } of log) {
    for (const id of gunIds) {
      if (text.endsWith(' came to light.')) hoarded.add(id);
      else if (opposed.has(fightId)) fought.add(id);
      else if (CAPTURE.test(text)) [hoarded, fought].forEach((doubted) => doubted.delete(id));
    }
  }
  const hidden = (id: string): boolean => isFoes.get(id) ?? (hoarded.has(id) || fought.has(id));
  const staged = guns.map((gun) => {
    const stage = hidden(gun.id) ? 'unknown' : gun.alias ? 'tried' : 'known';
    return { ...gun, stage, enchantmentFound: false };
  });

  const told = (what: string, affected: typeof staged, finder = 'The Armory’s filter'): void => {
    const names = affected.map(({ name }) => name);
    const rest = names.length > MOST_NAMED ? ` ${finder} finds them all.` : '';
    if (names.length > 0) tell(`${what}: ${firstFew(names, MOST_NAMED, 'other')}.${rest}`);
  };
  told(
    'Now Unknown to the players, for they may be an enemy’s or a hoard’s',
    staged.filter(({ stage }) => stage === 'unknown'),
  );
  told(
    'Now Tried, for having an alias',
    staged.filter(({ stage }) => stage === 'tried'),
  );
  told(
    'Enchantment now hidden',
    staged.filter(({ enchantment }) => enchantment !== 0),
    'A search for “enchantment”',
  );

  return {
    guns: staged,
    printed: printed.map((row) => ({
      ...row,
      id: row.id.replace(/\/players$/, '/known').replace(/\/unidentified$/, '/seen'),
    })),
  };
});
