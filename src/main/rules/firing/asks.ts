import type { Ask } from '../../../shared/rolls';
import { woundOf } from '../damage';
import { isPlaced } from './aiming';
import { mischances, type ShotOrder } from './shot';
import { mostStruck } from './strike';

/** The die that picks the victim of a shot into a melee, and whether any of them is larger or smaller than the target. */
export interface Lottery {
  sides: number;
  mixed: boolean;
}

/** The dice that whoever fires may roll, in the order of `resolveShot`. It has all that could spoil the shot. */
export function asksOf(
  { spec, gunner, load, sighted, sizes }: Omit<ShotOrder, 'sighted'> & Partial<ShotOrder>,
  chances: { misfire: number; burst: number },
  lottery?: Lottery,
): Ask[] {
  const { light, heavy } = mischances(spec, gunner.hands, load);
  const one = (purpose: Ask['purpose'], sides: number): Ask => ({ purpose, count: 1, sides });
  const diceOn = (large: boolean): Pick<Ask, 'count' | 'sides'> => woundOf(spec, large, load).dice;
  const [small, large] = [diceOn(false), diceOn(true)];
  // Where the dice depend on who is hit, they cannot be rolled beforehand.
  const mixed = lottery?.mixed || sizes?.some((size) => (size === 'man') !== (sighted?.size === 'man'));
  const unsure = mixed && (small.count !== large.count || small.sides !== large.sides);
  const damage = sighted?.kind === 'creature' && !unsure && (sighted.size === 'man' ? small : large);
  const asks = [
    chances.misfire > 0 && one('misfire', 100),
    light + heavy > 0 && one('mischance', 100),
    chances.burst > 0 && one('burst', 100),
    lottery && one('victim', lottery.sides),
    sighted && !isPlaced(spec, sighted) && one('attack', 20),
    damage && { ...one('damage', damage.sides), count: damage.count * (sizes?.length ?? mostStruck(spec, load)) },
  ];
  return asks.filter((ask) => !!ask);
}
