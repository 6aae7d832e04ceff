import { CLASS, COVER, MOVEMENT, SIZE } from '../../../shared/labels';
import { BLOG, DMG, DRAGON_60, DRAGON_70, HOUSE, PHB, ruling } from '../sources';
import { each, modifier, oneOf, toggle, wholeOf } from './entry';

const onD20 = wholeOf('on d20', -20, 40);

/** The number needed against AC 0, from each level on. */
const ATTACK_ROWS: Record<'fighter' | 'cleric' | 'thief' | 'magicUser', Record<string, number>> = {
  fighter: { 0: 21, 1: 20, 3: 18, 5: 16, 7: 14, 9: 12, 11: 10, 13: 8, 15: 6, 17: 4 },
  cleric: { 1: 20, 4: 18, 7: 16, 10: 14, 13: 12, 16: 10, 19: 9 },
  thief: { 1: 21, 5: 19, 9: 16, 13: 14, 17: 12, 21: 10 },
  magicUser: { 1: 21, 6: 19, 11: 16, 16: 13, 21: 11 },
};

export const attack = each(ATTACK_ROWS, (row, name) =>
  each(row, (base, level) => onD20(DMG, base, `${CLASS[name]} from level ${level}`, 'The base number against AC 0.')),
);

export const aim = {
  twenties: wholeOf('', 0, 20)(DMG, 5, 'Repeating 20s', 'How many armor classes past the first still need only 20.'),
  medium: modifier(DMG, -2, 'Medium range', 'To hit with a small arm.'),
  long: modifier(DMG, -5, 'Long range', 'To hit with a small arm.'),
  unskilled: each(
    { fighter: -2, assassin: -2, cleric: -3, thief: -3, monk: -3, druid: -4, magicUser: -5 },
    (value, name) => modifier(PHB, value, `${CLASS[name]}, not proficient`, 'To hit with an unfamiliar small arm.'),
  ),
  cover: each({ quarter: 2, half: 4, threeQuarters: 7, nineTenths: 10 }, (value, cover) =>
    modifier(DMG, value, COVER[cover], 'Betters the target’s armor class by this much.'),
  ),
  pierce: toggle(HOUSE, false, 'Balls pierce armor', 'At short range a ball ignores half of the armor’s benefit.'),
  bandModifier: oneOf({ damage: 'Damage', attack: 'The attack roll' })(
    BLOG,
    'damage',
    'Boot Hill range modifier applies to',
    'The DMG prints it among the rules for wounds.',
  ),
  leastDamage: wholeOf('hit points', 0, 10)(HOUSE, 1, 'Least damage', 'What any hit does, whatever the modifiers.'),
};

export const club = {
  onFoot: wholeOf('sides', 1, 20)(DRAGON_70, 3, 'Clubbing with a pistol', 'The damage die of an empty pistol.'),
  mounted: wholeOf('sides', 1, 20)(DRAGON_70, 4, 'Clubbing from horseback', 'The same, against a man on foot.'),
};

export const laying = {
  direct: modifier(DMG, 4, 'Direct fire', 'To hit with any gun of the artillery, and with a ballista.'),
  movement: each({ still: 3, slow: 0, moderate: -3, fast: -5 }, (value, movement) =>
    modifier(
      movement === 'fast' ? ruling('DMG') : DMG,
      value,
      `Target ${MOVEMENT[movement].toLowerCase()}`,
      'To hit with artillery.',
    ),
  ),
  size: each({ man: -2, horse: 0, giant: 2, building: 4, wall: 6 }, (value, size) =>
    modifier(DMG, value, SIZE[size], 'To hit a target of this size with artillery.'),
  ),
  rangedIn: modifier(DMG, 4, 'Ranged in', 'For a gun’s second and later shots at the same still target.'),
  closeSiege: toggle(HOUSE, false, 'Walls fall only at close range', 'Shot from farther off does no siege damage.'),
  closeSiegeYd: wholeOf('yd', 1, 10_000)(
    DRAGON_60,
    200,
    'Close range for walls',
    'The reach of a 14th-century gun against stone.',
  ),
};
