import type { BatteryGun, Crew } from '../../../shared/model/battery';
import type { Person } from '../../../shared/model/person';
import { weaponKind } from '../../../shared/weapon-kinds';
import { leastCrew } from '../../rules/crews';
import type { Gunner } from '../../rules/firing/shot';
import type { GunSpec } from '../../rules/gun-spec';
import { specOf, type Campaign } from '../campaign';
import { handsFrom, holderOf } from '../holders';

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
