import type { Gun } from '../../shared/model/gun';
import type { RuleValues } from '../../shared/model/header';
import { bookPatternOf } from './patterns/catalog';
import { standardSpec, type GunSpec } from './gun-spec';
import { rulesFrom } from './rulebook/rules';

/** For unit tests: a gun of the book, under the book's rules with these changes. */
export function bookSpec(patternId: string, facts: Partial<Gun> = {}, values: RuleValues = {}): GunSpec {
  const pattern = bookPatternOf(patternId);
  if (!pattern) throw new Error(`No pattern "${patternId}"`);
  return standardSpec(pattern, rulesFrom(values), facts);
}
