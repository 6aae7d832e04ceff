import type { Fight } from '../../../shared/model/fight';
import type { Working } from '../../../shared/model/log';
import type { Decision } from '../../../shared/model/shot';
import type { Target } from '../../../shared/model/target';
import { millipounds } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, powderOf } from '../../rules/figures';
import { targetText, volleyText } from '../../rules/firing/account';
import { isPlaced } from '../../rules/firing/aiming';
import { narrate, spokenName, spokenTarget, type Firing, type Toll } from '../../rules/firing/narration';
import { dayOf, scheduleOf } from '../../rules/firing/schedule';
import { wentOff, type ShotResult } from '../../rules/firing/shot';
import { fallenOf, gunIdOf, harm, isDown } from '../../rules/firing/targets';
import { clearedIn, firingOrder } from '../../rules/firing/timing';
import { spentInFiring } from '../../rules/prices';
import { atLocalPrices } from '../../rules/stores/market';
import { lacking } from '../../rules/supplies';
import { editBatteryGun, gunnerOf } from '../batteries/battery-guns';
import { specOf } from '../campaign';
import type { Draft } from '../draft';
import { aftermath } from './aftermath';
import { discharge, whyInertIn } from './discharge';
import { daysOf, decisionOf, firingRun, type GunState } from './gun-state';
import { tell } from './telling';

/** One gun's part in a volley. */
interface VolleyGun extends Firing {
  gun: GunState;
  target: Target;
  /** What each barrel was turned on. */
  struck: Target[];
  workings: Working[];
}

export interface Volley {
  shots: number;
  burst: boolean;
  /** The targets that it brought down. */
  downed: Target[];
}

/** Barrels go to the other creatures that the DM has named, and the rest to the gun's own target. */
function barrelsOf(fight: Fight, { spec, fightGun }: GunState, target: Target): Target[] {
  const barrels = figure(spec, 'barrels');
  const others = fight.targets
    .filter((other) => other !== target && other.kind === 'creature' && !isDown(other) && target.kind === 'creature')
    .flatMap((other) => Array<Target>(fightGun.spread[other.id] ?? 0).fill(other))
    .slice(0, barrels);
  return [...Array<Target>(barrels - others.length).fill(target), ...others];
}

/** Fires as many shots as the gun has in it this round, and sets it loading. */
function fireGun(draft: Draft, fight: Fight, gun: GunState, decision?: Decision): VolleyGun[] {
  const { fightGun, crew, load, spec, foe, target, sighted } = gun;
  if (!target || !sighted) return [];
  const { round } = fight;
  const days = daysOf(draft, fight);
  const day = dayOf(days, round);
  const struck = barrelsOf(fight, gun, target);
  const fired: VolleyGun = { gun, spec, target, struck, placed: isPlaced(spec, sighted), results: [], workings: [] };
  const shot = {
    gunner: gunnerOf(draft, spec, crew),
    load,
    sizes: struck.map(({ size }) => size),
    rain: fight.rain,
    inert: whyInertIn(draft, fight) !== null,
    decision: decisionOf(fightGun, decision),
  };
  // Men too few to reload it leave the whole work to be done, by whoever comes to do it.
  fightGun.pace = gun.pace ?? figure(spec, 'roundsPerShot');
  for (const { readyAt, emptied } of scheduleOf(spec, fightGun.pace, days).shotsIn(gun.loading, round)) {
    const aimed = { ...sighted, rangedIn: fightGun.laidOn === target.id };
    const { result, working } = discharge(draft, fightGun.gunId, { ...shot, sighted: aimed }, { day, foe });
    fired.results.push(result);
    fired.workings.push(working);
    if (!wentOff(result)) {
      fightGun.chore = { kind: 'clearing', until: result.outcome === 'dud' ? round + 1 : clearedIn(spec, round) };
      break;
    }
    fightGun.laidOn = target.id;
    if (result.outcome !== 'burst') fightGun.safeShots += 1;
    Object.assign(fightGun, weaponKind(spec.pattern).trap ? { readyAt: round + 1, emptied: 1 } : { readyAt, emptied });
    if (result.outcome === 'burst' || (!foe && lacking(draft.stores, spec, load))) break;
  }
  return [fired];
}

function land({ target, struck }: VolleyGun, { strike }: ShotResult): void {
  if (!strike) return;
  if (target.kind !== 'creature') {
    harm(target, strike.siege);
    target.alight ||= !!strike.kindled;
    return;
  }
  const { fallen } = target;
  strike.wounds.forEach((wound, barrel) => harm(struck[barrel] ?? target, wound));
  if (strike.burning && target.fallen === fallen && !isDown(target)) target.fires.push(strike.burning);
}

