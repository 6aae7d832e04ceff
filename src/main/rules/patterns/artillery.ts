import { DRAGON_60, HOUSE, ruling } from '../sources';
import { bookPattern, cite, fromColumns, variant, type BookPattern, type PatternSketch } from './book-pattern';

// prettier-ignore
const COLUMNS = [
  'cost', 'weightLb', 'shotLb', 'leastRange', 'longRange', 'damageSM', 'damageL', 'roundsPerShot', 'minCrew', 'maxCrew',
  'caliberIn', 'lengthIn', 'wood', 'earth', 'softStone', 'hardRock', 'defensivePoints', 'powderLb',
] as const;

const ROWS = [
  ['Handgun', 30, 6, 0.2, 1, 50, '2d3', '2d3', 2, 1, 2, 1, 12, 0, 0, 0, 0, 0, 0.125],
  ['Ribald', 380, 80, 0.2, 1, 50, '2d3', '2d3', 24, 1, 3, 1, 48, 0.5, 0, 0, 0, 0.5, 1.5],
  ['Rabinet', 200, 300, 0.5, 20, 200, '1d10', '1d10', 2, 2, 3, 1, 36, 1, 0, 0.5, 0, 1, 0.18],
  ['Serpentine', 400, 420, 1, 50, 600, '1d10', '2d6', 2, 2, 3, 1.5, 48, 2, 0, 1, 0.5, 2, 0.3],
  ['Falconet', 800, 500, 2, 75, 900, '2d6', '2d6', 2, 2, 3, 2, 72, 4, 0, 2, 1, 3, 0.4],
  ['Falcon', 1000, 800, 3, 100, 1000, '2d8', '2d8', 2, 2, 3, 2.5, 76, 5, 0, 3, 1, 4, 1.2],
  ['Minion', 1600, 1200, 4, 120, 1200, '3d8', '3d10', 3, 2, 4, 3.25, 78, 5, 0, 4, 2, 5, 3],
  ['Saker', 2000, 1500, 6, 150, 1600, '3d10', '3d10', 3, 3, 5, 3.5, 93, 6, 0.5, 4, 2, 6, 4],
  ['Bastard culverin', 2200, 2600, 7, 170, 2000, '4d8', '4d8', 3, 3, 6, 4, 108, 6, 0.5, 4, 3, 7, 5.7],
  ['Demi-culverin', 2300, 3000, 9, 200, 2200, '4d8', '4d10', 3, 4, 6, 4.25, 138, 7, 0.5, 5, 3, 7, 6],
  ['Basilisk', 2400, 3280, 12, 300, 2400, '4d8', '5d4', 4, 4, 7, 4.75, 140, 7, 1, 5, 3, 7, 9],
  ['Culverin', 2500, 4000, 18, 300, 2600, '4d8', '5d6', 4, 4, 9, 5.25, 144, 8, 1, 6, 4, 8, 12],
  ['Pedrero', 3000, 4200, 24, 280, 2500, '5d4', '5d6', 5, 4, 11, 6, 114, 8, 1, 6, 4, 8, 14],
  ['Demi-cannon', 3600, 4500, 32, 260, 2300, '5d4', '5d8', 5, 5, 13, 6.5, 132, 8, 1, 6, 4, 8, 18],
  ['Bastard cannon', 4000, 5000, 35, 260, 2200, '5d6', '5d8', 6, 5, 13, 6.5, 131, 9, 1, 6, 4, 9, 20],
  ['Cannon serpentine', 4250, 5600, 38, 260, 1900, '5d8', '5d8', 8, 5, 14, 6.75, 131, 9, 2, 7, 5, 9, 25],
  ['Cannon', 4500, 6000, 40, 250, 1700, '5d8', '5d10', 10, 5, 15, 7, 129, 10, 2, 7, 5, 10, 27],
  ['Cannon royal', 4900, 8000, 68, 200, 1200, '5d10', '5d10', 14, 6, 15, 8.5, 102, 12, 3, 8, 5, 11, 30],
  ['Bombard', 5000, 8000, 200, 100, 500, '6d8', '6d10', 120, 7, 15, 12, 144, 14, 4, 10, 6, 12, 50],
] as const;

const READING = ruling('Dragon #60');

/** Where a row is more than its columns, or its print is damaged. */
const EXCEPTIONS: Record<string, Partial<PatternSketch>> = {
  Handgun: {
    family: 'small-arm',
    form: 'handgun',
    usualShot: 'lead',
    note: 'A foot of barrel on a two-foot stock. It is built and aimed as a small arm, with its range split in thirds.',
    figures: { shortRange: 17, mediumRange: 33, roundsWithLoader: 1 },
    sources: {
      ...cite(HOUSE, 'shortRange', 'mediumRange', 'powderLb'),
      ...cite(READING, 'lengthIn', 'roundsWithLoader'),
    },
  },
  Ribald: {
    form: 'ribald',
    usualShot: 'lead',
    note: 'Twelve barrels on a cart, fired together. Damage is for each barrel; siege value is for the whole volley.',
    figures: { barrels: 12 },
    sources: { powderLb: HOUSE, ...cite(READING, 'weightLb', 'damageSM', 'damageL', 'roundsPerShot', 'lengthIn') },
  },
  'Demi-culverin': { sources: { roundsPerShot: READING } },
  Culverin: { sources: { powderLb: DRAGON_60 } },
  Pedrero: { usualShot: 'stone' },
  Bombard: {
    form: 'bombard',
    usualShot: 'stone',
    note: 'The shot and bore given are the greatest; smaller bombards exist.',
    figures: { shotsPerDay: 4 },
    sources: { ...cite(HOUSE, 'roundsPerShot', 'powderLb'), ...cite(READING, 'shotLb', 'caliberIn') },
  },
};

export const ARTILLERY: BookPattern[] = ROWS.map(([name, ...cells]) => {
  const row = bookPattern(DRAGON_60, {
    name,
    family: 'artillery',
    era: 'early',
    form: 'cannon',
    rangeUnit: 'yd',
    usualShot: 'iron',
    figures: fromColumns(COLUMNS, cells),
    sources: {
      ...cite(ruling('Dragon #60, read as yards'), 'leastRange', 'longRange'),
      powderLb: ruling('Clowes, The Royal Navy, vol. I'),
    },
  });
  return variant(row, EXCEPTIONS[name] ?? {});
});
