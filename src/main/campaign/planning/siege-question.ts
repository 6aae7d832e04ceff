import type { Siege } from '../../../shared/contract/planner';
import { capital, fraction, number } from '../../../shared/format';
import { MATERIAL } from '../../../shared/labels';
import type { Battery, Post } from '../../../shared/model/battery';
import type { Fight } from '../../../shared/model/fight';
import type { Target } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { figure } from '../../rules/figures';
import { isInert, isTrap, type Mark } from '../../rules/firing/aiming';
import { emplacingRounds } from '../../rules/firing/timing';
import type { SiegeQuestion } from '../../rules/odds/forecast';
import { structureMark, type Emplacement, type Ground } from '../../rules/odds/gunfire';
import type { Piece } from '../../rules/piece';
import { STRUCTURES } from '../../rules/rulebook/structures';
import { atLocalPrices } from '../../rules/stores/market';
import { drawsDamp } from '../../rules/supplies';
import { gunnerOf, unfit } from '../batteries/posts';
import { pieceOf, type Campaign } from '../campaign';

/** The campaign with today's prices in its rules, so that a forecast's bill is what the DM would pay. */
export function atMarket(campaign: Campaign): Campaign {
  return { ...campaign, rules: atLocalPrices(campaign) };
}

/** A siege that would begin today, in a place where powder works if it works anywhere. */
export function freshGround({ header, rules }: Campaign, points: number, rain = false): Ground {
  return { points, rain, round: 1, day: header.day, inert: rules.limits.powder.value === 'nowhere' };
}

function manned(campaign: Campaign, battery: Battery, { gunId, crew, load }: Post, mark: Mark): Emplacement {
  const piece = pieceOf(campaign, gunId);
  const { hands, shooter, men } = gunnerOf(campaign, piece, crew);
  const supplied = !battery.foe && campaign.rules.tracking.supplies.value;
  const { damp } = campaign.stores.powder[load.powder];
  const wet = load.damp || (supplied && damp > 0 && drawsDamp(campaign.stores, piece, load));
  return {
    piece,
    hands,
    shooter,
    men,
    load: { ...load, damp: wet },
    mark,
    supplied,
    idle: unfit(piece)?.toLowerCase(),
  };
}

/** As a fight does, a plan keeps traps and charges out of the volleys, unless the range is one to place them at. */
function keptBack(piece: Piece, yards: number): string | undefined {
  if (isTrap(piece)) return 'set as a trap';
  const placed = piece.pattern.family === 'charge' && figure(piece, 'longRange') === 0;
  return placed && yards > 0 ? 'to be placed by hand, at range 0' : undefined;
}

const COMMON_NAMES = new Set([...Object.values(STRUCTURES).map(({ name }) => name), 'Wall']);

/** `the gate`, but `Kings’ Tower`. */
function spoken(name: string): string {
  return COMMON_NAMES.has(name) ? `the ${name.toLowerCase()}` : name || 'the wall';
}

function named(
  guns: string,
  target: Pick<Target, 'name' | 'material' | 'points' | 'yards'>,
): { title: string; target: string } {
  const { name, material, points, yards } = target;
  const facts = `${fraction(points)} ${points === 1 ? 'point' : 'points'} of ${MATERIAL[material].toLowerCase()}`;
  return { title: `${guns} against ${spoken(name)}: ${facts} at ${number(yards)} yd`, target: capital(spoken(name)) };
}

function planned(campaign: Campaign, { batteryId, structure, rain, unready, rounds }: Siege): SiegeQuestion {
  if (!batteryId || !structure) throw new Refusal('bad-input', 'Choose a battery and a structure.', 'batteryId');
  const battery = campaign.batteries.get(batteryId);
  const mark = structureMark(structure.material, structure.size, structure.yards);
  const guns = battery.posts.map((post) => {
    const gun = manned(campaign, battery, post, mark);
    const start = { freeIn: 1 + (unready ? emplacingRounds(gun.piece) : 0) };
    return { ...gun, start, idle: gun.idle ?? keptBack(gun.piece, structure.yards) };
  });
  const ground = freshGround(campaign, structure.points, rain);
  return { ...named(battery.name, structure), guns, ground, rounds, stores: campaign.stores };
}

export function standingStructures(fight: Fight): Target[] {
  return fight.targets.filter(
    ({ kind, fallen, movement }) => kind !== 'creature' && fallen === 0 && movement === 'still',
  );
}

function underWay(campaign: Campaign, fight: Fight, { targetId, rounds }: Siege): SiegeQuestion {
  const target = standingStructures(fight).find(({ id }) => targetId === undefined || id === targetId);
  if (!target || fight.ending) throw new Refusal('not-found', 'No such structure is still standing under fire.');
  const guns = fight.stations
    .filter((station) => station.targetId === target.id)
    .flatMap((station): Emplacement[] => {
      const battery = campaign.batteries.get(station.batteryId);
      const post = battery.posts.find(({ gunId }) => gunId === station.gunId);
      if (!post) return [];
      const { kind, size, material, armorClass, cover, movement, save } = target;
      const gun = manned(campaign, battery, post, {
        ...{ kind, size, material, armorClass, cover, movement, save },
        range: station.yards ?? target.yards,
        indoors: fight.indoors,
        rangedIn: station.laidOn === target.id,
        fromParapet: fight.positions.some(({ batteryId, parapet }) => parapet && batteryId === battery.id),
      });
      const start = { readyAt: station.readyAt, emptied: station.emptied, freeIn: station.chore?.until ?? fight.round };
      return [{ ...gun, start, idle: gun.idle ?? (station.hold ? 'holding its fire' : undefined) }];
    });
  const points = target.points - target.taken;
  const inert = !fight.powderAllowed && isInert(campaign.rules, campaign.header.powderPlaces, fight.place);
  return {
    ...named(`${fight.name}, round ${number(fight.round)}. The guns`, { ...target, points }),
    guns,
    ground: { points, rain: fight.rain, inert, round: fight.round, day: fight.day },
    rounds,
    stores: campaign.stores,
  };
}

export function siegeQuestion(stored: Campaign, siege: Siege): SiegeQuestion {
  const campaign = atMarket(stored);
  return siege.fightId ? underWay(campaign, campaign.fights.get(siege.fightId), siege) : planned(campaign, siege);
}
