import type { RuleSection } from '../../shared/contract/rules';
import { PRESETS, type Preset, type RuleValues } from '../../shared/model/header';
import { examplesOf } from '../rules/examples';
import { bookPatternOf } from '../rules/patterns/catalog';
import { CONTENTS } from '../rules/rulebook/contents';
import {
  BOOK_RULES,
  differingFromBook,
  listRules,
  PRESET_VALUES,
  presetValues,
  type Rules,
} from '../rules/rulebook/rules';
import type { Campaign } from './campaign';
import type { Draft } from './draft';

/** Whether gold and powder are counted is how a DM keeps one campaign, not a house rule. */
const BOOKKEEPING = listRules(BOOK_RULES.tracking).map((rule) => rule.key);
const PRESET_KEYS = Object.values(PRESET_VALUES).flatMap(Object.keys);

function only(values: RuleValues, wanted: (key: string) => boolean): RuleValues {
  return Object.fromEntries(Object.entries(values).filter(([key]) => wanted(key)));
}

/** The book's value for every rule that a reset or an import replaces. */
export function bookValues(): RuleValues {
  return only(presetValues('book'), (key) => !BOOKKEEPING.includes(key));
}

export function changedValues({ ruleValues, changedRules }: Campaign): RuleValues {
  return only(ruleValues, (key) => changedRules.includes(key) && !BOOKKEEPING.includes(key));
}

/** The only way that a rule changes. Setting one to today's default takes it off the list of changed ones. */
export function setRules(draft: Draft, values: RuleValues): void {
  Object.assign(draft.ruleValues, values);
  const changed = new Set([...draft.changedRules.filter((key) => !(key in values)), ...differingFromBook(values)]);
  const keys = listRules(BOOK_RULES).flatMap(({ key }) => (changed.has(key) ? key : []));
  if (keys.join() !== draft.changedRules.join()) draft.changedRules = keys;
}

/** The title of the section that a rule is in. */
export function titleOfRule(key: string): string {
  const [section = ''] = key.split('.');
  return Object.values<Record<string, string>>(CONTENTS).find((titles) => section in titles)?.[section] ?? '';
}

/** A preset's values for the rules that any preset touches. */
export function valuesOfPreset(preset: Preset): RuleValues {
  return only(presetValues(preset), (key) => PRESET_KEYS.includes(key));
}

export function presetInForce({ rules }: Campaign): Preset | null {
  const now = new Map(listRules(rules).map(({ key, value }) => [key, value]));
  const holds = (preset: Preset): boolean =>
    Object.entries(valuesOfPreset(preset)).every(([key, value]) => now.get(key) === value);
  return PRESETS.find(holds) ?? null;
}

function sectionOf(
  { rules, patterns, changedRules }: Campaign,
  name: keyof Rules,
): Pick<RuleSection, 'rules' | 'effects'> {
  const values = listRules(rules[name]).map((rule) => rule.value);
  const standard = new Map(examplesOf(name, BOOK_RULES, (id) => bookPatternOf(id) ?? patterns.get(id)));
  return {
    rules: listRules(BOOK_RULES[name]).map((rule, index) => ({
      ...rule,
      standard: rule.value,
      changed: changedRules.includes(rule.key),
      value: values[index] ?? rule.value,
    })),
    effects: examplesOf(name, rules, (id) => patterns.get(id)).map(([label, text]) => ({
      label,
      text,
      standard: standard.get(label) ?? text,
    })),
  };
}

export function sectionsOf(campaign: Campaign): RuleSection[] {
  return Object.entries(CONTENTS).flatMap(([chapter, titles]) =>
    Object.entries(titles).map(([name, title]) => ({ chapter, title, ...sectionOf(campaign, name as keyof Rules) })),
  );
}
