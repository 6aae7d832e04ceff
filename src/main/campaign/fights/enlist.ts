import { diceOf } from '../../../shared/dice';
import { LIMITS, TOO_MANY } from '../../../shared/limits';
import type { BatteryGun } from '../../../shared/model/battery';
import { combatantSchema, type Combatant } from '../../../shared/model/combatant';
import type { FightGun } from '../../../shared/model/fight';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Person } from '../../../shared/model/person';
import type { Platform, Ship } from '../../../shared/model/platform';
import type { TargetFacts } from '../../../shared/model/target';
import { SHIP_SIDES, type ShipSide } from '../../../shared/platforms';
import { parseOrRefuse, Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { burnsMatch, emplacingRounds } from '../../rules/firing/timing';
import type { GunSpec } from '../../rules/gun-spec';
import { ladingOf } from '../../rules/platforms/ships';
import { pointsLeft } from '../../rules/platforms/walls';
import { reloadRounds } from '../../rules/reloading';
import { unfit } from '../../rules/service';
import { aimer } from '../batteries/gunners';
import { specOf } from '../campaign';
import { gunsAboard } from '../platforms/platforms';
import { isCarrier, isFallen, type OpenField } from './field';

// How combatants and their guns come into a fight.

/** Where and how they come. By default guns are emplaced and loaded. */
export interface Arrival {
  foe: boolean;
  at: number;
  hidden?: boolean;
  unloaded?: boolean;
  unemplaced?: boolean;
  surprised?: boolean;
}

/** How anything stands when it arrives. Each kind keeps what is its own. */
const FRESH = {
  ...{ movement: 'still', moved: 0, taken: 0, alight: false, shaken: null },
  ...{ cover: 'none', melee: false, leader: false, fires: [], aided: false, last: null },
  ...{ small: false, closeOrder: false, checkedAt: 0, nerve: 'steady', garrisonOf: null },
};

/** For creatures that are given only as something to shoot at. */
const COMMON_MAN = { attack: { characterClass: 'fighter', level: 0, hitDice: null, thac0: null }, move: 12 };

export function addCombatant(field: OpenField, facts: object, { foe, at, hidden = false }: Arrival): Combatant {
  const { campaign: draft, fight } = field;
  if (fight.combatants.length >= LIMITS.combatants) throw new Refusal('limit', TOO_MANY.combatants);
  const { count, sides, bonus } = diceOf(draft.rules.blast.crewHitPoints.value);
  const crewman = {
    points: Math.min(LIMITS.forecastPoints, Math.max(1, Math.ceil((count * (sides + 1)) / 2 + bonus))),
    taken: 0,
  };
  const one = parseOrRefuse(combatantSchema, { ...FRESH, crewman, ...facts, id: draft.newId(), foe, at, hidden });
  fight.combatants.push(one);
  return one;
}

/** It has no target yet. */
export function addStation(
  { fight }: OpenField,
  spec: GunSpec,
  post: Pick<FightGun, 'combatantId' | 'member' | 'served'> & { reload: number | null },
  arrival: Arrival,
): void {
  if (fight.stations.length >= LIMITS.fightGuns) throw new Refusal('limit', TOO_MANY.fightGuns);
  const { reload, ...whose } = post;
  const { usedOnce, trap } = weaponKind(spec.pattern);
  const pace = reload ?? figure(spec, 'roundsPerShot');
  const setUp = arrival.unemplaced ? emplacingRounds(spec) : 0;
  const empty = !usedOnce && (arrival.unloaded || (arrival.surprised && burnsMatch(spec)));
  fight.stations.push({
    ...whose,
    gunId: spec.gun.id,
    targetId: null,
    directed: false,
    // Neither a trap nor a charge should go off with every volley.
    hold: trap || usedOnce,
    yards: null,
    modifier: 0,
    needed: null,
    spread: {},
    firedIn: 0,
    readyAt: fight.round + (empty && !trap ? Math.ceil(pace) : 0),
    pace,
    emptied: 0,
    chore: setUp > 0 ? { kind: 'emplacing', until: fight.round + setUp } : null,
    laidOn: null,
    safeShots: 0,
    shotsToday: 0,
    hail: false,
  });
}

/** A gun as a combatant of its own. It may be in the fight already, as something to shoot at. */
export function gunCombatant(field: OpenField, spec: GunSpec, arrival: Arrival): Combatant {
  const { id: gunId, name, wrecked } = spec.gun;
  const known = field.fight.combatants.find((one) => one.kind === 'gun' && one.gunId === gunId);
  if (known) return Object.assign(known, { foe: arrival.foe });
  const points = Math.min(LIMITS.forecastPoints, Math.max(0.5, Math.floor(figure(spec, 'defensivePoints') * 2) / 2));
  const { crewed, engine } = weaponKind(spec.pattern);
  const [size, material] = [crewed ? 'horse' : 'man', engine ? 'wood' : 'hardRock'];
  return addCombatant(
    field,
    { kind: 'gun', gunId, name, points, taken: wrecked ? points : 0, size, material },
    arrival,
  );
}

function personCombatant(
  field: OpenField,
  { id: personId, name, hitPoints, wounds }: Person,
  arrival: Arrival,
): Combatant {
  const known = field.fight.combatants.find((one) => one.kind === 'person' && one.personId === personId);
  // Someone who comes to a fight already down has lived through it.
  const aided = hitPoints !== null && isFallen({ points: hitPoints, taken: wounds });
  return known ?? addCombatant(field, { kind: 'person', personId, name, aided }, arrival);
}

const enlisted = ({ fight }: OpenField): Set<string> => new Set(fight.stations.map(({ gunId }) => gunId));

/** A battery's guns, each with its crew or with the person who aims it. */
export function enlistBattery(field: OpenField, batteryId: string, posts: BatteryGun[], arrival: Arrival): void {
  const { campaign: draft, fight } = field;
  if (!fight.positions.some((position) => position.batteryId === batteryId)) {
    fight.positions.push({ batteryId, parapet: false, unarmored: false, smoke: { round: 0, run: 0 } });
  }
  const there = enlisted(field);
  for (const { gunId, crew, load } of posts.filter((post) => !there.has(post.gunId))) {
    const spec = specOf(draft, gunId);
    const person = !weaponKind(spec.pattern).trap && aimer(draft, spec);
    const { id: combatantId } = person ? personCombatant(field, person, arrival) : gunCombatant(field, spec, arrival);
    const reload = reloadRounds(spec, Math.max(crew.men, Number(!!person)), load);
    addStation(field, spec, { combatantId, member: 0, served: { batteryId }, reload }, arrival);
  }
  field.muster();
}

/** Where most of her fit artillery stands, by weight. */
function bestSide({ campaign }: OpenField, ship: Ship): ShipSide {
  const fit = gunsAboard(campaign, ship).filter(({ spec }) => !unfit(spec));
  const { bySide } = ladingOf(campaign.rules, ship.points, fit);
  return SHIP_SIDES.reduce((best, side) => (bySide[side] > bySide[best] ? side : best));
}

/** A ship, or those parts of a stronghold that are not there yet. Its battery comes by `enlistBattery`. */
export function enlistPlatform(field: OpenField, platform: Platform, arrival: Arrival): void {
  const { id: platformId, name } = platform;
  const there = field.fight.combatants.filter(isCarrier).filter((one) => one.platformId === platformId);
  if ('parts' in platform) {
    for (const part of platform.parts) {
      if (there.some((one) => one.kind === 'part' && one.partId === part.id)) continue;
      const facts = { platformId, partId: part.id, name: part.name, atDawn: pointsLeft(field.campaign.rules, part) };
      addCombatant(field, { ...facts, kind: 'part', shaken: there[0]?.shaken ?? null }, arrival);
    }
  } else if (there.length === 0) {
    const afloat = { bearing: bestSide(field, platform), bearsIn: 0, lists: {}, goneIn: null };
    addCombatant(field, { ...afloat, kind: 'ship', platformId, name }, arrival);
  }
  field.muster();
}

/** People, with the guns that they can carry. One who is there already takes up any that he has since been given. */
export function enlistPeople(field: OpenField, people: Person[], arrival: Arrival): Combatant[] {
  const { campaign: draft } = field;
  const there = enlisted(field);
  const held = draft.guns.all().filter(({ id, holderId }) => holderId !== null && !there.has(id));
  const loads = new Map(draft.batteries.all().flatMap(({ posts }) => posts.map(({ gunId, load }) => [gunId, load])));
  const combatants = people.map((person) => {
    const one = personCombatant(field, person, arrival);
    for (const gun of held.filter(({ holderId }) => holderId === person.id)) {
      const spec = specOf(draft, gun);
      const { crewed, trap } = weaponKind(spec.pattern);
      if (crewed || trap || unfit(spec)) continue;
      const load = { ...(loads.get(gun.id) ?? USUAL_LOAD) };
      const post = { combatantId: one.id, member: 0, served: { men: 1, load }, reload: reloadRounds(spec, 1, load) };
      addStation(field, spec, post, arrival);
    }
    return one;
  });
  field.muster();
  return combatants;
}

/** Something to shoot at. */
export function enlistTarget(field: OpenField, facts: TargetFacts, arrival: Arrival): Combatant {
  const { kind, gunId, points, count } = facts;
  const gun = kind === 'gun' && gunId !== null ? field.campaign.guns.get(gunId) : null;
  if (
    gun &&
    (enlisted(field).has(gun.id) || field.fight.combatants.some((one) => one.kind === 'gun' && one.gunId === gun.id))
  ) {
    throw new Refusal('not-allowed', `${gun.name} is in the fight already.`, 'gunId');
  }
  const members = Array.from({ length: count }, () => ({ points, taken: 0 }));
  const troop = kind === 'creature' && { kind: 'troop', members, ...COMMON_MAN };
  const one = addCombatant(field, { ...facts, taken: gun?.wrecked ? points : 0, ...troop }, arrival);
  field.muster();
  return one;
}
