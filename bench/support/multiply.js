import { ENTRIES } from './play.js';

const idOf = (count) => count.toString(36).padStart(6, '0');

/** The played log, repeated or cut to length. Its latest entries are the shots, which are also the longest. */
function logOf({ log, counters }) {
  const filler = Array.from({ length: Math.max(0, ENTRIES - log.length) }, (_, n) => ({
    ...log[n % log.length],
    id: idOf(counters.nextId + n),
  }));
  return [...log, ...filler].slice(-ENTRIES);
}

/**
 * A campaign file with `times` as many guns, people and log entries.
 * Each copy of a gun has its own name, measures, drawing, holder and history.
 */
export function multiply(file, times) {
  const { campaign } = file;
  const stride = campaign.counters.nextId + ENTRIES;
  const log = logOf(campaign);
  const copies = (rows, copy) =>
    Array.from({ length: times }, (_, n) => {
      const moved = (id) => id && idOf(parseInt(id, 36) + n * stride);
      return rows.map((row, place) => (n === 0 ? row : { ...row, id: moved(row.id), ...copy(row, n, moved, place) }));
    }).flat();

  const guns = copies(campaign.guns, (gun, n, moved, place) => ({
    name: `${campaign.guns[(place + n * 37) % campaign.guns.length].name} ${n + 1}`,
    holderId: moved(gun.holderId),
    seed: (gun.seed + n * 7919) % 2 ** 32,
    shots: gun.shots + n,
    variation: gun.variation && { ...gun.variation, length: ((n + place) % 21) - 10, weight: (n % 19) - 9 },
  }));
  return {
    format: file.format,
    version: file.version,
    campaign: {
      ...campaign,
      guns,
      people: copies(campaign.people, ({ name }, n) => ({ name: `${name} ${n + 1}` })),
      log: copies(log, ({ gunIds }, _n, moved) => ({ gunIds: gunIds?.map(moved), fightId: undefined })),
      counters: { ...campaign.counters, nextId: times * stride },
    },
  };
}
