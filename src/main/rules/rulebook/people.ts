import { CLASS } from '../../../shared/labels';
import type { Provenance } from '../../../shared/totals';
import { DMG, HOUSE, MONSTER_MANUAL, PHB } from '../sources';
import { chance, dice, each, points, wholeOf, type RuleDefinition } from './entry';

type Figure = RuleDefinition<number>;
type Stock = Record<'armorClass' | 'move', Figure>;
type Man = Stock & { level: Figure; hitPoints: RuleDefinition<string> };
type Monster = Stock & Record<'hitDice' | 'bonus', Figure>;

const onD20 = wholeOf('on d20', -20, 40);
const hitPoints = wholeOf('hit points', 0, 100);
const armorClass = wholeOf('on the descending scale', -10, 10);
const byHitDice = (base: number, from: string): Figure =>
  onD20(DMG, base, `${from} hit dice`, 'The base number against AC 0.');

export const monsterAttack = {
  least: byHitDice(21, 'Under 1-1'),
  oneLess: byHitDice(20, '1-1'),
  one: onD20(DMG, 19, '1 hit die', 'The base number against AC 0.'),
  oneMore: byHitDice(18, '1+'),
  from: each<string, number, Figure>({ 2: 16, 4: 15, 6: 13, 8: 12, 10: 10, 12: 9, 14: 8, 16: 7 }, (base, from) =>
    byHitDice(base, `From ${from}`),
  ),
  bonus: hitPoints(DMG, 3, 'Bonus that is not yet a die', 'A greater one attacks as one more hit die.'),
};

const SAVE_ROWS: Record<'fighter' | 'cleric' | 'thief' | 'magicUser', Record<string, number>> = {
  fighter: { 0: 20, 1: 17, 3: 16, 5: 13, 7: 12, 9: 9, 11: 8, 13: 5, 15: 4 },
  cleric: { 1: 16, 4: 15, 7: 13, 10: 12, 13: 11, 16: 10, 19: 8 },
  thief: { 1: 16, 5: 15, 9: 14, 13: 13, 17: 12, 21: 11 },
  magicUser: { 1: 15, 6: 13, 11: 11, 16: 9, 21: 7 },
};

export const save = {
  ...each(SAVE_ROWS, (row, name) =>
    each(row, (needed, level) =>
      wholeOf('on d20', 1, 21)(DMG, needed, `${CLASS[name]} from level ${level}`, 'The save against breath.'),
    ),
  ),
  bonusPerLevel: wholeOf('hit points', 1, 100)(
    DMG,
    4,
    'Bonus worth a level',
    'A monster saves as a fighter of its hit dice, and a level more for each such bonus or part of one.',
  ),
};

export const wounds = {
  rest: hitPoints(DMG, 1, 'Rest heals', 'Each day that is not spent on the road.'),
};

export const moraleScore = {
  base: chance(DMG, 50, 'Morale', 'Of a creature with one hit die or less.'),
  perDie: points(DMG, 5, 'Each hit die above one', 'Added to morale. A level counts as a hit die.'),
  perBonus: points(DMG, 1, 'Each bonus hit point', 'Added to morale.'),
};

const ARMOR = { none: 'No armor', leather: 'Leather', studded: 'Studded leather', chain: 'Chain', plate: 'Plate' };

export const armor = {
  ...each({ none: 10, leather: 8, studded: 7, chain: 5, plate: 3 }, (value, worn) =>
    armorClass(PHB, value, ARMOR[worn], 'Its armor class.'),
  ),
  shield: wholeOf('', 0, 10)(PHB, 1, 'Shield', 'Betters armor class by this much.'),
};

function stock(from: Provenance, name: string, armored: number, move: number): Stock {
  return {
    armorClass: armorClass(from, armored, `${name}: armor class`, 'Unless the line gives another.'),
    move: wholeOf('game inches', 0, 100)(from, move, `${name}: move`, 'Unless the line gives another.'),
  };
}

function man(from: Provenance, name: string, armored: number, move: number, level: number, rolled: string): Man {
  return {
    ...stock(from, name, armored, move),
    level: wholeOf('', 0, 99)(from, level, `${name}: level`, 'As a fighter.'),
    hitPoints: dice(from, rolled, `${name}: hit points`, 'Rolled for each.'),
  };
}

function monster(name: string, armored: number, move: number, hitDice: number, bonus: number): Monster {
  return {
    ...stock(MONSTER_MANUAL, name, armored, move),
    hitDice: wholeOf('dice', 1, 99)(MONSTER_MANUAL, hitDice, `${name}: hit dice`, 'Of eight sides.'),
    bonus: wholeOf('hit points', -7, 99)(MONSTER_MANUAL, bonus, `${name}: bonus`, 'Added to its hit dice.'),
  };
}

export const troop = {
  bandit: man(MONSTER_MANUAL, 'Bandit', 8, 12, 0, '1d6'),
  pirate: man(MONSTER_MANUAL, 'Pirate', 8, 12, 0, '1d6'),
  soldier: man(HOUSE, 'Soldier', 7, 12, 0, '1d4+3'),
  watchman: man(HOUSE, 'Watchman', 7, 12, 0, '1d4+3'),
  sergeant: man(HOUSE, 'Sergeant', 5, 9, 1, '1d10'),
  captain: man(HOUSE, 'Captain', 4, 9, 5, '5d10'),
  goblin: monster('Goblin', 6, 6, 1, -1),
  orc: monster('Orc', 6, 9, 1, 0),
  hobgoblin: monster('Hobgoblin', 5, 9, 1, 1),
  ogre: monster('Ogre', 5, 9, 4, 1),
  hillGiant: monster('Hill giant', 4, 12, 8, 1),
  lightWarhorse: monster('Light warhorse', 7, 24, 2, 0),
  mediumWarhorse: monster('Medium warhorse', 7, 18, 2, 2),
};
