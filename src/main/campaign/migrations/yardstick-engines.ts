import { z } from 'zod';
import { bookPatternOf } from '../../rules/patterns/catalog';
import { migration } from './migration';

const PREFIX = 'yardstick.engine.';

/** By its name among the rules: the pattern that it became, and what format 1 gave it. */
const YARDSTICKS = {
  catapult: ['heavy-catapult', ['2d12', 4, 200, 6, 0, 4, 2]],
  trebuchet: ['trebuchet', ['3d10', 4, 500, 8, 0, 5, 3]],
} as const;

const FIGURES = [
  ['damage', 'damageSM'],
  ['rounds', 'roundsPerShot'],
  ['cost', 'cost'],
  ...['wood', 'earth', 'softStone', 'hardRock'].map((material) => [`siege.${material}`, material] as const),
] as const;

/**
 * Format 1 had the heavy catapult and the trebuchet as rules. What the DM changed there goes into the pattern.
 * The rest of it is today's: if a later step reshapes patterns, write these two out here.
 */
export const yardsticksToPatterns = migration(
  { ruleValues: z.looseObject({}), patterns: z.array(z.unknown()) },
  ({ ruleValues, patterns }, tell) => {
    const changed = Object.entries(YARDSTICKS).flatMap(([yardstick, [id, usual]]) => {
      const figures = FIGURES.flatMap(([rule, figure], index): [string, unknown][] => {
        const value = ruleValues[`${PREFIX}${yardstick}.${rule}`] ?? usual[index];
        if (value === usual[index]) return [];
        // A pattern's siege points go in halves.
        return [[figure, rule.startsWith('siege') ? Math.round(Number(value) * 2) / 2 : value]];
      });
      const book = bookPatternOf(id);
      if (!book || figures.length === 0) return [];
      tell(`Your figures for the ${book.name.toLowerCase()} have moved from Rules to Patterns.`);
      return { ...book, figures: { ...book.figures, ...Object.fromEntries(figures) } };
    });
    return {
      ruleValues: Object.fromEntries(Object.entries(ruleValues).filter(([key]) => !key.startsWith(PREFIX))),
      patterns: [...patterns, ...changed],
    };
  },
);
