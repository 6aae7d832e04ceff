import { TIMELINE_ROUNDS, type FightRow } from '../../../shared/contract/fights';
import type { Fight } from '../../../shared/model/fight';
import { nearest } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { isExperienced } from '../../rules/bursting';
import { figure } from '../../rules/figures';
import { yardsTo } from '../../rules/firing/aiming';
import { loadText } from '../../rules/firing/load-text';
import { rangesOf, type Ranges } from '../../rules/hitting';
import { lookOf } from '../../rules/look';
import { serviceState } from '../../rules/service';
import { foulingSteps } from '../../rules/wear';
import { nextShotOf } from './act';
import { asSupplied } from './discharge';
import { batteryIdOf, type Field } from './field';
import { gunnerIn, silences, type GunState } from './gun-state';
import { isLoading } from './hands';
import { canBePickedUp } from './spoils';

const reachOf = ({ least, bands, top }: Ranges): FightRow['reach'] => ({
  least,
  bands: bands.map((band) => ({ band, yards: nearest(top(band), 10) })),
});

const ROWS_IN_SIGHT = 12;

function timelineOf({ round }: Fight, { schedule, loading, readyIn, hindrances }: GunState): boolean[] {
  const idle = hindrances.some(silences);
  const timeline = Array<boolean>(TIMELINE_ROUNDS).fill(false);
  for (let next = readyIn; !idle && next < round + TIMELINE_ROUNDS; next = schedule.nextRound(loading, next + 1)) {
    timeline[next - round] = true;
    loading = schedule.shotsIn(loading, next).at(-1) ?? loading;
  }
  return timeline;
}

export function gunStanding({ fightGun, spec, hindrances: [worst] }: GunState): Pick<FightRow, 'state' | 'standing'> {
  if (worst) {
    const standing =
      worst.kind === 'unfit' || worst.kind === 'fallen' ? 'out' : worst.kind === 'wait' ? 'waiting' : 'stopped';
    return { state: worst.text, standing };
  }
  const { usedOnce, trap } = weaponKind(spec.pattern);
  const holds = figure(spec, 'holds');
  const loaded = trap ? 'Set' : usedOnce ? 'In hand' : 'Loaded';
  return { state: holds > 1 ? `${loaded}, ${holds - fightGun.emptied} of ${holds}` : loaded, standing: 'ready' };
}

function rowOf(field: Field, gun: GunState, firesNext: boolean): FightRow {
  const { campaign, fight } = field;
  const { fightGun, crew, spec, sighted, foe } = gun;
  const { gunId, combatantId, member, targetId, hold, yards, modifier, needed, spread } = fightGun;
  const gunner = gunnerIn(field, gun);
  const { trap, pistol, crewed, firearm } = weaponKind(spec.pattern);
  const load = asSupplied(campaign, spec, gun.load, foe);
  return {
    ...{ gunId, combatantId, member, targetId, hold, yards, modifier, needed, spread, firesNext },
    ...gunStanding(gun),
    ...nextShotOf(field, gun),
    batteryId: batteryIdOf(fightGun),
    range: sighted ? yardsTo(sighted) : null,
    reach: reachOf(rangesOf(spec, load, fight.indoors)),
    name: spec.gun.name,
    patternName: spec.pattern.name,
    look: lookOf(spec),
    timeline: timelineOf(fight, gun),
    men: crew.men,
    leastCrew: trap ? 0 : figure(spec, 'minCrew'),
    experienced: isExperienced(spec, gunner.hands),
    barrels: figure(spec, 'barrels'),
    shotsSinceService: spec.gun.shotsSinceService,
    service: serviceState(spec),
    empty: isLoading(fightGun, gun.loading.readyAt, fight.round),
    load: gun.load,
    loadText: loadText(load),
    can: {
      clean: foulingSteps(spec) > 0,
      refill: fightGun.emptied > 0 && !trap,
      club: pistol,
      trip: trap,
      hail: crewed && firearm,
      pickUp: canBePickedUp(gun),
    },
  };
}

/** All that a troop's gun's row is made from, but for which gun it is and whose. */
function likenessOf(gun: GunState, firesNext: boolean): string {
  const { spec, fightGun, readyIn, hindrances } = gun;
  const facts = [
    { ...spec.gun, id: 0, name: 0, seed: 0 },
    { ...fightGun, gunId: 0, member: 0 },
  ];
  return JSON.stringify([facts, readyIn, hindrances, firesNext, canBePickedUp(gun)]);
}

/** A troop's guns are much alike, so the figures of each sort are worked out once, and cross to the window once. */
function rowsOf(field: Field, guns: GunState[], next: Set<GunState>): FightRow[] {
  const sorts = new Map<string, FightRow>();
  return guns.map((gun) => {
    if (gun.bearer.kind !== 'troop') return rowOf(field, gun, next.has(gun));
    const likeness = likenessOf(gun, next.has(gun));
    const like = sorts.get(likeness) ?? rowOf(field, gun, next.has(gun));
    sorts.set(likeness, like);
    const { id: gunId, name, seed } = gun.spec.gun;
    return { ...like, gunId, name, member: gun.fightGun.member, look: { ...like.look, seed } };
  });
}

/** In a table too long to see at once, the guns that are out of the fight sink below the rest. */
function fitFirst(rows: FightRow[]): FightRow[] {
  const out = ({ standing }: FightRow): number => Number(standing === 'out');
  return rows.length > ROWS_IN_SIGHT ? rows.toSorted((a, b) => out(a) - out(b)) : rows;
}

export function gunRows(field: Field, guns: GunState[], next: Set<GunState>): FightRow[] {
  return fitFirst(rowsOf(field, guns, next));
}
