import { DMG, HOUSE, ruling } from '../sources';
import { bookPattern, cite, fromColumns, variant, type BookPattern, type PatternSketch } from './book-pattern';

// prettier-ignore
const COLUMNS = [
  'cost', 'leastRange', 'longRange', 'damageSM', 'damageL', 'roundsPerShot', 'minCrew', 'maxCrew',
  'wood', 'earth', 'softStone', 'hardRock', 'defensivePoints', 'weightLb', 'lengthIn',
] as const;

const ROWS = [
  ['Ballista', 'ballista', 75, 0.25, 32, '2d6', '3d6', 4, 2, 4, 0, 0, 0, 0, 2, 400, 96],
  ['Light catapult', 'catapult', 150, 15, 30, '2d10', '3d4', 4, 4, 6, 4, 0, 2, 1, 4, 1500, 120],
  ['Heavy catapult', 'catapult', 200, 18, 36, '2d12', '4d4', 4, 6, 10, 6, 0, 4, 2, 6, 4000, 180],
  ['Trebuchet', 'trebuchet', 500, 24, 48, '3d10', '5d4', 4, 8, 12, 8, 0, 5, 3, 8, 10_000, 420],
] as const;

const BALLISTA: Partial<PatternSketch> = {
  usualShot: 'bolt',
  note: 'A great crossbow on a stand. It is aimed straight at its mark, and no armor turns its bolt.',
  sources: cite(ruling('DMG'), 'wood', 'earth', 'softStone', 'hardRock'),
};

export const ENGINES: BookPattern[] = ROWS.map(([name, form, ...cells]) => {
  const row = bookPattern(DMG, {
    name,
    family: 'engine',
    era: 'early',
    form,
    usualShot: 'stone',
    note: 'It lobs stones or pots of fire. Men beyond the least crew make it no faster.',
    figures: fromColumns(COLUMNS, cells),
    sources: cite(HOUSE, 'weightLb', 'lengthIn'),
  });
  return form === 'ballista' ? variant(row, BALLISTA) : row;
});
