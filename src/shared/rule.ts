import { number, signed } from './format';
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

/** A value of a rule in words, with its unit. */
export function ruleText({ input }: Rule, value: RuleValue): string {
  if (input.type === 'switch') return value ? 'on' : 'off';
  if (input.type === 'choice') return input.options[String(value)] ?? String(value);
  if (input.type === 'dice') return String(value);
  const amount = (input.least < 0 && input.unit !== 'on d20' ? signed : number)(Number(value));
  if (input.unit === '×') return `×${amount}`;
  const unit = Math.abs(Number(value)) === 1 ? input.unit.replace(/(?<=inch)es$|s$/, '') : input.unit;
  return unit === '%' ? `${amount}%` : `${amount} ${unit}`.trim();
}
