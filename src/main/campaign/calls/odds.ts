import type { oddsCalls } from '../../../shared/contract/odds';
import { gold } from '../../../shared/units';
import { burstChance } from '../../rules/bursting';
import { standardPiece } from '../../rules/piece';
import { powderPrice } from '../../rules/prices';
import { reloadRounds } from '../../rules/reloading';
import { query, type Handlers } from '../handler';

export const oddsHandlers: Handlers<typeof oddsCalls> = {
  'odds.burst': query(({ patterns, rules }, { patternId, experienced, proven, shotsSinceService }) => {
    const piece = standardPiece(patterns.get(patternId), rules, { proven, shotsSinceService });
    const { value, terms } = burstChance(piece, { experienced });
    return { percent: value, terms };
  }),

  'odds.reload': query(({ patterns, rules }, { patternId, crew }) => ({
    rounds: reloadRounds(standardPiece(patterns.get(patternId), rules), crew),
  })),

  'powder.quote': query(({ rules }, { pounds }) => {
    const { cp, terms } = powderPrice(rules, pounds);
    return { gp: gold(cp), cp, terms };
  }),
};
