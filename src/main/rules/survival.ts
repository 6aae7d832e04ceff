import { USUAL_LOAD, type Load } from '../../shared/model/load';
import { burstChance, type Hands } from './bursting';
import type { Piece } from './piece';
import { countSafeShots } from './wear';

/**
 * The percent chance of bursting at each coming shot, given that the gun came through those before it.
 * It never ends. A gunsmith resets the count whenever it reaches `serviceEvery`.
 */
export function* comingBurstChances(
  piece: Piece,
  hands: Hands,
  load: Load = USUAL_LOAD,
  serviceEvery = Infinity,
): Generator<number, never> {
  const gun = { ...piece.gun };
  const later = { ...piece, gun };
  for (;;) {
    if (gun.shotsSinceService >= serviceEvery) gun.shotsSinceService = 0;
    yield burstChance(later, hands, load).value;
    countSafeShots(gun, 1, piece.rules);
  }
}

/** From 0 to 1. */
export function survivalChance(piece: Piece, hands: Hands, shots: number, serviceEvery = Infinity): number {
  const chances = comingBurstChances(piece, hands, USUAL_LOAD, serviceEvery);
  let survival = 1;
  for (let shot = 0; shot < shots && survival > 0; shot++) survival *= 1 - chances.next().value / 100;
  return survival;
}
