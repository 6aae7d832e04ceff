import type { Decision } from '../../../shared/model/shot';
import type { Dice } from '../dice';
import { armorTerm, faceNeeded, numberNeeded, type Shooter } from '../hitting';
import type { GunSpec } from '../gun-spec';
import { total } from '../totals';
import { asDecided } from './aiming';
import type { ShotResult } from './shot';

/** A blow with the butt: a plain melee attack. The damage is null on a miss. */
export function rollClub(
  { gun, rules }: GunSpec,
  shooter: Shooter,
  { armorClass, mounted, decision = {} }: { armorClass: number; mounted: boolean; decision?: Decision },
  dice: Dice,
): { damage: number | null; totals: ShotResult['totals'] } {
  const table = numberNeeded(rules, shooter, [armorTerm(rules, armorClass)]);
  const { needed, modifiers } = asDecided({ needed: table, modifiers: total([]) }, decision);
  const hit = decision.aim
    ? decision.aim === 'hit'
    : dice.roll(gun.id, 'attack', 20) >= faceNeeded({ needed, modifiers });
  return {
    damage: hit ? dice.roll(gun.id, 'damage', (mounted ? rules.club.mounted : rules.club.onFoot).value) : null,
    totals: [
      { label: 'Number needed', ...needed },
      ...(modifiers.value ? [{ label: 'Added to the d20', ...modifiers }] : []),
    ],
  };
}
