import { DMG, PHB } from '../sources';
import { dice } from './entry';

/** What the game already has, for the planner to set guns beside. Its engines are patterns. */
export const yardstick = {
  soldier: dice(DMG, '1d4+3', 'A common soldier’s hit points', 'For the chance that one hit kills him.'),
  fireball: dice(PHB, '6d6', 'Fireball', 'A 6th-level magic-user’s, before the saving throw.'),
};
