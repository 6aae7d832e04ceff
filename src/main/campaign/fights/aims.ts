import { groupBy } from '../../../shared/lists';
import type { Combatant, CombatantOf } from '../../../shared/model/combatant';
import type { Fight, FightGun } from '../../../shared/model/fight';
import { weaponKind } from '../../../shared/weapon-kinds';
import { outOfRange } from '../../rules/firing/aiming';
import { bearingRounds } from '../../rules/firing/timing';
import { pointsLeft } from '../../rules/platforms/walls';
import { distance, isCarrier, isCreature, type Field, type OpenField } from './field';
import { gunStates, handsKey, silences, type GunState } from './gun-state';
import { endSpentMelees, meleeOf } from './melee';
import { canHarm, sight } from './sighting';

// Who shoots at whom.

/** Laying a gun before its first shot is part of emplacing it, and takes no more time. */
export function turnOn(fight: Fight, { fightGun, spec }: GunState, targetId: string | null): void {
  fightGun.directed = false;
  if (fightGun.targetId === targetId) return;
  const rounds =
    targetId !== null && fightGun.laidOn !== null && targetId !== fightGun.laidOn ? bearingRounds(spec) : 0;
  const busy =
    fightGun.chore && fightGun.chore.kind !== 'bearing' && fightGun.chore.until > fight.round ? fightGun.chore : null;
  const until = fight.round + rounds;
  fightGun.chore = rounds > 0 && until > (busy?.until ?? 0) ? { kind: 'bearing', until } : busy;
  fightGun.targetId = targetId;
  fightGun.yards = null;
}

/** Turns a gun on a target of the DM's choosing, which may be none. */
export function direct(fight: Fight, gun: GunState, targetId: string | null): void {
  turnOn(fight, gun, targetId);
  gun.fightGun.directed = true;
}

/** What artillery is there for: any ship, and of a stronghold one wall, the one that others batter or else the weakest. */
function prizesAmong(field: Field, enemies: Combatant[]): Combatant[] {
  const battered = new Set(field.fight.stations.map(({ targetId }) => targetId));
  const rank = (one: CombatantOf<'part'>): number =>
    2 * Number(field.partOf(one).kind !== 'wall') + Number(!battered.has(one.id));
  const left = (one: CombatantOf<'part'>): number => pointsLeft(field.campaign.rules, field.partOf(one));
  const parts = enemies.filter((one) => one.kind === 'part').sort((a, b) => rank(a) - rank(b) || left(a) - left(b));
  return [...parts.slice(0, 1), ...enemies.filter(({ kind }) => kind === 'ship')];
}

/** The enemies that suit a gun best, the nearest first: in reach, and clear of a melee unless it is the gun's own. */
function bestTargets(field: Field, { bearer, spec, load }: GunState): Combatant[] {
  const own = new Set<Combatant>(meleeOf(field, bearer));
  const fitness = (target: Combatant): number => {
    const sighted = sight(field, target, spec, load, distance(bearer, target));
    if (!canHarm(spec, load, sighted)) return 0;
    if (outOfRange(spec, sighted, load)) return 1;
    if (own.has(target)) return 5;
    return isCreature(target) && target.melee
      ? 2
      : sighted.kind === 'creature' || !(isCreature(bearer) || isCarrier(target))
        ? 4
        : 3;
  };
  const enemies = field.side(!bearer.foe).filter((one) => !one.hidden && !field.isOut(one));
  const prizes = weaponKind(spec.pattern).crewed
    ? prizesAmong(
        field,
        enemies.filter((one) => isCarrier(one) && fitness(one) > 0),
      )
    : [];
  // A prize outranks all that is as far within reach.
  const tiers = groupBy(enemies, (one) => (prizes.includes(one) ? fitness(one) * 1.5 : fitness(one)));
  const best: Combatant[] = tiers.get(Math.max(...tiers.keys())) ?? [];
  return best.sort((a, b) => distance(bearer, a) - distance(bearer, b));
}

interface Choice {
  id: string;
  heads: number;
}

/** Gives each gun's best targets, worked out once for guns that are alike. */
function choicesIn(field: Field): (gun: GunState) => Choice[] {
  const known = new Map<string, Choice[]>();
  return (gun) => {
    const { bearer, spec, load } = gun;
    const key = [isCreature(bearer) && bearer.id, bearer.foe, bearer.at, spec.pattern.id, load.shot].join();
    const choices =
      known.get(key) ?? bestTargets(field, gun).map((one) => ({ id: one.id, heads: field.standing(one) }));
    known.set(key, choices);
    return choices;
  };
}

/** How many people and crews aim at each target. */
class Pressure {
  private readonly aimers: Map<string | null, number>;

