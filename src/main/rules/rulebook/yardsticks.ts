import { MATERIAL } from '../../../shared/labels';
import { DMG, PHB } from '../sources';
import { amountOf, dice, each, wholeOf } from './entry';

const ENGINES = {
  catapult: {
    name: 'Heavy catapult',
    damage: '2d12',
    cost: 200,
    siege: { wood: 6, earth: 0, softStone: 4, hardRock: 2 },
  },
  trebuchet: { name: 'Trebuchet', damage: '3d10', cost: 500, siege: { wood: 8, earth: 0, softStone: 5, hardRock: 3 } },
};

/** What the game already has, for the planner to set guns beside. */
export const yardstick = {
  soldier: dice(DMG, '1d4+3', 'A common soldier’s hit points', 'For the chance that one hit kills him.'),
  fireball: dice(PHB, '6d6', 'Fireball', 'A 6th-level magic-user’s, before the saving throw.'),
  engine: each(ENGINES, ({ name, damage, cost, siege }) => ({
    damage: dice(DMG, damage, name, 'Damage to a man.'),
    rounds: wholeOf('rounds', 1, 1440)(DMG, 4, `${name}, reloading`, 'From one shot to the next.'),
    cost: amountOf('gp', 1, 1_000_000)(DMG, cost, `${name}, price`, 'The market for guns does not change it.'),
    siege: each(siege, (value, material) =>
      amountOf('points', 0, 2000)(DMG, value, `${name} against ${MATERIAL[material].toLowerCase()}`, 'For one hit.'),
    ),
  })),
};
