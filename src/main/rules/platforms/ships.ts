import { diceOf } from '../../../shared/dice';
import { LIMITS } from '../../../shared/limits';
import { sumOf } from '../../../shared/lists';
import type { Ship } from '../../../shared/model/platform';
import { SHIP_SIDES, type Hull, type Sea, type ShipSide } from '../../../shared/platforms';
import type { Term, Total } from '../../../shared/totals';
import { nearest } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { weightOf } from '../figures';
import type { GunSpec } from '../gun-spec';
import type { Rules } from '../rulebook/rules';
import { HOUSE } from '../sources';
import { bounded, factor, multiplier, term, total } from '../totals';

/** The rule for mishaps is stated by the half ton. */
const MISHAP_LB = 1000;

/** Whatever dice a house rule gives her, a ship can be saved. */
export const asHull = (points: number): number => Math.min(LIMITS.forecastPoints, Math.max(1, points));

export function hullRange(rules: Rules, hull: Hull): { leastHull: number; mostHull: number; usualHull: number } {
  const { count, sides, bonus } = diceOf(rules.hull[hull].points.value);
  const [leastHull, mostHull] = [asHull(count + bonus), asHull(count * sides + bonus)];
  return { leastHull, mostHull, usualHull: Math.ceil((leastHull + mostHull) / 2) };
}

export function yardsARound(rules: Rules, hull: Hull, under: 'sail' | 'oars'): Total {
  const { value, terms } = total([term(rules.hull[hull][under]), factor(rules.sea.yards)]);
  return { value: nearest(value), terms };
}

/** For the siege roll of a shot at sea. */
export const seaTerm = (rules: Rules, sea: Sea): Term | null => (sea === 'breeze' ? null : term(rules.sea.toHit[sea]));

export const roundsToBear = (rules: Rules, from: ShipSide, to: ShipSide): number =>
  from === to ? 0 : rules.ship.comingAbout.value;

export const SHIP_STATE = { fit: '', needsRepair: 'Needs repair', needsPort: 'Needs a port', sunk: 'Sunk' };

export const isSunk = ({ points, taken }: Pick<Ship, 'points' | 'taken'>): boolean => taken >= points;

export function stateOf({ sea }: Rules, { points, taken }: Pick<Ship, 'points' | 'taken'>): keyof typeof SHIP_STATE {
  if (isSunk({ points, taken })) return 'sunk';
  if (taken * sea.port.value > points) return 'needsPort';
  return taken * sea.repair.value >= points ? 'needsRepair' : 'fit';
}

/** Takes hull points off her, in place, and gives how many she had to lose. */
export function holeHull(ship: Ship, points: number): number {
  const lost = Math.min(Math.max(0, points), ship.points - ship.taken);
  ship.taken += lost;
  return lost;
}

/** Gives hull points back, in place, and says how many were wanting. */
export function patchHull(ship: Ship, points: number): number {
  const given = Math.min(points, ship.taken);
  ship.taken -= given;
  ship.burnt = Math.min(ship.burnt, ship.taken);
  return given;
}

export interface GunAboard {
  spec: GunSpec;
  at: ShipSide;
}

export interface Lading {
  lb: number;
  bySide: Record<ShipSide, number>;
  /** The weight of guns that she can carry. */
  most: Total;
  overloaded: boolean;
  /** The side that is too heavy for the other. */
  lopsided: 'port' | 'starboard' | null;
}

export function ladingOf({ ship }: Rules, points: number, guns: readonly GunAboard[]): Lading {
  const lbAt = (side: ShipSide): number => sumOf(guns, ({ spec, at }) => (at === side ? weightOf(spec).value : 0));
  const bySide = Object.fromEntries(SHIP_SIDES.map((side) => [side, lbAt(side)])) as Lading['bySide'];
  const lb = sumOf(SHIP_SIDES, (side) => bySide[side]);
  const most = total([term(ship.carries), multiplier('Hull points', points, HOUSE)]);
  const [heavy, light] = [Math.max(bySide.port, bySide.starboard), Math.min(bySide.port, bySide.starboard)];
  const leans = heavy > light * ship.lopsided.value && heavy * 100 > most.value * ship.lopsidedLoad.value;
  const lopsided = leans ? (bySide.port > bySide.starboard ? 'port' : 'starboard') : null;
  return { lb, bySide, most, overloaded: lb > most.value, lopsided };
}

/** Only a gun's recoil troubles a ship. */
export const recoils = ({ pattern }: GunSpec): boolean => weaponKind(pattern).firearm;

export function heaviestOf(fired: readonly GunSpec[]): GunSpec | undefined {
  return fired.filter(recoils).sort((a, b) => weightOf(b).value - weightOf(a).value)[0];
}

/** In percent, for a volley in which this is the heaviest gun. */
export function mishapChance(heaviest: GunSpec, { overloaded, lopsided }: Lading): Total {
  const { ship } = heaviest.rules;
  const scaled = total([
    term(ship.mishap),
    multiplier('Weight of the heaviest gun', weightOf(heaviest).value / MISHAP_LB, HOUSE),
    (overloaded || lopsided) && factor(ship.strained),
  ]);
  const { value, terms } = bounded(scaled, 0, 100, HOUSE);
  return { value: nearest(value), terms };
}

/** How a warning of `limits.atSea` begins. */
export const NOT_AT_SEA = 'Until you allow it in Rules, guns do not go to sea';
