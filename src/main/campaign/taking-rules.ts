import { isDeepStrictEqual } from 'node:util';
import type { PatternChange, RulesPreview } from '../../shared/contract/rules';
import { FIGURE } from '../../shared/figure-labels';
import { list } from '../../shared/format';
import type { RuleValues } from '../../shared/model/header';
import type { FigureKey, Pattern } from '../../shared/model/pattern';
import { Refusal } from '../../shared/result';
import { ruleText } from '../../shared/rule';
import { bookPatternOf } from '../rules/patterns/catalog';
import { givingWay } from '../rules/patterns/namesakes';
import { bookRule } from '../rules/rulebook/check';
import type { Campaign } from './campaign';
import { done, type Done, type Draft } from './draft';
import { bookValues, setRules, titleOfRule } from './house-rules';
import { isOwnWork, namesakeOf, putPattern } from './own-patterns';

// Another campaign's house rules, taken into this one.

export interface HouseRules {
  rules: RuleValues;
  powderPlaces: string[];
  patterns: Pattern[];
}

interface Incoming {
  pattern: Pattern;
  here: Pattern | undefined;
  /** Taking it would overwrite what the DM has made or changed in this campaign. */
  clashes: boolean;
}

/** The patterns that the file has otherwise. One of the book's that it leaves out is as the book has it. */
function incomingOf(campaign: Campaign, { patterns }: HouseRules): Incoming[] {
  const books = campaign.patterns.all().flatMap((here) => (isOwnWork(here) ? (bookPatternOf(here.id) ?? []) : []));
  return [...new Map([...books, ...patterns].map((pattern) => [pattern.id, pattern])).values()].flatMap((given) => {
    const here = campaign.patterns.find(given.id);
    const pattern = here && bookPatternOf(here.id) ? { ...given, name: here.name } : given;
    return isDeepStrictEqual(here, pattern) ? [] : { pattern, here, clashes: !!here && isOwnWork(here) };
  });
}

function differencesOf({ pattern, here }: Incoming): string[] {
  if (!here) return ['New to this campaign'];
  const keys = (Object.keys(here.figures) as FigureKey[]).filter((key) => here.figures[key] !== pattern.figures[key]);
  const found = [
    here.name !== pattern.name && `Renamed ${pattern.name}`,
    here.retired !== pattern.retired && (pattern.retired ? 'Retired' : 'No longer retired'),
    ...keys.map((key) => `${FIGURE[key]}: ${here.figures[key]} → ${pattern.figures[key]}`),
  ].filter((line) => line !== false);
  return found.length > 0 ? found : ['Another note, look or kind'];
}

export function previewOfRules(campaign: Campaign, file: HouseRules): Omit<RulesPreview, 'path' | 'file'> {
  const rules = Object.entries({ ...bookValues(), ...file.rules }).flatMap(([key, value]) => {
    const rule = bookRule(key);
    const now = campaign.ruleValues[key] ?? rule.value;
    const label = `${titleOfRule(key)}: ${rule.label}`;
    return now === value ? [] : { key, label, from: ruleText(rule, now), to: ruleText(rule, value) };
  });
  const [from = '', to = ''] = [campaign.header, file].map(({ powderPlaces }) => list(powderPlaces) || 'None');
  return {
    rules: from === to ? rules : [...rules, { key: 'places', label: 'Places where powder works', from, to }],
    patterns: incomingOf(campaign, file).map((incoming): PatternChange => {
      const { pattern, here, clashes } = incoming;
      return { id: pattern.id, name: (here ?? pattern).name, clashes, differences: differencesOf(incoming) };
    }),
  };
}

/** The file's rules replace the campaign's. A pattern that the DM has worked on here stays, unless it is in `replace`. */
export function adopt(
  draft: Draft,
  file: HouseRules,
  replace: string[] = [],
): Done<{ rules: number; patterns: number; kept: string[] }> {
  setRules(draft, { ...bookValues(), ...file.rules });
  draft.header.powderPlaces = file.powderPlaces;
  const incoming = incomingOf(draft, file);
  const kept = incoming.filter(({ pattern, clashes }) => clashes && !replace.includes(pattern.id));
  const taken = incoming.filter((one) => !kept.includes(one)).map(({ pattern }) => pattern);
  for (const pattern of taken) putPattern(draft, pattern);
  for (const pattern of givingWay(draft.patterns.all())) draft.patterns.put(pattern);
  const twin = taken.find(({ id }) => namesakeOf(draft, draft.patterns.get(id)));
  if (twin)
    throw new Refusal('not-allowed', `This campaign has another pattern called “${twin.name}”. Rename it first.`);
  return done('Import house rules', {
    rules: Object.keys(file.rules).length,
    patterns: file.patterns.filter(({ id }) => !kept.some(({ pattern }) => pattern.id === id)).length,
    kept: kept.map(({ here, pattern }) => (here ?? pattern).name),
  });
}
