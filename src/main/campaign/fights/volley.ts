import { capital } from '../../../shared/format';
import type { Fight } from '../../../shared/model/fight';
import type { Working } from '../../../shared/model/log';
import type { ShotCall } from '../../../shared/model/shot';
import type { Target } from '../../../shared/model/target';
import { millipounds } from '../../../shared/units';
import { figure, powderOf } from '../../rules/figures';
import { targetText, volleyText } from '../../rules/firing/account';
import { isPlaced, isTrap, type Mark } from '../../rules/firing/aiming';
import { narrate, spokenName, spokenTarget, type Firing, type Toll } from '../../rules/firing/narration';
import { wentOff, type ShotResult } from '../../rules/firing/shot';
import { harm, isDown } from '../../rules/firing/targets';
import { afterShot, clearedIn, firingOrder, isSpentForDay, mostShots, roundOf } from '../../rules/firing/timing';
import { spentInFiring } from '../../rules/prices';
import { atLocalPrices } from '../../rules/stores/market';
import { lacking } from '../../rules/supplies';
import { editPost, gunnerOf } from '../batteries/posts';
import { specOf } from '../campaign';
import type { Draft } from '../draft';
import { aftermath } from './aftermath';
import { discharge, whyInertIn } from './discharge';
import { callOf, dayOf, firingRun, type Mustered } from './muster';
import { tell } from './telling';

