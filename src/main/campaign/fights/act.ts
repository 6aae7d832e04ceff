import type { NextShot } from '../../../shared/contract/shots';
import type { Combatant } from '../../../shared/model/combatant';
import type { Decision, Rolled } from '../../../shared/model/shot';
import type { Size } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, isHail } from '../../rules/figures';
import type { SightedTarget } from '../../rules/firing/aiming';
import { dayOf, scheduleOf, type Loading } from '../../rules/firing/schedule';
import { wentOff } from '../../rules/firing/shot';
import { mostStruck } from '../../rules/firing/strike';
import { clearedIn } from '../../rules/firing/timing';
import { fireShots, nextShot, shotsRolled, whyInertIn, type Discharge } from './discharge';
import { isCreature, type Field, type OpenField } from './field';
import { daysOf, decisionOf, gunnerIn, sightFrom, type GunState } from './gun-state';
import { meleeAround, victimOn, type Victim } from './melee';
import { bodyOf } from './sighting';

interface Aimed {
  victim: Victim;
  intoMelee: boolean;
  sighted: SightedTarget;
  /** What each ball of a hit strikes, and its size. */
  struck: Combatant[];
  sizes: Size[];
}

/** One shot of a fight, rolled but not yet landed. */
export type FiredShot = Discharge & Aimed & { gun: GunState };

/** Barrels go to the other creatures that the DM has named, and the rest to the gun's own target. */
function struckBy(
  field: Field,
  { spec, load, fightGun }: GunState,
  target: Combatant,
  sighted: SightedTarget,
): Pick<Aimed, 'struck' | 'sizes'> {
  const heads = (): number => (target.kind === 'gun' ? field.menOf(target) : field.standing(target));
  const most = mostStruck(spec, load);
  const balls = isHail(spec, load) ? Math.max(1, Math.min(most, heads())) : most;
  const others = Object.entries(sighted.kind === 'creature' ? fightGun.spread : {})
    .flatMap(([id, barrels]) => {
      const other = field.find(id);
      return other && other !== target && isCreature(other) && !field.isDown(other)
        ? Array<Combatant>(barrels).fill(other)
        : [];
    })
    .slice(0, balls);
  const struck = [...Array<Combatant>(balls - others.length).fill(target), ...others];
  return {
    struck,
    sizes: struck.map((one) => (one !== target && isCreature(one) ? bodyOf(field, one).size : sighted.size)),
  };
}

/** As the table names whoever has it: `Wren`, `Bandits 2`. */
function rowName(field: Field, { bearer, fightGun }: GunState): string {
  const many = bearer.kind === 'troop' && bearer.members.length > 1;
  return field.nameOf(bearer) + (many ? ` ${fightGun.member + 1}` : '');
}

/** How the gun stands after each shot that it can get off when it next opens fire. */
function shotsAhead({ campaign, fight }: Field, gun: GunState): { pace: number; after: Loading[] } {
  // Men too few to reload it leave the whole work to be done, by whoever comes to do it.
  const pace = gun.pace ?? figure(gun.spec, 'roundsPerShot');
  const round = gun.hindrances.length === 0 || gun.readyIn === Infinity ? fight.round : gun.readyIn;
  const overruled = gun.hindrances.every(({ overrulable }) => overrulable);
  const schedule = scheduleOf(gun.spec, pace, daysOf(campaign, fight));
  return { pace, after: schedule.shotsIn(gun.loading, overruled ? fight.round : round) };
}

/** The figures and dice of a gun's next shot. */
export function nextShotOf(field: Field, gun: GunState): NextShot {
  const { spec, load, sighted, target, bearer, fightGun, foe } = gun;
  const { sizes } = target && sighted ? struckBy(field, gun, target, sighted) : {};
  const order = {
    spec,
    load,
    sighted,
    sizes,
    gunner: gunnerIn(field, gun),
    rain: field.fight.rain,
    decision: decisionOf(fightGun),
  };
  const lottery = target && meleeAround(field, target, bearer);
  return nextShot(field.campaign, order, { foe, lottery, mostShots: shotsAhead(field, gun).after.length });
}

/** The one way in which a combatant acts: it fires as many shots as one gun has in it, and sets about loading. */
export function act(
  field: OpenField,
  gun: GunState,
  decision?: Decision,
  rolled?: Rolled,
  mostShots?: number,
): FiredShot[] {
  const { campaign: draft, fight } = field;
  const { fightGun, bearer, load, spec, foe, target, gunId } = gun;
  if (!target) return [];
  const { round } = fight;
  const { pace, after } = shotsAhead(field, gun);
  const typed = rolled && shotsRolled(rolled, nextShotOf(field, gun), rowName(field, gun), `rolled.${gunId}`);
  const melee = meleeAround(field, target, bearer);
  const aim = (again: boolean): Aimed => {
    const victim = (melee && victimOn(melee, draft.dice.roll(gunId, 'victim', melee.sides))) ?? { target };
    const sighted = { ...sightFrom(field, gun, victim.target), ...(again && { rangedIn: true }) };
    return { victim, intoMelee: !!melee, sighted, ...struckBy(field, gun, victim.target, sighted) };
  };
  const shots = fireShots(draft, {
    ...{ gunId, load, foe, aim },
    gunner: gunnerIn(field, gun),
    save: isCreature(bearer) ? bodyOf(field, bearer).save : null,
    rain: fight.rain,
    inert: whyInertIn(draft, fight) !== null,
    decision: decisionOf(fightGun, decision),
    day: dayOf(daysOf(draft, fight), round),
    faces: typed ?? after.slice(0, mostShots).map(() => ({})),
  });

  const carrier = field.mountOf(gunId)?.carrier;
  for (const one of [bearer, ...(carrier?.hidden ? field.companyOf(carrier) : [])]) one.hidden = false;
  Object.assign(fightGun, { pace, firedIn: round });
  shots.forEach(({ result }, index) => {
    if (!wentOff(result)) {
      fightGun.chore = { kind: 'clearing', until: result.outcome === 'dud' ? round + 1 : clearedIn(spec, round) };
      return;
    }
    fightGun.laidOn = target.id;
    fightGun.shotsToday += 1;
    if (result.outcome !== 'burst') fightGun.safeShots += 1;
    const { readyAt, emptied } = after[index] ?? fightGun;
    Object.assign(fightGun, weaponKind(spec.pattern).trap ? { readyAt: round + 1, emptied: 1 } : { readyAt, emptied });
  });
  return shots.map((shot) => ({ ...shot, gun }));
}
