import type { FigureKey, Pattern } from './model/pattern';

export const FIGURE: Record<FigureKey, string> = {
  damageSM: 'Damage S-M',
  damageL: 'Damage L',
  toHit: 'To hit',
  barrels: 'Barrels',
  leastRange: 'Min. range',
  shortRange: 'Short range',
  mediumRange: 'Medium range',
  longRange: 'Long range',
  shortModifier: 'Short modifier',
  mediumModifier: 'Medium modifier',
  longModifier: 'Long modifier',
  roundsPerShot: 'Rounds per shot',
  roundsWithLoader: 'Rounds with loader',
  shotsPerDay: 'Shots per day',
  shotsPerRound: 'Shots per round',
  holds: 'Shots per load',
  speed: 'Speed factor',
  minCrew: 'Min. crew',
  maxCrew: 'Full crew',
  wood: 'Against wood',
  earth: 'Against earth',
  softStone: 'Against soft stone',
  hardRock: 'Against hard rock',
  defensivePoints: 'Defensive points',
  powderLb: 'Powder',
  shotLb: 'Shot',
  caliberIn: 'Bore',
  lengthIn: 'Length',
  weightLb: 'Weight',
  cost: 'Price',
};

/** The unit that a figure is typed in. */
export function figureUnit(key: FigureKey, { currency, rangeUnit }: Pick<Pattern, 'currency' | 'rangeUnit'>): string {
  if (key === 'cost') return currency === 'gp' ? 'gp' : '$';
  if (key.endsWith('Range')) return rangeUnit === 'yd' ? 'yd' : '″';
  return key.endsWith('Lb') ? 'lb' : key.endsWith('In') ? 'in' : '';
}
