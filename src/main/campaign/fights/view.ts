import { TIMELINE_ROUNDS, type FightRow, type FightView } from '../../../shared/contract/fights';
import type { Fight } from '../../../shared/model/fight';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burstChance, isExperienced, usesBurstTable } from '../../rules/bursting';
import { figure } from '../../rules/figures';
import { attackOn } from '../../rules/firing/aiming';
import { loadText } from '../../rules/firing/load-text';
import { gunIdOf, isDown, pointsLeft } from '../../rules/firing/targets';
import { lookOf } from '../../rules/look';
import { misfireChance } from '../../rules/misfiring';
import { shotsLeft } from '../../rules/supplies';
import { foulingSteps, serviceState } from '../../rules/wear';
import { gunnerOf } from '../batteries/battery-guns';
import { specOf, type Campaign } from '../campaign';
import { asSupplied, attackView, damageDice, whyInert } from './discharge';
import { decisionOf, gunStates, smokeBands, type GunState } from './gun-state';
import { reportOf } from './report';

const ROWS_IN_SIGHT = 12;

function timelineOf({ round }: Fight, { schedule, loading, readyIn, hindrances }: GunState): boolean[] {
  const idle = hindrances.some(({ kind }) => kind === 'unfit' || kind === 'unmanned');
  const timeline = Array<boolean>(TIMELINE_ROUNDS).fill(false);
  for (let next = readyIn; !idle && next < round + TIMELINE_ROUNDS; next = schedule.nextRound(loading, next + 1)) {
    timeline[next - round] = true;
    loading = schedule.shotsIn(loading, next).at(-1) ?? loading;
  }
  return timeline;
}

function stateOf({ fightGun, spec, hindrances: [worst] }: GunState): Pick<FightRow, 'state' | 'standing'> {
  if (worst) {
    const standing = worst.kind === 'unfit' ? 'out' : worst.kind === 'wait' ? 'waiting' : 'stopped';
    return { state: worst.text, standing };
  }
  const { usedOnce, trap } = weaponKind(spec.pattern);
  const holds = figure(spec, 'holds');
  const loaded = trap ? 'Set' : usedOnce ? 'In hand' : 'Loaded';
  return { state: holds > 1 ? `${loaded}, ${holds - fightGun.emptied} of ${holds}` : loaded, standing: 'ready' };
}

function rowOf(campaign: Campaign, fight: Fight, gun: GunState): FightRow {
  const { fightGun, batteryGun, spec, sighted, foe } = gun;
  const { gunId, batteryId, targetId, hold, yards, modifier, needed, spread } = fightGun;
  const { hands, shooter } = gunnerOf(campaign, spec, batteryGun.crew);
  const { trap, pistol } = weaponKind(spec.pattern);
  const load = asSupplied(campaign, spec, batteryGun.load, foe);
  return {
    ...{ gunId, batteryId, targetId, hold, yards, modifier, needed, spread },
    ...stateOf(gun),
    name: spec.gun.name,
    patternName: spec.pattern.name,
    look: lookOf(spec),
    timeline: timelineOf(fight, gun),
    men: batteryGun.crew.men,
    leastCrew: trap ? 0 : figure(spec, 'minCrew'),
    experienced: isExperienced(spec, hands),
    barrels: figure(spec, 'barrels'),
    attack: attackView(sighted ? attackOn(spec, shooter, sighted, load, decisionOf(fightGun)) : null),
    damage: damageDice(spec, sighted),
    burst: burstChance(spec, hands, load),
    misfire: misfireChance(spec, fight.rain, load),
    shotsSinceService: spec.gun.shotsSinceService,
    service: usesBurstTable(spec) ? serviceState(spec) : 'fine',
    shotsLeft: foe ? null : shotsLeft(campaign.stores, spec, load),
    load: batteryGun.load,
    loadText: loadText(load),
    can: {
      clean: foulingSteps(spec) > 0,
      refill: fightGun.emptied > 0 && !trap,
      club: pistol,
      trip: trap,
    },
  };
}

/** Like guns have like figures. An object that is shared crosses to the window once, not once a row. */
function sharingFigures(rows: FightRow[]): FightRow[] {
  const seen = new Map<string, unknown>();
  const shared = <Value>(value: Value): Value => {
    const key = JSON.stringify(value);
    if (!seen.has(key)) seen.set(key, value);
    return seen.get(key) as Value;
  };
  return rows.map((row) => {
    const { attack, burst, misfire, load, timeline, can } = row;
    return {
      ...row,
      attack: shared(attack),
      burst: shared(burst),
      misfire: shared(misfire),
      load: shared(load),
      timeline: shared(timeline),
      can: shared(can),
    };
  });
}

/** In a table too long to see at once, the guns that are out of the fight sink below the rest. */
function fitFirst(rows: FightRow[]): FightRow[] {
  const out = ({ standing }: FightRow): number => Number(standing === 'out');
  return rows.length > ROWS_IN_SIGHT ? rows.toSorted((a, b) => out(a) - out(b)) : rows;
}

export function fightView(campaign: Campaign, fight: Fight): FightView {
  const { id, name, place, rain, indoors, powderAllowed, day, round, lines } = fight;
  return {
    ...{ id, name, place, rain, indoors, powderAllowed, day, round, lines },
    running: !fight.ending,
    inert: whyInert(campaign, place),
    positions: fight.positions.map((position) => {
      const { name: batteryName, foe } = campaign.batteries.get(position.batteryId);
      return { ...position, name: batteryName, foe, smoke: smokeBands(campaign.rules, position, round) };
    }),
    rows: sharingFigures(fitFirst(gunStates(campaign, fight).map((gun) => rowOf(campaign, fight, gun)))),
    targets: fight.targets.map((target) => {
      const gunId = gunIdOf(target);
      const gun = campaign.guns.find(gunId ?? '');
      const burning = target.kind === 'creature' ? target.fires.length > 0 : target.alight;
      const look = gun ? lookOf(specOf(campaign, gun)) : null;
      return { ...target, left: pointsLeft(target), down: isDown(target), burning, gunId, look };
    }),
    report: reportOf(fight, 'dm'),
  };
}
