import { BLOG, BOOT_HILL, DMG, HOUSE, ruling } from '../sources';
import { bookPattern, cite, fromColumns, type BookPattern } from './book-pattern';

// prettier-ignore
const COLUMNS = [
  'shortRange', 'mediumRange', 'longRange', 'damageSM', 'shortModifier', 'mediumModifier', 'longModifier',
  'shotsPerRound', 'holds', 'speed', 'cost', 'weightLb', 'lengthIn', 'caliberIn',
] as const;

const ROWS = [
  ['Derringer', 'derringer', 1, 3, 10, '1d4', 2, 1, 0, 2, 2, 4, 15, 0.5, 5, 0.41],
  ['Cap and ball revolver', 'revolver', 3, 7, 26, '1d8', 3, 1, 0, 3, 6, 5, 20, 3, 13, 0.44],
  ['Single action revolver', 'revolver', 4, 10, 40, '1d8', 3, 1, 0, 3, 6, 3, 30, 3, 12, 0.45],
  ['Double action revolver', 'revolver', 4, 10, 40, '1d8', 3, 1, 0, 3, 6, 4, 28, 3, 11, 0.45],
  ['Fast draw revolver', 'revolver', 3, 7, 30, '1d8', 3, 1, 0, 3, 6, 1, 40, 3, 9, 0.45],
  ['Long barrel revolver', 'revolver', 6, 12, 45, '1d8', 3, 1, 0, 1, 6, 5, 35, 3, 18, 0.45],
  ['Scatter gun', 'shotgun', 2, 4, 15, '1d8', 1, 0, -1, 2, 2, 5, 40, 7, 30, 0.73],
  ['Shotgun', 'shotgun', 6, 12, 36, '1d10', 2, 0, -1, 2, 2, 7, 30, 9, 46, 0.73],
  ['Civil War rifle', 'lever-rifle', 15, 30, 120, '2d4', 2, 1, 0, 1, 7, 7, 25, 9, 47, 0.52],
  ['Civil War carbine', 'lever-rifle', 12, 24, 100, '2d4', 2, 1, 0, 1, 7, 7, 20, 7, 39, 0.52],
  ['Buffalo rifle', 'rifle', 30, 60, 300, '2d4', 2, 1, 0, 1, 1, 10, 30, 9, 49, 0.5],
  ['Army rifle', 'rifle', 25, 50, 250, '2d4', 2, 1, 0, 1, 1, 10, 20, 9, 52, 0.45],
  ['Repeating rifle', 'lever-rifle', 20, 40, 200, '2d4', 2, 1, 0, 3, 15, 7, 50, 9, 44, 0.44],
  ['Repeating carbine', 'lever-rifle', 15, 30, 120, '2d4', 2, 1, 0, 3, 12, 7, 48, 7, 38, 0.44],
] as const;

const WOUNDS = cite(DMG, 'damageSM', 'damageL', 'shortModifier', 'mediumModifier', 'longModifier');

const SIDEARMS = ROWS.map(([name, form, ...cells]) =>
  bookPattern(BOOT_HILL, {
    name,
    family: 'small-arm',
    era: 'boot-hill',
    form,
    currency: 'dollar',
    usualShot: form === 'shotgun' ? 'pellets' : 'lead',
    figures: { ...fromColumns(COLUMNS, cells), damageL: cells[3], powderLb: 0.006, shotLb: 0.04 },
    sources: {
      ...WOUNDS,
      ...cite(HOUSE, 'weightLb', 'lengthIn', 'caliberIn', 'powderLb', 'shotLb', 'defensivePoints'),
      longRange: BLOG,
      speed: ruling('Boot Hill'),
    },
  }),
);

const CREWED = { family: 'artillery', era: 'boot-hill', currency: 'dollar', sources: WOUNDS } as const;

// prettier-ignore
export const BOOT_HILL_GUNS: BookPattern[] = [
  ...SIDEARMS,
  bookPattern(HOUSE, {
    ...CREWED, name: 'Gatling gun', form: 'gatling',
    figures: {
      cost: 1000, weightLb: 600, lengthIn: 48, caliberIn: 0.45, powderLb: 0.01, shotLb: 0.06,
      shortRange: 20, mediumRange: 40, longRange: 200, damageSM: '1d8', damageL: '1d8', shortModifier: 2, mediumModifier: 1,
      minCrew: 2, maxCrew: 4, shotsPerRound: 10, holds: 40, speed: 10, defensivePoints: 2,
    },
  }),
  bookPattern(HOUSE, {
    ...CREWED, name: 'Canister cannon', form: 'cannon', usualShot: 'pellets',
    figures: {
      cost: 500, weightLb: 2300, lengthIn: 66, caliberIn: 4.5, powderLb: 2, shotLb: 12,
      shortRange: 10, mediumRange: 20, longRange: 40, damageSM: '3d4', damageL: '3d4', shortModifier: 4, mediumModifier: 2,
      minCrew: 3, maxCrew: 6, speed: 10, defensivePoints: 6,
    },
  }),
  bookPattern(HOUSE, {
    name: 'Dynamite', family: 'charge', era: 'boot-hill', form: 'dynamite', currency: 'dollar',
    note: 'One stick, thrown or placed.',
    figures: {
      cost: 2, weightLb: 0.5, lengthIn: 8, shortRange: 1, mediumRange: 2, longRange: 3, damageSM: '4d6', damageL: '4d6',
      speed: 10, wood: 4, earth: 1, softStone: 2, hardRock: 1,
    },
    sources: cite(DMG, 'damageSM', 'damageL'),
  }),
];
