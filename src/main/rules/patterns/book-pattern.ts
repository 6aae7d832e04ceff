import type { FigureKey, Figures, Pattern } from '../../../shared/model/pattern';
import type { Provenance } from '../../../shared/totals';

type Sources = Partial<Record<FigureKey, Provenance>>;

/** A pattern as the app ships it, with where each figure comes from. */
export interface BookPattern {
  pattern: Pattern;
  source: Provenance;
  /** The figures that come from somewhere other than `source`. */
  sources: Sources;
}

export type PatternSketch = Pick<Pattern, 'name' | 'family' | 'era' | 'form'> &
  Partial<Omit<Pattern, 'figures'>> & { figures: Partial<Figures>; sources?: Sources };

// prettier-ignore
export const BLANK_FIGURES: Readonly<Figures> = {
  cost: 0, weightLb: 1, lengthIn: 12, caliberIn: 0, shotLb: 0, powderLb: 0,
  leastRange: 0, shortRange: 0, mediumRange: 0, longRange: 0, damageSM: '1d6', damageL: '1d6', barrels: 1,
  roundsPerShot: 1, roundsWithLoader: 1, minCrew: 1, maxCrew: 1, shotsPerDay: 0, shotsPerRound: 1, holds: 1, speed: 0,
  shortModifier: 0, mediumModifier: 0, longModifier: 0, toHit: 0,
  wood: 0, earth: 0, softStone: 0, hardRock: 0, defensivePoints: 0,
};

export function bookPattern(source: Provenance, { sources = {}, figures, ...draft }: PatternSketch): BookPattern {
  const pattern: Pattern = {
    id: draft.name.toLowerCase().replaceAll(' ', '-'),
    note: '',
    currency: 'gp',
    rangeUnit: 'in',
    usualShot: 'lead',
    retired: false,
    ...draft,
    figures: { ...BLANK_FIGURES, ...figures },
  };
  return { pattern, source, sources };
}

export function variant(base: BookPattern, { sources, figures, ...changes }: Partial<PatternSketch>): BookPattern {
  return {
    pattern: { ...base.pattern, ...changes, figures: { ...base.pattern.figures, ...figures } },
    source: base.source,
    sources: { ...base.sources, ...sources },
  };
}

export function cite(from: Provenance, ...keys: FigureKey[]): Sources {
  return Object.fromEntries(keys.map((key) => [key, from]));
}

export function fromColumns(columns: readonly FigureKey[], cells: readonly (number | string)[]): Partial<Figures> {
  return Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
}
