import type { Siege } from '../../../shared/contract/planner';
import { capital, number, pointsText } from '../../../shared/format';
import { MATERIAL } from '../../../shared/labels';
import { sumOf } from '../../../shared/lists';
import type { Battery, BatteryGun } from '../../../shared/model/battery';
import type { Battered } from '../../../shared/model/combatant';
import type { Fight } from '../../../shared/model/fight';
import type { TargetFacts } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure, fullCrew } from '../../rules/figures';
import type { SightedStructure } from '../../rules/firing/aiming';
import { spokenAs, spokenPlace } from '../../rules/firing/subjects';
import { emplacingRounds, followsMovement } from '../../rules/firing/timing';
import type { SiegeQuestion } from '../../rules/odds/forecast';
import { sightedStructure, type ForecastGun, type Ground } from '../../rules/odds/gunfire';
import type { GunSpec } from '../../rules/gun-spec';
import { recoils } from '../../rules/platforms/ships';
import { unfit } from '../../rules/service';
import { atLocalPrices } from '../../rules/stores/market';
import { aimer, gunnerOf } from '../batteries/gunners';
import { specOf, type Campaign } from '../campaign';
import { asSupplied, whyInertIn } from '../fights/discharge';
import { distance, Field, isCreature } from '../fights/field';
import { daysOf, decisionOf, gunnerIn, gunStates, isFree, oneEach, silences, type GunState } from '../fights/gun-state';
import { targetsOf } from '../fights/report';
import { asItStands, shoringAt } from './structure';

/** The campaign with today's prices in its rules, so that a forecast's bill is what the DM would pay. */
export function atMarket(campaign: Campaign): Campaign {
  return { ...campaign, rules: atLocalPrices(campaign) };
}

/** A siege that would begin today, in a place where powder works if it works anywhere. */
export function freshGround({ header, rules }: Campaign, points: number, rain = false): Ground {
  const days = { began: header.day, today: header.day };
  return { points, rain, round: 1, days, inert: rules.limits.powder.value === 'nowhere' };
}

/** How far a question looks ahead, and in what. */
export function spanOf(
  { rules }: Campaign,
  ground: Ground,
  { rounds, days, shots = rules.siege.shots.value }: Pick<Siege, 'rounds' | 'days' | 'shots'>,
  shoring: number,
  lostToday = 0,
): Pick<SiegeQuestion, 'ground' | 'steps'> {
  if (days === undefined) return { ground, steps: rounds };
  const dawn = Math.floor((ground.round - 1) / ROUNDS_PER_DAY) * ROUNDS_PER_DAY + 1;
  return { ground: { ...ground, bombardment: { dawn, shots, shoring, lostToday } }, steps: days };
}

/** A person fires and loads one gun at a time, so a forecast counts one of his. */
const SPARE = 'its holder’s spare';

function forecastGun(campaign: Campaign, foe: boolean, gun: BatteryGun, sighted: SightedStructure): ForecastGun {
  const { gunId, crew, load } = gun;
  const spec = specOf(campaign, gunId);
  const supplied = !foe && (campaign.rules.tracking.supplies.value || spec.gun.carried !== null);
  return { ...gunnerOf(campaign, spec, crew), spec, sighted, supplied, load: asSupplied(campaign, spec, load, foe) };
}

/** As a fight does, a plan keeps traps and charges out of the volleys, unless the range is one to place them at. */
function keptBack(spec: GunSpec, yards: number): string | undefined {
  if (weaponKind(spec.pattern).trap) return 'set as a trap';
  const placed = weaponKind(spec.pattern).placed && figure(spec, 'longRange') === 0;
  return placed && yards > 0 ? 'to be placed by hand, at range 0' : undefined;
}

function named(
  guns: string,
  spoken: string,
  target: Pick<TargetFacts, 'material' | 'points' | 'yards'>,
): { title: string; target: string } {
  const { material, points, yards } = target;
  const facts = `${pointsText(points)} of ${MATERIAL[material].toLowerCase()}`;
  return { title: `${guns} against ${spoken}: ${facts} at ${number(yards)} yd`, target: capital(spoken) };
}

function planned(campaign: Campaign, siege: Siege): SiegeQuestion {
  const { batteryId, rain, unready } = siege;
  const structure = siege.structure && asItStands(campaign, siege.structure);
  if (!batteryId || !structure) throw new Refusal('bad-input', 'Choose a battery and a structure.', 'batteryId');
  const battery = campaign.batteries.get(batteryId);
  const sighted = sightedStructure(structure.material, structure.size, structure.yards);
  const busy = new Set<string>();
  const guns = battery.posts.map((batteryGun) => {
    const gun = forecastGun(campaign, battery.foe, batteryGun, sighted);
    const start = { freeIn: 1 + (unready ? emplacingRounds(gun.spec) : 0) };
    const idle = unfit(gun.spec)?.toLowerCase() ?? keptBack(gun.spec, structure.yards);
    const holder = idle || weaponKind(gun.spec.pattern).usedOnce ? undefined : aimer(campaign, gun.spec);
    const spare = holder && busy.size === busy.add(holder.id).size;
    return { ...gun, start, idle: spare ? SPARE : idle };
  });
  const span = spanOf(
    campaign,
    freshGround(campaign, structure.points, rain),
    siege,
    shoringAt(campaign, structure.partId),
  );
  return {
    ...named(battery.name, spokenPlace(structure.name || 'wall'), structure),
    guns,
    aboard: campaign.ships.all().some((ship) => ship.batteryId === batteryId) && guns.some(({ spec }) => recoils(spec)),
    ...span,
    stores: campaign.stores,
  };
}

