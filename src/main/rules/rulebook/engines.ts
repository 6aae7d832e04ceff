import { MATERIAL } from '../../../shared/labels';
import { HOUSE } from '../sources';
import { amountOf, dice, each } from './entry';

/** A pot of Greek fire, thrown by hand or by an engine. */
export const FIRE_POT = { cost: 100, damage: '2d6', siege: { wood: 2, earth: 0, softStone: 0.5, hardRock: 0.5 } };

/** What a catapult or trebuchet throws in place of a stone. */
export const firePot = {
  damage: dice(HOUSE, FIRE_POT.damage, 'A pot of fire', 'Its damage to a creature, in place of the stone’s.'),
  siege: each(FIRE_POT.siege, (value, material) =>
    amountOf('points', 0, 100)(
      HOUSE,
      value,
      `A pot of fire against ${MATERIAL[material].toLowerCase()}`,
      'For one hit.',
    ),
  ),
  cost: amountOf('gp', 0, 100_000)(HOUSE, FIRE_POT.cost, 'A pot of Greek fire', 'It counts in the cost of a shot.'),
  powder: amountOf('lb', 0.1, 1000)(HOUSE, 5, 'Powder in an incendiary', 'Each throw draws it from the stores.'),
};
