import type { patternCalls } from '../../shared/contract/patterns';
import type { Pattern } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import { bookPatternOf, inBookOrder } from '../rules/patterns/catalog';
import { listingOf } from '../rules/patterns/listing';
import { PLAIN_PATTERN, requireSense, tidied } from '../rules/patterns/sense';
import type { Campaign } from '../campaign/campaign';
import { done, removal } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { addPattern, inUse, namesakeOf, putPattern } from '../campaign/own-patterns';

function requireOwnName(campaign: Campaign, pattern: Pattern): void {
  const twin = namesakeOf(campaign, pattern);
  if (twin) throw new Refusal('bad-input', `That name belongs to the pattern “${twin.name}”.`, 'pattern.name');
}

export const patternHandlers: Handlers<typeof patternCalls> = {
  'patterns.list': query(({ patterns, rules }) =>
    inBookOrder(patterns.all()).map((pattern) => listingOf(pattern, rules)),
  ),

  'patterns.get': query(({ patterns }, { id }) => (id ? patterns.get(id) : PLAIN_PATTERN)),

  'patterns.preview': query(({ rules }, { pattern }) => {
    const tidy = tidied(pattern);
    requireSense(tidy);
    return listingOf(tidy, rules);
  }),

  'patterns.create': command((draft, { pattern }) => {
    requireOwnName(draft, { ...pattern, id: '' });
    return done(`Make the pattern ${pattern.name}`, { id: addPattern(draft, pattern) });
  }),

  'patterns.update': command((draft, { pattern }) => {
    requireOwnName(draft, pattern);
    putPattern(draft, { ...pattern, retired: draft.patterns.get(pattern.id).retired });
    return done(`Change the pattern ${pattern.name}`);
  }),

  'patterns.reset': command((draft, { id }) => {
    const pattern = draft.patterns.edit(id);
    pattern.figures = bookPatternOf(id)?.figures ?? pattern.figures;
    return removal('Reset', `the pattern ${pattern.name}`);
  }),

  'patterns.remove': command((draft, { id }) => {
    const { name } = draft.patterns.get(id);
    const retired = bookPatternOf(id) !== undefined || inUse(draft, id);
    if (retired) draft.patterns.edit(id).retired = true;
    else draft.patterns.remove(id);
    const step = removal(retired ? 'Retire' : 'Delete', `the pattern ${name}`);
    return { ...step, removed: `${step.removed}${retired ? ' Its guns keep their figures.' : ''}`, value: { retired } };
  }),

  'patterns.reinstate': command((draft, { id }) => {
    const pattern = draft.patterns.edit(id);
    pattern.retired = false;
    return done(`Reinstate the pattern ${pattern.name}`);
  }),
};
