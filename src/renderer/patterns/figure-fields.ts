import { MATERIAL } from '../../shared/labels';
import type { FigureKey, Pattern } from '../../shared/model/pattern';
import { MATERIALS } from '../../shared/terms';

export interface FigureField {
  key: FigureKey;
  label: string;
  unit?: string;
}

/** The editor's fields in groups, leaving out those that mean nothing for this kind of piece. */
export function figureFields({ family, era, rangeUnit, currency, figures }: Pattern): Record<string, FigureField[]> {
  const when = (shown: boolean, ...fields: FigureField[]): FigureField[] => (shown ? fields : []);
  const unit = rangeUnit === 'yd' ? 'yd' : '″';
  const gun = family !== 'charge';
  const repeats = era === 'boot-hill' || figures.holds > 1;
  const banded = family !== 'artillery' || era === 'boot-hill' || figures.shortRange !== 0 || figures.mediumRange !== 0;
  return {
    'Size and cost': [
      { key: 'cost', label: 'List price', unit: currency === 'gp' ? 'gp' : '$' },
      { key: 'weightLb', label: 'Weight', unit: 'lb' },
      { key: 'lengthIn', label: 'Length', unit: 'in' },
      { key: 'caliberIn', label: 'Bore', unit: 'in' },
      { key: 'shotLb', label: 'Shot', unit: 'lb' },
      { key: 'powderLb', label: 'Powder', unit: 'lb' },
    ],
    'Range and damage': [
      { key: 'leastRange', label: 'Least range', unit },
      ...when(
        banded,
        { key: 'shortRange', label: 'Short range', unit },
        { key: 'mediumRange', label: 'Medium range', unit },
      ),
      { key: 'longRange', label: banded ? 'Long range' : 'Greatest range', unit },
      { key: 'damageSM', label: 'Damage S-M' },
      { key: 'damageL', label: 'Damage L' },
      { key: 'toHit', label: 'To hit' },
      ...when(gun, { key: 'barrels', label: 'Barrels at once' }),
      ...when(
        era === 'boot-hill',
        { key: 'shortModifier', label: 'Short modifier' },
        { key: 'mediumModifier', label: 'Medium modifier' },
        { key: 'longModifier', label: 'Long modifier' },
      ),
    ],
    'Rate of fire': [
      ...when(gun, { key: 'roundsPerShot', label: 'Reload', unit: 'rounds' }),
      ...when(family === 'small-arm', { key: 'roundsWithLoader', label: 'With a loader', unit: 'rounds' }),
      { key: 'minCrew', label: 'Least crew' },
      { key: 'maxCrew', label: 'Most crew' },
      ...when(family === 'artillery', { key: 'shotsPerDay', label: 'Daily limit', unit: '0: none' }),
      ...when(
        gun && repeats,
        { key: 'shotsPerRound', label: 'Shots a round' },
        { key: 'holds', label: 'Holds', unit: 'shots' },
      ),
      ...when(era === 'boot-hill', { key: 'speed', label: 'Weapon speed' }),
    ],
    'Siege points': [
      ...MATERIALS.map((key) => ({ key, label: MATERIAL[key] })),
      { key: 'defensivePoints', label: 'As a target' },
    ],
  };
}