  constructor(stations: FightGun[]) {
    const byTarget = [...groupBy(stations, ({ targetId }) => targetId)];
    this.aimers = new Map(byTarget.map(([id, like]) => [id, new Set(like.map(handsKey)).size]));
  }

  add(id: string | null, more: number): void {
    this.aimers.set(id, (this.aimers.get(id) ?? 0) + more);
  }

  /** For each of its heads. */
  on({ id, heads }: Choice): number {
    return (this.aimers.get(id) ?? 0) / heads;
  }

  least(choices: Choice[]): Choice | undefined {
    return choices.reduce((least, one) => (least && this.on(least) <= this.on(one) ? least : one), choices[0]);
  }
}

const byHands = (guns: GunState[]): Iterable<[GunState, ...GunState[]]> =>
  groupBy(guns, ({ fightGun }) => handsKey(fightGun)).values();

const isSilent = ({ hindrances }: GunState): boolean => hindrances.some(silences);

/** Shares guns out over the other side, by its numbers. One with no enemy left keeps the target that it has. */
export function spreadOut(field: Field, guns: GunState[]): void {
  const turning = new Set(guns.map(({ fightGun }) => fightGun));
  const pressure = new Pressure(field.fight.stations.filter((station) => !turning.has(station)));
  const choicesOf = choicesIn(field);
  for (const carried of byHands(guns)) {
    const target = pressure.least(choicesOf(carried[0]));
    if (!target) continue;
    pressure.add(target.id, 1);
    for (const each of carried) turnOn(field.fight, each, target.id);
  }
}

/** A range or a number that the DM has given is for that target, and a player picks his own. */
function keepsTarget({ campaign }: Field, { fightGun, bearer, spec, target }: GunState): boolean {
  const { directed, yards, needed, spread, laidOn } = fightGun;
  if (directed || yards !== null || needed !== null || Object.keys(spread).length > 0) return true;
  if (bearer.kind === 'person' && campaign.people.get(bearer.personId).playerCharacter) return true;
  return weaponKind(spec.pattern).crewed && (laidOn === target?.id || target?.kind === 'part');
}

/** Those who have come, or shown themselves, take their share of the fire. No more guns turn than that needs. */
export function drawFire(field: Field, newcomers: Combatant[]): void {
  spreadOut(
    field,
    idleGuns(field).filter(({ target, fightGun }) => target ?? !fightGun.directed),
  );
  const come = new Set(newcomers.map(({ id }) => id));
  const able = gunStates(field).filter((gun) => !isSilent(gun));
  const pressure = new Pressure(able.map(({ fightGun }) => fightGun));
  const choicesOf = choicesIn(field);
  for (const carried of byHands(able)) {
    if (carried.some((gun) => keepsTarget(field, gun))) continue;
    const { targetId } = carried[0].fightGun;
    const choices = choicesOf(carried[0]);
    const [old, fresh] = [
      choices.find(({ id }) => id === targetId),
      pressure.least(choices.filter(({ id }) => come.has(id))),
    ];
    if (!fresh) continue;
    pressure.add(targetId, -1);
    const target = old && pressure.on(old) <= pressure.on(fresh) ? old : fresh;
    pressure.add(target.id, 1);
    if (target !== old) for (const each of carried) turnOn(field.fight, each, target.id);
  }
}

/** Guns with nothing to shoot at, but for those that have breached a stronghold and wait for the DM. */
export function idleGuns(field: Field): GunState[] {
  return gunStates(field).filter(({ target }) => !target || (target.kind !== 'part' && field.isOut(target)));
}

/**
 * Follows whatever may have changed who stands: melees end, and those whose man, gun or ship is gone look for another.
 * A gun that has breached its wall waits for the DM.
 */
export function settle(field: OpenField): void {
  endSpentMelees(field);
  const { combatants, stations } = field.fight;
  const gone = new Set(
    combatants
      .filter((one) => (isCreature(one) || one.kind === 'ship' || field.gunsOf(one).length > 0) && field.isOut(one))
      .map(({ id }) => id),
  );
  // So do those who were shooting at a crew, once it is dead.
  const deserted = new Set(
    combatants
      .filter((one) => one.kind === 'gun' && field.gunsOf(one).length > 0 && field.menOf(one) === 0)
      .map(({ id }) => id),
  );
  if (!stations.some(({ targetId }) => gone.has(targetId ?? '') || deserted.has(targetId ?? ''))) return;
  const lost = gunStates(field).filter(
    ({ fightGun: { targetId }, spec, load, sighted }) =>
      gone.has(targetId ?? '') || (deserted.has(targetId ?? '') && !canHarm(spec, load, sighted)),
  );
  // Those who cannot fire go last, so that they do not skew the share of those who can.
  spreadOut(
    field,
    lost.toSorted((a, b) => Number(isSilent(a)) - Number(isSilent(b))),
  );
}
