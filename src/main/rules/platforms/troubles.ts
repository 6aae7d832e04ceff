// What befalls a ship. Each rolls its dice under her id, takes her hull points in place, and says what happened.
import type { Ship } from '../../../shared/model/platform';
import { nearest } from '../../../shared/units';
import { siegeValue } from '../damage';
import type { Dice } from '../dice';
import { accidentOf } from '../firing/blast';
import type { GunSpec } from '../gun-spec';
import type { Rules } from '../rulebook/rules';
import { holeHull, mishapChance, type Lading } from './ships';

export interface Fire {
  check: number;
  cost: number;
  /** Turns that she has left, if this fire has put her out of control. */
  burnsFor: number | null;
}

/** For each flaming shot that hits. */
export function fireCheck(rules: Rules, ship: Ship, dice: Dice): Fire {
  const { shipFire } = rules;
  const check = dice.sum(ship.id, 'fire check', shipFire.check.value);
  const band = Object.values(shipFire.bands).find(({ upTo }) => check <= upTo.value);
  const cost = dice.sum(ship.id, 'fire', (band?.cost ?? shipFire.worst).value);
  const lost = ship.burnt < ship.points && ship.burnt + cost >= ship.points;
  holeHull(ship, cost);
  ship.burnt += cost;
  ship.alight ||= lost;
  return { check, cost, burnsFor: lost ? dice.sum(ship.id, 'burning', rules.hull[ship.hull].burns.value) : null };
}

/** The turns that she takes to go down, from 0 hull. */
export const sinkingTurns = (rules: Rules, ship: Ship, dice: Dice): number =>
  dice.sum(ship.id, 'sinking', rules.sea.sinking.value);

export interface Explosion {
  /** Of powder. */
  lb: number;
  cost: number;
  /** To those within so many game inches. */
  damage: number;
  inches: number;
}

export const magazineCost = (rules: Rules, pounds: number): number =>
  nearest(accidentOf(rules, pounds).dice.value * rules.ship.magazine.value, 2);

export function blowMagazine(rules: Rules, ship: Ship, dice: Dice): Explosion {
  const lb = ship.magazineLb;
  const [accident, cost] = [accidentOf(rules, lb), magazineCost(rules, lb)];
  holeHull(ship, cost);
  ship.magazineLb = 0;
  return { lb, cost, damage: dice.sum(ship.id, 'blast', `${accident.dice.value}d6`), inches: accident.inches.value };
}

/** It gives what the burst costs her. */
export function burstAboard(ship: Ship, spec: GunSpec): number {
  const cost = siegeValue(spec, 'wood').value;
  holeHull(ship, cost);
  return cost;
}

/** In the order of the d4, and of the phrases that tell them. */
export const MISHAP_KINDS = ['timbers', 'deck', 'list', 'fire'] as const;

export type Mishap =
  | { kind: 'timbers'; cost: number }
  /** The caller loses the gun. */
  | { kind: 'deck'; cost: number }
  /** The caller silences the side that fired. */
  | { kind: 'list'; rounds: number; capsized: boolean }
  | { kind: 'fire'; fire: Fire; explosion: Explosion | null };

/** The risk of one volley, in which this was the heaviest gun. */
export function riskMishap(ship: Ship, heaviest: GunSpec, lading: Lading, dice: Dice): Mishap | null {
  const { rules } = heaviest;
  if (!dice.under(ship.id, 'mishap', mishapChance(heaviest, lading).value)) return null;
  const kind = MISHAP_KINDS[dice.roll(ship.id, 'which mishap', MISHAP_KINDS.length) - 1] ?? 'timbers';
  if (kind === 'fire') {
    const fire = fireCheck(rules, ship, dice);
    const blows = ship.magazineLb > 0 && dice.under(ship.id, 'accident', rules.accident.chance.value);
    return { kind, fire, explosion: blows ? blowMagazine(rules, ship, dice) : null };
  }
  if (kind === 'list') {
    const rounds = dice.sum(ship.id, 'list', rules.ship.list.value);
    const capsized = lading.overloaded && dice.under(ship.id, 'capsizing', rules.ship.capsize.value);
    ship.listing = true;
    if (capsized) holeHull(ship, ship.points);
    return { kind, rounds, capsized };
  }
  const cost = dice.sum(ship.id, 'hull', rules.ship[kind].value);
  holeHull(ship, cost);
  return { kind, cost };
}
