import type { Gun } from '../../shared/model/gun';
import type { RuleValues } from '../../shared/model/header';
import { bookPatternOf } from './patterns/catalog';
import { standardPiece, type Piece } from './piece';
import { rulesFrom } from './rulebook/rules';

/** For unit tests: a gun of the book, under the book's rules with these changes. */
export function bookPiece(patternId: string, facts: Partial<Gun> = {}, values: RuleValues = {}): Piece {
  const pattern = bookPatternOf(patternId);
  if (!pattern) throw new Error(`No pattern "${patternId}"`);
  return standardPiece(pattern, rulesFrom(values), facts);
}
