import { LIMITS, TOO_MANY } from '../../../shared/limits';
import type { Battery, Crew, BatteryGun } from '../../../shared/model/battery';
import type { Fight } from '../../../shared/model/fight';
import type { Gun } from '../../../shared/model/gun';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Person } from '../../../shared/model/person';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { leastCrew } from '../../rules/crews';
import type { Gunner } from '../../rules/firing/shot';
import type { GunSpec } from '../../rules/gun-spec';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { handsFrom, holderOf } from '../holders';
import { followBatteries } from '../platforms/platforms';
import { markFoes } from '../players/stages';

export function runningFights(campaign: Campaign): Fight[] {
  return campaign.fights.all().filter((fight) => !fight.ending);
}

export function fightOfBattery(campaign: Campaign, batteryId: string): Fight | undefined {
  return runningFights(campaign).find(({ positions }) => positions.some((at) => at.batteryId === batteryId));
}

export function fightOfGun(campaign: Campaign, gunId: string): Fight | undefined {
  return runningFights(campaign).find(({ stations }) => stations.some((fightGun) => fightGun.gunId === gunId));
}

export function fightsOfPerson(campaign: Campaign, id: string): Fight[] {
  return runningFights(campaign).filter(({ combatants }) =>
    combatants.some((one) => one.kind === 'person' && one.personId === id),
  );
}

export function requireAtRest(campaign: Campaign, battery: Battery): void {
  const fight = fightOfBattery(campaign, battery.id);
  if (fight) throw new Refusal('not-allowed', `${battery.name} is fighting in “${fight.name}”. End that fight first.`);
}

/** Why a gun can never fire as it stands, or null. */
export function unfit({ gun, pattern }: GunSpec): string | null {
  if (gun.wrecked) return gun.status === 'troop' && weaponKind(pattern).usedOnce ? 'Used up' : 'Wrecked';
  if (gun.status === 'held' || gun.status === 'troop') return null;
  return { ordered: 'Not built yet', sold: 'Sold', lost: weaponKind(pattern).usedOnce ? 'Used up' : 'Lost' }[
    gun.status
  ];
}

/** A holder with a level aims a small arm or throws a charge in person, even in a battery. */
export function aimer(campaign: Campaign, { gun, pattern }: GunSpec): Person | undefined {
  const holder = holderOf(campaign, gun);
  return holder && (holder.level > 0 || holder.hitDice !== null || holder.thac0 !== null) && !weaponKind(pattern).crewed
    ? holder
    : undefined;
}

/** The posts with each man counted once: someone who aims several guns is among the men of only the first. */
export function countedOnce(campaign: Campaign, posts: readonly BatteryGun[]): BatteryGun[] {
  const counted = new Set<string>();
  return posts.map((post) => {
    const holder = post.crew.men > 0 && aimer(campaign, specOf(campaign, post.gunId));
    const again = holder && counted.size === counted.add(holder.id).size;
    return again ? { ...post, crew: { ...post.crew, men: post.crew.men - 1 } } : post;
  });
}

/** Who fires a gun: its crew or, where it has none, its holder. */
export function gunnerOf(campaign: Campaign, spec: GunSpec, crew: Crew | undefined): Gunner {
  const { gun, pattern } = spec;
  const holder = holderOf(campaign, gun);
  const person = crew ? aimer(campaign, spec) : holder;
  const hands = handsFrom(gun, crew, holder);
  const { crewed } = weaponKind(pattern);
  const inPerson = person && (!crewed || person.characterClass === 'fighter');
  return {
    hands,
    shooter: {
      characterClass: person?.characterClass ?? 'fighter',
      level: inPerson ? person.level : (crew?.chiefLevel ?? 0),
      hitDice: person?.hitDice,
      thac0: person?.thac0,
      missileAdjustment: person?.missileAdjustment ?? 0,
      proficient: hands.experienced || (person?.patternIds.includes(pattern.id) ?? false),
    },
    men: (crew ?? leastCrew(spec)).men,
    characters: !!hands.playerCharacters || (!crewed && (person?.level ?? 0) > 0),
  };
}

function newBatteryGun(campaign: Campaign, gun: Gun): BatteryGun {
  const crew = leastCrew(specOf(campaign, gun), holderOf(campaign, gun));
  return { gunId: gun.id, crew, load: { ...USUAL_LOAD } };
}

/** Stands guns in a battery, and gives those that are new to it. One that stood in another brings its crew along. */
export function addToBattery(draft: Draft, batteryId: string, gunIds: readonly string[]): BatteryGun[] {
  const battery = draft.batteries.edit(batteryId);
  const wanted = new Set(gunIds);
  for (const { gunId } of battery.posts) wanted.delete(gunId);
  if (battery.posts.length + wanted.size > LIMITS.batteryGuns) {
    throw new Refusal('limit', TOO_MANY.batteryGuns, 'gunIds');
  }
  const moved = new Map<string, BatteryGun>();
  const foesAlready = new Set<string>();
  for (const other of draft.batteries.all()) {
    const leaving = other.posts.filter(({ gunId }) => wanted.has(gunId));
    if (leaving.length === 0) continue;
    requireAtRest(draft, other);
    if (other.foe) for (const { gunId } of leaving) foesAlready.add(gunId);
    for (const batteryGun of leaving) moved.set(batteryGun.gunId, batteryGun);
    draft.batteries.edit(other.id).posts = other.posts.filter(({ gunId }) => !wanted.has(gunId));
  }
  const posts = [...wanted].map((gunId) => moved.get(gunId) ?? newBatteryGun(draft, draft.guns.get(gunId)));
  if (battery.foe)
    markFoes(
      draft,
      [...wanted].filter((gunId) => !foesAlready.has(gunId)),
    );
  battery.posts.push(...posts);
  followBatteries(draft);
  return posts;
}

/** The battery is to be changed in place. */
export function changeSide(draft: Draft, battery: Battery, foe: boolean): void {
  if (foe === battery.foe) return;
  requireAtRest(draft, battery);
  const gunIds = battery.posts.map(({ gunId }) => gunId);
  if (foe) markFoes(draft, gunIds);
  battery.foe = foe;
  followBatteries(draft);
}

export function makeBattery(draft: Draft, name: string, gunIds: readonly string[], foe = false): Battery {
  const battery = draft.batteries.put({ id: draft.newId(), name, foe, posts: [] });
  addToBattery(draft, battery.id, gunIds);
  return battery;
}

/** The gun's crew and load, to be changed in place. */
export function editBatteryGun(draft: Draft, batteryId: string, gunId: string): BatteryGun {
  const batteryGun = draft.batteries.edit(batteryId).posts.find((candidate) => candidate.gunId === gunId);
  if (!batteryGun) throw new Refusal('not-found', `${draft.guns.get(gunId).name} is not in this battery.`);
  return batteryGun;
}
