import type { RuleValue } from './model/header';
import type { Provenance } from './totals';

/** What values make sense for a rule. */
export type RuleInput =
  | { type: 'number'; least: number; most: number; whole: boolean; unit: string }
  | { type: 'switch' }
  | { type: 'choice'; options: Record<string, string> }
  | { type: 'dice' };

/** One number or switch of the rules, with its source. */
export interface Rule<Value extends RuleValue = RuleValue> extends Provenance {
  key: string;
  /** Short enough to stand as a term of a total. */
  label: string;
  help: string;
  value: Value;
  input: RuleInput;
}
