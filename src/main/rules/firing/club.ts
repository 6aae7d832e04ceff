import type { Decision } from '../../../shared/model/shot';
import type { Dice } from '../dice';
import { faceNeeded, numberNeeded, type Shooter } from '../hitting';
import type { GunSpec } from '../gun-spec';
import { DM, DMG } from '../sources';
import { plain, setByDm, total } from '../totals';
import type { ShotResult } from './shot';

/** A blow with the butt: a plain melee attack. The damage is null on a miss. */
export function rollClub(
  { gun, rules }: GunSpec,
  { characterClass, level }: Shooter,
  { armorClass, mounted, decision = {} }: { armorClass: number; mounted: boolean; decision?: Decision },
  dice: Dice,
): { damage: number | null; totals: ShotResult['totals'] } {
  const needed =
    decision.needed === undefined
      ? numberNeeded(rules, characterClass, level, [plain(`Armor class ${armorClass}`, -armorClass, DMG)])
      : total([setByDm(decision.needed)]);
  const modifiers = total([plain('The DM’s modifier', decision.modifier ?? 0, DM)]);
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
