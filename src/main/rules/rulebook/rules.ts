import type { Preset, RuleValue, RuleValues } from '../../../shared/model/header';
import type { Rule } from '../../../shared/rule';
import { CAMPAIGN } from '../sources';
import { BOOK } from './book';
import type { RuleDefinition } from './entry';

type Resolved<Node> =
  Node extends RuleDefinition<infer Value> ? Rule<Value> : { [Key in keyof Node]: Resolved<Node[Key]> };

/** The book with a campaign's values in it: `rules.burst.base.value`. Plain data, so it can go to a worker. */
export type Rules = Resolved<typeof BOOK>;

function isDefinition(node: object): node is RuleDefinition {
  return 'input' in node;
}

function resolve(node: object, path: string, values: RuleValues, changed?: Set<string>): object {
  if (isDefinition(node)) {
    const value = values[path] ?? node.value;
    // A changed number is no longer the book's, whatever its source was.
    return { ...node, ...((changed?.has(path) ?? value !== node.value) && CAMPAIGN), key: path, value };
  }
  const children = Object.entries(node) as [string, object][];
  return Object.fromEntries(
    children.map(([key, child]) => [key, resolve(child, path ? `${path}.${key}` : key, values, changed)]),
  );
}

/** `changed` are the keys that the DM has set. Left out, they are those whose values are not the book's. */
export function rulesFrom(values: RuleValues, changed?: readonly string[]): Rules {
  return resolve(BOOK, '', values, changed && new Set(changed)) as Rules;
}

/** Every rule under a section, or under the whole book, in order. */
export function listRules(node: object): Rule[] {
  return isDefinition(node) ? [node as Rule] : (Object.values(node) as object[]).flatMap(listRules);
}

export const BOOK_RULES: Rules = rulesFrom({});

/** The keys of those values that are not today's defaults. */
export function differingFromBook(values: RuleValues): string[] {
  return listRules(BOOK_RULES).flatMap(({ key, value }) => ((values[key] ?? value) === value ? [] : key));
}

const FUSSY = listRules(BOOK_RULES.fussy).filter((rule) => rule.input.type === 'switch');

/** What each preset changes from the book. */
export const PRESET_VALUES: Record<Preset, RuleValues> = {
  book: {},
  fussy: Object.fromEntries(FUSSY.map((rule) => [rule.key, true])),
  gentle: { 'burst.base': 3, 'burst.experienced': -1, 'burst.proven': -1 },
};

/** A campaign keeps every value, not only the changed ones, so that a later book does not change it. */
export function presetValues(preset: Preset): RuleValues {
  const defaults = listRules(BOOK_RULES).map((rule): [string, RuleValue] => [rule.key, rule.value]);
  return { ...Object.fromEntries(defaults), ...PRESET_VALUES[preset] };
}
