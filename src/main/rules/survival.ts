import { USUAL_LOAD, type Load } from '../../shared/model/load';
import { burstChance, type Hands } from './bursting';
import type { GunSpec } from './gun-spec';
import { countSafeShots } from './wear';

/**
 * The percent chance of bursting at each coming shot, given that the gun came through those before it.
 * It never ends. A gunsmith resets the count whenever it reaches `serviceEvery`.
 */
export function* comingBurstChances(
  spec: GunSpec,
  hands: Hands,
  load: Load = USUAL_LOAD,
  serviceEvery = Infinity,
): Generator<number, never> {
  const gun = { ...spec.gun };
  const later = { ...spec, gun };
  for (;;) {
    if (gun.shotsSinceService >= serviceEvery) gun.shotsSinceService = 0;
    yield burstChance(later, hands, load).value;
    countSafeShots(gun, 1, spec.rules);
  }
}

/** From 0 to 1. */
export function survivalChance(spec: GunSpec, hands: Hands, shots: number): number {
  const chances = comingBurstChances(spec, hands);
  let survival = 1;
  for (let shot = 0; shot < shots && survival > 0; shot++) survival *= 1 - chances.next().value / 100;
  return survival;
}