/** The one with the most guns on it comes first. */
export function standingStructures(field: Field): Battered[] {
  const guns = ({ id }: Battered): number => field.fight.stations.filter(({ targetId }) => targetId === id).length;
  const battered = targetsOf(field).flatMap((one) => (isCreature(one) || field.isHandGun(one) ? [] : one));
  return battered.filter((target) => !field.isDown(target)).sort((a, b) => guns(b) - guns(a));
}

/** When a gun of a fight can next fire, or why it never will. */
function readiness(gun: GunState): Pick<ForecastGun, 'start' | 'idle'> {
  const { spec, sighted, loading, readyIn } = gun;
  const lasting = gun.hindrances.find(silences)?.text.toLowerCase();
  const outrun = sighted?.movement !== 'still' && !followsMovement(spec) ? 'too heavy to follow it' : undefined;
  return { idle: lasting ?? (isFree(gun) ? outrun : 'holding its fire'), start: { ...loading, freeIn: readyIn } };
}

function withFullCrews(campaign: Campaign): Campaign {
  const { batteries } = campaign;
  const filled = (batteryGun: BatteryGun): BatteryGun => ({
    ...batteryGun,
    crew: { ...batteryGun.crew, men: fullCrew(specOf(campaign, batteryGun.gunId)) },
  });
  const get = (id: string): Battery => ({ ...batteries.get(id), posts: batteries.get(id).posts.map(filled) });
  const all = (): Battery[] => batteries.all().map(({ id }) => get(id));
  return { ...campaign, batteries: { size: batteries.size, get, all, find: (id) => batteries.find(id) && get(id) } };
}

function underWay(campaign: Campaign, fight: Fight, siege: Siege): SiegeQuestion {
  const { targetId } = siege;
  const field = new Field(campaign, fight);
  const target = standingStructures(field).find(({ id }) => targetId === undefined || id === targetId);
  if (!target || fight.ending) throw new Refusal('not-found', 'No such structure is still standing under fire.');
  const { round, rain } = fight;
  const reinforced = gunStates(new Field(withFullCrews(campaign), fight));
  const all = gunStates(field);
  const inHand = new Set(oneEach(all));
  const guns = all.flatMap((gun, index): ForecastGun[] => {
    const { fightGun, foe, sighted } = gun;
    if (fightGun.targetId !== target.id || !sighted || sighted.kind === 'creature') return [];
    const laid = {
      ...forecastGun(campaign, foe, gun, { ...sighted, smoke: 0 }),
      ...gunnerIn(field, gun),
      shotsToday: fightGun.shotsToday,
    };
    if (!inHand.has(gun)) return [{ ...laid, idle: SPARE }];
    const manned = readiness(reinforced[index] ?? gun);
    return [{ ...laid, ...readiness(gun), reinforced: manned, decision: decisionOf(fightGun) }];
  });
  const points = sumOf(field.healthsOf(target), (health) => (health ? health.points - health.taken : 0));
  const shoring = target.kind === 'part' ? shoringAt(campaign, target.partId) : 0;
  const lostToday = target.kind === 'part' ? Math.max(0, target.atDawn - points) : 0;
  const name = field.nameOf(target);
  const spoken = target.kind === 'gun' ? spokenAs(name, false) : spokenPlace(name, target.kind === 'ship');
  const first = all.find((gun) => gun.target === target);
  const yards = first ? distance(first.bearer, target) : Math.abs(target.at);
  const inert = whyInertIn(campaign, fight) !== null;
  return {
    ...named(`${fight.name}, from round ${number(round)},`, spoken, { ...field.buildOf(target), points, yards }),
    guns,
    afloat: target.kind === 'ship',
    aboard: guns.some(({ spec }) => recoils(spec) && field.mountOf(spec.gun.id)?.carrier.kind === 'ship'),
    ...spanOf(campaign, { points, rain, inert, round, days: daysOf(campaign, fight) }, siege, shoring, lostToday),
    stores: campaign.stores,
  };
}

export function siegeQuestion(stored: Campaign, siege: Siege): SiegeQuestion {
  const campaign = atMarket(stored);
  return siege.fightId ? underWay(campaign, campaign.fights.get(siege.fightId), siege) : planned(campaign, siege);
}
