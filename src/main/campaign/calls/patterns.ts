import type { patternCalls, PatternListing } from '../../../shared/contract/patterns';
import type { Pattern } from '../../../shared/model/pattern';
import { gold } from '../../../shared/units';
import { lookOf } from '../../rules/look';
import { inBookOrder, namesOf, whyNotOffered } from '../../rules/patterns/catalog';
import { standardPiece } from '../../rules/piece';
import { listPrice } from '../../rules/prices';
import { checkRule } from '../../rules/rulebook/check';
import type { Rules } from '../../rules/rulebook/rules';
import { statsOf } from '../../rules/stats';
import { done } from '../draft';
import { command, query, type Handlers } from '../handler';

function listingOf(pattern: Pattern, rules: Rules): PatternListing {
  const { id, name, note, family, era, retired, figures } = pattern;
  const piece = standardPiece(pattern, rules);
  return {
    id,
    name,
    names: namesOf(pattern),
    note,
    family,
    era,
    costGp: gold(listPrice(piece).cp),
    weightLb: figures.weightLb,
    damageSM: figures.damageSM,
    damageL: figures.damageL,
    retired,
    hidden: whyNotOffered(pattern, rules),
    look: lookOf(piece),
    stats: statsOf(piece),
  };
}

export const patternHandlers: Handlers<typeof patternCalls> = {
  'patterns.list': query(({ patterns, rules }) =>
    inBookOrder(patterns.all()).map((pattern) => listingOf(pattern, rules)),
  ),

  'rules.set': command((draft, { key, value }) => {
    draft.ruleValues[key] = checkRule(key, value);
    return done('Change a rule');
  }),
};
