import { z } from 'zod';
import { amount, dice, whole } from '../../../shared/model/fields';
import type { RuleValue } from '../../../shared/model/header';
import { parseOrRefuse, Refusal } from '../../../shared/result';
import type { Rule, RuleInput } from '../../../shared/rule';
import { BOOK_RULES, listRules } from './rules';

const BY_KEY = new Map(listRules(BOOK_RULES).map((rule) => [rule.key, rule]));

function schemaOf(input: RuleInput): z.ZodType<RuleValue> {
  switch (input.type) {
    case 'number':
      return (input.whole ? whole : amount)(input.least, input.most);
    case 'switch':
      return z.boolean('This rule is either on or off.');
    case 'choice':
      return z.enum(Object.keys(input.options), `Choose one of: ${Object.keys(input.options).join(', ')}.`);
    case 'dice':
      return dice;
  }
}

export function bookRule(key: string): Rule {
  const rule = BY_KEY.get(key);
  if (!rule) throw new Refusal('not-found', `There is no rule "${key}".`, 'key');
  return rule;
}

/** The value as it is kept, or a refusal that says what would make sense. */
export function checkRule(key: string, value: unknown): RuleValue {
  return parseOrRefuse(schemaOf(bookRule(key).input), value, 'value');
}
