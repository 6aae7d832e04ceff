import type { FigureKey, Pattern } from './model/pattern';
import { MATERIALS } from './terms';
import { weaponKind } from './weapon-kinds';

/** The editor's fields in groups, leaving out those that mean nothing for this kind of piece. */
export function figureFields({ family, era, figures }: Pattern): Record<string, FigureKey[]> {
  const when = (shown: boolean, ...keys: FigureKey[]): FigureKey[] => (shown ? keys : []);
  const { usedOnce, siegeRoll, takesLoader, crewed, engine } = weaponKind({ family });
  const bootHill = !engine && era === 'boot-hill';
  const banded = !siegeRoll || bootHill || figures.shortRange !== 0 || figures.mediumRange !== 0;
  return {
    'Size and cost': ['cost', 'weightLb', 'lengthIn', ...when(!engine, 'caliberIn', 'shotLb', 'powderLb')],
    'Range and damage': [
      'leastRange',
      ...when(banded, 'shortRange', 'mediumRange'),
      'longRange',
      'damageSM',
      'damageL',
      'toHit',
      ...when(!usedOnce && !engine, 'barrels'),
      ...when(bootHill, 'shortModifier', 'mediumModifier', 'longModifier'),
    ],
    'Rate of fire': [
      ...when(!usedOnce, 'roundsPerShot'),
      ...when(takesLoader, 'roundsWithLoader'),
      'minCrew',
      'maxCrew',
      ...when(crewed, 'shotsPerDay'),
      ...when(!usedOnce && (bootHill || figures.holds > 1), 'shotsPerRound', 'holds'),
      ...when(bootHill, 'speed'),
    ],
    'Siege points': [...MATERIALS, 'defensivePoints'],
  };
}
