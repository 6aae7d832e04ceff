import { fold } from '../../../shared/format';
import type { Pattern } from '../../../shared/model/pattern';
import { weaponKind } from '../../../shared/weapon-kinds';
import { bookPatternOf, namesOf } from './catalog';

/**
 * The book's engines whose names the DM's own patterns have, each renamed. DMs made their own before the book had any,
 * and their guns and CSV files go by those names.
 */
export function givingWay(patterns: readonly Pattern[]): Pattern[] {
  const taken = new Set(patterns.flatMap(({ id, name }) => (bookPatternOf(id) ? [] : fold(name))));
  return patterns.flatMap((pattern) => {
    const book = bookPatternOf(pattern.id);
    if (!book || !weaponKind(book).engine || !namesOf(pattern).some((name) => taken.has(name))) return [];
    const plain = `Standard ${book.name.toLowerCase()}`;
    let name = plain;
    for (let number = 2; taken.has(fold(name)); number++) name = `${plain} ${number}`;
    return { ...pattern, name };
  });
}
