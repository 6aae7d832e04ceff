import type { Rule } from '../../shared/rule';
import type { Provenance, Term, Total } from '../../shared/totals';
import { DM } from './sources';

/** Lets a list of terms be written as `[always, condition && sometimes]`. */
export type MaybeTerm = Term | false | null | undefined;

/** A rule as a term, taken `count` times over. */
export function term({ label, value, kind, source }: Rule<number>, count = 1): Term {
  return { label, value: value * count, kind, source };
}

export function factor(rule: Rule<number>): Term {
  return { ...term(rule), times: true };
}

/** A term that is not itself a rule, such as a shooter's adjustment. */
export function plain(label: string, value: number, { kind, source }: Provenance): Term {
  return { label, value, kind, source };
}

export function multiplier(label: string, value: number, from: Provenance): Term {
  return { ...plain(label, value, from), times: true };
}

/** A figure that the DM has put in place of the rules' own. */
export function setByDm(value: number): Term {
  return plain('Set by the DM', value, DM);
}

/** Works the terms in order, leaving out those that change nothing. */
export function total(maybeTerms: MaybeTerm[]): Total {
  const terms = maybeTerms.filter((term): term is Term => !!term && term.value !== (term.times ? 1 : 0));
  return { value: terms.reduce((sum, { value, times }) => (times ? sum * value : sum + value), 0), terms };
}

/** Holds a total within bounds, with a term that says so. */
export function bounded(sum: Total, least: number, most: number, from: Provenance): Total {
  if (sum.value < least) return total([...sum.terms, plain(`Never under ${least}`, least - sum.value, from)]);
  if (sum.value > most) return total([...sum.terms, plain(`Never over ${most}`, most - sum.value, from)]);
  return sum;
}
