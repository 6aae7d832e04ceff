import { DRAGON_70, HOUSE, ruling } from '../sources';
import { bookPattern, cite, fromColumns, variant, type BookPattern, type PatternSketch } from './book-pattern';

// prettier-ignore
const COLUMNS = [
  'caliberIn', 'cost', 'weightLb', 'lengthIn', 'shortRange', 'mediumRange', 'longRange', 'damageSM', 'damageL',
  'roundsPerShot', 'roundsWithLoader', 'powderLb', 'shotLb',
] as const;

const ROWS = [
  ['Arquebus', 'matchlock', 'arquebus', 0.8, 500, 25, 40, 3, 7, 12, '1d10', '1d6', 3, 2, 0.125, 0.125],
  ['Caliver', 'matchlock', 'caliver', 0.65, 450, 11, 54, 4, 8, 14, '1d8+1', '1d8', 2, 1, 0.09, 0.07],
  ['Dragon', 'wheel-lock', 'dagg', 0.5, 600, 4.5, 16, 1, 2.5, 4, '1d6', '1d3', 1, 1, 0.03, 0.03],
  ['Flintlock pistol', 'flintlock', 'pistol', 0.6, 550, 2, 14, 2, 3, 5, '1d6', '1d4', 1, 1, 0.03, 0.05],
  ['Early flintlock musket', 'flintlock', 'musket', 0.7, 800, 10, 66, 10, 20, 30, '3d4', '1d10', 1, 1, 0.125, 0.125],
  ['Blunderbuss', 'flintlock', 'blunderbuss', 1.25, 500, 8, 28, 1, 2, 3, '1d10', '1d10', 2, 2, 0.125, 0.25],
] as const;

// The article calls three of the calibers variable; a drawing and a mold need a number.
const EXCEPTIONS: Record<string, Partial<PatternSketch>> = {
  Arquebus: {
    note: 'Fired from a forked rest. That it is a matchlock is a ruling.',
    sources: { caliberIn: HOUSE, roundsWithLoader: ruling('Dragon #70') },
  },
  Caliver: {
    note: 'A lightened matchlock musket, misprinted in the table as “caviler”.',
    sources: { caliberIn: HOUSE },
  },
  Dragon: { note: 'A wheel-lock pistol, also called a dagg or horse pistol.' },
  'Early flintlock musket': { id: 'flintlock-musket', sources: cite(DRAGON_70, 'powderLb', 'shotLb') },
  Blunderbuss: {
    usualShot: 'scrap',
    note: 'By our ruling it is a flintlock, and its figures already allow for scrap.',
    sources: { caliberIn: HOUSE },
  },
};

export const SMALL_ARMS: BookPattern[] = ROWS.map(([name, era, form, ...cells]) => {
  const row = bookPattern(DRAGON_70, {
    name,
    family: 'small-arm',
    era,
    form,
    figures: { ...fromColumns(COLUMNS, cells), maxCrew: 2 },
    sources: cite(HOUSE, 'powderLb', 'shotLb', 'defensivePoints'),
  });
  return variant(row, EXCEPTIONS[name] ?? {});
});