function reckon(draft: Draft, fight: Fight, fired: VolleyGun[]): void {
  const rules = atLocalPrices(draft);
  for (const { gun, spec, results } of fired) {
    const spent = fight.spent[gun.foe ? 'foe' : 'ours'];
    for (const { load, blast } of results.filter(wentOff)) {
      spent.shots += 1;
      spent.powderMlb += millipounds(powderOf(spec, load).value);
      spent.cp += spentInFiring({ ...spec, rules }, load);
      if (!blast) continue;
      spent.guns.push(spec.gun.name);
      for (const target of fight.targets) if (gunIdOf(target) === spec.gun.id) harm(target, target.points);
      spent.men += blast.killed ?? 0;
      if (blast.killed) editBatteryGun(draft, gun.fightGun.batteryId, spec.gun.id).crew.men -= blast.killed;
    }
  }
}

/** A gun that is shot to pieces, or whose points the DM sets to nothing. */
export function dismount(draft: Draft, fight: Fight, target: Target): void {
  const gun = draft.guns.find(gunIdOf(target) ?? '');
  if (!gun || gun.wrecked) return;
  draft.guns.edit(gun.id).wrecked = true;
  const fightGun = fight.stations.find((candidate) => candidate.gunId === gun.id);
  fight.spent[fightGun && !draft.batteries.get(fightGun.batteryId).foe ? 'ours' : 'foe'].guns.push(gun.name);
  const text = `${spokenName(specOf(draft, gun))} was shot to pieces in “${fight.name}”.`;
  draft.log({ text, gunIds: [gun.id], notable: true });
}

/** The lines that a gun's card may carry. */
function chronicle(draft: Draft, fight: Fight, fired: VolleyGun[], downed: Target[]): void {
  for (const { spec, results } of fired) {
    if (!results.some(({ blast }) => blast)) continue;
    draft.log({
      text: `${spokenName(spec)} burst in “${fight.name}”.`,
      gunIds: [spec.gun.id],
      notable: true,
    });
  }
  for (const target of downed) {
    dismount(draft, fight, target);
    if (target.kind !== 'structure') continue;
    const breachers = fired.filter((one) => one.target === target && one.results.some(({ strike }) => strike?.siege));
    const gunIds = breachers.map(({ spec }) => spec.gun.id);
    draft.log({ text: `Breached ${spokenTarget(target)} in “${fight.name}”.`, gunIds, notable: true });
  }
}

/** The guns fire together: every shot is rolled before any lands, so each spends its charge. */
export function fireVolley(draft: Draft, fight: Fight, guns: GunState[], decisions: Record<string, Decision>): Volley {
  const fired: VolleyGun[] = [];
  const silent: string[] = [];
  for (const gun of guns.toSorted((a, b) => firingOrder(a.spec, b.spec))) {
    const { spec, load, foe } = gun;
    const lacks = !foe && lacking(draft.stores, spec, load);
    if (lacks) silent.push(`${spec.gun.name} did not fire: ${lacks}.`);
    else fired.push(...fireGun(draft, fight, gun, decisions[spec.gun.id]));
  }

  const standing = new Map(fight.targets.map((target) => [target, fallenOf(target)]));
  const touched = new Set<Target>();
  for (const one of fired) {
    for (const result of one.results) land(one, result);
    if (one.results.some(({ strike }) => strike)) one.struck.forEach((target) => touched.add(target));
  }
  const tolls = [...touched].map((target): Toll => ({
    target,
    felled: fallenOf(target) - (standing.get(target) ?? 0),
  }));
  const downed = [...touched].filter(isDown);
  reckon(draft, fight, fired);

  const loud = fired.filter(({ results }) => results.some(wentOff)).map(({ gun }) => gun);
  const smoky = loud.filter(({ spec }) => !weaponKind(spec.pattern).engine);
  for (const position of fight.positions) {
    if (!smoky.some(({ fightGun }) => fightGun.batteryId === position.batteryId)) continue;
    position.smoke = { round: fight.round, run: firingRun(position, fight.round) };
  }
  const after = aftermath(draft, fight, loud);
  const results = fired.flatMap((one) => one.results);
  const burst = results.some(({ blast }) => blast);
  const turn = Math.abs(fight.day) + fight.volleys++;
  const loads = fired.map(({ gun }) => gun.load);
  const unfired = silent.length > 3 ? [`${silent.length} guns did not fire for want of powder or shot.`] : silent;
  tell(draft, fight, {
    text: [narrate(fired, tolls, turn), ...after.text].join(' '),
    secret: [volleyText(fired, loads), ...[...touched].map(targetText), ...unfired].join(' '),
    grave: burst || after.grave,
    gunIds: fired.map(({ spec }) => spec.gun.id),
    workings: [...fired.flatMap(({ workings }) => workings), ...after.workings],
  });
  chronicle(draft, fight, fired, downed);
  return { shots: results.length, burst, downed };
}
