import type { RuleValue } from '../../../shared/model/header';
import type { Rule, RuleInput } from '../../../shared/rule';
import type { Provenance } from '../../../shared/totals';

/** A rule before its place in the book has given it a key. */
export type RuleDefinition<Value extends RuleValue = RuleValue> = Omit<Rule<Value>, 'key'>;

type Writer<Value extends RuleValue> = (
  from: Provenance,
  value: Value,
  label: string,
  help: string,
) => RuleDefinition<Value>;

function writer<Value extends RuleValue>(input: RuleInput): Writer<Value> {
  return (from, value, label, help) => ({ ...from, value, label, help, input });
}

export function wholeOf(unit: string, least: number, most: number): Writer<number> {
  return writer({ type: 'number', least, most, whole: true, unit });
}

export function amountOf(unit: string, least: number, most: number): Writer<number> {
  return writer({ type: 'number', least, most, whole: false, unit });
}

/** Added to a d100 chance. */
export const points = wholeOf('points', -100, 100);
export const chance = wholeOf('%', 0, 100);
/** Added to a d20 or to damage. */
export const modifier = wholeOf('', -20, 20);
export const times = amountOf('×', 0.01, 100);
export const shots = wholeOf('shots', 1, 1000);
export const rounds = wholeOf('rounds', 0, 1440);
export const days = wholeOf('days', 0, 3600);
export const gp = amountOf('gp', 0, 1_000_000);
export const lb = amountOf('lb', 0.01, 100_000);
export const inches = amountOf('game inches', 0, 100);
export const toggle = writer<boolean>({ type: 'switch' });
export const dice = writer<string>({ type: 'dice' });

export function oneOf<Option extends string>(options: Record<Option, string>): Writer<Option> {
  return writer({ type: 'choice', options });
}

/** One entry for each member of a list. */
export function each<Key extends string, From, To>(
  values: Record<Key, From>,
  write: (value: From, key: Key) => To,
): Record<Key, To> {
  const keys = Object.keys(values) as Key[];
  return Object.fromEntries(keys.map((key) => [key, write(values[key], key)])) as Record<Key, To>;
}
