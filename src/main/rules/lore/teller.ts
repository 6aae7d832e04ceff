import { capital } from '../../../shared/format';
import type { Dice } from '../dice';
import { WORDS } from './words';

/** Fills the `{slots}` of lines from the word lists, and uses no line or word twice while others remain. */
export class Teller {
  private readonly used = new Set<string>();

  constructor(private readonly dice: Dice) {}

  tell(lines: readonly string[], given: Record<string, string> = {}): string {
    return capital(this.filled(lines, given));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.dice.between(0, left.length - 1), 1));
  }

  private filled(lines: readonly string[], given: Record<string, string>): string {
    const fresh = lines.filter((line) => !this.used.has(line));
    const line = this.dice.pick(fresh.length ? fresh : lines);
    this.used.add(line);
    return line.replace(/\{(\w+)\}/g, (slot, name: string) => {
      const words = WORDS[name];
      return words ? this.filled(words, given) : (given[name] ?? slot);
    });
  }
}
