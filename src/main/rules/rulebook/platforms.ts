import { capital } from '../../../shared/format';
import { SIZE } from '../../../shared/labels';
import { HULL, SEA, type Hull } from '../../../shared/platforms';
import type { Size } from '../../../shared/terms';
import { DMG, HOUSE, ruling } from '../sources';
import { amountOf, chance, dice, each, lb, modifier, oneOf, rounds, shots, times, wholeOf } from './entry';

const feet = wholeOf('ft', 5, 50);

export const wall = {
  height: wholeOf('ft', 5, 150)(ruling('DMG'), 20, 'Height of a new wall', 'A breach must take all of it.'),
  thickness: wholeOf('ft', 1, 50)(ruling('DMG'), 10, 'Thickness of a new wall', 'Its points are in proportion.'),
  breach: feet(ruling('DMG'), 10, 'Width of a breach', 'For a new wall. Its points are in proportion.'),
};

export const rebuilding = {
  stone: amountOf('points', 0.5, 2000)(DMG, 20, 'Stone rebuilt in a week', 'At the pace of building.'),
  wood: times(DMG, 0.5, 'Rebuilding wood', 'The time, beside stone’s. It serves for earth and for hulls too.'),
};

export const siege = {
  light: wholeOf('rounds', 1, 1440)(HOUSE, 600, 'Daylight in a siege', 'A day’s shots are spread evenly over it.'),
  shots: shots(HOUSE, 10, 'Shots in a day’s bombardment', 'For each gun, unless its own limit is lower.'),
  workers: wholeOf('workers', 1, 1000)(HOUSE, 10, 'Workers to shore up a point', 'In one night.'),
  shored: chance(HOUSE, 50, 'Most that is shored up', 'Of what a part lost in the day. A breach is not shored up.'),
};

type HullRow = [points: string, leastFt: number, mostFt: number, sail: number, oars: number, burns: string, size: Size];

const HULL_TABLE: Record<Hull, HullRow> = {
  rowboat: ['1d4', 8, 20, 2, 1, '1d1', 'horse'],
  'small-barge': ['1d6', 15, 20, 2, 1, '1d2', 'horse'],
  'large-barge': ['2d4', 25, 45, 1, 0.5, '1d4', 'giant'],
  'small-galley': ['2d6', 30, 60, 6, 5, '1d3', 'giant'],
  'large-galley': ['4d4', 120, 160, 4, 4, '1d6', 'building'],
  'small-merchant': ['6d6', 25, 40, 5, 0.5, '2d4', 'giant'],
  'large-merchant': ['12d4', 50, 80, 3, 0.25, '3d4', 'building'],
  warship: ['7d6', 70, 100, 4, 0.5, '3d4', 'building'],
};

const length = wholeOf('ft', 1, 1000);
const mph = amountOf('mph', 0, 100);

export const hull = each(HULL_TABLE, ([points, leastFt, mostFt, sail, oars, burns, size], id) => ({
  points: dice(DMG, points, `${HULL[id]}: hull`, 'A new ship has the middle of the range, or a roll.'),
  leastFt: length(DMG, leastFt, `${HULL[id]}: least length`, 'For her record.'),
  mostFt: length(DMG, mostFt, `${HULL[id]}: greatest length`, 'For her record.'),
  sail: mph(DMG, sail, `${HULL[id]}: under sail`, 'Her normal speed.'),
  oars: mph(DMG, oars, `${HULL[id]}: under oars`, 'Her normal speed.'),
  burns: dice(DMG, burns, `${HULL[id]}: burns for`, 'Turns, once a fire is out of control.'),
  size: oneOf(SIZE)(ruling('DMG'), size, `${HULL[id]}: as a target`, 'Her size for the siege roll.'),
}));

export const sea = {
  yards: amountOf('yd', 1, 1000)(DMG, 29, 'A mile an hour', 'The distance that it makes in a round.'),
  toHit: each({ calm: 1, strong: -2, storm: -4 }, (value, state) =>
    modifier(DMG, value, `${SEA[state]} at sea`, 'To hit with artillery.'),
  ),
  sinking: dice(DMG, '1d12', 'Sinking', 'The turns that it takes, from 0 hull.'),
  repair: wholeOf('parts', 1, 100)(DMG, 3, 'Damage that needs repair', 'One part in so many of her hull, or more.'),
  port: wholeOf('parts', 1, 100)(DMG, 2, 'Damage that needs a port', 'More than one part in so many of her hull.'),
};

const FIRES = {
  least: [7, '1d1'],
  small: [10, '1d3+1'],
  middling: [13, '1d4+2'],
  great: [15, '1d5+3'],
} as const;

export const shipFire = {
  check: dice(DMG, '3d6', 'Fire check', 'For each flaming shot that hits a ship.'),
  bands: each(FIRES, ([upTo, cost], band) => {
    const name = `${capital(band)} fire`;
    return {
      upTo: wholeOf('', 0, 100)(DMG, upTo, `${name}, up to`, 'The highest fire check that gives it.'),
      cost: dice(DMG, cost, name, 'The hull points that it costs.'),
    };
  }),
  worst: dice(DMG, '1d6+4', 'Worst fire', 'The hull points that any higher check costs.'),
};

export const ship = {
  mishap: chance(HOUSE, 5, 'Mishap aboard ship', 'At each volley, for each 1,000 lb of the heaviest gun fired.'),
  carries: lb(HOUSE, 500, 'Guns that a ship carries', 'For each hull point.'),
  lopsided: times(HOUSE, 2, 'A lopsided ship', 'One side’s guns weigh more than the other’s by this much.'),
  lopsidedLoad: chance(HOUSE, 25, 'Weight that makes her lopsided', 'That side must also pass this share of her load.'),
  strained: times(HOUSE, 2, 'Overloaded or lopsided', 'The chance of a mishap.'),
  comingAbout: rounds(HOUSE, 3, 'Coming about', 'The time to bring another side to bear.'),
  timbers: dice(HOUSE, '1d3', 'Sprung timbers', 'The hull points that they cost.'),
  deck: dice(HOUSE, '1d6', 'A gun through the deck', 'The hull points that it costs. The gun is lost.'),
  list: dice(HOUSE, '1d6', 'A list', 'The rounds for which that side is silent.'),
  capsize: chance(HOUSE, 10, 'Capsizing', 'When an overloaded ship takes a list.'),
  magazine: amountOf('points', 0, 100)(HOUSE, 1, 'A magazine that blows', 'Hull points for each die of the accident.'),
};
