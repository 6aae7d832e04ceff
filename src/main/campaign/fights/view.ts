import { TIMELINE_ROUNDS, type FightRow, type FightView } from '../../../shared/contract/fights';
import type { Fight } from '../../../shared/model/fight';
import { weaponKind } from '../../../shared/weapon-kinds';
import { isExperienced, usesBurstTable } from '../../rules/bursting';
import { figure } from '../../rules/figures';
import { loadText } from '../../rules/firing/load-text';
import { gunIdOf, isDown, pointsLeft } from '../../rules/firing/targets';
import { lookOf } from '../../rules/look';
import { foulingSteps, serviceState } from '../../rules/wear';
import { gunnerOf } from '../batteries/battery-guns';
import { specOf, type Campaign } from '../campaign';
import { asSupplied, nextShot, whyInert } from './discharge';
import { decisionOf, gunStates, silences, smokeBands, type GunState } from './gun-state';
import { reportOf } from './report';
import { toReadAloud } from '../players/words';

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
  const { fightGun, crew, spec, sighted, foe } = gun;
  const { gunId, batteryId, targetId, hold, yards, modifier, needed, spread } = fightGun;
  const gunner = gunnerOf(campaign, spec, crew);
  const { trap, pistol } = weaponKind(spec.pattern);
  const load = asSupplied(campaign, spec, gun.load, foe);
  return {
    ...{ gunId, batteryId, targetId, hold, yards, modifier, needed, spread },
    ...stateOf(gun),
    ...nextShot(campaign, { spec, gunner, load, sighted, rain: fight.rain, decision: decisionOf(fightGun) }, foe),
    name: spec.gun.name,
    patternName: spec.pattern.name,
    look: lookOf(spec),
    timeline: timelineOf(fight, gun),
    men: crew.men,
    leastCrew: trap ? 0 : figure(spec, 'minCrew'),
    experienced: isExperienced(spec, gunner.hands),
    barrels: figure(spec, 'barrels'),
    shotsSinceService: spec.gun.shotsSinceService,
    service: usesBurstTable(spec) ? serviceState(spec) : 'fine',
    load: gun.load,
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
  const alike = ['attack', 'burst', 'misfire', 'load', 'timeline', 'can'] as const;
  return rows.map((row) => ({ ...row, ...Object.fromEntries(alike.map((key) => [key, shared(row[key])])) }));
}

/** In a table too long to see at once, the guns that are out of the fight sink below the rest. */
function fitFirst(rows: FightRow[]): FightRow[] {
  const out = ({ standing }: FightRow): number => Number(standing === 'out');
  return rows.length > ROWS_IN_SIGHT ? rows.toSorted((a, b) => out(a) - out(b)) : rows;
}

export function fightView(campaign: Campaign, fight: Fight): FightView {
  const { id, name, place, rain, indoors, powderAllowed, day, round, lines } = fight;
  return {
    ...{ id, name, place, rain, indoors, powderAllowed, day, round },
    lines: lines.map(({ mentions, ...line }) => ({ ...line, ...toReadAloud(campaign, { ...line, mentions }) })),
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