/** One gun's part in a volley. */
interface Served extends Firing {
  gun: Mustered;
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
function barrelsOf(fight: Fight, { spec, station }: Mustered, target: Target): Target[] {
  const barrels = figure(spec, 'barrels');
  const others = fight.targets
    .filter((other) => other !== target && other.kind === 'creature' && !isDown(other) && target.kind === 'creature')
    .flatMap((other) => Array<Target>(station.spread[other.id] ?? 0).fill(other))
    .slice(0, barrels);
  return [...Array<Target>(barrels - others.length).fill(target), ...others];
}

/** Fires as many shots as the gun has in it this round, and sets it loading. */
function serve(draft: Draft, fight: Fight, gun: Mustered, target: Target, mark: Mark, call?: ShotCall): Served {
  const { station, post, spec, foe } = gun;
  const { round } = fight;
  const day = dayOf(draft, fight);
  const struck = barrelsOf(fight, gun, target);
  const served: Served = { gun, spec, target, struck, placed: isPlaced(spec, mark), results: [], workings: [] };
  const shot = {
    gunner: gunnerOf(draft, spec, post.crew),
    load: post.load,
    spread: struck.map((other) => ({ ...mark, size: other.size })),
    rain: fight.rain,
    inert: whyInertIn(draft, fight) !== null,
    call: callOf(station, call),
  };
  station.pace = gun.pace ?? figure(spec, 'roundsPerShot');
  while (served.results.length < mostShots(spec, station.pace) && roundOf(station.readyAt) <= round) {
    const aimed = { ...mark, rangedIn: station.laidOn === target.id };
    const { result, working } = discharge(draft, station.gunId, { ...shot, mark: aimed }, { day, foe });
    served.results.push(result);
    served.workings.push(working);
    if (!wentOff(result)) {
      station.chore = { kind: 'clearing', until: result.outcome === 'dud' ? round + 1 : clearedIn(spec, round) };
      break;
    }
    station.laidOn = target.id;
    if (result.outcome !== 'burst') station.safeShots += 1;
    Object.assign(station, isTrap(spec) ? { emptied: 1 } : afterShot(spec, station, round, station.pace));
    const now = specOf(draft, station.gunId);
    const finished = now.gun.wrecked || now.gun.status !== 'held' || isTrap(spec) || isSpentForDay(now, day);
    if (finished || (!foe && lacking(draft.stores, now, post.load))) break;
  }
  if (served.results.some(wentOff)) station.readyAt = Math.max(station.readyAt, round + 1);
  return served;
}

function land({ target, struck }: Served, { strike }: ShotResult, aimedAt: Target): void {
  if (!strike) return;
  const before = aimedAt.fallen;
  if (target.kind !== 'creature') harm(aimedAt, strike.siege);
  strike.wounds.forEach((wound, barrel) => harm(struck[barrel] ?? aimedAt, wound));
  if (strike.burning && aimedAt.fallen === before && !isDown(aimedAt)) aimedAt.fires.push(strike.burning);
  aimedAt.alight ||= !!strike.kindled;
}

function reckon(draft: Draft, fight: Fight, served: Served[]): void {
  const rules = atLocalPrices(draft);
  for (const { gun, spec, results } of served) {
    const spent = fight.spent[gun.foe ? 'foe' : 'ours'];
    for (const { load, blast } of results.filter(wentOff)) {
      spent.shots += 1;
      spent.powderMlb += millipounds(powderOf(spec, load).value);
      spent.cp += spentInFiring({ ...spec, rules }, load);
      if (!blast) continue;
      spent.guns.push(spec.gun.name);
      for (const target of fight.targets) if (target.gunId === spec.gun.id) harm(target, target.points);
      spent.men += blast.killed ?? 0;
      if (blast.killed) editPost(draft, gun.station.batteryId, spec.gun.id).crew.men -= blast.killed;
    }
  }
}

/** A gun that is shot to pieces, or whose points the DM sets to nothing. */
export function dismount(draft: Draft, fight: Fight, { gunId }: Target): void {
  const gun = draft.guns.find(gunId ?? '');
  if (!gun || gun.wrecked) return;
  draft.guns.edit(gun.id).wrecked = true;
  const station = fight.stations.find((candidate) => candidate.gunId === gun.id);
  fight.spent[station && !draft.batteries.get(station.batteryId).foe ? 'ours' : 'foe'].guns.push(gun.name);
  const text = `${capital(spokenName(specOf(draft, gun)))} was shot to pieces in “${fight.name}”.`;
  draft.log({ text, gunIds: [gun.id], notable: true });
}

/** The lines that a gun's card may carry. */
function chronicle(draft: Draft, fight: Fight, served: Served[], downed: Target[]): void {
  for (const { spec, results } of served) {
    if (!results.some(({ blast }) => blast)) continue;
    draft.log({
      text: `${capital(spokenName(spec))} burst in “${fight.name}”.`,
      gunIds: [spec.gun.id],
      notable: true,
    });
  }
  for (const target of downed) {
    if (target.kind === 'gun') dismount(draft, fight, target);
    if (target.kind !== 'structure') continue;
    const breachers = served.filter((one) => one.target === target && one.results.some(({ strike }) => strike?.siege));
    const gunIds = breachers.map(({ spec }) => spec.gun.id);
    draft.log({ text: `Breached ${spokenTarget(target)} in “${fight.name}”.`, gunIds, notable: true });
  }
}

/** The guns fire together: every shot is rolled before any lands, so each spends its charge. */
export function fireVolley(draft: Draft, fight: Fight, guns: Mustered[], calls: Record<string, ShotCall>): Volley {
  const served: Served[] = [];
  const silent: string[] = [];
  for (const gun of guns.toSorted((a, b) => firingOrder(a.spec, b.spec))) {
    const { spec, post, target, mark, foe } = gun;
    const lacks = !foe && lacking(draft.stores, spec, post.load);
    if (lacks) silent.push(`${spec.gun.name} did not fire: ${lacks}.`);
    else if (target && mark) served.push(serve(draft, fight, gun, target, mark, calls[spec.gun.id]));
  }

  const standing = new Map(fight.targets.map((target) => [target, target.fallen]));
  const touched = new Set<Target>();
  for (const one of served) {
    for (const result of one.results) if (one.gun.target) land(one, result, one.gun.target);
    if (one.results.some(({ strike }) => strike)) one.struck.forEach((target) => touched.add(target));
  }
  const tolls = [...touched].map((target): Toll => ({ target, felled: target.fallen - (standing.get(target) ?? 0) }));
  const downed = [...touched].filter(isDown);
  reckon(draft, fight, served);

  const loud = served.filter(({ results }) => results.some(wentOff)).map(({ gun }) => gun);
  for (const position of fight.positions) {
    if (!loud.some(({ station }) => station.batteryId === position.batteryId)) continue;
    position.smoke = { round: fight.round, run: firingRun(position, fight.round) };
  }
  const after = aftermath(draft, fight, loud);
  const results = served.flatMap((one) => one.results);
  const burst = results.some(({ blast }) => blast);
  const turn = Math.abs(fight.day) + fight.volleys++;
  const loads = served.map(({ gun }) => gun.post.load);
  const unfired = silent.length > 3 ? [`${silent.length} guns did not fire for want of powder or shot.`] : silent;
  tell(draft, fight, {
    text: [narrate(served, tolls, turn), ...after.text].join(' '),
    secret: [volleyText(served, loads), ...[...touched].map(targetText), ...unfired].join(' '),
    grave: burst || after.grave,
    gunIds: served.map(({ spec }) => spec.gun.id),
    workings: [...served.flatMap(({ workings }) => workings), ...after.workings],
  });
  chronicle(draft, fight, served, downed);
  return { shots: results.length, burst, downed };
}
