import { number } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import { TABLE_NAMES, type CampaignData, type TableName } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { LISTED_TABLES } from '../campaign/campaign-rows';
import { checkRule } from '../rules/rulebook/check';

function repeated(ids: string[]): string | undefined {
  const seen = new Set<string>();
  return ids.find((id) => seen.size === seen.add(id).size);
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map((row) => row.id);

/** The log is history, and may name what is gone, so its references are not followed. */
function* referencesIn(data: CampaignData): Generator<[what: string, id: string | null, table: TableName]> {
  for (const { name, patternId, holderId } of data.guns) {
    yield [`the pattern of “${name}”`, patternId, 'patterns'];
    yield [`the holder of “${name}”`, holderId, 'people'];
  }
  for (const { name, posts } of data.batteries) {
    for (const { gunId } of posts) yield [`a gun of the battery “${name}”`, gunId, 'guns'];
  }
  for (const { name, batteryId } of [...data.strongholds, ...data.ships]) {
    yield [`the battery of “${name}”`, batteryId, 'batteries'];
  }
  for (const { gunId, smithId } of data.jobs) {
    yield ['a gun that is waiting for work', gunId, 'guns'];
    yield ['a gunsmith who has work in hand', smithId, 'smiths'];
  }
  for (const { name, positions, stations, combatants, ending } of data.fights) {
    for (const { gunId } of stations) yield [`a gun in the fight “${name}”`, gunId, 'guns'];
    for (const one of ending ? [] : combatants) {
      if (one.kind === 'person') yield [`someone in the fight “${name}”`, one.personId, 'people'];
      if (one.kind === 'part') yield [`a stronghold in the fight “${name}”`, one.platformId, 'strongholds'];
      if (one.kind === 'ship') yield [`a ship in the fight “${name}”`, one.platformId, 'ships'];
    }
    for (const { batteryId } of positions) yield [`a battery in the fight “${name}”`, batteryId, 'batteries'];
  }
}

function* platformFaults({ strongholds, ships, batteries, fights }: CampaignData): Generator<string> {
  const platforms = [...strongholds, ...ships];
  if (repeated(idsOf(platforms))) yield 'a stronghold and a ship have the same id';
  if (repeated(platforms.flatMap(({ batteryId }) => batteryId ?? []))) yield 'a battery serves in two places';
  for (const { name, foe, batteryId, mounts } of platforms) {
    const battery = batteries.find(({ id }) => id === batteryId);
    const gunIds = mounts.map(({ gunId }) => gunId);
    const posted = new Set(battery?.posts.map(({ gunId }) => gunId));
    if (gunIds.some((id) => !posted.has(id))) yield `a gun of “${name}” is missing from its battery`;
    if (repeated(gunIds)) yield `a gun of “${name}” stands in two places`;
    if (battery && battery.foe !== foe) yield `“${name}” and its battery are on different sides`;
  }
  for (const { name, parts, mounts } of strongholds) {
    if (repeated(idsOf(parts))) yield `two parts of “${name}” have the same id`;
    if (mounts.some(({ at }) => !idsOf(parts).includes(at)))
      yield `a gun of “${name}” stands on a part that is missing`;
  }
  const partIds = new Set(strongholds.flatMap(({ id, parts }) => parts.map((part) => `${id}/${part.id}`)));
  for (const { name, combatants } of fights.filter(({ ending }) => !ending)) {
    if (combatants.some((one) => one.kind === 'part' && !partIds.has(`${one.platformId}/${one.partId}`)))
      yield `a part in the fight “${name}” is missing from its stronghold`;
  }
  for (const { name, points, taken } of ships) if (taken > points) yield `“${name}” has lost more hull than she has`;
}

/** What a schema cannot see. */
export function* faultsIn(data: CampaignData): Generator<string> {
  if (data.guns.length > LIMITS.guns) yield `a campaign can have at most ${number(LIMITS.guns)} guns`;
  for (const table of LISTED_TABLES) {
    const twice = repeated(idsOf(data[table]));
    if (twice) yield `two of its ${table === 'log' ? 'log entries' : table} have the id “${twice}”`;
  }

  const ids = new Map(TABLE_NAMES.map((table) => [table, new Set(idsOf(data[table]))]));
  for (const [what, id, table] of referencesIn(data)) {
    if (id !== null && !ids.get(table)?.has(id)) yield `${what} is missing (“${id}”)`;
  }
  const twice = repeated(data.batteries.flatMap(({ posts }) => posts.map((post) => post.gunId)));
  if (twice) yield `the gun “${twice}” has two places in batteries`;
  const posted = new Set(data.batteries.flatMap(({ id, posts }) => posts.map(({ gunId }) => `${id}/${gunId}`)));
  for (const { name, stations, positions, combatants } of data.fights) {
    const present = new Set(positions.map(({ batteryId }) => batteryId));
    const strays = stations.some(
      ({ served, gunId }) =>
        'batteryId' in served && !(present.has(served.batteryId) && posted.has(`${served.batteryId}/${gunId}`)),
    );
    if (strays) yield `a gun of the fight “${name}” is missing from its battery`;
    const sizes = new Map(combatants.map((one) => [one.id, one.kind === 'troop' ? one.members.length : 1]));
    if (sizes.size < combatants.length) yield `two in the fight “${name}” have the same id`;
    if (stations.some(({ combatantId, member }) => member >= (sizes.get(combatantId) ?? 0))) {
      yield `a gun of the fight “${name}” belongs to no one in it`;
    }
  }

  yield* platformFaults(data);

  for (const [key, value] of Object.entries(data.ruleValues)) {
    try {
      checkRule(key, value);
    } catch (error) {
      // A rule that the book does not have is never read.
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== 'not-found') yield `the rule “${key}” cannot be ${JSON.stringify(value)}`;
    }
  }
  if (data.counters.dice.every((word) => word === 0)) yield 'the state of its dice is all noughts';
}

/** Ids have six digits in base 36, and sort in the order they were made only while they last. */
const MOST_NEXT_ID = 36 ** 6 / 2;

/** The first id that nothing has, in case the file was changed by hand. A count that no play could reach is dropped. */
export function nextFreeId(data: CampaignData): number {
  const { nextId } = data.counters;
  const combatants = data.fights.flatMap((fight) => idsOf(fight.combatants));
  return [
    ...LISTED_TABLES.flatMap((table) => idsOf(data[table])),
    ...combatants,
    ...data.log.flatMap(({ gunIds = [] }) => gunIds),
  ]
    .filter((id) => /^0[\da-z]{5}$/.test(id))
    .reduce((next, id) => Math.max(next, parseInt(id, 36) + 1), nextId < MOST_NEXT_ID ? nextId : 1);
}
