import type { DiceSpec } from '../../shared/dice';
import { weaponKind } from '../../shared/weapon-kinds';
import { woundOf } from './damage';
import { figure, rangeOf } from './figures';
import type { GunSpec } from './gun-spec';
import { gunToHit } from './hitting';
import { reloadRounds } from './reloading';
import { total } from './totals';

const FEET_PER = { in: 10, yd: 3 };

/** What other editions have a field for. Firing a gun shows all of it. */
export interface Converted {
  /** Against man-sized creatures, without the enchantment. */
  dice: DiceSpec;
  damageType: 'piercing' | 'bludgeoning' | 'fire';
  enchantment: number;
  /** Besides the enchantment. */
  toHit: number;
  /** All 0 for a charge that is only placed. */
  feet: [short: number, medium: number, long: number];
  /** A shot takes over a round. */
  slow: boolean;
  use: 'crewed' | 'thrown' | 'set' | 'one hand' | 'two hands';
}

function feetOf(spec: GunSpec): Converted['feet'] {
  const feet = (band: Parameters<typeof rangeOf>[1]): number =>
    rangeOf(spec, band).value * FEET_PER[spec.pattern.rangeUnit];
  const long = feet('longRange');
  const [short, medium] = feet('shortRange') > 0 ? [feet('shortRange'), feet('mediumRange')] : [long / 3, long / 1.5];
  return [Math.round(short), Math.round(medium), Math.round(long)];
}

export function converted(spec: GunSpec): Converted {
  const { crewed, usedOnce, trap, pistol, smallBore, ignoresArmor, incendiary } = weaponKind(spec.pattern);
  const { enchantment } = spec.gun;
  const feet = feetOf(spec);
  const reloads = !usedOnce && figure(spec, 'holds') <= 1;
  const carried = usedOnce ? 'thrown' : pistol ? 'one hand' : 'two hands';
  return {
    dice: woundOf(spec, false).dice,
    damageType: incendiary ? 'fire' : smallBore || ignoresArmor ? 'piercing' : 'bludgeoning',
    enchantment,
    toHit: total(gunToHit(spec)).value - enchantment,
    feet,
    slow: reloads && (reloadRounds(spec, figure(spec, 'minCrew')) ?? Infinity) > 1,
    use: crewed ? 'crewed' : trap || feet[2] === 0 ? 'set' : carried,
  };
}
